"""Finds the notes that a question or a moment is about: by their words, then by their meaning."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from math import log
from typing import get_args

from gm_assistant.engine.base import LANGS, Lang, Noun
from gm_assistant.engine.state import AnyFight
from gm_assistant.progress import SILENT, Progress
from gm_assistant.rulebooks.words import clipped, sentences, terms, words
from gm_assistant.saves.notebook import Named, Notebook
from gm_assistant.saves.story import NOTE_KINDS, Note, NoteKind
from gm_assistant.settings import shipped
from gm_assistant.story.oracle_questions import holds, spans
from gm_assistant.story.trackers import bare
from gm_assistant.text.grammar import Spoken, capitalised
from gm_assistant.text.messages import message
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.text.words import small_words, split_line, without_article, words_of
from gm_assistant.text.yaml_text import read_yaml

# What a word counts for in a note's name, in its text, and in the name of the place where it was made.
_NAME, _TEXT, _PLACE = 3.0, 1.0, 1.5
# Notes that score this share of the best are given with it.
_CLOSE = 0.75
# By meaning: how many of the latest notes are compared, and the likeness from which one is taken.
_COMPARED, _ALIKE = 40, 0.45
_PROMPTED, _PROMPTED_CHARACTERS = 3, 200
# How many notes are read: for a question, for the names in a line, and for a draw.
_SHORTLIST, _NAMED, _LATELY = 20, 8, 40
_WRITTEN: tuple[NoteKind, ...] = ("fact", "secret", "prose")
_STATING: tuple[NoteKind, ...] = ("person", "place", "item", "fact", "secret")
_AGES = ("young", "old")
# The share of a question's words that a note must hold to answer it unbidden.
_COVERED = 0.6
# Prose speaks of a place, then of those in it: so many lines are read on.
_READ_ON = 3
_ROOT = 4
_BEFORE_SON = ("s", "the", "my", "your", "his", "her", "our", "their", "whose")
_PROPER = re.compile(r"(?<=[\w,:] )[A-ZÀ-Ý][a-zà-ÿ]{2,}")


@cache
def _kinship() -> dict[str, frozenset[str]]:
    document = read_yaml(shipped("knowledge") / "common" / "story" / "kinship.yaml")
    return {gender: frozenset(text.split()) for gender, text in document.items()}


@lru_cache(maxsize=8192)
def _stems(word: str) -> frozenset[str]:
    """In both languages: a name reads the same in either."""
    return frozenset(term for lang in LANGS for term in terms(word, lang))


@lru_cache(maxsize=8192)
def _telling(text: str) -> tuple[str, ...]:
    """The words that are small in neither language, and "son" where it stands as the English noun."""
    said = ["", *words(text), ""]
    return tuple(
        word
        for before, word, after in zip(said, said[1:], said[2:], strict=False)
        if all(terms(word, lang) for lang in LANGS)
        or (word == "son" and (before in _BEFORE_SON or after in ("", "of")))
    )


def _terms(text: str) -> frozenset[str]:
    return frozenset[str]().union(*map(_stems, _telling(text)))


def called_in(line: str, names: Mapping[str, Noun]) -> list[str]:
    """The ids of those whom the line names for sure. « Un mur en pierre » does not name Pierre."""
    said = [one for one in split_line(line) if one.is_word]
    plain, found = [one.word for one in said], []
    for span, (named, *namesakes), fit in Lexicon(names).among(plain):
        first, name = span[0], names[named].fr
        is_proper = len(span) == 1 and plain[first] in words_of(" ".join(proper_words(name)))
        # Whoever types no capitals calls "Odo the Lame" by his first name.
        as_noun = said[first].typed.islower() and (
            spans("before_noun", plain[:first][-1:]) or plain[first] != words_of(name)[0]
        )
        as_verb = spans("whether", [plain[first]]) and spans("after_auxiliary", plain[first + 1 : first + 2])
        common = is_proper and (as_noun or as_verb)
        found += [named] * (not (common or namesakes) and fit != Fit.TYPO)
    return list(dict.fromkeys(found))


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


def _without_kin(question: str, *kinds: str) -> str:
    kin = frozenset[str]().union(*(_kinship()[kind] for kind in kinds or _kinship()))
    return " ".join(word for word in words(question) if word not in kin)


def _best(ranked: Sequence[tuple[float, Note]]) -> list[Note]:
    return [note for score, note in ranked[:3] if score >= _CLOSE * ranked[0][0]]


class Memory:
    """The save's index draws up a shortlist for each question, so that none costs more as the story grows."""

    def __init__(self, notebook: Notebook, lang: Lang) -> None:
        self.notebook, self.lang = notebook, lang
        # What the line being played has changed, and what has been looked up by id.
        self._unsaved: dict[str, Note] = {}
        self._fetched: dict[str, Note | None] = {}
        self._known: dict[str, bool] = {}

    def keep(self, note: Note) -> None:
        """Until it is saved, `note` and `named_in` know of it."""
        self._unsaved[note.id] = note

    def note(self, note_id: str | None) -> Note | None:
        if note_id is None:
            return None
        self._fetch([note_id])
        return self._unsaved.get(note_id) or self._fetched[note_id]

    def of_kind(self, *kinds: NoteKind) -> list[Note]:
        """All of them, however many."""
        return self.notebook.latest(kinds)

    def lately(self, kind: NoteKind) -> list[Note]:
        """The latest that are still in play, then the latest that are not."""
        latest = self.notebook.latest
        return [*latest([kind], _LATELY, [""]), *latest([kind], _LATELY, ["dead", "gone"])]

    def named_in(self, text: str, kind: Named) -> dict[str, Note]:
        """By id, those whose name may be in the text."""
        # Too many names hold an article or an "of" for it to point to one.
        common = {*small_words("articles"), "de", "of"}
        telling = " ".join(word for word in text.split() if word.lower() not in common) or text
        found = {one.id: one for one in self.notebook.named(kind, telling, _NAMED)}
        return found | {one.id: one for one in self._unsaved.values() if one.kind == kind}

    def called(self, kind: Named, words: str) -> Note | None:
        """The one note that the words name, with nothing left over."""
        notes, said = self.named_in(words, kind), self._plain(Noun.of(words))
        exact = [one for one in notes.values() if self._plain(one.name) == said]
        mentions = Lexicon({one.id: one.name for one in notes.values()}).find(said)
        whole = (one for one in mentions if (one.start, one.end) == (0, len(said)) and one.fit != Fit.TYPO)
        ids = [note_id for one in whole for note_id in one.ids]
        return exact[-1] if exact else notes[ids[0]] if len(ids) == 1 else None

    def is_taken(self, kind: Named, name: str, but: str = "") -> bool:
        """Whether it is the whole name of some note other than `but`."""
        said = self._plain(Noun.of(name))
        return any(
            self._plain(one.name) == said for one in self.named_in(name, kind).values() if one.id != but
        )

    def _plain(self, name: Noun) -> str:
        return " ".join(words_of(bare(Spoken(name, self.lang).bare)))

    def people_in(self, line: str) -> list[Note]:
        people = self.named_in(line, "person")
        return [people[one] for one in called_in(line, {key: one.name for key, one in people.items()})]

    def addressed_in(self, line: str) -> Note | None:
        """The person whose name, set off by a comma, opens or closes the line."""
        parts = re.split("[,:]", line.strip(' ?!.«»“”"'))
        calls = (parts[0], parts[-1]) if len(parts) > 1 else ()
        return next(filter(None, (self.called("person", one.strip()) for one in calls)), None)

    def place_meant(self, words: str) -> Note | None:
        """The place so named, or the only one whose name and description hold all the words."""
        if named := self.called("place", words):
            return named
        said, lang = set(words_of(bare(words))), self.lang
        fitting = [
            one
            for one in self.shortlist(words, ["place"])
            if said <= set(words_of(f"{one.name[lang]} {one.text[lang] if one.text else ''}"))
        ]
        return fitting[0] if said and len(fitting) == 1 else None

    def shortlist(self, text: str, kinds: Sequence[NoteKind] = ()) -> list[Note]:
        """Those that may share a word with the text, by themselves or by their place."""
        starts = [word[: min(_ROOT, *map(len, stems))] for word in _telling(text) if (stems := _stems(word))]
        notes = self.notebook.holding(starts, kinds or NOTE_KINDS, _SHORTLIST)
        self._fetch([one.place for one in notes if one.place])
        return notes

    def number_of(self, note: Note) -> int:
        return self.notebook.numbers([note.id])[note.id]

    def _fetch(self, ids: Sequence[str]) -> None:
        missing = [one for one in ids if one not in self._fetched]
        self._fetched |= dict.fromkeys(missing) | {one.id: one for one in self.notebook.with_ids(missing)}

    def told(self, note: Note) -> str:
        """The note in a sentence or two."""
        lang, place = self.lang, self.note(note.place)
        name = Spoken(note.name, lang)
        marks = [message(f"memory.{note.status}_{note.kind}", lang, name=name)] if note.status else []
        if place and place.id != note.id:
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
        place, names = self.note(place_id), " ".join(one.name[self.lang] for one in fight.known())
        notes = [
            *([place] if place else []),
            *self.bearing_on(names, _PROMPTED, ("person", "fact", "secret")),
        ]
        return [clipped(self.told(note), _PROMPTED_CHARACTERS) for note in notes]

    def recall(self, question: str, *, somebody: bool, progress: Progress = SILENT) -> list[Note]:
        """What answers the question; then, of a person, what else is known of them."""
        genders, about = genders_in(question), _without_kin(question)
        kinds: Sequence[NoteKind] = ("person",) if somebody else NOTE_KINDS

        def fits(note: Note) -> bool:
            return note.kind in kinds and Spoken(note.name, self.lang).gender in (None, *(genders or "mf"))

        if somebody and (related := self._related(question)) is not None:
            return related
        ranked = self._ranked(about)
        people = [pair for pair in ranked if fits(pair[1])]
        described = self._described(question, [note for _, note in people]) if somebody else []
        found = _best([pair for pair in people if pair[1] in described] or people)
        if somebody:
            found = self._with_strangers(found, ranked, about, genders)
        if not found:
            latest = self.notebook.latest([kind for kind in kinds if kind != "prose"], _COMPARED)
            if _terms(about):
                found = self._by_meaning(question, list(filter(fits, latest)), progress)
            else:
                found = self._only_by_kind(
                    question, list(filter(fits, [*self.shortlist(question, kinds), *latest]))
                )
        if len(found) == 1 and found[0].kind in ("person", "place", "item"):
            found += self.bearing_on(Spoken(found[0].name, self.lang).bare, 3, ("fact", "secret"))
        return found

    def _related(self, question: str) -> list[Note] | None:
        """For "Agnes's son" or « la fille d'Odo », who is not Agnes or Odo. None for any other question."""
        said = words_of(question)
        owners = {one.id: one.name for one in self.people_in(question)}
        for span, _, _ in Lexicon(owners).among(said):
            before, after = said[: span.start], said[span.stop :]
            owns = after[:1] == ("s",) or any(at[-1] == span.start - 1 for at in spans("of", before))
            others = {*_telling(" ".join(before)), *_telling(" ".join(after))}
            if owns and others - _kinship()["any"]:
                return self.holding_all(_without_kin(question, "any"), ("person", *_WRITTEN))[:_READ_ON]
        return None

    def _described(self, question: str, people: Sequence[Note]) -> list[Note]:
        """Those whom their own note calls a boy or a woman, as the question does; or else one of that age."""
        kin = set(words(question)) & (_kinship()["m"] | _kinship()["f"])
        texts = [(one, f"{one.name[self.lang]} {one.text[self.lang] if one.text else ''}") for one in people]
        return [one for one, text in texts if kin & set(words(text))] or [
            one for one, text in texts if any(holds(age, question) and holds(age, text) for age in _AGES)
        ]

    def _only_by_kind(self, question: str, notes: Sequence[Note]) -> list[Note]:
        """For "the boy" or "the woman", with no more to go by: the latest, unless that is a guess."""
        if described := self._described(question, notes):
            return described[-1:]
        if any(holds(age, question) for age in _AGES):
            return []
        if not genders_in(question) or len({one.id for one in notes}) == 1:
            return list(notes[-1:])
        return [one for one in notes if Spoken(one.name, self.lang).gender][-1:]

    def holding_all(self, text: str, kinds: Sequence[NoteKind]) -> list[Note]:
        """Those whose own words, not their place's, hold every telling word of it. The best first."""
        return [
            note
            for _, note in self._ranked(text, kinds)
            if self._cover(note.model_copy(update={"place": None}), text) == 1
        ]

    def stating(self, question: str) -> list[Note]:
        """Those of which one sentence holds all that a question asks."""
        asked = list(map(_stems, _telling(question)))
        notes = self.holding_all(question, _STATING) if len(asked) > 1 else []
        return [one for one in notes if self._states(one, asked)]

    def _states(self, note: Note, asked: Sequence[frozenset[str]]) -> bool:
        name = note.name[self.lang]
        if note.kind in _WRITTEN:
            # An oracle's answer holds only for its very question.
            told = [] if "?" in name else sentences(name)
            return any(all(stems & _terms(one) for stems in asked) for one in told)
        rest = [stems for stems in asked if stems.isdisjoint(_names(note.name))]
        told = [*sentences(note.text[self.lang] if note.text else ""), *map(" ".join, note.fields.items())]
        return 0 < len(rest) < len(asked) and any(all(stems & _terms(one) for stems in rest) for one in told)

    def mentioning(self, name: str) -> list[Note]:
        """All that may hold a word of the name, however many."""
        return self.notebook.holding(words_of(without_article(name)), get_args(NoteKind), -1)

    def answering(self, question: str) -> list[Note]:
        """The notes that hold most of the question's words. Usually none."""
        about = _without_kin(question)
        return _best([pair for pair in self._ranked(about) if self._cover(pair[1], about) >= _COVERED])

    def _cover(self, note: Note, text: str) -> float:
        held, asked = {term for term, _ in self._weights(note)}, list(map(_stems, _telling(text)))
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
        strangers = _best([pair for pair in written if self._has_stranger(pair[1], genders)])
        if not people:
            best = _best(written)
            if strangers and self._cover(strangers[0], about) >= self._cover(best[0], about):
                return strangers
            later = (
                one
                for note in best
                if note.kind == "prose"
                for one in self.notebook.prose_after(note.id, _READ_ON)
                if one.place == note.place
            )
            return (
                [*best[:1], *[one for one in later if self._has_stranger(one, genders)][:1]] if best else []
            )
        first = people[0]
        if not strangers or _terms(about) & _terms(" ".join(proper_words(first.name.fr))):
            return people
        lead = self._cover(strangers[0], about) - self._cover(first, about)
        surer = genders & genders_in(strangers[0].name[self.lang]) and not first.name.gender
        return people if lead < 0 else [*strangers, *people] if lead or surer else [*people, *strangers]

    def _is_known(self, name: str) -> bool:
        if name not in self._known:
            notes = (one for kind in get_args(Named) for one in self.notebook.named(kind, name, 1))
            self._known[name] = any(notes)
        return self._known[name]

    def _has_stranger(self, note: Note, genders: set[str]) -> bool:
        """Whether it speaks of such a person, other than those who have a note of their own."""
        text = note.name[self.lang]
        named, told = list(filter(_terms, _PROPER.findall(text))), genders_in(text)
        if genders and told and not genders & told:
            return False
        return not all(map(self._is_known, named)) if named else bool(told)

    def _ranked(self, text: str, kinds: Sequence[NoteKind] = ()) -> list[tuple[float, Note]]:
        asked, notes = _terms(text), self.shortlist(text, kinds)
        weights = [{term: weight for term, weight in self._weights(note) if term in asked} for note in notes]
        spread = Counter(term for found in weights for term in found)
        scores = (
            sum(w * log(2 + len(notes) / spread[term]) for term, w in found.items()) for found in weights
        )
        scored = [(score, note) for score, note in zip(scores, notes, strict=True) if score]
        return sorted(scored, key=lambda pair: pair[0])[::-1]

    def _weights(self, note: Note) -> Iterable[tuple[str, float]]:
        """The heaviest last."""
        place = self.note(note.place)
        yield from ((term, _TEXT) for lang in LANGS if note.text for term in _terms(note.text[lang]))
        yield from ((term, _TEXT) for term in (_terms(place.text[self.lang]) if place and place.text else ()))
        yield from ((term, _TEXT) for field in note.fields.items() for term in _terms(" ".join(field)))
        yield from ((term, _PLACE) for term in (_names(place.name) if place else ()))
        named = note.kind in ("person", "place", "item")
        yield from ((term, _NAME if named else _TEXT) for term in _names(note.name))

    def _by_meaning(self, question: str, candidates: Sequence[Note], progress: Progress) -> list[Note]:
        from gm_assistant.models.embedder import load_embedder

        embedder = load_embedder(progress) if candidates else None
        if embedder is None:
            return []
        asked, *vectors = embedder.embed([question, *map(self.told, candidates)])
        likeness, best = max((float(asked @ vector), rank) for rank, vector in enumerate(vectors))
        return [candidates[best]] if likeness >= _ALIKE else []
