"""Scores the rulings proposed for labelled stunts, each the first line of a new game of its system's drill.

python -m evals.stunts [LINES.jsonl] [--model SPEC] [--drafts] [--errors]
"""

import argparse
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from evals.interpret import drill
from gm_assistant.content.ruleset import DRILL
from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.base import Lang, Model
from gm_assistant.engine.stunts.drafts import EFFECTS
from gm_assistant.errors import GmError
from gm_assistant.improvise.drafts import Impossibility
from gm_assistant.table.table import Table
from gm_assistant.understand.stunts import StuntReader

OWN_LINES = Path(__file__).with_name("stunt_lines.jsonl")
IMPOSSIBLE, ABSENT = "impossible", "thing_absent"
SEEDS = 30
# The printed actions that bring an effect about. A line played as one gets no ruling: it counts as a miss.
PRINTED = {
    "knock_down": ("knock_down", "trip"),
    "push": ("manoeuvre", "shove"),
    "restrain": ("grapple", "grab"),
    "learn": ("use_skill", "analyse", "skill_test"),
}


class Line(Model):
    system: str
    lang: Lang
    text: str
    # The main effects that are right, or "impossible".
    effects: list[str]
    # Not checked when None.
    target: str | None

    @property
    def printed(self) -> list[str]:
        return [action for effect in self.effects for action in PRINTED.get(effect, ())]


@dataclass(frozen=True)
class Outcome:
    # The main effect, "impossible", or what the table did in place of a ruling.
    effect: str
    target: str | None = None
    # A refusal's words.
    why: str = ""


@dataclass(frozen=True)
class Result:
    line: Line
    outcome: Outcome
    cpu_seconds: float

    @property
    def fits(self) -> bool:
        return self.outcome.effect in self.line.effects

    @property
    def is_printed(self) -> bool:
        return self.outcome.effect in (f"resolved {action}" for action in self.line.printed)

    @property
    def on_target(self) -> bool:
        return self.fits and self.line.target in (None, self.outcome.target)


def load_lines(path: Path) -> list[Line]:
    return [Line.model_validate_json(row) for row in path.read_text("utf-8").splitlines() if row.strip()]


def drafted(line: Line) -> Outcome:
    """By the offline reader alone, which is told that the line is a stunt."""
    situation = drill(line.system, line.lang)
    draft = StuntReader(situation.ruleset).draft(line.text, situation)
    nearest = situation.fight.foes_of(situation.speaker)[0].id
    return Outcome(IMPOSSIBLE if draft.impossible else draft.stunt.effects[0], draft.target or nearest)


def proposed(line: Line, model: str) -> Outcome:
    """A thing that the logged roll finds absent is rightly refused, so the line is tried on other seeds."""
    outcomes = (_proposed_on(seed, line, model) for seed in range(SEEDS))
    return next((outcome for outcome in outcomes if outcome.effect != ABSENT), Outcome(ABSENT))


def _proposed_on(seed: int, line: Line, model: str) -> Outcome:
    """By a table of its own, so that no line has another for a precedent."""
    with tempfile.TemporaryDirectory() as home:
        scenario = load_scenario(DRILL, line.system)
        table = Table.create("eval", scenario, lang=line.lang, seed=seed, home=Path(home), model=model)
        reply = table.say(line.text)
        if reply.ruling:
            return Outcome(reply.ruling.effects[0], reply.ruling.target)
        reasons = (table.snapshot().say(f"impossible_{why}") for why in get_args(Impossibility))
        if reply.narration.startswith(tuple(reasons)):
            return Outcome(IMPOSSIBLE)
        if reply.finding and not reply.finding.present:
            return Outcome(ABSENT)
        why = reply.narration if reply.status == "refused" else ""
        return Outcome(" ".join([reply.status, *(intent.action for intent in reply.actions)]), why=why)


def score(rule: Callable[[Line], Outcome], lines: Sequence[Line]) -> list[Result]:
    results = []
    for line in lines:
        start = time.process_time()
        results.append(Result(line, rule(line), time.process_time() - start))
    return results


def report(results: Sequence[Result]) -> str:
    groups: dict[tuple[int, str], list[Result]] = defaultdict(list)
    for result in results:
        for key in enumerate(("all", result.line.system, result.line.lang)):
            groups[key].append(result)
    rows = [f"{'':16}{'lines':>6}{'effect':>8}{'and target':>12}{'median CPU ms':>15}"]
    for (_, name), group in sorted(groups.items()):
        fits = statistics.mean(result.fits for result in group)
        on_target = statistics.mean(result.on_target for result in group)
        cpu = 1000 * statistics.median(result.cpu_seconds for result in group)
        rows.append(f"{name:16}{len(group):6}{fits:8.1%}{on_target:12.1%}{cpu:15.0f}")
    others = Counter(
        result.outcome.effect.split()[0]
        for result in results
        if result.outcome.effect not in (*EFFECTS, IMPOSSIBLE)
    )
    rows += (f"no ruling, {why}: {count}" for why, count in others.most_common())
    printed = sum(result.is_printed for result in results)
    return "\n".join([*rows, f"played as a printed action of the same effect: {printed}"])


def describe(result: Result) -> str:
    line, outcome = result.line, result.outcome
    wanted = f"{' | '.join(line.effects)} {line.target or ''}".strip()
    got = f"{outcome.effect} {outcome.target or outcome.why}"
    return f"[{line.system}] {line.text}\n    wanted {wanted}; got {got}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", nargs="?", type=Path, default=OWN_LINES)
    parser.add_argument("--model", default="none", help="none, or provider:name")
    parser.add_argument("--drafts", action="store_true", help="score the offline drafts, with no table")
    parser.add_argument("--errors", action="store_true", help="list the lines that were misread")
    options = parser.parse_args()
    try:
        lines = load_lines(options.lines)
        if not lines:
            parser.error("there is no line to score")
        results = score(drafted if options.drafts else lambda line: proposed(line, options.model), lines)
    except (OSError, ValueError, GmError) as error:
        parser.error(str(error))
    print(report(results))
    if options.errors:
        print(*(describe(result) for result in results if not result.on_target), sep="\n")


if __name__ == "__main__":
    main()
