"""The d100 test: at or under a score. 1 always succeeds and 100 always fails."""

from dataclasses import dataclass, field
from fractions import Fraction

from gm_assistant.engine.base import Named
from gm_assistant.engine.events import Modifier, Rolled, event, total_of
from gm_assistant.engine.requests import Procedure, roll
from gm_assistant.engine.stunts.mechanics import Check


def passes(face: int, target: int) -> bool:
    return face == 1 or (face != 100 and face <= target)


def percent(target: int) -> int:
    """How many of the hundred faces pass."""
    return 1 if target < 1 else 99 if target > 99 else target


def likelihood(target: int) -> float:
    """For tactics."""
    return percent(target) / 100


@dataclass(slots=True)
class RollUnder:
    fighter: Named
    base: Modifier
    modifiers: list[Modifier] = field(default_factory=list)

    @property
    def target(self) -> int:
        return self.base.value + total_of(self.modifiers)

    def chance(self) -> Fraction:
        return Fraction(percent(self.target), 100)

    def roll(self, rule: str) -> Procedure[Rolled]:
        rolled = yield from roll(self.fighter, rule, 100)
        rolled.base, rolled.modifiers, rolled.against = self.base, self.modifiers, self.target
        rolled.success = passes(rolled.total, rolled.against)
        return rolled


def story_check(test: RollUnder, shift: int) -> Check:
    """The test as one out of combat. `shift` is the part of its modifiers that the difficulty gives."""
    return Check(
        terms=event("story_test", "story_tests", plain=not shift, score=test.base.label, shift=shift),
        figures=event("story_figures", "story_tests", test.fighter, against=percent(test.target)),
        chance=test.chance,
        roll=test.roll,
    )
