"""A fighter's sheet."""

from gm_assistant.engine.events import total_of
from gm_assistant.engine.readouts import Readout
from gm_assistant.systems.action_points.rolls import skill_bonuses
from gm_assistant.systems.action_points.state import SKILLS, Combatant


def readout(fighter: Combatant) -> Readout:
    """A skill shows all that it adds to the die, its stat included."""
    return Readout(
        scores={name: f"{bonus:+}" for name, bonus in fighter.stats},
        skills={skill: f"{total_of(skill_bonuses(fighter, skill)):+}" for skill in SKILLS},
        talents=fighter.talents,
    )
