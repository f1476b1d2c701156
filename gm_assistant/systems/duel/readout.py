"""A fighter's sheet."""

from gm_assistant.engine.readouts import Readout
from gm_assistant.systems.duel.state import Duellist


def readout(fighter: Duellist) -> Readout:
    return Readout({name: str(score) for name, score in fighter.scores})
