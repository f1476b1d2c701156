"""Words as the search compares them: folded, stemmed, without those that carry no meaning."""

import re
from functools import cache, lru_cache
from typing import Any

from gm_assistant.engine.base import LANGS, Lang
from gm_assistant.settings import shipped
from gm_assistant.text.folding import fold
from gm_assistant.text.words import WORD, stem
from gm_assistant.text.yaml_text import read_yaml

_SENTENCE_END = re.compile(
    r"(?<=[.!?…])(?<!\bex\.)(?<!\bcf\.)(?<!e\.g\.)(?<!i\.e\.)(?<!^\d\.)\s+(?=[^a-zà-ÿ»:;)])"
)
# A rule gives a penalty by writing "-20", and dice by "d12", seldom by the words that a question uses.
_IMPLIED: tuple[tuple[re.Pattern[str], dict[Lang, str]], ...] = (
    (re.compile(r"(?<![\w)])[-−–]\d"), {"fr": "malus", "en": "penalty"}),
    (re.compile(r"(?<![\w)])\+\d"), {"fr": "bonus", "en": "bonus"}),
    (re.compile(r"\bd\d+s?\b"), {"fr": "dice", "en": "dice"}),
)
_LONGEST_WORD = 40


@cache
def word_lists() -> dict[str, Any]:
    return dict(read_yaml(shipped("knowledge") / "common" / "search" / "words.yaml"))


@cache
def listed(name: str, lang: Lang) -> frozenset[str]:
    return frozenset(fold(word_lists()[name][lang]).split())


@lru_cache(maxsize=200_000)
def plain(word: str) -> str:
    """One word, folded. Without its accent the French for a die would be the commonest word of all."""
    return "dice" if word.lower() in ("dé", "dés") else fold(word)[:_LONGEST_WORD]


def words(text: str) -> list[str]:
    return [plain(word) for word in WORD.findall(text)]


def terms(text: str, lang: Lang) -> list[str]:
    stops = listed("stop", lang)
    implied = [names[lang] for pattern, names in _IMPLIED if pattern.search(text)]
    return [stem(word, lang) for word in (*words(text), *implied) if word not in stops]


def guess_lang(text: str, default: Lang) -> Lang:
    """French or English, by their small words; `default` when the text does not tell."""
    found = words(text[:20_000])
    votes = {
        lang: sum(word in listed("stop", lang) or word in listed("chatter", lang) for word in found)
        for lang in LANGS
    }
    if votes["fr"] == votes["en"]:
        return "fr" if re.search("[àâçéèêîôùûœ]", text.lower()) else default
    return "fr" if votes["fr"] > votes["en"] else "en"


def sentences(text: str) -> list[str]:
    return [part for line in text.splitlines() for part in _SENTENCE_END.split(line.strip()) if part]


def clipped(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return text[: most - 1].rsplit(" ", 1)[0].rstrip(" ,;:") + "…"
