"""What speaks for a passage of a book as the answer to a question, as figures for the rankers to weigh."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import cached_property, lru_cache
from itertools import pairwise
from math import log1p

import numpy as np

from gm_assistant.engine.base import Lang
from gm_assistant.learning.ranker import Evidence
from gm_assistant.rulebooks.book_shelf import BookShelf, name_terms
from gm_assistant.rulebooks.query import Query, match_keywords
from gm_assistant.rulebooks.ranges import span_of
from gm_assistant.rulebooks.words import sentences, terms

# A name counts as said from this share of it.
WHOLE = 0.7
# A name that more places bear than this, such as "Actions", leads nowhere by itself.
_MOST_NAMESAKES = 4
_PAIR_REACH = 2
_UNNAMED_CREATURE = 0.7


@lru_cache(maxsize=5000)
def sentence_terms(text: str, lang: Lang) -> list[list[str]]:
    return [terms(sentence, lang) for sentence in sentences(text)]


class BookMatch:
    """One question against one book. Its shares are of the question, each word weighted by its rarity."""

    def __init__(self, query: Query, shelf: BookShelf, cosines: np.ndarray | None) -> None:
        self.query, self.shelf, self.cosines = query, shelf, cosines
        self.keywords = match_keywords(query, shelf)
        self.shares = self.keywords.weights / max(self.keywords.weights.sum(), 1e-9)
        new = self.shares * [not need.earlier for need in query.needs]
        self._new = new / max(new.sum(), 1e-9) * bool(query.before)
        self._forms: dict[str, list[tuple[int, tuple[str, ...], float]]] = defaultdict(list)
        for at, need in enumerate(query.needs):
            for form, sureness in need.forms.items():
                self._forms[form[0]].append((at, form, sureness))
        self._names: dict[str, tuple[float, np.ndarray]] = {}
        # From the farthest that was looked at to the nearest, so that any embedder gives like figures.
        self.nearness = np.zeros(shelf.size)
        if cosines is not None:
            floor = float(np.sort(cosines)[-min(shelf.size, 250)])
            self.nearness = np.maximum(cosines - floor, 0) / max(float(cosines.max()) - floor, 1e-9)

    @cached_property
    def in_section(self) -> np.ndarray:
        """For each need and section, the strength of its strongest passage."""
        return np.asarray(np.maximum.reduceat(self.keywords.strengths, self.shelf.starts, axis=1))

    @cached_property
    def standing(self) -> np.ndarray:
        """A first guess at each passage's worth, as a share of the best one's."""
        rough = self.keywords.scores + 0.2 * self.keywords.coverages + 0.3 * self.nearness
        # Hundreds of monsters repeat the words of a rule.
        named = {entry for term in self._forms for entry in self.shelf.creatures.get(term, ())}
        rough[list(self.shelf.parts.block_at.keys() - named)] *= _UNNAMED_CREATURE
        return np.asarray(rough / max(rough.max(), 1e-9))

    @cached_property
    def _by_standing(self) -> np.ndarray:
        return np.argsort(-self.standing, kind="stable")

    def best(self, count: int) -> list[int]:
        return [int(entry) for entry in self._by_standing[:count]]

    def _found(self, present: Set[str]) -> Iterator[tuple[int, tuple[str, ...], float]]:
        for term in present & self._forms.keys():
            yield from (each for each in self._forms[term] if present >= set(each[1]))

    def met(self, found: Iterable[str]) -> np.ndarray:
        """For each need of the question, how surely these terms speak of it."""
        met = np.zeros(len(self.shares))
        for at, _, sureness in self._found(set(found)):
            met[at] = max(met[at], sureness)
        return met

    def said(self, name: str, lang: Lang) -> tuple[float, np.ndarray]:
        """How much of a name the question says, and the needs that the name meets."""
        if name not in self._names:
            index, parts = self.shelf.keywords, name_terms(name, lang)
            sure = dict.fromkeys(parts, 0.0)
            for _, form, sureness in self._found(parts):
                sure |= {term: max(sure[term], sureness) for term in form}
            worth = {term: index.rarity(index.count(term)) for term in parts}
            share = sum(worth[term] * sure[term] for term in parts) / max(sum(worth.values()), 1e-9)
            # "Armor Class (AC)" goes by its initials too.
            if (short := name.partition("(")[2].rstrip(")")).isupper() and self.met(terms(short, lang)).any():
                share = 1
            self._names[name] = share, self.met(terms(name, lang))
        return self._names[name]

    def titled(self, entry: int) -> np.ndarray:
        """The needs that a passage's name or heading meets."""
        names = self.shelf.name(entry), *self.shelf.path(entry)[-1:]
        return np.asarray(
            np.max([self.said(name, self.shelf.passages[entry].lang)[1] for name in names], axis=0)
        )

    def named_in(self, present: Set[str]) -> list[int]:
        """The entries whose whole name is among these terms."""
        places = defaultdict(list)
        for term in sorted(present):
            for name, entry in self.shelf.named.get(term, ()):
                if name <= present:
                    places[name].append(entry)
        return [entry for entries in places.values() if len(entries) <= _MOST_NAMESAKES for entry in entries]

    def named(self) -> list[int]:
        return self.named_in(
            {term for forms in self._forms.values() for _, form, _ in forms for term in form}
        )

    @cached_property
    def cited_before(self) -> int | None:
        book, _, place = self.query.cited_before.rpartition("#")
        return self.shelf.entry_of(place) if book == self.shelf.label else None

    def neighbours(self, entry: int) -> set[tuple[int, int]]:
        """The needs whose words stand side by side in a passage or its headings, two by two."""
        passage, near = self.shelf.passages[entry], set()
        for line in sentence_terms("\n".join((" ".join(passage.path[-2:]), passage.text)), passage.lang):
            hits = [(place, at) for place, term in enumerate(line) for at, _, _ in self._forms.get(term, ())]
            near |= {
                (at, other) for here, at in hits for there, other in hits if abs(here - there) <= _PAIR_REACH
            }
        return near

    def _pairs(self, entry: int) -> float:
        """The share of the question's neighbouring words that are neighbours here too."""
        worth = {(at, at + 1): min(pair) for at, pair in enumerate(pairwise(self.shares))}
        return float(
            sum(worth.get(pair, 0) for pair in self.neighbours(entry)) / max(sum(worth.values()), 1e-9)
        )

    def evidence(self, entry: int) -> Evidence:
        shelf, passage = self.shelf, self.shelf.passages[entry]
        lang, path, table = passage.lang, shelf.path(entry), shelf.parts.table(entry)
        name, in_name = self.said(shelf.name(entry), lang)
        heading, in_heading = self.said("".join(path[-1:]), lang)
        outer = [self.said(above, lang) for above in path[:-1] or ("",)]
        in_outer = np.max([met * (share >= WHOLE) for share, met in outer], axis=0)
        titled = np.maximum(self.titled(entry), in_outer)
        lines = sentence_terms(passage.text, lang)
        in_lines = np.array([self.met(line) for line in lines])
        section, mentions = self.in_section[:, shelf.section_number(entry)], self.keywords.mentions[:, entry]
        ranged = [entry in rows for rows in self._rows_for_figures]
        columns = max((self.said(column, lang)[0] for column in table.columns[1:]), default=0) if table else 0
        block = shelf.parts.block_at.get(entry)
        creature, in_creature = self.said(block.name if block else "", lang)
        place = max(heading, *(share for share, _ in outer))
        found = {
            "keywords": self.keywords.scores[entry],
            "behind_best": self.keywords.scores.max() - self.keywords.scores[entry],
            "coverage": self.keywords.coverages[entry],
            "rarest_missed": max(self.keywords.weights * (1 - mentions) * self.in_book, default=0),
            "section_keywords": self.shares @ section,
            "section_coverage": self.shares @ (section > 0),
            "best_sentence": max(in_lines @ self.shares),
            "best_sentence_with_title": max(np.maximum(in_lines, titled) @ self.shares),
            "beyond_title": max(in_lines @ (self.shares * (titled == 0))),
            "pairs": self._pairs(entry),
            "name": name,
            "name_whole": name >= WHOLE,
            "name_share": self.shares @ in_name * name,
            "name_unsaid": bool(shelf.name(entry)) and name < WHOLE / 2,
            "heading": heading,
            "heading_whole": heading >= WHOLE,
            "defined": max(name, heading * (not shelf.name(entry))) >= WHOLE and shelf.defines(entry),
            "heading_share": self.shares @ in_heading * heading,
            "outer_share": self.shares @ in_outer,
            "title_share": self.shares @ titled,
            "creature": creature,
            "creature_share": self.shares @ in_creature * creature,
            "creature_unsaid": bool(block) and creature < WHOLE,
            "opens_creature": bool(block and entry == block.entries[0]) * creature,
            "row": passage.row,
            "row_named": passage.row and name >= WHOLE,
            "column": columns,
            "column_of_named": columns * max(name, place),
            "in_range": any(ranged),
            "in_range_of_named": any(ranged) * max(place, columns),
            "figure_in_column": self._figure_in_column(entry),
            "columns_share": self.shares @ self.met(terms(" , ".join(table.columns), lang)) if table else 0,
            "namesakes": log1p(shelf.namesakes(entry)) / 3 * (1 - self.shares @ in_outer) ** 4,
            "out_of_range": bool(table and table.die) and not any(ranged),
            "opens_section": entry == shelf.starts[shelf.section_number(entry)],
            "length": log1p(len(passage.text) / 200),
            "figures": any(map(str.isdigit, passage.text)),
            "depth": len(path) / 5,
            "well_known": shelf.renown(entry),
            "particular": max(
                (self._particular(entry, depth) for depth in range(1, len(path) + 1)), default=0
            ),
        }
        if self.cosines is not None:
            own = shelf.own_section(entry)
            found |= {
                "nearness": self.nearness[entry],
                "nearest": self.nearness[entry] ** 4,
                "section_nearness": self.nearness[own.start : own.stop].max(),
                "nearness_across_languages": self.nearness[entry] * (lang != self.query.lang),
            }
        if self.query.before:
            found |= self._following(entry)
        return {name: float(value) for name, value in found.items() if value}

    def _following(self, entry: int) -> Evidence:
        """A follow-up swaps the subject, "and a dagger?", or asks more of it, "and two-handed?"."""
        shelf, needs, lang = self.shelf, self.query.needs, self.shelf.passages[entry].lang
        new_words = self._new @ self.keywords.mentions[:, entry]
        title = name_terms(shelf.called(entry), lang)
        in_title = {term for at, form, _ in self._found(title) if not needs[at].earlier for term in form}
        swaps = any(need.thing and not need.earlier and need.telling for need in needs)
        found = {
            "new_words": new_words,
            "new_name": self._new @ self.titled(entry),
            "new_name_whole": bool(title) and title <= in_title,
            "new_subject": swaps * (self._new @ self.titled(entry)),
        }
        if (before := self.cited_before) is not None:
            path = shelf.path(entry)
            shared = sum(one == other for one, other in zip(path, shelf.path(before), strict=False))
            namesake = shelf.name(entry) and shelf.name(entry) == shelf.name(before)
            same = entry == before or (bool(namesake) and entry not in shelf.parts.block_at)
            found |= {
                "as_before": entry == before,
                "same_subject": same * (not swaps),
                "same_subject_with_new_words": same * (not swaps) * new_words,
                "section_as_before": shelf.section_number(entry) == shelf.section_number(before),
                "headings_as_before": shared / max(len(path), 1),
            }
        return found

    @cached_property
    def figures(self) -> list[int]:
        return [need.number for need in self.query.needs if need.number is not None]

    @cached_property
    def _rows_for_figures(self) -> list[set[int]]:
        return [set(self.shelf.rows_for(number)) for number in self.figures]

    def _figure_in_column(self, entry: int) -> float:
        """How far the question names a column in which this row has its figure: "level 7"."""
        lang = self.shelf.passages[entry].lang
        return max(
            (
                self.said(column, lang)[0]
                for table, row in (self.shelf.parts.rows.get(entry, ()) if self.figures else ())
                for column, span in zip(table.columns, map(span_of, row.cells), strict=False)
                if span and any(span[0] <= number <= span[1] for number in self.figures)
            ),
            default=0,
        )

    @cached_property
    def in_book(self) -> np.ndarray:
        return np.asarray(self.keywords.mentions.any(axis=1))

    def _particular(self, entry: int, depth: int) -> float:
        """How far a heading is the name of one monster, class or item, that the question does not say."""
        name, lang = self.shelf.path(entry)[depth - 1], self.shelf.passages[entry].lang
        return self.shelf.self_naming(entry, depth) * (1 - min(1, self.said(name, lang)[0] / WHOLE))
