"""What can be declared now, as things to click: actions with their odds, squares, fighters and things."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import groupby, islice

from pydantic import Field

from gm_assistant.engine.base import Model
from gm_assistant.engine.events import Refusal
from gm_assistant.engine.grid import Square, parse_square, square_label
from gm_assistant.engine.intents import IMPROVISE, Intent, Place
from gm_assistant.engine.places import onto
from gm_assistant.engine.state import FLED, REMOVED, AnyFight, AnyFighter
from gm_assistant.errors import GmError
from gm_assistant.game.snapshot import GameSnapshot
from gm_assistant.game.views.scene import FighterView
from gm_assistant.narrate.report import Citation, cite
from gm_assistant.text.grammar import capitalised

# Of one action. In a crowd, a click on a fighter gives those that are left out.
MOST_VARIANTS = 60
# Each square is put to the rules, which walk the map to answer. The nearest are shaded.
MOST_SQUARES = 400
_MOST_STEPS = 40
# Checking a move towards a fighter walks the whole floor, so a vast map lists fewer variants.
_SQUARES_WALKED = 100_000
# Some rules forbid stopping near and allow it farther on, so one empty ring of squares is not the end.
_EMPTY_RINGS = 3


class MoveView(Model):
    label: str
    # The label without the action's name: its target, weapon and options.
    detail: str
    rule: Citation
    intent: Intent
    # None for an action with no test.
    chance: float | None = None
    after_reaction: float | None = None


class Reach(Model):
    """The squares that a way to walk gets to, and no shorter one does."""

    label: str
    # 0 for the system's shortest walk.
    rank: int
    squares: list[str]


class Moves(Model):
    moves: list[MoveView] = Field(default_factory=list)
    reach: list[Reach] = Field(default_factory=list)


class KnownTurn:
    """The turn as its player knows it: hidden fighters are gone, or a gap in the reach would show them."""

    def __init__(self, game: GameSnapshot) -> None:
        self.system, self.wording = game.system, game.wording
        self.fight: AnyFight = game.fight.clone()
        for fighter in self.fight.fighters:
            fighter.out = REMOVED if fighter.hidden else fighter.out
        self.actor: AnyFighter = self.fight[game.speaker.id]

    def legal(self, wanted: Callable[[Intent], bool] = bool, each: int | None = None) -> Iterator[Intent]:
        """Without stunts, which need the player's own words. Only those `wanted` are put to the rules."""
        for model in self.system.action_models:
            if not model.reaction and model.id() != IMPROVISE:
                candidates = filter(wanted, model.candidates(self.fight, self.actor))
                yield from islice((one for one in candidates if not self.refusal(one)), each)

    def completed(self, intent: Intent) -> list[Intent]:
        with suppress(Refusal):
            return list(self.system.completions(self.fight, self.actor, intent))
        return []

    def refusal(self, intent: Intent) -> Refusal | None:
        return self.system.refusal(self.fight, self.actor, self.system.bind(intent))

    def moves(self, actions: Iterable[Intent]) -> list[MoveView]:
        labelled: dict[str, Intent] = {}
        for action in actions:
            labelled.setdefault(self.wording.intent(action, self.actor.id), action)
        return [self._move(label, action) for label, action in labelled.items()]

    def _move(self, label: str, action: Intent) -> MoveView:
        (rule,) = cite(self.wording, [action.action])
        detail = label.removeprefix(capitalised(rule.title)).strip()
        bare = detail[1:-1] if detail.startswith("(") else detail
        move = MoveView(label=label, detail=bare, rule=rule, intent=action.plain())
        if odds := self.system.odds(self.fight, self.actor, action):
            move.chance = float(odds.success)
            move.after_reaction = None if odds.after_reaction is None else float(odds.after_reaction)
        return move

    def reach(self) -> Iterator[Reach]:
        paths = self.fight.grid.terrain.paths(self.actor.at, _MOST_STEPS, self.fight.occupied())
        left = {square: len(path) for square, path in islice(paths.items(), 1, MOST_SQUARES + 1)}
        for rank, walk in enumerate(self.system.walks):
            if squares := list(self._reached(walk, left)):
                labels = [square_label(at) for at in squares]
                yield Reach(label=self.wording.intent(walk), rank=rank, squares=labels)
                left = {square: left[square] for square in left if square not in squares}

    def _reached(self, walk: Intent, steps: dict[Square, int]) -> Iterator[Square]:
        empty = 0
        for _, ring in groupby(steps, steps.get):
            allowed = [at for at in ring if not self.refusal(walk.model_copy(update={"place": onto(at)}))]
            yield from allowed
            empty = 0 if allowed else empty + 1
            if empty == _EMPTY_RINGS:
                return


def moves_of(game: GameSnapshot) -> Moves:
    """Empty unless an action can be declared."""
    if game.at_peace or not game.on_turn:
        return Moves()
    turn = KnownTurn(game)
    reach = list(turn.reach()) if game.fight.grid.rows else []
    each = min(MOST_VARIANTS, 1 + _SQUARES_WALKED // (1 + len(turn.fight.grid.terrain.floor)))
    return Moves(moves=turn.moves(turn.legal(each=each)), reach=reach)


class Spot(Model):
    title: str
    notes: list[str] = Field(default_factory=list)
    # The id of whoever stands there.
    fighter: str | None = None
    # The likeliest meaning first.
    moves: list[MoveView] = Field(default_factory=list)
    # Why one cannot walk there, or do anything at all.
    refusal: str | None = None


def spot_at(game: GameSnapshot, at: str) -> Spot:
    """`at` is a fighter's id or a square's label. A hidden fighter is an unknown id on an empty square."""
    scene = game.scene
    if named := next((fighter for fighter in scene.fighters if fighter.id == at), None):
        return _fighter(game, named)
    square = parse_square(at)
    if square is None or square[1] >= len(scene.map) or square[0] >= len(scene.map[0]):
        raise GmError("web.no_such_spot", at=at)
    here = (one for one in scene.fighters if one.at == square_label(square) and not one.out)
    standing = next(here, None)
    return _fighter(game, standing) if standing else _square(game, square)


def _waiting(game: GameSnapshot) -> str | None:
    waiting = game.scene.waiting_for
    return waiting.question if waiting else None if game.at_peace else game.say("over")


def _fighter(game: GameSnapshot, fighter: FighterView) -> Spot:
    health = game.say("health", health=fighter.health, most=fighter.max_health)
    spot = Spot(title=fighter.name, notes=[capitalised(health), *fighter.notes], fighter=fighter.id)
    if game.at_peace or not game.on_turn:
        return spot.model_copy(update={"refusal": _waiting(game)})
    turn = KnownTurn(game)
    actions = list(turn.legal(lambda action: _whom(action, turn) == fighter.id))
    if fighter.at and fighter.fate != FLED and not any(action.place for action in actions):
        actions += _walks(turn, Place(of=fighter.id)) if fighter.id != turn.actor.id else ()
    spot.moves = turn.moves([*actions, *_variants(turn, actions)])
    return spot


def _variants(turn: KnownTurn, actions: list[Intent]) -> Iterator[Intent]:
    """Each action on a target again, with each of its options: a body part, a way to shoot..."""
    for action_id, target in dict.fromkeys((one.action, one.target) for one in actions if one.target):
        for option in turn.system.actions[action_id].accepts[:MOST_VARIANTS]:
            yield from turn.completed(Intent(action=action_id, target=target, options=(option,)))[:1]


def _whom(action: Intent, turn: KnownTurn) -> str | None:
    """What is aimed at nobody and nowhere is found on the actor's own token."""
    place = action.place
    return action.target or (place.of if place and place.of else turn.actor.id)


def _walks(turn: KnownTurn, place: Place) -> list[Intent]:
    """Only the shortest walk of each action: the longer ones would cost more for the same square."""
    found: dict[str, Intent] = {}
    for walk in turn.system.walks:
        for action in turn.completed(walk.model_copy(update={"place": place}))[:1]:
            found.setdefault(action.action, action)
    return list(found.values())


def _other_actions(turn: KnownTurn, place: Place) -> Iterator[Intent]:
    system = turn.system
    skipped = {IMPROVISE, *(walk.action for walk in system.walks)}
    for action_id, model in system.actions.items():
        if "place" in model.takes and not model.reaction and action_id not in skipped:
            # What also needs a target is on that fighter's token.
            aimed = turn.completed(Intent(action=action_id, place=place))
            yield from (action for action in aimed[:1] if action.target is None)


def _square(game: GameSnapshot, square: Square) -> Spot:
    scene, label = game.scene, square_label(square)
    things = [thing for thing in scene.things if label in thing.at]
    notes = [note for thing in things for note in thing.notes]
    notes += [hazard.name for hazard in scene.hazards if label in hazard.at]
    notes += [one.name for one in scene.fighters if one.at == label and one.fate != FLED]
    spot = Spot(title=" · ".join([label, *(capitalised(thing.name) for thing in things)]), notes=notes)
    if not game.on_turn:
        return spot.model_copy(update={"refusal": _waiting(game)})
    turn = KnownTurn(game)
    obstacle = turn.fight.grid.obstacles.get(square)
    place = Place(relation="cover", of=obstacle.id) if obstacle else onto(square)
    walks = _walks(turn, place)
    on_things = turn.legal(lambda action: _whom(action, turn) in {thing.id for thing in things})
    spot.moves = turn.moves([*walks, *on_things, *_other_actions(turn, place)])
    if not walks and turn.system.walks:
        refusal = turn.refusal(turn.system.walks[-1].model_copy(update={"place": place}))
        spot.refusal = capitalised(game.wording.line(refusal.reason)) if refusal else None
    return spot
