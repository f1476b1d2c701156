"""Matches what a player said to what a procedure asks, and replays the answers given so far."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from gm_assistant.engine.beats import beat, play_out
from gm_assistant.engine.checkpoint import Paused, RequestAnswer
from gm_assistant.engine.events import Rolled
from gm_assistant.engine.intents import END_TURN, PASS, Intent
from gm_assistant.engine.requests import Choice, Request, Roll
from gm_assistant.engine.state import AnyFight
from gm_assistant.engine.system import AnySystem


def signature(request: Request) -> str:
    if isinstance(request, Roll):
        return f"{request.fighter} {request.rule} {request.count}d{request.sides}"
    return f"{request.fighter} {request.question.kind}"


def picked(intent: Intent, choice: Choice) -> Intent | None:
    passing = intent.action in (END_TURN, PASS)
    wanted = (choice.passive or Intent(action=PASS)) if passing else intent
    unlisted = choice.reads(wanted) if choice.reads else None
    return unlisted or next((option for option in choice.options if wanted.picks(option)), None)


def still_allowed(chosen: Intent | None, choice: Choice) -> bool:
    listed = chosen in [option.plain() for option in choice.options]
    return listed or bool(chosen and choice.reads and choice.reads(chosen))


def reply_to(request: Request | None, answer: RequestAnswer) -> Rolled | Intent | None:
    """What the procedure is sent."""
    if isinstance(request, Roll):
        return request.showing(list(answer.faces or ()), answer.by_hand)
    return answer.chosen


def choosing(choice: Choice, chosen: Intent) -> RequestAnswer:
    return RequestAnswer(asked=signature(choice), chosen=chosen.plain())


@dataclass(slots=True)
class BeatLog:
    """A snapshot, and the beats begun since, with their answers.

    It finds the state from before a paused action without a copy of the fight at every beat: a copy costs
    as much as there are fighters, and so does the number of beats in a round.
    """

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
