"""Finds the notes that a question or a moment is about: by their words, then by their meaning."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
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
        text = " ".join(note.text[lang].split()) if note.text else ""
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
        said, kinship = set(words(question)), _kinship()
        genders = [gender for gender in "mf" if said & kinship[gender]]
        about = " ".join(word for word in words(question) if not any(word in kin for kin in kinship.values()))
        pool = self.of_kind("person") if somebody else list(self.notes.values())
        pool = [one for one in pool if Spoken(one.name, self.lang).gender in (None, *(genders or "mf"))]
        ranked = [(score, note) for score, note in self._ranked(about) if note in pool]
        if not ranked and somebody:
            ranked = self._ranked(about, ("fact", "secret", "prose"))
        found = [note for score, note in ranked[:3] if score >= _CLOSE * ranked[0][0]]
        found = found or (self._by_meaning(question, pool, progress) if _terms(about) else pool[-1:])
        if len(found) == 1 and found[0].kind in ("person", "place", "item"):
            found += self.bearing_on(Spoken(found[0].name, self.lang).bare, 3, ("fact", "secret"))
        return found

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
