"""An imported book as the search sees it: its passages, what each is called, and what opens with it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import takewhile

import numpy as np

from gm_assistant.engine.base import Lang
from gm_assistant.rulebooks.answers import MOST_CHARACTERS, PATH_SEPARATOR, Book, Section, Source
from gm_assistant.rulebooks.catalogue import BookPassage, digest
from gm_assistant.rulebooks.parts import BookParts, row_name
from gm_assistant.rulebooks.shelves import EmbeddedText, Shelf, weighted
from gm_assistant.rulebooks.tables import without_caption_word
from gm_assistant.rulebooks.words import clipped, spells, terms

_TITLE_WEIGHT = 3.0
_OUTER_HEADING_WEIGHT = 0.7
_MARK_LENGTH = 5
_OPENING = 80
_COMMON_NAME = 0.6


@lru_cache(maxsize=20_000)
def name_terms(name: str, lang: Lang) -> frozenset[str]:
    """Without what a book adds in brackets, which nobody says."""
    return frozenset(terms(without_caption_word(name).partition(" (")[0], lang))


class BookShelf(Shelf):
    def __init__(self, book: Book, passages: Sequence[BookPassage], shelf_id: str) -> None:
        self.book, self.passages, self.label = book, passages, book.name
        self.id, self.size, self.system = shelf_id, len(passages), book.system
        self.langs = frozenset(passage.lang for passage in passages)
        self.parts = BookParts(passages)
        self._self_naming: dict[tuple[str | None, tuple[str, ...]], float] = {}

    def passage(self, entry: int, lang: Lang) -> BookPassage:
        return self.passages[entry]

    @cached_property
    def _spans(self) -> np.ndarray:
        spans = [(entry, *row.span) for entry, rows in self.parts.rows.items() for _, row in rows if row.span]
        return np.array(spans, dtype=float).reshape(-1, 3).T

    def rows_for(self, number: int) -> list[int]:
        entries, lows, highs = self._spans
        return [int(entry) for entry in entries[(lows <= number) & (number <= highs)]]

    def path(self, entry: int) -> tuple[str, ...]:
        return self.parts.path(entry)

    def name(self, entry: int) -> str:
        """What a row or a definition is called. Other passages go by their heading."""
        return row_name(*self.parts.rows[entry][0]) if self.parts.table(entry) else self.passages[entry].lead

    def title(self, entry: int) -> str:
        """Its heading, after the one above where it would not tell the place alone: "Goblin › Actions"."""
        path = self.path(entry)
        shown = path[-1 - (self._heading_uses[path[-1:]] > 1) :]
        return PATH_SEPARATOR.join(map(without_caption_word, shown))

    @cached_property
    def _heading_uses(self) -> Counter[tuple[str, ...]]:
        return Counter(path[-1:] for path in set(map(self.path, range(self.size))))

    def called(self, entry: int) -> str:
        return self.name(entry) or "".join(self.path(entry)[-1:])

    def defines(self, entry: int) -> bool:
        """It opens by saying its own name again, as does "Stunned. A stunned creature..."."""
        passage = self.passages[entry]
        return not passage.row and spells(passage.text[len(passage.lead) :][:_OPENING], self.called(entry))

    def renown(self, entry: int) -> float:
        """How often the book uses its name: a general rule is spoken of elsewhere."""
        index, name = self.keywords, name_terms(self.called(entry), self.passages[entry].lang)
        return 1 - max((index.rarity(index.count(term)) for term in name), default=1)

    def is_term(self, entry: int) -> bool:
        """A short definition whose name the book uses sparingly: a condition, and not "attack"."""
        alone = len(self.own_section(entry)) == 1 and entry not in self.parts.block_at
        return alone and self.defines(entry) and self.renown(entry) < _COMMON_NAME

    def namesakes(self, entry: int) -> int:
        """How many other places go by its name, as do the bites of monsters."""
        if name := self.name(entry):
            return self._name_uses[name, entry in self.parts.block_at] - 1
        return self._heading_uses[self.path(entry)[-1:]] - 1

    @cached_property
    def _name_uses(self) -> Counter[tuple[str, bool]]:
        return Counter((self.name(entry), entry in self.parts.block_at) for entry in range(self.size))

    @cached_property
    def creatures(self) -> dict[str, list[int]]:
        """The entries of stat blocks, by each term of the creature's name."""
        found = defaultdict(list)
        for entry, block in self.parts.block_at.items():
            for term in name_terms(block.name, self.passages[entry].lang):
                found[term].append(entry)
        return dict(found)

    @cached_property
    def starts(self) -> np.ndarray:
        """The first entry of each section: a run of passages right under one heading."""
        places = [(passage.file, self.path(entry)) for entry, passage in enumerate(self.passages)]
        return np.array([at for at, place in enumerate(places) if not at or place != places[at - 1]], int)

    def section_number(self, entry: int) -> int:
        return int(np.searchsorted(self.starts, entry, "right")) - 1

    def own_section(self, entry: int) -> range:
        number = self.section_number(entry)
        return range(
            self.starts[number], self.starts[number + 1] if number + 1 < len(self.starts) else self.size
        )

    def under(self, entry: int, depth: int) -> range:
        """All that stands with the passage under the first `depth` of its headings."""
        file, path = self.passages[entry].file, self.path(entry)[:depth]

        def belongs(other: int) -> bool:
            return self.passages[other].file == file and self.passages[other].path[:depth] == path

        before = sum(1 for _ in takewhile(belongs, range(entry - 1, -1, -1)))
        after = sum(1 for _ in takewhile(belongs, range(entry + 1, self.size)))
        return range(entry - before, entry + after + 1)

    def under_heading(self, entry: int) -> range:
        """Its own section, with the sections within it."""
        return self.under(entry, len(self.path(entry)))

    @cached_property
    def named(self) -> dict[str, list[tuple[frozenset[str], int]]]:
        """Each heading, definition and named row with its first entry, by the rarest of its terms."""
        named = defaultdict(list)
        starts = set(self.starts.tolist())
        for entry, passage in enumerate(self.passages):
            names = [self.name(entry), *(self.path(entry)[-1:] if entry in starts else ())]
            # A monster's longsword is not the entry for longswords.
            if block := self.parts.block_at.get(entry):
                names = [block.name] * (entry == block.entries[0])
            for name in names:
                if found := name_terms(name, passage.lang):
                    named[min(sorted(found), key=self.keywords.count)].append((found, entry))
        return dict(named)

    @cached_property
    def name_words(self) -> frozenset[str]:
        return frozenset(term for names in self.named.values() for name, _ in names for term in name)

    def has_entry(self, forms: Iterable[Sequence[str]]) -> bool:
        """Whether a heading, a definition or a row goes by one of these names, or by little more."""
        return any(
            name >= set(form) and len(name) <= len(form) + 2
            for form in forms
            for entry in self.holding(form)
            for title in (self.name(entry), *self.passages[entry].path)
            if (name := name_terms(title, self.passages[entry].lang))
        )

    def holding(self, found: Iterable[str]) -> set[int]:
        """The entries that have all these terms."""
        sets = sorted(map(self.keywords.holding, found), key=len)
        return set(sets[0]).intersection(*sets[1:]) if sets else set()

    def self_naming(self, entry: int, depth: int) -> float:
        """The share of the uses of a heading's words that are under it: nearly all, for a monster's name."""
        passage = self.passages[entry]
        key = passage.file, self.path(entry)[:depth]
        if key not in self._self_naming:
            under = self.under(entry, depth)
            uses = self.holding(name_terms(key[1][-1], passage.lang))
            # The title of the whole book tells nothing apart.
            self._self_naming[key] = (len(under) < self.size / 4) * len(under) / max(len(uses), len(under))
        return self._self_naming[key]

    def ref(self, entry: int) -> str:
        return f"{self.book.name}#{entry + 1}-{self._mark(entry)}"

    def _mark(self, entry: int, dropped: int = 0) -> str:
        """Of the place that a passage has in the book, which outlasts its position and its wording."""
        passage = self.passages[entry]
        return digest([*(self.path(entry)[dropped:] or [passage.text]), passage.lead], _MARK_LENGTH)

    def entry_of(self, place: str) -> int | None:
        """Where a citation, "12-c04f1", stands in this edition. A bare number is only a position."""
        figures, _, mark = place.partition("-")
        number = int(figures) if figures.isdecimal() and len(figures) < 10 else 0
        if 0 < number <= self.size and mark in ("", self._mark(number - 1)):
            return number - 1
        # A book that gains a second file puts the first one's name above its headings.
        for dropped in (0, 1) if mark else ():
            if same := [entry for entry in range(self.size) if self._mark(entry, dropped) == mark]:
                return min(same, key=lambda entry: abs(entry + 1 - number))
        return None

    def source(self, entry: int, lang: Lang) -> Source:
        passage = self.passages[entry]
        return Source(
            book=self.book.name,
            section=PATH_SEPARATOR.join(passage.path) or passage.file or self.book.name,
            page=passage.page,
            origin="table",
            text=clipped(passage.text, MOST_CHARACTERS),
            ref=self.ref(entry),
            file=passage.file,
        )

    def section(self, entry: int, lang: Lang) -> Section:
        """A row opens into its table; anything else into all that stands under its heading."""
        table, cited = self.parts.table(entry), self.passages[entry]
        entries: Sequence[int] = table.entries if table else self.under(entry, len(cited.path))
        if not table and not cited.path:
            entries = [other for other in entries if self.passages[other].group == cited.group]
        place = self.source(entry, lang).model_dump(exclude={"text", "card", "cited", "page"})
        return Section(
            **place,
            page=self.passages[entries[0]].page,
            text=self.parts.text_of(entries, len(self.path(entry))),
        )

    def _documents(self) -> Iterator[Mapping[str, float]]:
        for entry, passage in enumerate(self.passages):
            lang, path = passage.lang, self.path(entry)
            yield weighted(
                (terms(" ".join(path[-1:]), lang), 1 if passage.row else _TITLE_WEIGHT),
                (set(terms(" ".join((*path[:-1], *passage.path[len(path) :])), lang)), _OUTER_HEADING_WEIGHT),
                (terms(self.name(entry), lang), _TITLE_WEIGHT - 1),
                (terms(passage.text, lang), 1),
            )

    def _probes(self) -> Iterator[EmbeddedText]:
        for entry, passage in enumerate(self.passages):
            yield EmbeddedText(entry, f"{PATH_SEPARATOR.join(passage.path[-2:])}: {passage.text}")

    def _prose(self) -> Iterator[str]:
        return (" ".join((*passage.path, passage.text)) for passage in self.passages)
