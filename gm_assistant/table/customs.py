"""Lines about the table's own ways: its house rules and its precedents. None of them touches the fight."""

from gm_assistant.content.switches import Switch, setting_in, setting_like, spelt
from gm_assistant.errors import GmError
from gm_assistant.saves.house_rules import HouseRules, rule_number
from gm_assistant.table.moment import Moment
from gm_assistant.table.reply import Reply
from gm_assistant.table.staff import Staff
from gm_assistant.text.folding import printable
from gm_assistant.text.messages import message
from gm_assistant.understand.phrases.phrasebook import phrase_in

_PRECEDENTS_SHOWN = 10


def custom(line: str, moment: Moment, staff: Staff, *, may_change: bool = True) -> Reply | None:
    """The reply to a line about house rules or precedents; None for any other."""
    phrase = phrase_in("customs.yaml", line)
    if phrase is None:
        return None
    what = phrase.parts.get("what", "")
    if what and not may_change:
        return Reply(status="refused", narration=moment.say("no_gm_powers"))
    try:
        return Reply(status="answered", narration=_Customs(moment, staff).reply(phrase.name, what))
    except GmError as error:
        return Reply(status="refused", narration=printable(error.explain(moment.lang)))


class _Customs:
    def __init__(self, moment: Moment, staff: Staff) -> None:
        self.lang, self.staff = moment.lang, staff
        self.house = HouseRules(staff.home, moment.ruleset)

    def reply(self, name: str, what: str) -> str:
        match name:
            case "record":
                return self._record(what)
            case "drop":
                return self._drop(what)
            case "rules":
                return self._rules()
        return self._precedents(what)

    def _record(self, text: str) -> str:
        if setting := setting_in(self.house.ruleset, text):
            switch, value = self.house.set(*setting)
            return self._say("now_set", name=switch.id, text=switch.sentence(value)[self.lang])
        rule = self.house.add(text)
        added = self._say("added", id=rule.id, text=rule.text)
        close = setting_like(self.house.ruleset, text)
        return f"{added}\n{self._say('like_a_switch', setting=close)}" if close else added

    def _drop(self, name: str) -> str:
        if rule_number(name) is None:
            switch = self.house.unset(name)
            text = switch.sentence(switch.default)[self.lang]
            return self._say("now_unset", name=switch.id, text=text)
        rule = self.house.remove(name)
        return self._say("removed", id=rule.id, text=rule.text)

    def _rules(self) -> str:
        figures, switches = self.house.figures(), self.house.switches
        lines = [
            self._say("entry", id=f"{name} = {spelt(value)}", text=switches[name].sentence(value)[self.lang])
            for name, value in figures.items()
        ]
        lines += [self._say("entry", id=rule.id, text=rule.text) for rule in self.house.texts()]
        spare = [self._offered(switch) for name, switch in switches.items() if name not in figures]
        offer = [self._say("spare_switches"), *spare] if spare else []
        return "\n".join([*(lines or [self._say("none_in_play")]), *offer])

    def _offered(self, switch: Switch) -> str:
        values = " | ".join(switch.choices) or spelt(switch.default)
        return self._say("entry", id=switch.entry.title[self.lang], text=f"{switch.id} = {values}")

    def _precedents(self, forgotten: str) -> str:
        from gm_assistant.understand.stunts.precedents import Precedents

        precedents = Precedents(self.staff.home, self.house.ruleset, self.staff.progress)
        if forgotten:
            gone = precedents.delete(forgotten)
            return self._say("precedent_deleted", id=gone.id, line=gone.line)
        known = precedents.all()
        lines = [
            self._say("precedent", id=each.id, line=each.line, summary=each.summary[self.lang])
            for each in known[-_PRECEDENTS_SHOWN:]
        ]
        if len(known) > len(lines):
            lines.append(self._say("more_precedents", count=len(known), system=self.house.ruleset.id))
        return "\n".join(lines or [self._say("no_precedents")])

    def _say(self, key: str, /, **values: object) -> str:
        return printable(message(f"house.{key}", self.lang, **values))
