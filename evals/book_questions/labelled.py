"""The questions, model-written and model-labelled, in a file for each book under ../shared/books.

A line is a question, then patterns that a right answer matches once folded. With no pattern, the book does
not answer it. A follow-up has the question before it in front.
"""

import json
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from gm_assistant.text.folding import fold
from gm_assistant.text.yaml_text import read_yaml

HERE = Path(__file__).parent
SHARED = HERE.parents[2] / "shared"
BOOKS = SHARED / "books"


@dataclass(frozen=True)
class TableQuestion:
    # Its folder under BOOKS, which is also its name once imported.
    book: str
    kind: str
    text: str
    patterns: tuple[str, ...]
    after: str = ""

    @property
    def held_out(self) -> bool:
        """A checksum picks one in four, so nobody does. The plain questions all serve for tuning."""
        return self.kind != "plain" and zlib.crc32(self.text.encode()) % 4 == 0

    def met_by(self, text: str) -> set[str]:
        folded = fold(text)
        return {pattern for pattern in self.patterns if re.search(pattern, folded)}

    def is_met_by(self, text: str) -> bool:
        return bool(self.patterns) and self.met_by(text) == set(self.patterns)


def own_questions() -> list[TableQuestion]:
    found = []
    for file in sorted((HERE / "questions").glob("*.yaml")):
        kinds = dict(read_yaml(file))
        book = kinds.pop("path")
        for kind, lines in kinds.items():
            for line in lines:
                after, text, *patterns = line if kind == "follow_up" else ("", *line)
                found.append(TableQuestion(book, kind, text, tuple(patterns), after))
    return found


def questions_in(file: Path) -> list[TableQuestion]:
    """A file laid out as ../shared/practice/table-questions.jsonl."""
    lines = map(json.loads, filter(str.strip, file.read_text(encoding="utf-8").splitlines()))
    return [
        TableQuestion(
            line["book"], line["tag"], line["question"], tuple(line["expect"]), line.get("after") or ""
        )
        for line in lines
    ]
