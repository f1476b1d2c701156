"""The lines of a passage that bear on a question."""

from collections.abc import Sequence

from gm_assistant.rulebooks.passages import Passage
from gm_assistant.rulebooks.query import Query
from gm_assistant.rulebooks.words import clipped, sentences, terms

_GAP = " […] "


def _needs_met(query: Query, text: str, passage: Passage) -> dict[int, float]:
    present = set(terms(text, passage.lang))
    met = {
        at: max((sureness for form, sureness in need.forms.items() if present.issuperset(form)), default=0)
        for at, need in enumerate(query.needs)
    }
    return {at: sureness for at, sureness in met.items() if sureness}


def focus(query: Query, weights: Sequence[float], passage: Passage, most: int) -> str:
    """The passage if it fits in `most` characters, else the sentences that meet most of the question."""
    if len(passage.text) <= most:
        return passage.text
    parts = sentences(passage.text)
    met = [_needs_met(query, part, passage) for part in parts]
    # What the heading already says does not choose between the sentences under it.
    covered = dict.fromkeys(_needs_met(query, " ".join(passage.path[-1:]), passage), 1.0)
    chosen: set[int] = set()

    def gain(at: int) -> float:
        news = sum(weights[need] * sure * (0.3 if need in covered else 1) for need, sure in met[at].items())
        return news + 0.12 * (at - 1 in chosen) + 0.04 * (at + 1 in chosen) + 0.05 / (at + 1)

    room = most
    while fitting := [
        at for at, part in enumerate(parts) if at not in chosen and (len(part) <= room or not chosen)
    ]:
        best = max(fitting, key=gain)
        chosen.add(best)
        covered |= met[best]
        room -= len(parts[best]) + len(_GAP)
    text = ""
    for at in sorted(chosen):
        text += ("" if not text else " " if at - 1 in chosen else _GAP) + parts[at]
    return clipped(text, most)
