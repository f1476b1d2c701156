"""The d100 test: at or under a score. 1 always succeeds and 100 always fails."""

from dataclasses import dataclass, field

from gm_assistant.engine.base import Named
from gm_assistant.engine.events import Modifier, Rolled, total_of
from gm_assistant.engine.requests import Procedure, roll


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
