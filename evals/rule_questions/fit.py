"""Fits the weights that decide when to decline, on the tuning half of our own questions and nothing else.

Run from the project's root: python -m evals.rule_questions.fit
"""

import os
import sys
import tempfile
from pathlib import Path

import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from evals.rule_questions.questions import book_folders, own_questions
from gm_assistant.content.ruleset import load_ruleset
from gm_assistant.rulebooks.confidence import WEIGHTS_FILE, signals
from gm_assistant.rulebooks.library import Library, question_lang

_HEADER = (
    "# Log-odds that the first passage answers the question. Written by: python -m evals.rule_questions.fit\n"
)


def fitted(library: Library) -> dict[str, float]:
    rows, labels = [], []
    for question in own_questions("systems.yaml") + own_questions("books.yaml"):
        if not question.held_out:
            is_book = question.source in book_folders()
            ruleset, books = (None, [question.source]) if is_book else (load_ruleset(question.source), [])
            query, hits = library.search(question.text, ruleset, books, question_lang(question.text, "en"))
            rows.append(signals(query, hits[0]))
            labels.append(question.answerable)
    scaler = StandardScaler()
    model = LogisticRegression(C=0.5).fit(scaler.fit_transform([list(row.values()) for row in rows]), labels)
    weights = model.coef_[0] / scaler.scale_
    named = {"bias": model.intercept_[0] - weights @ scaler.mean_, **dict(zip(rows[0], weights, strict=True))}
    return {name: round(float(weight), 2) for name, weight in named.items()}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        library = Library(Path(sys.argv[1] if sys.argv[1:] else scratch))
        for name, folder in book_folders().items():
            library.learn([folder], name)
        weights = {"with_reranker": fitted(library)}
        os.environ["GM_RERANKER"] = "none"
        weights["without_reranker"] = fitted(library)
    WEIGHTS_FILE.write_text(_HEADER + yaml.safe_dump(weights, sort_keys=False), encoding="utf-8")


if __name__ == "__main__":
    main()
