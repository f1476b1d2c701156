"""Every figure of the system. The rule cards quote them from here."""

from typing import Annotated, Literal

from pydantic import Field

from gm_assistant.engine.dice import Notation
from gm_assistant.engine.state import Rules

Positive = Annotated[int, Field(ge=1, le=100)]
Figure = Annotated[int, Field(ge=-100, le=100)]

DIE = 12


class ActionPointsRules(Rules):
    # Readings: each default is the one that its card gives first.
    ties_hit: bool = True
    passive_defence: bool = True
    guard_lasts: Literal["turn", "round", "fight"] = "round"
    grab_on_tie: bool = False
    slowed_can_dodge: bool = False
    miss_eases_disarm: bool = True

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
    spell_cost: int = Field(default=3, ge=1, le=6)
    interpose_cost: Positive = 2
    item_cost: Positive = 2
    improvise_cost: Positive = 2

    base_defence: Figure = 5
    active_defence_bonus: int = Field(default=2, ge=0, le=10)
    margin_per_weapon: Positive = 2
    unarmed_damage: Notation = "1d2"
    least_damage: Positive = 1

    difficulty: int = Field(default=8, ge=2, le=20)
    grab_difficulty: Figure = 8
    margin_per_shove_square: Positive = 3
    disarm_difficulty: Figure = 6
    analyse_penalty: Figure = -1
    throw_range: Positive = 4
    throw_damage: Notation = "1d4"

    # For a light, a solid and a crushing stunt.
    stunt_damage: tuple[Notation, Notation, Notation] = ("1d4+1", "1d8+1", "2d8")
    stunt_disarm_squares: Positive = 2
    # What one step of a passing state is worth on the die.
    state_step: int = Field(default=2, ge=1, le=6)
