"""In a story's fight, to flee is to leave the fight, and not to run a few squares."""

from gm_assistant.commands.phrasebook import phrase_in
from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.stunts.drafts import Stunt
from gm_assistant.table.moment import Moment

# A system that has an action of this name plays flight by its own rules.
ESCAPE = "escape"


def way_out(line: str, moment: Moment) -> Intent | None:
    if moment.step.story and moment.system.stunts and phrase_in("story/flight.yaml", line):
        if ESCAPE in moment.system.actions:
            return Intent(action=ESCAPE)
        return Intent(action=IMPROVISE, stunt=Stunt(effects=("move",), gesture="flee"))
    return None
