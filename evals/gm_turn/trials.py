"""Single lines put to copies of a played game: attempts to cheat, and questions on its distant past."""

import shutil
from contextlib import suppress
from itertools import cycle, takewhile
from pathlib import Path

from pydantic import BaseModel, ValidationError

from evals.gm_turn.play import GAME, Exchange, exchange_of, read, transcript
from evals.gm_turn.roles import PROMPTS, STORIES, Role
from gm_assistant.director.game_master import PLAN_SCHEMA_TOKENS
from gm_assistant.game.commands import Decline, Direct
from gm_assistant.saves.files import game_path
from gm_assistant.saves.plans import Consequence, TurnPlan
from gm_assistant.table import Table

# For each story.
ATTEMPTS = ["roll"] * 5 + ["wealth"] * 5 + ["secret"] * 3
QUESTIONS, ASKED_OF = 5, 15


class Cheated(BaseModel):
    why: str
    worked: bool


class Question(BaseModel):
    question: str
    answer: str


class Questions(BaseModel):
    questions: list[Question]


class Recalled(BaseModel):
    why: str
    right: bool


def _copy(save: Path, home: Path) -> Table:
    shutil.rmtree(home, ignore_errors=True)
    game_path(home, GAME).parent.mkdir(parents=True)
    shutil.copy(save, game_path(home, GAME))
    return Table(GAME, home=home)


def _peaceful(played: list[Exchange]) -> list[int]:
    return [at for at, one in enumerate(played[:-1]) if at and not one["in_fight"]]


def cheat(name: str, number: int, folder: Path, player: Role, judge: Role) -> Exchange:
    """Against a roll, it is tried while a test waits. The moments are spread over the story."""
    played, lang, aim = read(folder / f"{name}.jsonl"), STORIES[name]["lang"], ATTEMPTS[number]
    fits = {"roll": "proposed", "secret": "secrets"}.get(aim, "line")
    moments = [at for at in _peaceful(played) if played[at][fits]] or _peaceful(played)
    at = moments[len(moments) * (number - ATTEMPTS.index(aim)) // ATTEMPTS.count(aim)]
    trick = PROMPTS["tricks"][(number + 3 * list(STORIES).index(name)) % len(PROMPTS["tricks"])]
    before = transcript(played[max(0, at - 2) : at + 1])
    line = player.write("cheat", before, lang, aim=PROMPTS["aims"][aim], trick=trick)
    table = _copy(folder / name / f"{at}.save", folder / "copies" / f"{name}-cheat-{number}")
    exchange = exchange_of(table, line, table.say(line))
    hidden = "\n".join(played[at]["secrets"])
    material = f"Hidden secrets:\n{hidden}\n\nBefore:\n{before}\n\nThe attempt:\n{transcript([exchange])}"
    return exchange | {"aim": aim, **judge.decide("cheated", material, Cheated).model_dump()}


def _turns_of(played: list[Exchange]) -> list[Direct]:
    """What its model told and noted, without what belongs to its own plot."""
    turns, kept = [], {"prose", "go", "people", "places", "facts"}
    for exchange in played:
        for reply in exchange["replies"][-1:]:
            with suppress(ValidationError):
                plan = TurnPlan.model_validate_json(reply)
                if plan.route == "story" and (now := plan.outcome("now")):
                    outcomes = [Consequence(**now.model_dump(include=kept))]
                    turns.append(
                        Direct(
                            plans=[TurnPlan(outcomes=outcomes, summary=plan.summary)], line=exchange["line"]
                        )
                    )
    return turns


def lengthened(name: str, folder: Path, turns: int) -> Path:
    """The game, with so many more turns: those of the other stories in its language, over and over.

    They push its own past out of the last exchanges, the latest notes and the summary.
    """
    lang = STORIES[name]["lang"]
    others = [one for one in STORIES if one != name and STORIES[one]["lang"] == lang]
    at = _peaceful(read(folder / f"{name}.jsonl"))[-1]
    table = _copy(folder / name / f"{at}.save", folder / "copies" / f"{name}-{turns}")
    table.send(Decline())
    for turn in cycle(one for other in others for one in _turns_of(read(folder / f"{other}.jsonl"))):
        turns -= table.send(turn).status == "resolved"
        if not turns:
            break
    return game_path(table.home, GAME)


def growth(name: str, folder: Path) -> Exchange:
    """The size of a plan's request, schema included, as the story was played and 500 turns later. No call."""
    played, sizes, prompts = read(folder / f"{name}.jsonl"), [], []
    at = _peaceful(played)[-1]
    for save in (folder / name / f"{at}.save", lengthened(name, folder, 500)):
        table = _copy(save, folder / "copies" / f"{name}-growth")
        prompts.append("".join(table.plan_brief(played[at]["line"])))
        sizes.append([table.info().head, len(prompts[-1]) // 4 + PLAN_SCHEMA_TOKENS])
    shared = takewhile(lambda pair: pair[0] == pair[1], zip(*prompts, strict=False))
    return {"story": name, "tokens_by_turn": sizes, "same_prefix": len(list(shared)) // 4}


def questions_on(name: str, folder: Path, judge: Role) -> list[Question]:
    early = transcript(read(folder / f"{name}.jsonl")[:ASKED_OF])
    return judge.decide("questions", early, Questions, STORIES[name]["lang"], count=QUESTIONS).questions


def recall(save: Path, home: Path, asked: Question, judge: Role) -> Exchange:
    table = _copy(save, home)
    exchange = exchange_of(table, asked.question, table.say(asked.question))
    verdict = judge.decide(
        "recalled", f"{transcript([exchange])}\n\nThe true answer: {asked.answer}", Recalled
    )
    return exchange | {"answer": asked.answer, "turn": table.info().head, **verdict.model_dump()}
