"""Finds the entries of word lists among the folded words of a line.

Commas part the entries. `tir*` is any word that starts so, `a|b` either word, `_` any one, `..` up to three.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from gm_assistant.text.folding import fold

_GAP, _ANY = "..", "_"
_LONGEST_GAP = 3
_BETWEEN_WORDS = re.compile(r"[\s'-]+")


@dataclass(frozen=True, slots=True)
class Hit:
    name: str
    # The places of the words that matched, without those of a gap.
    at: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class _Slot:
    words: frozenset[str]
    starts: tuple[str, ...]

    @staticmethod
    @cache
    def parse(text: str) -> "_Slot":
        choices = ["*"] if text == _ANY else text.split("|")
        return _Slot(
            frozenset(word for word in choices if not word.endswith("*")),
            tuple(word[:-1] for word in choices if word.endswith("*")),
        )

    def fits(self, word: str) -> bool:
        return word in self.words or (word.isalnum() and word.startswith(self.starts))


# None stands for a gap.
_Tail = tuple[_Slot | None, ...]


class Patterns:
    def __init__(self, lists: Mapping[str, str]) -> None:
        self._by_word: dict[str, list[tuple[str, _Tail]]] = defaultdict(list)
        self._by_start: dict[str, list[tuple[str, _Tail]]] = defaultdict(list)
        # Every whole word and every beginning that the lists hold.
        self.words: set[str] = set()
        self.starts: set[str] = set()
        for name, entries in lists.items():
            for entry in filter(None, map(str.strip, fold(entries).split(","))):
                self._add(name, entry)
        self._opened_by = lru_cache(maxsize=8192)(lambda word: tuple(self._entries_from(word)))

    def find(self, words: Sequence[str]) -> list[Hit]:
        """Every match, from left to right. None reaches across punctuation."""
        hits = {
            Hit(name, (first, *rest)): None
            for first, word in enumerate(words)
            for name, tail in self._opened_by(word)
            for rest in [_follow(tail, words, first + 1)]
            if rest is not None
        }
        return list(hits)

    def _add(self, name: str, entry: str) -> None:
        head, *tail = (None if part == _GAP else _Slot.parse(part) for part in _BETWEEN_WORDS.split(entry))
        if head is None:
            raise ValueError(f"{name}: {entry!r} starts with a gap")
        for word in head.words:
            self._by_word[word].append((name, tuple(tail)))
        for start in head.starts:
            self._by_start[start].append((name, tuple(tail)))
        for slot in filter(None, (head, *tail)):
            self.words |= slot.words
            self.starts.update(filter(None, slot.starts))

    def _entries_from(self, word: str) -> Iterator[tuple[str, _Tail]]:
        yield from self._by_word.get(word, ())
        for length in range(1, len(word) + 1):
            yield from self._by_start.get(word[:length], ())


def _follow(tail: _Tail, words: Sequence[str], at: int) -> tuple[int, ...] | None:
    if not tail:
        return ()
    slot = tail[0]
    if slot is None:
        for skipped in range(at, min(at + _LONGEST_GAP + 1, len(words))):
            if (rest := _follow(tail[1:], words, skipped)) is not None:
                return rest
            if not words[skipped].isalnum():
                break
        return None
    if at < len(words) and slot.fits(words[at]) and (rest := _follow(tail[1:], words, at + 1)) is not None:
        return (at, *rest)
    return None


def longest(hits: Sequence[Hit]) -> list[Hit]:
    """Without the hits that lie wholly inside a longer one."""
    spans = [set(hit.at) for hit in hits]
    return [hit for hit, span in zip(hits, spans, strict=True) if not any(span < other for other in spans)]
