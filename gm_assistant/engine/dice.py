"""The seeded dice stream and dice notation."""

import re
import secrets
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import Annotated

from pydantic import AfterValidator

MAX_DICE = 1000
MAX_SIDES = 1_000_000
MAX_NOTATION = 200
# For weapons and powers, whose odds go through every total.
MAX_GEAR_DICE, MAX_GEAR_TOTAL = 50, 1000


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(48) if seed is None else seed


@dataclass(slots=True)
class DiceStream:
    """Each face is a hash of the seed and its position, so two numbers save or rewind the stream."""

    seed: int
    position: int = 0

    def face(self, sides: int) -> int:
        digest = blake2b(b"%d:%d" % (self.seed, self.position), digest_size=16).digest()
        self.position += 1
        return int.from_bytes(digest) % sides + 1


class NotationError(ValueError):
    def __init__(self, reason: str, notation: str) -> None:
        super().__init__(f"{notation!r} is not dice notation such as 1d10+3 ({reason})")
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Dice:
    """One kind of die and a flat bonus: the form that weapons and powers use."""

    count: int
    sides: int
    bonus: int = 0

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.bonus


_SIMPLE_DICE = re.compile(r"(\d{0,4}) ?d ?(\d{1,7})(?: ?([+-]) ?(\d{1,6}))?")


@lru_cache(maxsize=256)
def parse_dice(notation: str) -> Dice:
    match = _SIMPLE_DICE.fullmatch(" ".join(notation.lower().replace("−", "-").split()))
    if not match:
        raise NotationError("syntax", notation)
    dice = Dice(int(match[1] or 1), int(match[2]), int(match[3] + match[4]) if match[3] else 0)
    check_dice(dice.count, dice.sides, notation)
    return dice


def check_dice(count: int, sides: int, notation: str) -> None:
    if not 1 <= count <= MAX_DICE:
        raise NotationError("count", notation)
    if not 1 <= sides <= MAX_SIDES:
        raise NotationError("sides", notation)


def _checked(notation: str) -> str:
    dice = parse_dice(notation)
    if dice.count > MAX_GEAR_DICE or dice.count * dice.sides > MAX_GEAR_TOTAL:
        raise NotationError("gear", notation)
    return notation


Notation = Annotated[str, AfterValidator(_checked)]
