"""The unit that is searched and cited."""

import hashlib
import json
from collections.abc import Iterable
from typing import NamedTuple

from gm_assistant.engine.base import Lang


class BookPassage(NamedTuple):
    # The headings above it, outermost first.
    path: tuple[str, ...]
    text: str
    lang: Lang
    file: str | None = None
    page: int | None = None
    # Passages that open together, as one section or one table, share this number within a file.
    group: int = 0
    row: bool = False
    # The words that open a definition, such as the name of a spell.
    lead: str = ""

    def to_json(self) -> str:
        return json.dumps(self, ensure_ascii=False)

    @classmethod
    def from_json(cls, stored: str) -> "BookPassage":
        path, *rest = json.loads(stored)
        return cls(tuple(path), *rest)


def digest(texts: Iterable[str], length: int = 16) -> str:
    hashed = hashlib.sha256()
    for text in texts:
        hashed.update(text.encode(errors="replace") + b"\0")
    return hashed.hexdigest()[:length]
