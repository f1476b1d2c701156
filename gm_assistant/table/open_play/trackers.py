"""The lines of tracker_lines.yaml: sheets and trackers in a game with no engine."""

import itertools
import re

from gm_assistant.errors import GmError
from gm_assistant.saves.story import Tracked
from gm_assistant.story import trackers
from gm_assistant.story.oracle.questions import says
from gm_assistant.table.open_play.book import LONGEST_NAME, OpenBook
from gm_assistant.table.open_play.scene import sheet_of, standing_of
from gm_assistant.table.open_play.world import person_noun
from gm_assistant.table.reply import Reply
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken, capitalised
from gm_assistant.text.names import singular
from gm_assistant.understand.phrases.dice_expression import throw
from gm_assistant.understand.phrases.patterns import phrasings

_MOST_FIELDS = 100
_FIELD = re.compile(r"(.+?) ?[:=] ?(.*)|(.+?) ([+−-]?\d.*)")
_EPITHET = re.compile(r"(?:le|la|de|du|the|of) |[ld]'")
_GAUGE = re.compile(r"(-?\d{1,6})(?: ?/ ?([1-9]\d{0,5}))?")


class TrackerLines(OpenBook):
    """A method returns None where the line names nobody who is tracked, and so is only prose."""

    def sheet(self, who: str, fields: str = "") -> Reply:
        known = self.called("person", who)
        if not fields:
            entry = self.tracked(who)
            if entry is None:
                if known is None:
                    raise GmError("open.no_sheet", name=who[:LONGEST_NAME])
                entry = Tracked(name=known.name[self.lang])
            return self.about([entry])
        person = known or self.add("person", person_noun(who))
        values, key = dict(person.fields), None
        for part in re.split(r" ?[,;] ", fields):
            match = _FIELD.fullmatch(part)
            if match is None and key is None:
                raise GmError("open.bad_field", text=part[:LONGEST_NAME])
            if match is None:
                values[key or ""] += f", {part}"
                continue
            typed, value = match[1] or match[3], match[2] or match[4] or ""
            key = next((old for old in values if fold(old) == fold(typed)), typed)
            values[key] = value
            if says("health", key) and (gauge := _GAUGE.fullmatch(value)):
                # It is the tracker's from now on, so that it is written in one place.
                self._gauge(self._enlisted(person.name[self.lang]), gauge[1], gauge[2] or "")
                values[key] = ""
        if len(values) > _MOST_FIELDS:
            raise GmError("open.too_many", most=_MOST_FIELDS)
        person = self.keep(person, fields={name: value for name, value in values.items() if value})
        self.report(self.say("row", name=person.name[self.lang], text=sheet_of(person, self.lang) or "—"))
        return self._shown(self._enlisted(person.name[self.lang]))

    def field(self, who: str, key: str, value: str) -> Reply | None:
        """A field that the sheet already has."""
        person = self.called("person", who)
        known = person and (says("health", key) or fold(key) in map(fold, person.fields))
        return self.sheet(who, f"{key}: {value}") if known else None

    def gain(self, who: str, key: str, amount: str, sign: int = 1) -> Reply | None:
        """Add to a figure that the sheet already has."""
        entry = self.tracked(who)
        person = self.called("person", entry.name if entry else who)
        held = next((v for k, v in person.fields.items() if fold(k) == fold(key)), "") if person else ""
        if person is None or not re.fullmatch(r"[+-]?\d{1,9}", held):
            return None
        return self.sheet(person.name[self.lang], f"{key}: {int(held) + sign * int(amount)}")

    def spend(self, who: str, key: str, amount: str) -> Reply | None:
        return self.gain(who, key, amount, -1)

    def about(self, entries: list[Tracked]) -> Reply:
        rows = []
        for entry in entries:
            person = self.called("person", entry.name)
            parts = (sheet_of(person, self.lang) if person else "", standing_of(entry, self.lang))
            rows.append(self.say("row", name=entry.name, text=" · ".join(filter(None, parts)) or "—"))
        return Reply(status="answered", narration="\n".join(rows))

    def whose_turn(self) -> Reply:
        tracker = self.story.tracker
        if not tracker.turn:
            raise GmError("open.no_order")
        return Reply(status="answered", narration=self.say("turn", round=tracker.round, name=tracker.turn))

    def roll_initiative(self) -> Reply:
        raise GmError("open.initiative_dice")

    def health(self, who: str, amount: str, most: str = "") -> Reply | None:
        """« 3 orcs » are Orc 1 to Orc 3. A known name with words after it is a sentence, and no new name."""
        first, _, name = who.partition(" ")
        count = int(first) if first.isdecimal() else phrasings()["numbers"].get(fold(first), 0)
        if self.tracked(who):
            names = [who]
        elif says("pronoun", who):
            return None
        elif name and count == 1:
            names = [name]
        elif name and 1 < count <= trackers.MOST_TRACKED:
            name = capitalised(" ".join(map(singular, name.split())))
            free = (f"{name} {n}" for n in itertools.count(1) if not self.tracked(f"{name} {n}"))
            names = list(itertools.islice(free, count))
        elif self.tracked(first) and name.islower() and len(name) > 1 and not _EPITHET.match(name):
            return None
        else:
            names = [who]
        entries = [self._enlisted(one) for one in names]
        for entry in entries:
            self._gauge(entry, amount, most)
        return self._shown(*entries)

    def hurt(self, who: str, amount: str, sign: int = -1) -> Reply:
        entry = self.tracked(who)
        name, _, key = who.rpartition(" ")
        if entry is None and amount.isdecimal() and (changed := self.gain(name, key, amount, sign)):
            return changed
        if entry is None or entry.health is None:
            raise GmError("open.no_health", name=who[:LONGEST_NAME])
        self._living(entry)
        thrown = throw(amount, self.oracle.draws.dice)
        if thrown.dice:
            self.report(f"{thrown.expression} = {thrown.total}")
        entry.health = min(entry.health + sign * max(thrown.total, 0), entry.most)
        return self._shown(entry)

    def heal(self, who: str, amount: str) -> Reply:
        return self.hurt(who, amount, 1)

    def condition(self, who: str, what: str, rounds: str = "0") -> Reply | None:
        entry = self.tracked(who)
        if entry is None:
            return None
        for word in self._listed(what):
            self._living(entry).conditions[self._condition(entry, word) or word[:LONGEST_NAME]] = int(rounds)
        if len(entry.conditions) > trackers.MOST_CONDITIONS:
            raise GmError("open.too_many", most=trackers.MOST_CONDITIONS)
        return self._shown(entry)

    def lift(self, who: str, what: str) -> Reply | None:
        entry = self.tracked(who)
        if entry is None or (known := self._condition(entry, what)) is None:
            return None
        del entry.conditions[known]
        return self._shown(entry)

    def order(self, names: str) -> Reply:
        self.story.tracker.turn = None
        trackers.set_order(self.story.tracker, [self._enlisted(name).name for name in self._listed(names)])
        return self._turn()

    def initiative(self, names: str) -> Reply:
        """Each name with a figure or dice, the highest first. Those who have one already keep their place."""
        tracker = self.story.tracker
        for part in self._listed(names):
            name, _, score = part.rpartition(" ")
            if not (name and re.search(r"\d", score)):
                raise GmError("open.bad_initiative", text=part[:LONGEST_NAME])
            entry = self._enlisted(name.strip(" :="))
            entry.initiative = throw(score, self.oracle.draws.dice).total
            self.report(self.say("row", name=entry.name, text=entry.initiative))
        scored = {one.name: one.initiative for one in tracker.entries if one.initiative is not None}
        trackers.set_order(tracker, [*sorted(scored, key=lambda name: -scored[name]), *tracker.order])
        return self._turn()

    def next_turn(self) -> Reply:
        return self._turn(trackers.next_turn(self.story.tracker))

    def next_round(self) -> Reply:
        return self._turn(trackers.next_round(self.story.tracker))

    def end_fight(self) -> Reply:
        tracker = self.story.tracker
        tracker.order, tracker.turn, tracker.round = [], None, 0
        for entry in tracker.entries:
            entry.initiative = None
        self.report(self.say("fight_over"))
        return self.close()

    def remove(self, who: str) -> Reply | None:
        entry = self.tracked(who)
        if entry is None:
            return None
        trackers.dismiss(self.story.tracker, entry)
        self.report(self.say("removed", name=entry.name))
        return self.close()

    def _listed(self, names: str) -> list[str]:
        return [name for name in re.split(r" ?[,;>] ?| (?:puis|then|et|and) ", names) if name] or [""]

    def _condition(self, entry: Tracked, what: str) -> str | None:
        return next(
            (one for one in entry.conditions if fold(one).rstrip("es") == fold(what).rstrip("es")), None
        )

    def _gauge(self, entry: Tracked, amount: str, most: str) -> None:
        entry.health = int(amount)
        entry.most = max(int(most or entry.most), entry.health, 1)

    def _enlisted(self, who: str) -> Tracked:
        person = self.called("person", who)
        name = trackers.bare(self.alive(person).name[self.lang] if person else who)
        if not 0 < len(name) <= LONGEST_NAME:
            raise GmError("open.long_name", most=LONGEST_NAME) if name else GmError("open.no_name")
        return self._living(self.tracked(who) or trackers.enlist(self.story.tracker, name))

    def _living(self, entry: Tracked) -> Tracked:
        if entry.dead:
            raise GmError("story.is_dead", name=Spoken(person_noun(entry.name), self.lang))
        return entry

    def _shown(self, *entries: Tracked) -> Reply:
        for entry in entries:
            if (text := standing_of(entry, self.lang)) or not self.passages:
                self.report(self.say("row", name=entry.name, text=text or "—"))
        return self.close()

    def _turn(self, ended: list[tuple[str, str]] | None = None) -> Reply:
        tracker = self.story.tracker
        for name, word in ended or ():
            self.report(self.say("wore_off", name=name, what=word))
        self.report(self.say("turn" if tracker.turn else "round", round=tracker.round, name=tracker.turn))
        return self.close()
