"""Chances that several systems need. Import it only when odds are asked for: icepool loads slowly."""

from fractions import Fraction
from functools import cache

import icepool

from gm_assistant.engine.roll_under import passes


@cache
def roll_under_chance(target: int) -> Fraction:
    return Fraction(icepool.d(100).map(lambda face: passes(face, target)).probability(True))
