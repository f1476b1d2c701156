"""Pools of d12 against a threshold; stances, a segment clock, trauma by location and blood."""

from gm_assistant.systems.dice_pool.system import DicePool

__all__ = ["DicePool"]
