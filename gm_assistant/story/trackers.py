"""Turn order, rounds, health and conditions, for a game whose rules we do not know."""

import re

from gm_assistant.errors import GmError
from gm_assistant.saves.story import Tracked, Tracker
from gm_assistant.text.folding import fold

MOST_TRACKED, MOST_CONDITIONS = 40, 12
_ARTICLE = re.compile(r"^(?:(?:le|la|les|the|au|du) |l['’])", re.IGNORECASE)


def bare(name: str) -> str:
    return _ARTICLE.sub("", name).strip()


def entry_of(tracker: Tracker, name: str) -> Tracked | None:
    return next((one for one in tracker.entries if fold(one.name) == fold(bare(name))), None)


def condition_of(entry: Tracked, word: str) -> str | None:
    """As it was first written, whatever its gender and number."""
    return next((one for one in entry.conditions if fold(one).rstrip("es") == fold(word).rstrip("es")), None)


def enlist(tracker: Tracker, name: str) -> Tracked:
    if len(tracker.entries) >= MOST_TRACKED:
        raise GmError("open.too_many", most=MOST_TRACKED)
    tracker.entries.append(entry := Tracked(name=name))
    return entry


def set_order(tracker: Tracker, names: list[str]) -> None:
    """Once a fight is under way, whoever has the turn keeps it."""
    tracker.order = list(dict.fromkeys(names))
    if tracker.turn not in tracker.order:
        tracker.turn = tracker.order[0]
    tracker.round = tracker.round or 1


def next_turn(tracker: Tracker) -> list[tuple[str, str]]:
    """Skips those with no health left. Returns each name and condition that has run out."""
    fallen = {one.name for one in tracker.entries if one.is_down}
    if not set(tracker.order) - fallen:
        raise GmError("open.no_order")
    later = tracker.order[tracker.order.index(tracker.turn) + 1 :] if tracker.turn else []
    tracker.turn = next((name for name in later if name not in fallen), None)
    return [] if tracker.turn else next_round(tracker)


def next_round(tracker: Tracker) -> list[tuple[str, str]]:
    fallen = {one.name for one in tracker.entries if one.is_down}
    tracker.round += 1
    tracker.turn = next((name for name in tracker.order if name not in fallen), None)
    ended = [
        (one.name, word) for one in tracker.entries for word, left in one.conditions.items() if left == 1
    ]
    for one in tracker.entries:
        one.conditions = {word: left and left - 1 for word, left in one.conditions.items() if left != 1}
    return ended


def dismiss(tracker: Tracker, entry: Tracked) -> None:
    if tracker.turn == entry.name:
        later = tracker.order[tracker.order.index(entry.name) + 1 :]
        tracker.turn = next((name for name in (*later, *tracker.order) if name != entry.name), None)
    tracker.entries.remove(entry)
    tracker.order = [name for name in tracker.order if name != entry.name]


def rename(tracker: Tracker, old: str, new: str) -> None:
    entry = entry_of(tracker, old)
    if entry is None:
        return
    if entry_of(tracker, new) not in (None, entry):
        raise GmError("memory.name_taken", name=new)
    old, entry.name = entry.name, bare(new)
    tracker.order = [entry.name if name == old else name for name in tracker.order]
    tracker.turn = entry.name if tracker.turn == old else tracker.turn
