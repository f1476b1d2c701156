"""Yes and no."""

from functools import cache

from gm_assistant.text.patterns import Patterns, longest
from gm_assistant.text.words import joined_lists, shared_lists, words_of

_LONGEST_ANSWER = 20


@cache
def _answers(depth: int) -> Patterns:
    names = ("answers", "answers_to_offer", "answers_to_ruling")[:depth]
    return Patterns(joined_lists(*(shared_lists()[name] for name in names)))


def yes_or_no(line: str, *, to_offer: bool = False, to_ruling: bool = False) -> bool | None:
    """True for a line that only assents, False for one that only refuses, and None for any other.

    `to_offer` adds the words that mean so only then: "volontiers", "not this time". `to_ruling` adds those
    too, and the words for taking a chance or not: "je tente", "too risky".
    """
    words = words_of(line)
    hits = longest(_answers(3 if to_ruling else 1 + to_offer).find(words[:_LONGEST_ANSWER]))
    if len({at for hit in hits for at in hit.at}) < len(words):
        return None
    weak = {hit.at for hit in hits if hit.name == "weak"}
    said = [hit for hit in hits if hit.name != "weak"]
    meant = {hit.name for hit in [hit for hit in said if hit.at not in weak] or said[-1:]}
    return meant == {"yes"} if len(meant) == 1 else None
