"""Sheets, health, conditions and turn order, in a game with no engine."""

import itertools
import re
from collections.abc import Sequence

from gm_assistant.errors import GmError
from gm_assistant.game import commands as c
from gm_assistant.game.handlers.world import add, alive, person_noun
from gm_assistant.game.reply import Reply
from gm_assistant.game.turn import Turn, answered
from gm_assistant.game.views.story import sheet_text, standing_text
from gm_assistant.saves.story import Tracked
from gm_assistant.story import trackers
from gm_assistant.story.oracle import throw
from gm_assistant.story.oracle_questions import says
from gm_assistant.story.world import LONGEST_NAME
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken, capitalised
from gm_assistant.text.words import singular

_MOST_FIELDS = 100
_GAUGE = re.compile(r"(-?\d{1,6})(?: ?/ ?([1-9]\d{0,5}))?")


def ask(turn: Turn, command: c.AskTracker) -> Reply:
    game, tracker, rows = turn.game, turn.edit.story.tracker, []
    if not command.who and not tracker.turn:
        raise GmError("open.no_order")
    for who in command.who:
        entry = turn.edit.world.tracked(who)
        person = turn.memory.called("person", entry.name if entry else who)
        if not (known := entry or (person and Tracked(name=person.name[game.lang]))):
            raise GmError("open.no_sheet", name=who[:LONGEST_NAME])
        parts = (sheet_text(person, game.lang) if person else "", standing_text(known, game.lang))
        rows.append(game.say("open.row", name=known.name, text=" · ".join(filter(None, parts)) or "—"))
    return answered("\n".join(rows) or game.say("open.turn", round=tracker.round, name=tracker.turn))


def set_sheet(turn: Turn, command: c.SetSheet) -> Reply:
    game = turn.game
    person = turn.memory.called("person", command.who) or add(turn, "person", person_noun(command.who))
    name, values = person.name[game.lang], dict(person.fields)
    for typed, value in command.fields.items():
        key = next((old for old in values if fold(old) == fold(typed)), typed)
        values[key] = value
        if says("health", key) and (gauge := _GAUGE.fullmatch(value)):
            # It is the tracker's from now on, so that it is written in one place.
            _gauge(_enlisted(turn, name), int(gauge[1]), int(gauge[2] or 0))
            values[key] = ""
    if len(values) > _MOST_FIELDS:
        raise GmError("open.too_many", most=_MOST_FIELDS)
    person = turn.edit.keep(person, fields={key: value for key, value in values.items() if value})
    turn.report(game.say("open.row", name=name, text=sheet_text(person, game.lang) or "—"))
    return _shown(turn, _enlisted(turn, name))


def adjust_field(turn: Turn, command: c.AdjustField) -> c.SetSheet:
    held = turn.edit.world.figure(command.who, command.key)
    if held is None:
        raise GmError("open.bad_field", text=command.key[:LONGEST_NAME])
    name, value = held
    return c.SetSheet(who=name, fields={command.key: str(value + command.amount)})


def track_health(turn: Turn, command: c.TrackHealth) -> Reply:
    if not 1 <= command.count <= trackers.MOST_TRACKED:
        raise GmError("open.too_many", most=trackers.MOST_TRACKED)
    kind = capitalised(" ".join(map(singular, command.who.split())))
    free = (f"{kind} {n}" for n in itertools.count(1) if not turn.edit.world.tracked(f"{kind} {n}"))
    names = list(itertools.islice(free, command.count)) if command.count > 1 else [command.who]
    entries = [_enlisted(turn, name) for name in names]
    for entry in entries:
        _gauge(entry, command.health, command.most)
    return _shown(turn, *entries)


def adjust_health(turn: Turn, command: c.AdjustHealth) -> Reply:
    entry = turn.edit.world.tracked(command.who)
    if entry is None or entry.health is None:
        raise GmError("open.no_health", name=command.who[:LONGEST_NAME])
    _living(turn, entry)
    thrown = throw(command.amount, turn.draws.dice)
    if thrown.dice:
        turn.report(f"{thrown.expression} = {thrown.total}")
    entry.health = min(entry.health + (1 if command.heals else -1) * max(thrown.total, 0), entry.most)
    return _shown(turn, entry)


def track_conditions(turn: Turn, command: c.TrackConditions) -> Reply:
    entry = _enlisted(turn, command.who)
    for word in command.conditions:
        known = trackers.condition_of(entry, word) or word[:LONGEST_NAME]
        if command.rounds is None:
            entry.conditions.pop(known, None)
        else:
            entry.conditions[known] = command.rounds
    if len(entry.conditions) > trackers.MOST_CONDITIONS:
        raise GmError("open.too_many", most=trackers.MOST_CONDITIONS)
    return _shown(turn, entry)


def set_order(turn: Turn, command: c.SetTurnOrder) -> Reply:
    turn.edit.story.tracker.turn = None
    trackers.set_order(turn.edit.story.tracker, [_enlisted(turn, name).name for name in command.names])
    return _whose_turn(turn)


def set_initiative(turn: Turn, command: c.SetInitiative) -> Reply:
    """The highest first. Those who have one already keep their place."""
    tracker = turn.edit.story.tracker
    for name, amount in command.amounts.items():
        entry = _enlisted(turn, name)
        entry.initiative = throw(amount, turn.draws.dice).total
        turn.report(turn.game.say("open.row", name=entry.name, text=entry.initiative))
    scored = {one.name: one.initiative for one in tracker.entries if one.initiative is not None}
    trackers.set_order(tracker, [*sorted(scored, key=lambda name: -scored[name]), *tracker.order])
    return _whose_turn(turn)


def advance(turn: Turn, command: c.AdvanceTracker) -> Reply:
    tracker = turn.edit.story.tracker
    if command.to != "end_fight":
        return _whose_turn(
            turn, (trackers.next_turn if command.to == "next_turn" else trackers.next_round)(tracker)
        )
    tracker.order, tracker.turn, tracker.round = [], None, 0
    for entry in tracker.entries:
        entry.initiative = None
    turn.report(turn.game.say("open.fight_over"))
    return turn.write_notes()


def untrack(turn: Turn, command: c.Untrack) -> Reply:
    entry = turn.edit.world.tracked(command.who)
    if entry is None:
        raise GmError("open.no_sheet", name=command.who[:LONGEST_NAME])
    trackers.dismiss(turn.edit.story.tracker, entry)
    turn.report(turn.game.say("open.removed", name=entry.name))
    return turn.write_notes()


def _gauge(entry: Tracked, health: int, most: int | None) -> None:
    entry.health, entry.most = health, max(most or entry.most, health, 1)


def _enlisted(turn: Turn, who: str) -> Tracked:
    person = turn.memory.called("person", who)
    name = trackers.bare(alive(turn, person).name[turn.game.lang] if person else who)
    if not 0 < len(name) <= LONGEST_NAME:
        raise GmError("open.long_name", most=LONGEST_NAME) if name else GmError("open.no_name")
    return _living(turn, turn.edit.world.tracked(who) or trackers.enlist(turn.edit.story.tracker, name))


def _living(turn: Turn, entry: Tracked) -> Tracked:
    if entry.dead:
        raise GmError("story.is_dead", name=Spoken(person_noun(entry.name), turn.game.lang))
    return entry


def _shown(turn: Turn, *entries: Tracked) -> Reply:
    for entry in entries:
        if (text := standing_text(entry, turn.game.lang)) or not turn.edit.passages:
            turn.report(turn.game.say("open.row", name=entry.name, text=text or "—"))
    return turn.write_notes()


def _whose_turn(turn: Turn, ended: Sequence[tuple[str, str]] = ()) -> Reply:
    tracker, say = turn.edit.story.tracker, turn.game.say
    for name, word in ended:
        turn.report(say("open.wore_off", name=name, what=word))
    turn.report(say("open.turn" if tracker.turn else "open.round", round=tracker.round, name=tracker.turn))
    return turn.write_notes()
