"""The topics of role-playing games: which ones a question raises, and whether a text covers them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from gm_assistant.engine.base import LANGS, Lang
from gm_assistant.settings import shipped
from gm_assistant.text.folding import fold
from gm_assistant.text.words import WORD
from gm_assistant.text.yaml_text import read_yaml

_TOKEN = re.compile(r"[\w*/]+|[…^$]")
_MARKS = {"^": "^ ", "$": "$", "…": r"(?:\w+ ){0,3}", "NAME": r"(\w+ (?:\w+ )?)"}
_CLAUSE_END = re.compile(r"[,:;.!?] ")
# « Un dragon, ça a combien de PV ? » opens with what it asks about, not with a scene.
_BARE_SUBJECT = 3


@dataclass(frozen=True)
class Topic:
    phrases: Mapping[Lang, list[str]]

    def is_covered_by(self, text: str, lang: Lang) -> bool:
        telling = [phrase for phrase in self.phrases[lang] if not phrase.startswith("~")]
        return bool(telling and _pattern(*telling).search(_spaced(text)))


@cache
def _lexicon() -> dict[str, Any]:
    return dict(read_yaml(shipped("knowledge") / "common" / "search" / "topics.yaml"))


@cache
def _topics(kind: str) -> list[Topic]:
    return [
        Topic(
            {
                lang: [phrase.strip() for phrase in side.split(",")]
                for lang, side in zip(LANGS, line.split("|"), strict=True)
            }
        )
        for line in _lexicon()[kind]
    ]


def _raised(kind: str, text: str, lang: Lang) -> list[Topic]:
    return [topic for topic in _topics(kind) if _pattern(*topic.phrases[lang]).search(_spaced(text))]


def raised(text: str, lang: Lang) -> list[Topic]:
    return [*_raised("matters", text, lang), *_raised("props", text, lang)]


def matters(question: str, lang: Lang) -> list[Topic]:
    return _raised("matters", question, lang)


def props(question: str, lang: Lang) -> list[Topic]:
    """The creatures and objects asked about, without those that set the scene."""
    *scene, asking = _CLAUSE_END.split(question)
    bare = [clause for clause in scene if len(clause.split()) <= _BARE_SUBJECT]
    return _raised("props", " ".join((*bare, asking)), lang)


def names(question: str, lang: Lang) -> set[str]:
    """The folded words that the question's turn of phrase makes its subject."""
    frames = _pattern(*_lexicon()["frames"][lang].split(","))
    return {
        word for found in frames.finditer(_spaced(question)) for word in "".join(found.groups("")).split()
    }


@lru_cache(maxsize=2000)
def _spaced(text: str) -> str:
    """Folded words, each between two spaces."""
    return f" {' '.join(WORD.findall(fold(text)))} "


def _expression(token: str) -> str:
    if token in _MARKS:
        return _MARKS[token]
    choices = _lexicon()["goods"].split() if token == "GOODS" else token.split("/")
    return "(?:{})s? ".format("|".join(fold(word).replace("*", r"\w*") for word in choices))


@cache
def _pattern(*phrases: str) -> re.Pattern[str]:
    expressions = ("".join(map(_expression, _TOKEN.findall(phrase))) for phrase in phrases)
    return re.compile("|".join(each if each.startswith("^") else f" {each}" for each in expressions))
