"""Fits the weights with which the offline interpreter chooses among a line's parses, and writes them.

python -m evals.fit_interpreter [LINES.jsonl...]
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from evals import stunts
from evals.interpret import OWN_LINES, Line, load_lines
from gm_assistant.content.ruleset import load_ruleset
from gm_assistant.engine.intents import END_TURN, IMPROVISE, PASS
from gm_assistant.game.situation import Situation
from gm_assistant.progress import SILENT
from gm_assistant.understand.fight.judge import weights_file
from gm_assistant.understand.fight.parses import Parse
from gm_assistant.understand.fight.phrasings import QUESTIONS, LearntPhrasings
from gm_assistant.understand.fight.reader import SURE, Reader
from gm_assistant.understand.fight.steps import Spans

# No labelled line answers a prompt, so this one is set by hand.
UNFITTED = {"offered by the choice": 2.5}
# How hard a weight is drawn to zero. That of one family of actions rests on few lines.
SHRINK, SHRINK_FAMILY = 0.5, 2.0
# The word lists were mended on these lines, so a fit on them is too sure of lines that it has not seen.
TEMPER = 0.8
# One stunt line in so many joins the others: with more, ordinary lines are read as stunts.
STUNT_SHARE = 4
FOLDS, NEWTON_STEPS = 5, 12


@dataclass(frozen=True)
class Case:
    # One row of measures a parse, and which parses are right.
    measures: np.ndarray
    right: np.ndarray


class Recorder(Reader):
    parses: Sequence[Parse] = ()

    def ranked(self, spans: Spans, situation: Situation) -> list[Parse]:
        self.parses = parses = super().ranked(spans, situation)
        return parses


def stunt_lines() -> list[Line]:
    return [
        Line(
            **line.model_dump(exclude={"effects"}),
            tag=IMPROVISE,
            kind="action",
            accept=[[action] for action in (IMPROVISE, *line.printed)],
        )
        for line in stunts.load_lines(stunts.OWN_LINES)[::STUNT_SHARE]
    ]


def is_right(parse: Parse, line: Line) -> bool:
    if not parse.steps[0].guess.is_action:
        return line.kind == ("question" if parse.outcome[0] in QUESTIONS else "unclear")
    return ([action for action in parse.outcome if action != PASS] or [END_TURN]) in line.accept


def cases_of(lines: Sequence[Line]) -> tuple[list[str], list[Case]]:
    """The names of the measures, and a case for each line whose reading rests on them."""
    systems = {line.system for line in lines}
    readers = {
        system: Recorder(load_ruleset(system), SILENT, LearntPhrasings(system, None)) for system in systems
    }
    read: list[tuple[Line, Sequence[Parse]]] = []
    for line in lines:
        reader = readers[line.system]
        reader.parses = ()
        reader.read(line.text, line.situation)
        if reader.parses:
            read.append((line, reader.parses))
    names = sorted({name for _, parses in read for parse in parses for name in parse.evidence})
    return names, [
        Case(
            np.array([[parse.evidence.get(name, 0) for name in names] for parse in parses], dtype=float),
            np.array([is_right(parse, line) for parse in parses]),
        )
        for line, parses in read
    ]


def chances(case: Case, weights: np.ndarray) -> np.ndarray:
    scores = case.measures @ weights
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum())


def fit(names: Sequence[str], cases: Sequence[Case]) -> np.ndarray:
    """Maximises the chance of the right parses, by Newton's method with steps of bounded length."""
    shrink = np.array([SHRINK_FAMILY if name.split()[1:2] == ["is"] else SHRINK for name in names])
    weights = np.zeros(len(names))
    for _ in range(NEWTON_STEPS):
        slope, curvature = -shrink * weights, np.diag(shrink)
        for case in (case for case in cases if case.right.any()):
            now, used = chances(case, weights), case.measures.any(axis=0)
            wanted = now * case.right / (now @ case.right)
            slope += (wanted - now) @ case.measures
            centred = case.measures[:, used] - now @ case.measures[:, used]
            curvature[np.ix_(used, used)] += (centred.T * now) @ centred
        step = np.linalg.solve(curvature, slope)
        weights += step / max(1, np.abs(step).max())
    return weights * TEMPER


def cross_validated(names: Sequence[str], cases: Sequence[Case]) -> str:
    verdicts = []
    for fold in range(FOLDS):
        weights = fit(names, [case for at, case in enumerate(cases) if at % FOLDS != fold])
        for case in cases[fold::FOLDS]:
            found = chances(case, weights)
            verdicts.append((case.right[found.argmax()], found.max() >= SURE))
    right, sure = np.array(verdicts).T
    return f"right {right.mean():.1%}, sure and wrong {(sure & ~right).mean():.1%}, asks {(~sure).mean():.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", nargs="*", type=Path, default=[OWN_LINES])
    lines = [line for path in parser.parse_args().lines for line in load_lines(path)] + stunt_lines()
    names, cases = cases_of(lines)
    print(f"{len(cases)} lines, actions only, in {FOLDS} folds: {cross_validated(names, cases)}")
    fitted = {name: round(weight, 2) for name, weight in zip(names, fit(names, cases).tolist(), strict=True)}
    weights = {name: weight for name, weight in fitted.items() if weight} | UNFITTED
    weights_file(load_ruleset(lines[0].system)).write_text(json.dumps(weights, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
