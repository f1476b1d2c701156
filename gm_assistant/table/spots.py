"""What a click on a fighter, a thing or a square stands for."""

from collections.abc import Iterator

from pydantic import Field

from gm_assistant.engine.base import Model
from gm_assistant.engine.grid import Square, parse_square, square_label
from gm_assistant.engine.intents import IMPROVISE, Intent, Place
from gm_assistant.engine.places import onto
from gm_assistant.engine.state import FLED
from gm_assistant.errors import GmError
from gm_assistant.table.moment import Moment
from gm_assistant.table.moves import MOST_VARIANTS, Move, Prospect
from gm_assistant.table.scene import FighterView
from gm_assistant.text.grammar import capitalised


class Spot(Model):
    title: str
    notes: list[str] = Field(default_factory=list)
    # The id of whoever stands there.
    fighter: str | None = None
    # The likeliest meaning first.
    moves: list[Move] = Field(default_factory=list)
    # Why one cannot walk there, or do anything at all.
    refusal: str | None = None


def spot_at(moment: Moment, at: str) -> Spot:
    """`at` is a fighter's id or a square's label. A hidden fighter is an unknown id on an empty square."""
    scene = moment.scene
    if named := next((fighter for fighter in scene.fighters if fighter.id == at), None):
        return _fighter(moment, named)
    square = parse_square(at)
    if square is None or square[1] >= len(scene.map) or square[0] >= len(scene.map[0]):
        raise GmError("web.no_such_spot", at=at)
    here = (one for one in scene.fighters if one.at == square_label(square) and not one.out)
    standing = next(here, None)
    return _fighter(moment, standing) if standing else _square(moment, square)


def _waiting(moment: Moment) -> str | None:
    waiting = moment.scene.waiting_for
    return waiting.question if waiting else None if moment.at_peace else moment.say("over")


def _fighter(moment: Moment, fighter: FighterView) -> Spot:
    health = moment.say("health", health=fighter.health, most=fighter.max_health)
    spot = Spot(title=fighter.name, notes=[capitalised(health), *fighter.notes], fighter=fighter.id)
    if moment.at_peace or not moment.on_turn:
        return spot.model_copy(update={"refusal": _waiting(moment)})
    prospect = Prospect(moment)
    actions = list(prospect.legal(lambda action: _whom(action, prospect) == fighter.id))
    if fighter.at and fighter.fate != FLED and not any(action.place for action in actions):
        actions += _walks(prospect, Place(of=fighter.id)) if fighter.id != prospect.actor.id else ()
    spot.moves = prospect.moves([*actions, *_variants(prospect, actions)])
    return spot


def _variants(prospect: Prospect, actions: list[Intent]) -> Iterator[Intent]:
    """Each action on a target again, with each of its options: a body part, a way to shoot..."""
    for action_id, target in dict.fromkeys((one.action, one.target) for one in actions if one.target):
        for option in prospect.system.actions[action_id].accepts[:MOST_VARIANTS]:
            yield from prospect.completed(Intent(action=action_id, target=target, options=(option,)))[:1]


def _whom(action: Intent, prospect: Prospect) -> str | None:
    """What is aimed at nobody and nowhere is found on the actor's own token."""
    place = action.place
    return action.target or (place.of if place and place.of else prospect.actor.id)


def _walks(prospect: Prospect, place: Place) -> list[Intent]:
    """Only the shortest walk of each action: the longer ones would cost more for the same square."""
    found: dict[str, Intent] = {}
    for walk in prospect.system.walks:
        for action in prospect.completed(walk.model_copy(update={"place": place}))[:1]:
            found.setdefault(action.action, action)
    return list(found.values())


def _other_actions(prospect: Prospect, place: Place) -> Iterator[Intent]:
    system = prospect.system
    skipped = {IMPROVISE, *(walk.action for walk in system.walks)}
    for action_id, model in system.actions.items():
        if "place" in model.takes and not model.reaction and action_id not in skipped:
            # What also needs a target is on that fighter's token.
            aimed = prospect.completed(Intent(action=action_id, place=place))
            yield from (action for action in aimed[:1] if action.target is None)


def _square(moment: Moment, square: Square) -> Spot:
    scene, label = moment.scene, square_label(square)
    things = [thing for thing in scene.things if label in thing.at]
    notes = [note for thing in things for note in thing.notes]
    notes += [hazard.name for hazard in scene.hazards if label in hazard.at]
    notes += [one.name for one in scene.fighters if one.at == label and one.fate != FLED]
    spot = Spot(title=" · ".join([label, *(capitalised(thing.name) for thing in things)]), notes=notes)
    if not moment.on_turn:
        return spot.model_copy(update={"refusal": _waiting(moment)})
    prospect = Prospect(moment)
    obstacle = prospect.fight.grid.obstacles.get(square)
    place = Place(relation="cover", of=obstacle.id) if obstacle else onto(square)
    walks = _walks(prospect, place)
    on_things = prospect.legal(lambda action: _whom(action, prospect) in {thing.id for thing in things})
    spot.moves = prospect.moves([*walks, *on_things, *_other_actions(prospect, place)])
    if not walks and prospect.system.walks:
        refusal = prospect.refusal(prospect.system.walks[-1].model_copy(update={"place": place}))
        spot.refusal = capitalised(moment.wording.line(refusal.reason)) if refusal else None
    return spot
