"""Finds the state from before an action that has paused, without a copy of the fight at every beat.

A copy costs as much as there are fighters, and so does the number of beats in a round.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from gm_assistant.engine.answering import reply_to
from gm_assistant.engine.beats import beat, play_out
from gm_assistant.engine.checkpoint import Paused, RequestAnswer
from gm_assistant.engine.events import Rolled
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Request
from gm_assistant.engine.state import AnyFight
from gm_assistant.engine.system import AnySystem


@dataclass(slots=True)
class BeatLog:
    """A snapshot, and the beats begun since, with their answers."""

    start: str
    beats: list[Paused] = field(default_factory=list)

    def before_last_beat(self, system: AnySystem) -> str:
        if len(self.beats) == 1:
            return self.start
        fight: AnyFight = system.fight_model.model_validate_json(self.start)
        for played in self.beats[:-1]:
            answers = iter(played.answers)
            play_out(beat(system, fight, played.intent), partial(_recorded, answers))
        return fight.snapshot()


def _recorded(answers: Iterator[RequestAnswer], request: Request) -> Rolled | Intent | None:
    return reply_to(request, next(answers))
