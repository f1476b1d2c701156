"""What a system shows of a fighter on a sheet. Names are ids of terms or cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class BodyPart:
    location: str
    harm: int
    # The harm at which the part is of no more use.
    most: int
    # Health lost through it each round.
    bleeding: int = 0
    lost: bool = False
    armour: int = 0


@dataclass(frozen=True, slots=True)
class Readout:
    # Figures as the system writes them: 45, +3, 6D.
    scores: Mapping[str, str] = field(default_factory=dict)
    skills: Mapping[str, str] = field(default_factory=dict)
    talents: Sequence[str] = ()
    # For a system that keeps wounds by location.
    body: Sequence[BodyPart] = ()
