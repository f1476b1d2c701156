"""The lines of a passage that bear on a question."""

from collections.abc import Iterable
from itertools import count, pairwise

import numpy as np

from gm_assistant.rulebooks.answers import MOST_CHARACTERS
from gm_assistant.rulebooks.catalogue import BookPassage
from gm_assistant.rulebooks.query import Query
from gm_assistant.rulebooks.words import clipped, sentences, terms

GAP = "[…]"
# What a sentence gains for a need already met, for following or preceding a chosen one, for coming first.
_REPEATED, _FOLLOWS, _PRECEDES, _EARLY = 0.3, 0.12, 0.04, 0.05
# A line is padding when it meets less of the question than this share of what the best line meets.
_PADDING = 0.6
_SHORT_ANSWER = 480


def _met(query: Query, text: str, passage: BookPassage) -> np.ndarray:
    """For each need of the question, how surely the text speaks of it."""
    present = set(terms(text, passage.lang))
    forms = (need.forms.items() for need in query.needs)
    return np.array(
        [max((sure for form, sure in each if present.issuperset(form)), default=0) for each in forms]
    )


def _beyond_heading(query: Query, weights: np.ndarray, passage: BookPassage) -> np.ndarray:
    """What the heading already says does not choose between the lines under it."""
    named = _met(query, " ".join((*passage.path[-1:], passage.lead)), passage) > 0
    return np.where(named, _REPEATED * weights, weights)


def _joined(parts: list[str], chosen: Iterable[int], separator: str) -> str:
    order = sorted(chosen)
    pieces = [parts[at] if at == order[0] or at - 1 in order else f"{GAP} {parts[at]}" for at in order]
    return separator.join(pieces)


def _best_sentences(query: Query, weights: np.ndarray, passage: BookPassage, most: int) -> set[int]:
    """Those that meet most of the question, while they fit in `most` characters. The first may not."""
    parts = sentences(passage.text)
    met = [_met(query, part, passage) for part in parts]
    worth = _beyond_heading(query, weights, passage)
    chosen: set[int] = set()

    def gain(at: int) -> float:
        context = _FOLLOWS * (at - 1 in chosen) + _PRECEDES * (at + 1 in chosen) + _EARLY / (at + 1)
        return float(worth @ met[at]) + context

    fitting, room = list(range(len(parts))), most
    while fitting:
        best = max(fitting, key=gain)
        chosen.add(best)
        worth = np.where(met[best] > 0, np.minimum(worth, _REPEATED * weights), worth)
        room -= len(parts[best]) + len(GAP) + 2
        fitting = [at for at in fitting if at != best and len(parts[at]) <= room]
    return chosen


def focus(query: Query, weights: np.ndarray, passage: BookPassage, most: int) -> str:
    """The passage if it fits in `most` characters, else the sentences that meet most of the question."""
    if len(passage.text) <= most:
        return passage.text
    chosen, separator = (
        _best_sentences(query, weights, passage, most),
        "\n" if passage.text[:2] == "- " else " ",
    )
    return clipped(_joined(sentences(passage.text), chosen, separator), most)


def marked_focus(query: Query, weights: np.ndarray, passage: BookPassage, most: int) -> str:
    """As `focus`, for a quotation: lines stay apart, and a cut at either end is marked too."""
    if len(passage.text) <= most:
        return passage.text
    chosen, places = _best_sentences(query, weights, passage, most - len(GAP)), count()
    lines = (
        " ".join(_once(part if next(places) in chosen else GAP for part in sentences(line)))
        for line in passage.text.splitlines()
    )
    return clipped("\n".join(_once(filter(None, lines))), most)


def _once(pieces: Iterable[str]) -> list[str]:
    """Gaps in a row are one gap."""
    return [piece for before, piece in pairwise(("", *pieces)) if not before == piece == GAP]


def settling_lines(query: Query, weights: np.ndarray, passage: BookPassage) -> str:
    """Word for word: the paragraphs, items or rows that the question is about, without the others."""
    lines = passage.text.split("\n")
    worth = _beyond_heading(query, weights, passage)
    met = [_met(query, line, passage) for line in lines]
    scores = [float(worth @ each) for each in met]
    # A question that only names the heading asks for all that stands under it.
    if max(scores) <= _REPEATED * weights.sum() * 0.8:
        return clipped(passage.text, MOST_CHARACTERS)
    chosen = {at for at, score in enumerate(scores) if score >= _PADDING * max(scores)}
    for at in sorted(chosen):
        if lines[at].endswith(":"):
            chosen.update(range(at, len(lines)))
    kept = passage._replace(text=_joined(lines, chosen, "\n"))
    return focus(query, weights, kept, _SHORT_ANSWER if len(chosen) == 1 else MOST_CHARACTERS)
