"""Scores answers on imported books by kind of question, with the model of GM_MODEL if there is one."""

import argparse
import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from evals.book_questions.labelled import BOOKS, TableQuestion, own_questions, questions_in
from evals.book_questions.speed import import_figures
from gm_assistant.models.chat import ChatModel, chat_model
from gm_assistant.rulebooks.answers import Answer
from gm_assistant.rulebooks.library import Library, question_lang


class Scored(NamedTuple):
    question: TableQuestion
    answer: Answer
    seconds: float
    calls: int

    @property
    def right(self) -> bool:
        """All its patterns are in `answer`, or all are in `quoted`. What the book lacks is declined."""
        if not self.question.patterns:
            return not self.answer.answered
        return self.answer.answered and any(
            map(self.question.is_met_by, (self.answer.answer, self.answer.quoted))
        )


def ask(library: Library, question: TableQuestion, model: ChatModel | None) -> Scored:
    def answer(text: str, after: str, model: ChatModel | None) -> Answer:
        return library.ask(
            text, books=[question.book], lang=question_lang(text, "en"), model=model, after=after
        )

    after = answer(question.after, "", None).thread if question.after else ""
    with patch.object(ChatModel, "structured", autospec=True, side_effect=ChatModel.structured) as calls:
        start = time.perf_counter()
        given = answer(question.text, after, model)
        return Scored(question, given, time.perf_counter() - start, calls.call_count)


def report(scored: Sequence[Scored]) -> None:
    rows = defaultdict(list)
    answerable = [one for one in scored if one.question.patterns]
    for one in answerable:
        rows[one.question.kind].append(one.right)
    rows["right, all kinds"] = [one.right for one in answerable]
    rows["  by `answer` alone"] = [
        one.right and one.question.is_met_by(one.answer.answer) for one in answerable
    ]
    rows["  wrongly declined"] = [not one.answer.answered for one in answerable]
    rows["absent, and declined"] = [one.right for one in scored if not one.question.patterns]
    rows["composed by the model"] = [one.answer.by == "model" for one in scored if one.calls]
    for name, marks in rows.items():
        if marks:
            print(f"{name:24}{np.mean(marks):5.0%} ({sum(marks)}/{len(marks)})")
    lengths = [len(one.answer.quoted) for one in scored if one.answer.answered]
    print(f"quoted: {np.mean(lengths):.0f} characters on average")
    if any(calls := [one.calls for one in scored]):
        print(f"calls: {np.mean(calls):.2f} on average, {max(calls)} at most")
    elif seconds := [one.seconds for one in scored if one.question.book.startswith("srd")]:
        median, slow = np.percentile(seconds, [50, 95]) * 1000
        print(f"warm answer on the SRD: median {median:.0f} ms, p95 {slow:.0f} ms ({len(seconds)} questions)")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m evals.book_questions", description=__doc__)
    parser.add_argument(
        "file", nargs="?", type=Path, help="questions as JSON lines; by default, ours that are held out"
    )
    parser.add_argument("--tuning", action="store_true", help="our tuning questions, with the errors listed")
    parser.add_argument("--home", type=Path, help="keep the indexes here between runs")
    parser.add_argument(
        "--imports", type=int, nargs="+", metavar="COPIES", help="only time imports, of so many times 400 KB"
    )
    options = parser.parse_args()
    if not BOOKS.is_dir():
        parser.exit(1, f"The books are not in {BOOKS}\n")
    os.environ.pop("GM_CHROMA_URL", None)
    ours = [question for question in own_questions() if question.held_out != options.tuning]
    questions = questions_in(options.file) if options.file else ours
    with tempfile.TemporaryDirectory() as scratch:
        if options.imports:
            print(*import_figures(Path(scratch), options.imports), sep="\n")
            return
        library, model = Library(options.home or Path(scratch)), chat_model()
        for book in dict.fromkeys(question.book for question in questions):
            library.learn([BOOKS / book], book)
            library.ask("initiative", books=[book], lang="en")
        scored = [ask(library, question, model) for question in questions]
    report(scored)
    for question, answer, *_ in (one for one in scored if options.tuning and not one.right):
        print(f"✗ [{question.book}] {question.text} {question.patterns}\n    {answer.answer!r}")


if __name__ == "__main__":
    main()
