"""The labelled questions, in two halves: one to tune on, one held out."""

import json
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from gm_assistant.text.folding import fold
from gm_assistant.text.yaml_text import read_yaml

HERE = Path(__file__).parent
SHARED = HERE.parents[2] / "shared"


@dataclass(frozen=True)
class Question:
    # A system's id.
    source: str
    text: str
    patterns: tuple[str, ...]
    held_out: bool

    @property
    def answerable(self) -> bool:
        return bool(self.patterns)

    def is_met_by(self, text: str) -> bool:
        return self.answerable and all(re.search(pattern, fold(text)) for pattern in self.patterns)


def own_questions(file_name: str, halved: bool = True) -> list[Question]:
    """A checksum of the question picks its half, so nobody does."""
    return [
        Question(source, text, tuple(patterns), held_out=halved and zlib.crc32(text.encode()) % 2 == 1)
        for source, entry in read_yaml(HERE / file_name).items()
        for text, *patterns in entry["questions"]
    ]


def practice_questions() -> list[Question]:
    """Every second line is held out."""
    path = SHARED / "practice" / "questions.jsonl"
    lines = map(json.loads, path.read_text(encoding="utf-8").splitlines()) if path.exists() else ()
    return [
        Question(line["system"], line["question"], tuple(line["expect"]), held_out=number % 2 == 1)
        for number, line in enumerate(lines)
    ]
