"""Finds the notes that a question or a moment is about: by their words, then by their meaning."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from math import log

from gm_assistant.engine.base import LANGS, Lang, Noun
from gm_assistant.engine.state import AnyFight
from gm_assistant.language.grammar import Spoken, capitalised
from gm_assistant.language.messages import message
from gm_assistant.language.yaml_text import read_yaml
from gm_assistant.progress import SILENT, Progress
from gm_assistant.rulebooks.words import clipped, terms, words
from gm_assistant.saves.story import Note, NoteKind
from gm_assistant.settings import shipped

# What a word counts for in a note's name, in its text, and in the name of the place where it was made.
_NAME, _TEXT, _PLACE = 3.0, 1.0, 1.5
# Notes that score this share of the best are given with it.
_CLOSE = 0.75
# By meaning: how many of the latest notes are compared, and the likeness from which one is taken.
_COMPARED, _ALIKE = 40, 0.45
_PROMPTED, _PROMPTED_CHARACTERS = 3, 200
_WRITTEN: tuple[NoteKind, ...] = ("fact", "secret", "prose")
# The share of a question's words that a note must hold to answer it unbidden.
_COVERED = 0.6
# Prose speaks of a place, then of those in it: so many lines are read on.
_READ_ON = 3
_ROOT = 4
_PROPER = re.compile(r"(?<=[\w,:] )[A-ZÀ-Ý][a-zà-ÿ]{2,}")


@cache
def _kinship() -> dict[str, frozenset[str]]:
    document = read_yaml(shipped("knowledge") / "common" / "story" / "kinship.yaml")
    return {gender: frozenset(text.split()) for gender, text in document.items()}


@lru_cache(maxsize=8192)
def _terms(text: str) -> frozenset[str]:
    """In both languages' stems: a name reads the same in either."""
    kept = " ".join(word for word in words(text) if all(terms(word, lang) for lang in LANGS))
    return frozenset(term for lang in LANGS for term in terms(kept, lang))


def _names(noun: Noun) -> frozenset[str]:
    return _terms(" ".join(dict.fromkeys((noun.fr, noun.en, *noun.aliases))))


def proper_words(name: str) -> tuple[str, ...]:
    """Each stands for the whole name, unless that is only a kind and a number."""
    if name[-1:].isdigit():
        return ()
    return tuple(word for word in name.split() if word[:1].isupper() and len(word) > 2)


def genders_in(text: str) -> set[str]:
    """Those that its words for people give away."""
    return {gender for gender in "mf" if set(words(text)) & _kinship()[gender]}


def _without_kin(question: str) -> str:
    return " ".join(word for word in words(question) if not any(word in kin for kin in _kinship().values()))


def _best(ranked: Sequence[tuple[float, Note]]) -> list[Note]:
    return [note for score, note in ranked[:3] if score >= _CLOSE * ranked[0][0]]


class Memory:
    def __init__(self, notes: Iterable[Note], lang: Lang) -> None:
        self.lang, every = lang, [note for note in notes if note.kind != "prose" or note.status != "struck"]
        # A note keeps its number when others are struck out.
        self.numbers = {note.id: n for n, note in enumerate((one for one in every if one.kind != "prose"), 1)}
        self.notes = {note.id: note for note in every if note.status != "struck"}

    def of_kind(self, *kinds: NoteKind) -> list[Note]:
        return [note for note in self.notes.values() if note.kind in kinds]

    def told(self, note: Note) -> str:
        """The note in a sentence or two."""
        lang, place = self.lang, self.notes.get(note.place or "")
        name = Spoken(note.name, lang)
        marks = [message(f"memory.{note.status}_{note.kind}", lang, name=name)] if note.status else []
        if place and place is not note:
            marks.append(Spoken(place.name, lang).bare)
        head = capitalised(str(name)) + (f" ({', '.join(marks)})" if marks else "")
        fields = (message("memory.entry", lang, name=key, text=value) for key, value in note.fields.items())
        text = " · ".join(filter(None, (" ".join(note.text[lang].split()) if note.text else "", *fields)))
        return message("memory.entry", lang, name=head, text=text) if text else head

    def bearing_on(self, text: str, count: int, kinds: Sequence[NoteKind] = ()) -> list[Note]:
        """By words alone, the best first and the latest among equals."""
        return [note for _, note in self._ranked(text, kinds)[:count]]

    def around(self, place_id: str | None, fight: AnyFight) -> list[str]:
        """For a prompt: the place, and what is known of those in the fight. Short, however long the game."""
        place, names = self.notes.get(place_id or ""), " ".join(one.name[self.lang] for one in fight.known())
        notes = [
            *([place] if place else []),
            *self.bearing_on(names, _PROMPTED, ("person", "fact", "secret")),
        ]
        return [clipped(self.told(note), _PROMPTED_CHARACTERS) for note in notes]

    def recall(self, question: str, *, somebody: bool, progress: Progress = SILENT) -> list[Note]:
        """What answers the question; then, of a person, what else is known of them."""
        genders, about = genders_in(question), _without_kin(question)
        pool = self.of_kind("person") if somebody else list(self.notes.values())
        pool = [one for one in pool if Spoken(one.name, self.lang).gender in (None, *(genders or "mf"))]
        ranked, ids = self._ranked(about), {one.id for one in pool}
        found = _best([pair for pair in ranked if pair[1].id in ids])
        if somebody:
            found = self._with_strangers(found, ranked, about, genders)
        found = found or (self._by_meaning(question, pool, progress) if _terms(about) else pool[-1:])
        if len(found) == 1 and found[0].kind in ("person", "place", "item"):
            found += self.bearing_on(Spoken(found[0].name, self.lang).bare, 3, ("fact", "secret"))
        return found

    def answering(self, question: str) -> list[Note]:
        """The notes that hold most of the question's words. Usually none."""
        about = _without_kin(question)
        return _best([pair for pair in self._ranked(about) if self._cover(pair[1], about) >= _COVERED])

    def _cover(self, note: Note, text: str) -> float:
        held, asked = {term for term, _ in self._weights(note)}, list(filter(None, map(_terms, words(text))))
        # The stemmer leaves « vend » and « vendu » apart.
        held |= {term[:_ROOT] for term in held}
        return sum(any(stem in held or stem[:_ROOT] in held for stem in stems) for stems in asked) / max(
            len(asked), 1
        )

    def _with_strangers(
        self, people: list[Note], ranked: list[tuple[float, Note]], about: str, genders: set[str]
    ) -> list[Note]:
        """Somebody may only have been written of. They come first where they fit the question better."""
        written = [pair for pair in ranked if pair[1].kind in _WRITTEN]
        lines = self.of_kind("prose")
        after = {one.id: lines[n + 1 : n + 1 + _READ_ON] for n, one in enumerate(lines)}
        strangers = _best([pair for pair in written if self._has_stranger(pair[1], genders)])
        if not people:
            best = _best(written)
            if strangers and self._cover(strangers[0], about) >= self._cover(best[0], about):
                return strangers
            later = (one for note in best for one in after.get(note.id, ()) if one.place == note.place)
            return (
                [*best[:1], *[one for one in later if self._has_stranger(one, genders)][:1]] if best else []
            )
        first = people[0]
        if not strangers or _terms(about) & _terms(" ".join(proper_words(first.name.fr))):
            return people
        lead = self._cover(strangers[0], about) - self._cover(first, about)
        surer = genders & genders_in(strangers[0].name[self.lang]) and not first.name.gender
        return people if lead < 0 else [*strangers, *people] if lead or surer else [*people, *strangers]

    @cached_property
    def _known(self) -> set[str]:
        return {term for one in self.of_kind("person", "place") for term in _names(one.name)}

    def _has_stranger(self, note: Note, genders: set[str]) -> bool:
        """Whether it speaks of such a person, other than those who have a note of their own."""
        text = note.name[self.lang]
        named, told = list(filter(None, map(_terms, _PROPER.findall(text)))), genders_in(text)
        if genders and told and not genders & told:
            return False
        return any(not name & self._known for name in named) if named else bool(told)

    def _ranked(self, text: str, kinds: Sequence[NoteKind] = ()) -> list[tuple[float, Note]]:
        asked, notes = _terms(text), self.of_kind(*kinds) if kinds else list(self.notes.values())
        weights = [{term: weight for term, weight in self._weights(note) if term in asked} for note in notes]
        spread = Counter(term for found in weights for term in found)
        scores = (
            sum(w * log(2 + len(notes) / spread[term]) for term, w in found.items()) for found in weights
        )
        scored = [(score, note) for score, note in zip(scores, notes, strict=True) if score]
        return sorted(scored, key=lambda pair: pair[0])[::-1]

    def _weights(self, note: Note) -> Iterable[tuple[str, float]]:
        """The heaviest last."""
        place = self.notes.get(note.place or "")
        yield from ((term, _TEXT) for lang in LANGS if note.text for term in _terms(note.text[lang]))
        yield from ((term, _TEXT) for term in (_terms(place.text[self.lang]) if place and place.text else ()))
        yield from ((term, _TEXT) for field in note.fields.items() for term in _terms(" ".join(field)))
        yield from ((term, _PLACE) for term in (_names(place.name) if place else ()))
        named = note.kind in ("person", "place", "item")
        yield from ((term, _NAME if named else _TEXT) for term in _names(note.name))

    def _by_meaning(self, question: str, pool: Sequence[Note], progress: Progress) -> list[Note]:
        from gm_assistant.models.embedder import load_embedder

        candidates = [note for note in pool if note.kind != "prose"][-_COMPARED:]
        embedder = load_embedder(progress) if candidates else None
        if embedder is None:
            return []
        asked, *vectors = embedder.embed([question, *map(self.told, candidates)])
        likeness, best = max((float(asked @ vector), rank) for rank, vector in enumerate(vectors))
        return [candidates[best]] if likeness >= _ALIKE else []
