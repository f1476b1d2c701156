"""Table talk and book words that mean the same, in French and English."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from gm_assistant.engine.base import LANGS, Lang
from gm_assistant.rulebooks.words import terms, words
from gm_assistant.settings import shipped
from gm_assistant.text.words import stem
from gm_assistant.text.yaml_text import read_yaml

_LONGEST_PHRASE = 5


class Synonym(NamedTuple):
    text: str
    lang: Lang
    terms: tuple[str, ...]


class Match(NamedTuple):
    start: int
    stop: int
    synonyms: list[Synonym]


@cache
def _synonyms() -> dict[tuple[str, ...], list[Synonym]]:
    """From a language and the stems of a phrase, small words included, to all that it may mean."""
    table: dict[tuple[str, ...], list[Synonym]] = defaultdict(list)
    for topic in read_yaml(shipped("knowledge") / "common" / "search" / "vocabulary.yaml").values():
        for line in topic:
            group = [
                (text.strip(), lang)
                for lang, side in zip(LANGS, line.split("|"), strict=True)
                for text in side.split(",")
            ]
            meanings = [
                Synonym(text, lang, tuple(terms(text, lang)))
                for text, lang in group
                if not text.startswith("~")
            ]
            for text, lang in group:
                key = (lang, *(stem(word, lang) for word in words(text)))
                table[key] += [phrase for phrase in meanings if phrase.terms]
    return table


def matches(said: Sequence[str], lang: Lang) -> Iterator[Match]:
    """The known phrases among these words. French speakers borrow English ones, and the reverse."""
    table = _synonyms()
    for start in range(len(said)):
        for stop in range(start + 1, min(start + _LONGEST_PHRASE, len(said)) + 1):
            for tongue in sorted(LANGS, key=lambda other: other != lang):
                if found := table.get((tongue, *(stem(word, tongue) for word in said[start:stop]))):
                    yield Match(start, stop, found)
                    break
