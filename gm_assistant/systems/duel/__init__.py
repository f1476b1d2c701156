"""Blade against blade: initiative by margin, and a defence chosen before the attack is rolled."""

from gm_assistant.systems.duel.system import Duel

__all__ = ["Duel"]
