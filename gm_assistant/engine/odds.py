"""Dice notation as an icepool die. Import it only when odds are asked for: icepool loads slowly."""

from typing import Any

import icepool

from gm_assistant.engine.dice import parse_dice


def die_of(notation: str) -> Any:
    dice = parse_dice(notation)
    return dice.count @ icepool.d(dice.sides) + dice.bonus
