"""The rule search's rankers: whether a passage answers a question, and whether a house rule bears on it.

Each weighs one option against nothing, which is a logistic regression.
"""

import os
import tempfile
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from unittest.mock import patch

from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from evals import house_rules
from evals.fit.fitting import Fitting
from evals.fit.ranker import write_ranker
from evals.house_rules.__main__ import cases
from evals.rule_questions.questions import Question, book_folders, own_questions
from gm_assistant.content.ruleset import load_ruleset
from gm_assistant.learning.ranker import BIAS, Evidence, ranker_file
from gm_assistant.learning.vectors import SentenceVectors
from gm_assistant.rulebooks.answering import signals
from gm_assistant.rulebooks.library import Library, question_lang
from gm_assistant.text.yaml_text import read_yaml

_PROBED = 20


def write_logistic(name: str, labelled: Iterable[tuple[Evidence, bool]], model: LogisticRegression) -> None:
    rows, labels = zip(*labelled, strict=True)
    scaler = StandardScaler()
    model.fit(scaler.fit_transform([list(row.values()) for row in rows]), labels)
    weights = model.coef_[0] / scaler.scale_
    named = {BIAS: model.intercept_[0] - weights @ scaler.mean_, **dict(zip(rows[0], weights, strict=True))}
    write_ranker(name, {"weights": {name: round(float(weight), 2) for name, weight in named.items()}})


def tuning_questions() -> list[Question]:
    return [one for one in own_questions("systems.yaml") + own_questions("books.yaml") if not one.held_out]


def first_hits(library: Library, questions: Iterable[Question]) -> Iterator[tuple[Evidence, bool]]:
    for question in questions:
        is_book = question.source in book_folders()
        ruleset, books = (None, [question.source]) if is_book else (load_ruleset(question.source), [])
        query, hits = library.search(question.text, ruleset, books, question_lang(question.text, "en"))
        yield signals(query, hits[0]), question.answerable


def fit_confidence() -> str:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, GM_EMBEDDER=""):
        library = Library(Path(home))
        for name, folder in book_folders().items():
            library.learn([folder], name)
        for name, reranker in (("confidence_reranked", ""), ("confidence", "none")):
            os.environ["GM_RERANKER"] = reranker
            write_logistic(name, first_hits(library, tuning_questions()), LogisticRegression(C=0.5))
    return f"{len(tuning_questions())} questions"


def probe_confidence() -> list[Evidence]:
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, GM_EMBEDDER="none", GM_RERANKER="none"),
    ):
        return [found for found, _ in first_hits(Library(Path(home)), tuning_questions()[:_PROBED])]


def fit_bearing() -> str:
    for name, embedder in (("bearing_embedded", SentenceVectors().embedder), ("bearing", None)):
        tuning = list(cases("tuning.yaml", embedder))
        labelled = ((found, at == case.wanted) for case in tuning for at, found in case.signals.items())
        # A rule that is lost costs more than one cited in vain, which the book's answer still follows.
        write_logistic(name, labelled, LogisticRegression(C=0.03, class_weight={True: 3, False: 1}))
    return f"{len(tuning)} questions"


def probe_bearing() -> list[Evidence]:
    return [found for case in islice(cases("tuning.yaml", None), _PROBED) for found in case.signals.values()]


CONFIDENCE = Fitting(
    [ranker_file("confidence"), ranker_file("confidence_reranked")],
    fit_confidence,
    tuning_questions,
    probe_confidence,
    needs=list(book_folders().values()),
)
BEARING = Fitting(
    [ranker_file("bearing"), ranker_file("bearing_embedded")],
    fit_bearing,
    lambda: read_yaml(Path(house_rules.__file__).with_name("tuning.yaml")),
    probe_bearing,
)
