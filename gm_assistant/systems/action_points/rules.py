"""Every figure of the system. The rule cards quote them from here."""

from typing import Annotated

from pydantic import Field

from gm_assistant.engine.dice import Notation
from gm_assistant.engine.state import Rules

Positive = Annotated[int, Field(ge=1, le=100)]
Figure = Annotated[int, Field(ge=-100, le=100)]

DIE = 12


class ActionPointsRules(Rules):
    base_points: Positive = 4
    least_points: Positive = 3
    most_points: Positive = 6
    base_reactions: Figure = 1
    least_reactions: Figure = 1
    most_reactions: Positive = 3

    attack_cost: Positive = 2
    constrain_cost: Positive = 2
    break_hold_cost: Positive = 2
    run_cost: Positive = 1
    sidestep_cost: Positive = 1
    stand_cost: Positive = 1
    spell_cost: Positive = 3
    interpose_cost: Positive = 2
    item_cost: Positive = 2
    improvise_cost: Positive = 2

    base_defence: Figure = 5
    active_defence_bonus: Figure = 2
    margin_per_weapon: Positive = 2
    unarmed_damage: Notation = "1d2"
    least_damage: Positive = 1

    difficulty: Figure = 8
    grab_difficulty: Figure = 8
    margin_per_shove_square: Positive = 3
    disarm_difficulty: Figure = 6
    analyse_penalty: Figure = -1
    throw_range: Positive = 4
    throw_damage: Notation = "1d4"
