"""The table's own ways: its language and books, house rules and precedents. None touches the fight."""

from gm_assistant.content.switches import setting_in, setting_like, spelt
from gm_assistant.errors import GmError
from gm_assistant.game.commands import ChangeHouseRules, Configure
from gm_assistant.game.reply import Reply
from gm_assistant.game.turn import Turn, answered
from gm_assistant.saves.house_rules import HouseRules, rule_number

_PRECEDENTS_SHOWN = 10


def configure(turn: Turn, command: Configure) -> Reply:
    setup = turn.journal.setup()
    # A book that the game already has may stay, even if it has been forgotten since.
    kept = [name for name in command.books or () if name in setup.books]
    books = [turn.services.library.book(name) for name in command.books or () if name not in kept]
    if len(systems := {turn.game.ruleset.id, *(book.system for book in books if book.system)}) > 1:
        raise GmError("books.mixed_systems", systems=", ".join(sorted(systems)))
    names = (
        setup.books if command.books is None else list(dict.fromkeys([*kept, *(book.name for book in books)]))
    )
    if (command.lang or setup.lang, names) != (setup.lang, setup.books):
        turn.journal.set_setup(setup.model_copy(update={"lang": command.lang or setup.lang, "books": names}))
    return answered(turn.game.say("open.saved"))


def change(turn: Turn, command: ChangeHouseRules) -> Reply:
    house, text, say, lang = _house(turn), command.text, turn.game.say, turn.game.lang
    if command.change == "drop_precedent":
        precedent_id, line = turn.services.delete_precedent(text)
        return answered(say("house.precedent_deleted", id=precedent_id, line=line))
    if command.change == "drop" and rule_number(text) is None:
        switch = house.unset(text)
        return answered(say("house.now_unset", name=switch.id, text=switch.sentence(switch.default)[lang]))
    if command.change == "drop":
        rule = house.remove(text)
        return answered(say("house.removed", id=rule.id, text=rule.text))
    if setting := setting_in(house.ruleset, text):
        switch, value = house.set(*setting)
        return answered(say("house.now_set", name=switch.id, text=switch.sentence(value)[lang]))
    rule, close = house.add(text), setting_like(house.ruleset, text)
    added = say("house.added", id=rule.id, text=rule.text)
    return answered(f"{added}\n{say('house.like_a_switch', setting=close)}" if close else added)


def listing(turn: Turn) -> str:
    house, say, lang = _house(turn), turn.game.say, turn.game.lang
    figures, switches = house.figures(), house.switches
    lines = [
        say("house.entry", id=f"{name} = {spelt(value)}", text=switches[name].sentence(value)[lang])
        for name, value in figures.items()
    ]
    lines += [say("house.entry", id=rule.id, text=rule.text) for rule in house.texts()]
    spare = [
        say(
            "house.entry",
            id=one.entry.title[lang],
            text=f"{name} = {' | '.join(one.choices) or spelt(one.default)}",
        )
        for name, one in switches.items()
        if name not in figures
    ]
    return "\n".join(
        [*(lines or [say("house.none_in_play")]), *([say("house.spare_switches"), *spare] if spare else [])]
    )


def precedents(turn: Turn) -> str:
    game, known = turn.game, turn.services.precedent_summaries()
    lines = [
        game.say("house.precedent", id=precedent_id, line=line, summary=summary[game.lang])
        for precedent_id, line, summary in known[-_PRECEDENTS_SHOWN:]
    ]
    if len(known) > len(lines):
        lines.append(game.say("house.more_precedents", count=len(known), system=game.ruleset.id))
    return "\n".join(lines or [game.say("house.no_precedents")])


def _house(turn: Turn) -> HouseRules:
    return HouseRules(turn.services.home, turn.game.ruleset)
