"""Scores answers with no model, beside the stock recipe, then times them."""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from evals.rule_questions import stock
from evals.rule_questions.questions import SHARED, Question, book_folders, own_questions, practice_questions
from evals.rule_questions.speed import import_figures
from gm_assistant.cli.terminal import Terminal
from gm_assistant.content.ruleset import load_ruleset
from gm_assistant.models.embedder import load_embedder
from gm_assistant.rulebooks.library import Library, question_lang


@dataclass
class Outcome:
    question: Question
    answered: bool
    answer: str
    passages: list[str]
    seconds: float = 0
    cpu_seconds: float = 0


Measure = tuple[str, bool, Callable[[Outcome], bool]]
# Each measure: its name, whether it is taken on the answerable questions or on the others, and what counts.
RIGHT: Measure = ("the answer is right", True, lambda o: o.answered and o.question.is_met_by(o.answer))
FIRST: Measure = ("right passage first", True, lambda o: any(map(o.question.is_met_by, o.passages[:1])))
TOP_THREE: Measure = (
    "right passage in the top three",
    True,
    lambda o: any(map(o.question.is_met_by, o.passages[:3])),
)
DECLINED: Measure = ("unanswerable declined", False, lambda o: not o.answered)
WRONGLY: Measure = ("answerable wrongly declined", True, lambda o: not o.answered)


def ask_ours(library: Library, question: Question, is_book: bool) -> Outcome:
    ruleset, books = (None, [question.source]) if is_book else (load_ruleset(question.source), [])
    start, cpu = time.perf_counter(), time.process_time()
    answer = library.ask(question.text, ruleset=ruleset, books=books, lang=question_lang(question.text, "en"))
    passages = [source.text for source in answer.sources]
    spent = time.perf_counter() - start, time.process_time() - cpu
    return Outcome(question, answer.answered, answer.answer, passages, *spent)


def run(
    library: Library, questions: Sequence[Question], is_book: bool, with_stock: bool
) -> dict[str, list[Outcome]]:
    outcomes: dict[str, list[Outcome]] = {"ours": [], "stock": []}
    embedder = load_embedder() if with_stock else None
    for source in dict.fromkeys(question.source for question in questions):
        asked = [question for question in questions if question.source == source]
        if is_book:
            library.learn([book_folders()[source]], source)
        ask_ours(library, asked[0], is_book)
        outcomes["ours"] += [ask_ours(library, question, is_book) for question in asked]
        if embedder:
            texts = (
                stock.book_texts(book_folders()[source])
                if is_book
                else stock.card_texts(load_ruleset(source))
            )
            recipe = stock.Stock(texts, embedder)
            for question in asked:
                chunks = recipe.nearest(question.text)
                outcomes["stock"].append(Outcome(question, True, chunks[0], chunks))
    return outcomes


def share(outcomes: Sequence[Outcome], measure: Measure, held_out: bool) -> str:
    _, answerable, counts = measure
    taken = [o for o in outcomes if (o.question.answerable, o.question.held_out) == (answerable, held_out)]
    hits = sum(map(counts, taken))
    return f"{hits / len(taken):.0%} ({hits}/{len(taken)})" if taken else "-"


def report(title: str, outcomes: dict[str, list[Outcome]], measures: Sequence[Measure], errors: bool) -> None:
    columns = [(recipe, held_out) for held_out in (False, True) for recipe in outcomes]
    names = (f"{recipe}, {'held out' if held_out else 'tuning'}" for recipe, held_out in columns)
    print(f"\n{title:34}", *(f"{name:>16}" for name in names))
    for measure in measures:
        print(
            f"  {measure[0]:32}",
            *(f"{share(outcomes[recipe], measure, half):>16}" for recipe, half in columns),
        )
    for outcome in outcomes["ours"] if errors else ():
        question = outcome.question
        if not question.held_out and not (RIGHT if question.answerable else DECLINED)[2](outcome):
            print(f"  ✗ [{question.source}] {question.text}\n      {outcome.answer[:160]!r}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m evals.rule_questions", description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="only the tuning half, with its errors listed")
    parser.add_argument("--cards", action="store_true", help="only the built-in cards")
    parser.add_argument("--large", action="store_true", help="also import a book ten times the size")
    parser.add_argument("--no-speed", action="store_true", help="do not time imports")
    parser.add_argument("--home", type=Path, help="keep the indexes here between runs")
    options = parser.parse_args()
    os.environ.pop("GM_CHROMA_URL", None)
    has_books = (SHARED / "books").is_dir() and not options.cards
    suites = [
        ("Built-in books, our questions", own_questions("systems.yaml"), False),
        ("Built-in books, practice questions", practice_questions(), False),
    ]
    if options.tuning:
        suites.append(("Built-in books, more questions", own_questions("tuning.yaml", halved=False), False))
    if not options.cards:
        suites.append(("Imported books", own_questions("books.yaml") if has_books else [], True))
    with tempfile.TemporaryDirectory() as scratch:
        library = Library(options.home or Path(scratch), Terminal("en"))
        seconds = []
        for title, questions, is_book in suites:
            if asked := [question for question in questions if not (options.tuning and question.held_out)]:
                outcomes = run(library, asked, is_book, with_stock=not options.tuning)
                measures = [FIRST, TOP_THREE] * is_book + [RIGHT, DECLINED, WRONGLY]
                report(title, outcomes, measures, errors=options.tuning)
                seconds += [(outcome.seconds, outcome.cpu_seconds) for outcome in outcomes["ours"]]
            else:
                print(f"\n{title}: skipped, {SHARED} does not hold them")
        print(f"\nwarm answer, over {len(seconds)} questions")
        for name, (clock, cpu) in zip(
            ("median", "p95"), np.percentile(seconds, [50, 95], axis=0) * 1000, strict=True
        ):
            print(f"  {name}: {clock:.0f} ms ({cpu:.0f} ms of CPU)")
        if has_books and not options.no_speed:
            for name, figures in import_figures(Path(scratch), options.large):
                print(f"{name}: {figures}")


if __name__ == "__main__":
    main()
