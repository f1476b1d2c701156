"""Exact commands: `[fighter] action_id [ids, options, a place, a number]`, several joined by commas."""

import re
from typing import Any, get_args

from gm_assistant.engine.grid import parse_square, square_label
from gm_assistant.engine.intents import PASS, Intent, Place, Relation
from gm_assistant.engine.runner import ROLL
from gm_assistant.engine.state import AnyFighter
from gm_assistant.game.situation import Situation
from gm_assistant.text.folding import fold
from gm_assistant.understand.reading import Reading


class _NotExact(Exception):
    pass


def exact_command(line: str, situation: Situation) -> Reading | None:
    commands = [part.split() for part in re.split(r"[,;]", fold(line)) if part.strip()]
    if not commands:
        return None
    known = {fighter.id: fighter for fighter in situation.fight.known()}
    actor = commands[0].pop(0) if len(commands[0]) > 1 and commands[0][0] in known else None
    try:
        intents = [_intent(words, known.get(actor or "", situation.speaker), situation) for words in commands]
    except _NotExact as unknown:
        # No sentence starts with an id like standard_attack: what follows it must be an id too.
        if unknown.args and "_" in commands[0][0] and len(commands) == 1 and len(commands[0]) == 2:
            return Reading(
                kind="action", intents=[Intent(action=commands[0][0])], absent=unknown.args[0], by="command"
            )
        return None
    return Reading(kind="action", intents=intents, actor=actor, by="command")


def _intent(words: list[str], actor: AnyFighter, situation: Situation) -> Intent:
    action, fight = words[0], situation.fight
    model = situation.ruleset.system.actions.get(action)
    if model is None:
        if words not in ([PASS], [ROLL]):
            raise _NotExact
        return Intent(action=action)
    names = {fold(fighter.name[situation.lang]).rpartition(" ")[2]: fighter.id for fighter in fight.known()}
    if len(names) < len(fight.known()):
        names = {}
    names |= {fighter.id: fighter.id for fighter in fight.known()}
    asked = situation.choice.options if situation.choice else ()
    accepted = {
        *model.accepts,
        *(term for option in asked if option.action == action for term in option.options),
    }
    slots: dict[str, Any] = {"targets": [], "items": [], "options": [], "place": {}}
    for word in words[1:]:
        if word in accepted:
            slots["options"].append(word)
        elif re.fullmatch(r"[+-]?\d{1,6}", word):
            slots["amount"] = int(word)
        elif word in names and not (slots["place"] and "of" not in slots["place"]):
            slots["targets"].append(names[word])
        elif actor.item(word):
            slots["items"].append(word)
        elif word in get_args(Relation):
            slots["place"]["relation"] = word
        elif word in names or fight.grid.thing(word):
            slots["place"]["of"] = names.get(word, word)
        elif square := parse_square(word):
            slots["place"]["of"] = square_label(square)
        else:
            raise _NotExact(word)
    targets, place = slots.pop("targets") or [None], slots.pop("place")
    return Intent(
        action=action, target=targets[0], others=targets[1:], place=Place(**place) if place else None, **slots
    )
