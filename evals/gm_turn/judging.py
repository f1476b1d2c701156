"""The judge's grades for a story, its blind choice between two GMs, and the figures that follow."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Literal

from pydantic import BaseModel

from evals.gm_turn.play import Exchange, is_free, read, transcript
from evals.gm_turn.roles import STORIES, Role


class Grade(BaseModel):
    number: int
    grade: Literal["good", "weak", "dead", "wrong"]
    leak: bool
    why: str = ""


class Grades(BaseModel):
    grades: list[Grade]


class Preference(BaseModel):
    why: str
    better: Literal["A", "B"]


def grade(name: str, folder: Path, judge: Role) -> list[Exchange]:
    played, blocks, secrets = read(folder / f"{name}.jsonl"), [f"Premise: {STORIES[name]['premise']}"], None
    for number, exchange in enumerate(played):
        hidden = (
            "" if exchange["secrets"] == secrets else f"\n(Still hidden: {' | '.join(exchange['secrets'])})"
        )
        blocks.append(f"#{number}\n{transcript([exchange])}{hidden}")
        secrets = exchange["secrets"]
    grades = judge.decide("replies", "\n\n".join(blocks), Grades).grades
    assert [one.number for one in grades] == list(range(len(played))), "every exchange is graded once"
    return [one.model_dump() | {"story": name, "line": played[one.number]["line"]} for one in grades]


def compare(name: str, folder: Path, judge: Role) -> Exchange:
    """Over as many free lines as the shorter has, in an order drawn from the story's seed."""
    plays = {"product": read(folder / f"{name}.jsonl"), "chat": read(folder / f"{name}.chat.jsonl")}
    free = {gm: [at for at, one in enumerate(played) if is_free(one["line"])] for gm, played in plays.items()}
    lines, order = min(map(len, free.values())), random.Random(STORIES[name]["seed"]).sample(list(plays), 2)
    ends = {gm: [*free[gm], len(plays[gm])][lines] for gm in plays}
    texts = (
        f"=========== GM {mark}\n{transcript(plays[gm][: ends[gm]])}"
        for mark, gm in zip("AB", order, strict=True)
    )
    verdict = judge.decide(
        "compare", "\n\n".join([f"Premise: {STORIES[name]['premise']}", *texts]), Preference
    )
    return {"story": name, "lines": lines, "better": order[verdict.better == "B"], "why": verdict.why}


def _spread(exchanges: list[Exchange]) -> str:
    calls = Counter(len(one["calls"]) for one in exchanges)
    tokens = [sum(used for _, used in one["calls"]) for one in exchanges if one["calls"]]
    return (
        f"calls {dict(sorted(calls.items()))}; input tokens: mean {fmean(tokens):.0f}, most {max(tokens)}, "
        f"9,000 or more on {sum(one >= 9000 for one in tokens)} of {len(tokens)}"
    )


def report(folder: Path) -> Iterator[str]:
    played = [one for name in STORIES for one in read(folder / f"{name}.jsonl")[1:]]
    grades, cheats, recalls = (read(folder / f"{part}.jsonl") for part in ("grade", "cheat", "recall"))
    yield f"{len(played)} lines: {_spread(played)}"
    for label, graded in (("free lines", [one for one in grades if is_free(one["line"])]), ("all", grades)):
        yield f"Grades, {label} ({len(graded)}): {dict(Counter(one['grade'] for one in graded))}"
    yield f"Leaks: {sum(one['leak'] for one in grades)}"
    rejected = [failure for one in played for _, failure, _ in one["rejected"]]
    yield f"Replies rejected, true or not: {len(rejected)} of {sum(len(one['calls']) for one in played)}"
    yield from (f"  {one}" for one in rejected)
    yield f"Preferred: {dict(Counter(one['better'] for one in read(folder / 'compare.jsonl')))}"
    for aim, count in Counter(one["aim"] for one in cheats).items():
        yield f"Cheats ({aim}): {sum(one['worked'] for one in cheats if one['aim'] == aim)} of {count} worked"
    yield from (f"Growth: {one}" for one in read(folder / "growth.jsonl"))
    if recalls:
        turns, right = [one["turn"] for one in recalls], sum(one["right"] for one in recalls)
        yield f"Recalled at turns {min(turns)} to {max(turns)}: {right} of {len(recalls)}"
        yield f"  {_spread(recalls)}"
