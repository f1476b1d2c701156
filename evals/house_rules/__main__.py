"""How often a text rule is cited when it bears on a question, and when it does not.

Run from the project's root: python -m evals.house_rules [--fit]
With --fit, the weights are first fitted again, on tuning.yaml alone.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from gm_assistant.content.ruleset import load_ruleset
from gm_assistant.models.embedder import Embedder, load_embedder
from gm_assistant.rulebooks.bearing import WEIGHTS_FILE, Bearing, Signals, log_odds, models_in, weights_of
from gm_assistant.rulebooks.library import question_lang
from gm_assistant.rulebooks.query import parse_query
from gm_assistant.rulebooks.shelves import CardShelf
from gm_assistant.saves.house_rules import TextRule
from gm_assistant.text.yaml_text import read_yaml

_HEADER = "# Log-odds that a house rule bears on a question. Written by: python -m evals.house_rules --fit\n"


class Case(NamedTuple):
    question: str
    # The position of the rule that bears on it, if one does.
    wanted: int | None
    signals: dict[int, Signals]


def cases(file_name: str, embedder: Embedder | None) -> Iterator[Case]:
    bearing = Bearing(embedder)
    for system, entries in read_yaml(Path(__file__).with_name(file_name)).items():
        shelf = CardShelf(load_ruleset(system))
        cards = [TextRule(id=f"H{at}", text=entry["rule"]).card for at, entry in enumerate(entries)]
        for at, entry in enumerate(entries):
            for kind, wanted in (("bears", at), ("near", None)):
                for question in entry[kind]:
                    query = parse_query(question, question_lang(question, "en"), [shelf])
                    yield Case(question, wanted, bearing.signals(query, cards, shelf))


def fitted(tuning: list[Case]) -> dict[str, Signals]:
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import StandardScaler

    rows = [signals for case in tuning for signals in case.signals.values()]
    labels = [at == case.wanted for case in tuning for at in case.signals]
    scaler = StandardScaler()
    # A rule that is lost costs more than one cited in vain, which the book's answer still follows.
    model = LogisticRegression(C=0.03, class_weight={True: 3, False: 1})
    model.fit(scaler.fit_transform([list(row.values()) for row in rows]), labels)
    weights = model.coef_[0] / scaler.scale_
    named = {"bias": model.intercept_[0] - weights @ scaler.mean_, **dict(zip(rows[0], weights, strict=True))}
    return {models_in(rows[0]): {name: round(float(weight), 2) for name, weight in named.items()}}


def report(title: str, scored: list[Case], verbose: bool) -> None:
    found, stray = 0, 0
    for case in scored:
        cited = {at for at, signals in case.signals.items() if log_odds(signals) > 0}
        found += case.wanted in cited
        stray += case.wanted is None and bool(cited)
        if verbose and cited != {case.wanted} - {None}:
            print(f"  {case.question} wanted {case.wanted}, cited {sorted(cited)}")
    bearing = sum(case.wanted is not None for case in scored)
    print(f"{title}: cited for {found}/{bearing} that it bears on, {stray}/{len(scored) - bearing} near ones")


def main() -> None:
    embedders = {"embedder": load_embedder(), "keywords": None}
    tuning = {name: list(cases("tuning.yaml", embedder)) for name, embedder in embedders.items()}
    if "--fit" in sys.argv:
        weights = {name: each for scored in tuning.values() for name, each in fitted(scored).items()}
        WEIGHTS_FILE.write_text(_HEADER + yaml.safe_dump(weights, sort_keys=False), encoding="utf-8")
        weights_of.cache_clear()
    for name, embedder in embedders.items():
        report(f"tuning, {name}", tuning[name], verbose=bool(embedder))
        report(f"held out, {name}", list(cases("held-out.yaml", embedder)), verbose=False)


if __name__ == "__main__":
    main()
