"""The rankers of questions on books: which passage, which further ones, and whether the book answers at all.

The first and the last are fitted three times: on keywords alone, with the embedder, with the reranker too.
"""

import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from unittest.mock import patch

from evals.book_questions.labelled import BOOKS, HERE, TableQuestion, own_questions
from evals.fit.fitting import Fitting
from evals.fit.ranker import Case, fit_ranker, write_ranker
from gm_assistant.engine.base import LANGS
from gm_assistant.learning.ranker import BIAS, Evidence, ranker_file
from gm_assistant.rulebooks.book_answers import additions
from gm_assistant.rulebooks.book_confidence import settling
from gm_assistant.rulebooks.book_search import BookHit, in_order
from gm_assistant.rulebooks.excerpts import BookPlace, quotation
from gm_assistant.rulebooks.follow_ups import elliptical, thread_of
from gm_assistant.rulebooks.library import Library, question_lang
from gm_assistant.text.yaml_text import read_yaml

# Each with its GM_EMBEDDER and GM_RERANKER. The reranker reads what the one before puts first.
TIERS = {"keywords": ("none", "none"), "embedded": ("", "none"), "reranked": ("", "")}
Found = Sequence[tuple[TableQuestion, list[BookHit]]]
_CHOSEN, _QUOTED = 3, 5
_ELLIPSES = HERE / "ellipses.yaml"
_BOOK_OF = {"fr": "heros-et-dragons-fr/rules", "en": "srd-5.1-en"}
_PROBED_BOOK = Path(__file__).parents[2] / "tests" / "rulebooks" / "saltmarch.md"
_PROBES = (
    ("", "I slip off the mast while dazed, how bad is it and can I still attack?"),
    ("How much is a cutlass?", "et un harpon ?"),
    ("", "rolled 45 on the weather table, does my fireball work"),
)


def tuning_questions() -> list[TableQuestion]:
    return [question for question in own_questions() if not question.held_out]


def search(library: Library, question: TableQuestion) -> list[BookHit]:
    after = ""
    for text in filter(None, (question.after, question.text)):
        query, found = library.search(text, None, [question.book], question_lang(text, "en"), after)
        hits = [hit for hit in found if isinstance(hit, BookHit)]
        after = thread_of(query, text, hits[0].shelf.ref(hits[0].entry))
    return hits


def met(question: TableQuestion, hit: BookHit) -> set[str]:
    """The patterns that a passage holds. One may run from its section's title or first lines into it."""
    section = hit.shelf.own_section(hit.entry)
    alone = question.met_by(quotation([BookPlace(hit.shelf, hit.entry)]))
    if alone or hit.entry - section.start not in (1, 2):
        return alone
    before = [BookPlace(hit.shelf, entry) for entry in range(section.start, hit.entry)]
    return question.met_by(quotation([*before, BookPlace(hit.shelf, hit.entry)])) - question.met_by(
        quotation(before)
    )


def fit_passages(tier: str, found: Found) -> None:
    cases = []
    for question, hits in found:
        held = [met(question, hit) for hit in hits]
        # A pattern that many passages hold, such as a figure, does not show the right one.
        telling = {pattern for pattern in question.patterns if sum(pattern in each for each in held) <= 3}
        right = [bool(each & telling) or question.patterns == tuple(each) or len(each) > 1 for each in held]
        cases.append(Case([hit.evidence for hit in hits], right))
    write_ranker(f"passages_{tier}", fit_ranker(cases, _penalty))


def _penalty(name: str) -> float:
    return 0.01 if name == BIAS else 0.5


def either(evidence: Evidence, holds: bool) -> Case:
    return Case([evidence, {BIAS: 0}], [holds, not holds])


def fit_confidence(tier: str, found: Found) -> None:
    """A question whose answer the search does not find teaches neither way."""
    cases = []
    for question, unordered in found:
        hits = in_order(unordered)
        answered = any(met(question, hit) for hit in hits[:_QUOTED])
        if hits[0].book.query.needs and (answered or not question.patterns):
            cases.append(either(settling(hits), answered))
    write_ranker(f"book_confidence_{tier}", fit_ranker(cases, _penalty))


def fit_follow_up(library: Library, questions: Iterable[TableQuestion]) -> None:
    lines = [
        (one.book, one.text, question_lang(one.after or one.text, "en"), bool(one.after)) for one in questions
    ]
    for kind, sides in read_yaml(_ELLIPSES).items():
        lines += [(_BOOK_OF[lang], text, lang, kind == "follows") for lang in LANGS for text in sides[lang]]
    cases = []
    for book, text, lang, follows in lines:
        query, hits = library.search(text, None, [book], lang)
        cases.append(either(elliptical(query, [hits[0].shelf]), follows))
    write_ranker("follow_up", fit_ranker(cases, _penalty))


def further_cases(found: Found) -> Iterator[Case]:
    for question, unordered in found:
        hits = in_order(unordered)
        held = {id(hit): met(question, hit) for hit in hits}
        chosen = hits[:1]
        while question.patterns and len(chosen) <= _CHOSEN and (options := additions(hits, chosen)):
            had = set().union(*(held[id(hit)] for hit in chosen))
            yield from (either(evidence, bool(held[id(hit)] - had)) for hit, evidence in options)
            chosen.append(options[0][0])


def fit_further(found: Found) -> None:
    write_ranker("further_passage", fit_ranker(list(further_cases(found)), _penalty))


def fit_books() -> str:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, GM_EMBEDDER=""):
        library, questions = Library(Path(home)), tuning_questions()
        for book in dict.fromkeys(question.book for question in questions):
            library.learn([BOOKS / book], book)
        os.environ["GM_EMBEDDER"] = "none"
        fit_follow_up(library, questions)
        for tier, (embedder, reranker) in TIERS.items():
            os.environ.update(GM_EMBEDDER=embedder, GM_RERANKER=reranker)
            found = [(question, search(library, question)) for question in questions]
            fit_passages(tier, found)
            fit_confidence(tier, found)
        fit_further(found)
    return f"{len(questions)} questions"


def probe_books() -> Iterator[Evidence]:
    """On a book of our own, since the others are not in the repository."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, GM_EMBEDDER="none"):
        library = Library(Path(home))
        library.learn([_PROBED_BOOK], "probe")
        for after, text in _PROBES:
            hits = search(library, TableQuestion("probe", "", text, (), after))
            yield elliptical(hits[0].book.query, [hits[0].shelf])
            yield from (hits[0].evidence, settling(hits), *(found for _, found in additions(hits, hits[:1])))


BOOK_QUESTIONS = Fitting(
    [
        ranker_file("follow_up"),
        ranker_file("further_passage"),
        *(ranker_file(f"{name}_{tier}") for name in ("passages", "book_confidence") for tier in TIERS),
    ],
    fit_books,
    lambda: (tuning_questions(), read_yaml(_ELLIPSES)),
    probe_books,
    needs=[BOOKS],
)
