"""What can be declared now, as things to click: every action with its odds, and the squares within reach."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import groupby, islice

from pydantic import Field

from gm_assistant.engine.base import Model
from gm_assistant.engine.events import Refusal
from gm_assistant.engine.grid import Square, square_label
from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.places import onto
from gm_assistant.engine.state import REMOVED, AnyFight, AnyFighter
from gm_assistant.narrate.report import Citation, cite
from gm_assistant.table.moment import Moment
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


class Move(Model):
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
    moves: list[Move] = Field(default_factory=list)
    reach: list[Reach] = Field(default_factory=list)


class Prospect:
    """The turn as its player knows it: hidden fighters are gone, or a gap in the reach would show them."""

    def __init__(self, moment: Moment) -> None:
        self.system, self.wording = moment.system, moment.wording
        self.fight: AnyFight = moment.fight.clone()
        for fighter in self.fight.fighters:
            fighter.out = REMOVED if fighter.hidden else fighter.out
        self.actor: AnyFighter = self.fight[moment.speaker.id]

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

    def moves(self, actions: Iterable[Intent]) -> list[Move]:
        labelled: dict[str, Intent] = {}
        for action in actions:
            labelled.setdefault(self.wording.intent(action, self.actor.id), action)
        return [self._move(label, action) for label, action in labelled.items()]

    def _move(self, label: str, action: Intent) -> Move:
        (rule,) = cite(self.wording, [action.action])
        detail = label.removeprefix(capitalised(rule.title)).strip()
        bare = detail[1:-1] if detail.startswith("(") else detail
        move = Move(label=label, detail=bare, rule=rule, intent=action.plain())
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


def moves_of(moment: Moment) -> Moves:
    """Empty unless an action can be declared."""
    if moment.at_peace or not moment.on_turn:
        return Moves()
    prospect = Prospect(moment)
    reach = list(prospect.reach()) if moment.fight.grid.rows else []
    each = min(MOST_VARIANTS, 1 + _SQUARES_WALKED // (1 + len(prospect.fight.grid.terrain.floor)))
    return Moves(moves=prospect.moves(prospect.legal(each=each)), reach=reach)
