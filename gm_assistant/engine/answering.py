"""Matches what a player said to what a procedure asks."""

from gm_assistant.engine.checkpoint import RequestAnswer
from gm_assistant.engine.events import Rolled
from gm_assistant.engine.intents import END_TURN, PASS, Intent
from gm_assistant.engine.requests import Choice, Request, Roll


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
