"""The numbers that a text writes in words: "two hundred and fifty", « quatre-vingt-dix »."""

from collections.abc import Iterator
from itertools import pairwise

from gm_assistant.engine.base import Lang
from gm_assistant.rulebooks.words import listed, word_lists, words
from gm_assistant.text.words import number_of

# Punctuation ends a number, as any other word does.
_BREAKS = str.maketrans(dict.fromkeys(",.;:|/()\n", " stop "))


def _value(word: str, lang: Lang) -> int:
    """0 if it is no number. In "twenty a day", "a" is none."""
    if not word.isalpha() or (lang == "en" and word in listed("articles", lang)):
        return 0
    return int(word_lists()["rare_numbers"][lang].get(word) or number_of(word, lang) or 0)


def spelt_numbers(text: str, lang: Lang) -> Iterator[int]:
    # What adds up to the number being read: 200, 50.
    parts: list[int] = []
    for word, following in pairwise([*words(text.translate(_BREAKS)), "", ""]):
        value, last = _value(word, lang), parts[-1] if parts else 0
        if word in ("and", "et") and (last >= 100 or (lang == "fr" and _value(following, lang) in (1, 11))):
            continue
        if value >= 100 or (lang == "fr" and (last, value) == (4, 20)):
            times = sum(part for part in parts if part < value) or 1
            parts = [*(part for part in parts if part >= value), times * value]
        elif 0 < value < last and last % 10 == 0:
            parts.append(value)
        else:
            if parts:
                yield sum(parts)
            parts = [value] if value else []
