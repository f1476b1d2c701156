"""A fighter's sheet."""

from gm_assistant.engine.readouts import Readout
from gm_assistant.systems.percentile.state import Combatant


def readout(fighter: Combatant) -> Readout:
    scores = {name: str(score) for name, score in fighter.scores}
    return Readout(scores | {"armour": str(fighter.armour_at("body"))}, talents=fighter.talents)
