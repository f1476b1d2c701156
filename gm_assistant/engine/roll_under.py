"""The d100 test: at or under a score. 1 always succeeds and 100 always fails."""

from dataclasses import dataclass, field
from fractions import Fraction

from gm_assistant.engine.base import Named
from gm_assistant.engine.events import Modifier, Rolled, event, total_of
from gm_assistant.engine.requests import Procedure, roll
from gm_assistant.engine.stunts.mechanics import Check


def passes(face: int, target: int) -> bool:
    return face == 1 or (face != 100 and face <= target)


@dataclass(slots=True)
class RollUnder:
    fighter: Named
    base: Modifier
    modifiers: list[Modifier] = field(default_factory=list)

    @property
    def target(self) -> int:
        return self.base.value + total_of(self.modifiers)

    def roll(self, rule: str) -> Procedure[Rolled]:
        rolled = yield from roll(self.fighter, rule, 100)
        rolled.base, rolled.modifiers, rolled.against = self.base, self.modifiers, self.target
        rolled.success = passes(rolled.total, rolled.against)
        return rolled


def story_check(test: RollUnder, shift: int) -> Check:
    """The test as one out of combat. `shift` is the part of its modifiers that the difficulty gives."""
    chance = sum(passes(face, test.target) for face in range(1, 101))
    return Check(
        terms=event("story_test", "story_tests", plain=not shift, score=test.base.label, shift=shift),
        figures=event("story_figures", "story_tests", test.fighter, against=chance),
        chance=lambda: Fraction(chance, 100),
        roll=test.roll,
    )
