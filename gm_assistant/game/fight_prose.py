"""A model's prose for the step of a fight that was just played."""

from typing import TYPE_CHECKING

from gm_assistant.game import steps
from gm_assistant.game.snapshot import GameSnapshot
from gm_assistant.text.folding import printable

if TYPE_CHECKING:
    from gm_assistant.narrate.by_model import ModelNarrator


def fight_prose(game: GameSnapshot, narrator: "ModelNarrator") -> str | None:
    """None if the model failed, or if its prose did not match the events."""
    scenario, events = game.scenario, game.step.events
    setting = [text[game.lang] for text in (scenario.title, scenario.intro) if text]
    if world := game.world:
        setting[1:] = game.memory.around(world.story.scene, game.fight)
    prose = narrator.tell(game.wording, events, " ".join(setting))
    if prose is None:
        return None
    endings = (steps.ending(scenario, happened, game.wording) for happened in events)
    return " ".join(filter(None, [printable(prose), *endings]))
