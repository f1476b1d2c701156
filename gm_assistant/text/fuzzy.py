"""Words that are nearly the same. rapidfuzz is imported here only, and only when a word is in doubt."""

import re
from collections.abc import Iterable

# The lengths from which a word is still recognised with one slip, and with two.
_ONE_SLIP, _TWO_SLIPS = 5, 9
# In a shorter word, one letter in place of another mostly makes another word: "faites", "fuites".
_SHORTEST_RESPELT = 8
_DOUBLED = re.compile(r"(.)\1+")


def slips_allowed(word: str) -> int:
    return (len(word) >= _ONE_SLIP) + (len(word) >= _TWO_SLIPS)


def near_words(typed: str, known: Iterable[str], most_slips: int = 1) -> list[tuple[str, int]]:
    """The known words that start alike and are so few slips away, with their slips, the nearest first.

    A slip is a letter added, dropped or replaced, or two that change places.
    """
    from rapidfuzz import distance, process

    alike = [word for word in known if word[:1] == typed[:1]]
    found = process.extract(typed, alike, scorer=distance.OSA.distance, score_cutoff=most_slips, limit=None)
    return [(word, int(slips)) for word, slips, _ in found]


def meant_by(typed: str, known: Iterable[str]) -> str | None:
    """The first of the known words that a folded word is one slip away from, and more likely so than not."""
    if len(typed) < _ONE_SLIP - 1 or not typed.isalpha():
        return None
    return next((word for word, _ in near_words(typed, known) if _is_likely_slip(typed, word)), None)


def _is_likely_slip(typed: str, known: str) -> bool:
    if sorted(typed) == sorted(known) or _DOUBLED.sub(r"\1", typed) == _DOUBLED.sub(r"\1", known):
        return len(known) >= _ONE_SLIP - 1
    return len(known) >= (_SHORTEST_RESPELT if len(typed) == len(known) else _ONE_SLIP + 1)


def closest(typed: str, choices: Iterable[str], count: int = 3, least: float = 0.6) -> list[str]:
    """The choices that share at least that much of their letters with what was typed, the closest first."""
    from rapidfuzz import fuzz, process

    found = process.extract(typed, list(choices), scorer=fuzz.ratio, score_cutoff=100 * least, limit=count)
    return [choice for choice, _, _ in found]


def shared_wording(text: str, other: str) -> float:
    """From 0 to 1: how far the words of one text are those of the other, in any order."""
    from rapidfuzz import fuzz

    return fuzz.token_set_ratio(text, other) / 100
