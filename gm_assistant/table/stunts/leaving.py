"""Lines that leave a fight for good. In a story, to flee is one of them, and not a run of a few squares."""

from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.stunts.drafts import Stunt
from gm_assistant.table.moment import Moment
from gm_assistant.understand.phrases.phrasebook import phrase_in

# A system that has an action of this name plays flight by its own rules.
ESCAPE = "escape"


def way_out(line: str, moment: Moment) -> Intent | None:
    phrase = phrase_in("leaving.yaml", line) if moment.system.stunts else None
    if phrase and phrase.name == "surrender":
        return Intent(action=IMPROVISE, stunt=Stunt(effects=("colour",), gesture="surrender"))
    if phrase is None or not moment.step.story:
        return None
    if ESCAPE in moment.system.actions:
        return Intent(action=ESCAPE)
    return Intent(action=IMPROVISE, stunt=Stunt(effects=("move",), gesture="flee"))
