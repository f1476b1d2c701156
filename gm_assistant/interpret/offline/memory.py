"""Phrasings that a player has corrected, kept from game to game."""

from pathlib import Path

from pydantic import ValidationError

from gm_assistant.engine.base import Model
from gm_assistant.engine.intents import Intent

_FILE_NAME = "phrasings.jsonl"


class Lesson(Model):
    system: str
    # The line's words, with fighters' names masked.
    words: str
    intents: list[Intent]


class Memory:
    """One JSON object a line, only ever appended to: the last lesson for a phrasing wins."""

    def __init__(self, system_id: str, path: Path | None) -> None:
        self._system_id = system_id
        self._path = path if path is None or (path.suffix and not path.is_dir()) else path / _FILE_NAME
        self._lessons: dict[str, list[Intent]] = {}
        if self._path and self._path.is_file():
            for line in self._path.read_bytes().splitlines():
                try:
                    lesson = Lesson.model_validate_json(line)
                except ValidationError:
                    continue
                if lesson.system == system_id:
                    self._lessons[lesson.words] = lesson.intents

    def recall(self, words: str) -> list[Intent] | None:
        return self._lessons.get(words)

    def learn(self, words: str, intents: list[Intent]) -> None:
        self._lessons[words] = intents
        if self._path:
            lesson = Lesson(system=self._system_id, words=words, intents=intents)
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                # The leading break keeps this lesson apart from a line that a crash cut short.
                file.write(f"\n{lesson.model_dump_json(exclude_defaults=True)}")
