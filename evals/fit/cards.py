"""Whether a system's cards settle a question."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from unittest.mock import patch

from sklearn.linear_model import LogisticRegression

from evals.fit.fitting import Fitting
from evals.fit.rules import write_logistic
from evals.rule_questions.questions import Question, own_questions
from gm_assistant.content.ruleset import load_ruleset
from gm_assistant.learning.ranker import Evidence, ranker_file
from gm_assistant.rulebooks.card_answers import signals
from gm_assistant.rulebooks.library import Library, question_lang

_PROBED = 20


def tuning_questions() -> list[Question]:
    return [one for one in own_questions("systems.yaml") if not one.held_out]


def first_hits(library: Library, questions: Iterable[Question]) -> Iterator[tuple[Evidence, bool]]:
    for question in questions:
        lang = question_lang(question.text, "en")
        query, hits = library.search(question.text, load_ruleset(question.source), [], lang)
        yield signals(query, hits[0]), question.answerable


def fit() -> str:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, GM_EMBEDDER=""):
        library = Library(Path(home))
        for name, reranker in (("card_confidence_reranked", ""), ("card_confidence", "none")):
            os.environ["GM_RERANKER"] = reranker
            write_logistic(name, first_hits(library, tuning_questions()), LogisticRegression(C=0.5))
    return f"{len(tuning_questions())} questions"


def probe() -> list[Evidence]:
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, GM_EMBEDDER="none", GM_RERANKER="none"),
    ):
        return [found for found, _ in first_hits(Library(Path(home)), tuning_questions()[:_PROBED])]


FITTING = Fitting(
    [ranker_file("card_confidence"), ranker_file("card_confidence_reranked")], fit, tuning_questions, probe
)
