"""Marked prose as clauses, each a run of concepts and of the fighters whom it names or stands for."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from gm_assistant.narrate.fact_check.words import MARK, Words

# The fighters that a name or a pronoun could be.
Who = frozenset[str]

NAME, GUESS = "name", "guess"
_ENDS = ".!?"
_VERBS = {"touches", "wounds", "kills", "fells", "floors", "misses", "avoids"}
_OWNED = ("weapon", "body", "guard", "cloth")


@dataclass(frozen=True, slots=True)
class Token:
    # A word list's name; for a fighter, NAME or GUESS.
    concept: str
    start: int
    end: int
    who: Who = frozenset()
    # Denied, only tried, or part of a comparison.
    unreal: bool = False


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    # The word or the stop that brings it in.
    joint: str
    tokens: tuple[Token, ...]
    # Who it is about, and whether by way of something of theirs: "", or a concept such as `weapon`.
    subject: Token | None
    through: str

    @property
    def opens_sentence(self) -> bool:
        return self.joint in _ENDS

    def asserts(self, concept: str) -> Token | None:
        return next((token for token in self.tokens if token.concept == concept and not token.unreal), None)


def sentences_of(text: str) -> list[str]:
    parts = re.split(r"(?<=[.!?])[\s»\"”]+", text)
    return [sentence for sentence in parts if re.search(rf"\w|{MARK}", sentence)]


class ClauseReader:
    """Reads one narration. `bearers` gives the fighters of a mark, and `genders` those that are known."""

    def __init__(self, words: Words, bearers: Callable[[str], Who], genders: Mapping[str, str | None]):
        self._words, self._bearers, self._genders = words, bearers, genders
        # Subjects and other mentions so far, the latest last.
        self._subjects: list[Who] = []
        self._named: list[Who] = []

    def read(self, text: str) -> list[Clause]:
        clauses: list[Clause] = []
        for joint, part in self._parts(text):
            tokens = self._tokens(part)
            subject, through = self._subject(part, joint, tokens, clauses[-1] if clauses else None)
            clauses.append(Clause(part, joint, tokens, subject, through))
            self._named += [token.who for token in tokens if token.concept == NAME]
            if subject:
                self._subjects.append(subject.who)
        return clauses

    def _parts(self, text: str) -> Iterator[tuple[str, str]]:
        start, joint = 0, "."
        for cut in re.finditer(rf"[,;:()!?.]| - |{self._words['breaks'].pattern}", text + "."):
            part = text[start : cut.start()].strip(' «»"“”')
            if part:
                yield joint, part
            if part or joint in (",", "and", "et") or cut[0] in _ENDS:
                joint = cut[0]
            start = cut.end()

    def _tokens(self, text: str) -> tuple[Token, ...]:
        words = self._words
        unreal: set[int] = set()
        for doubt in words["unreal"].finditer(text):
            # In "nearly kills him with a cut", the cut is real.
            end = words["means"].search(text, doubt.end())
            unreal.update(range(doubt.end(), end.start() if end else len(text)))
        tokens = [
            Token(concept, match.start(), match.end(), unreal=match.start() in unreal)
            for concept in words.listed("concepts")
            for match in words[concept].finditer(text)
        ]
        tokens += [Token(NAME, m.start(), m.end(), self._bearers(m[0])) for m in re.finditer(MARK, text)]
        for pronouns, gender in (("he", "m"), ("she", "f")):
            for match in words[pronouns].finditer(text):
                tokens += self._pronoun(
                    match, gender, [t.who for t in tokens if t.concept == NAME and t.end <= match.start()]
                )
        return tuple(sorted(tokens, key=lambda token: (token.start, token.end, token.concept)))

    def _pronoun(self, match: re.Match[str], gender: str, just_named: list[Who]) -> list[Token]:
        """Certain if one fighter so far has that gender; else, for a subject, the last subject who has."""

        def fits(who: Who) -> bool:
            return any((self._genders.get(fighter) or "m") == gender for fighter in who)

        fitting = list(filter(fits, (*self._named, *just_named, *self._subjects)))
        alone = len(set(fitting)) == 1 and len({*self._named, *just_named}) > 1
        if alone and not self._words["it_too"].fullmatch(match[0]):
            return [Token(NAME, match.start(), match.end(), fitting[-1])]
        return (
            [Token(GUESS, match.start(), match.end(), fitting[-1])] if fitting and not match.start() else []
        )

    def _subject(
        self, text: str, joint: str, tokens: tuple[Token, ...], last: Clause | None
    ) -> tuple[Token | None, str]:
        words = self._words
        if words["relative"].fullmatch(joint) or words["the_latter"].match(text):
            if (
                self._named
                and last
                and (
                    joint in _ENDS
                    or re.search(rf"{MARK}( \w+)?$", last.text)
                    or not words["relative"].fullmatch(joint)
                )
            ):
                owned = next((t.concept for t in tokens[:2] if t.concept in _OWNED), "thing")
                return Token(NAME, 0, 0, self._named[-1]), owned if words["whose"].fullmatch(joint) else ""
            return None, "thing"
        if head := words["owner_first"].match(text):
            fighter = next((t for t in tokens if t.who and t.start < head.end()), None)
            owned = next((t.concept for t in tokens if t.concept in _OWNED and t.start < head.end()), "thing")
            return fighter, owned
        first = next((token for token in tokens if token.who), None)
        if first and (not first.start or words["lead_in"].fullmatch(text[: first.start].strip())):
            return first, ""
        if not first and (words["he"].match(text) or words["she"].match(text)):
            # Somebody who has not been named yet.
            return None, ""
        # French "l'achève" is a verb with its object, though it opens like a noun.
        opening = {token.concept for token in tokens if token.start <= 3}
        continues = (
            joint not in _ENDS
            and opening & _VERBS
            and opening.isdisjoint(_OWNED)
            and words["clitic"].match(text)
        )
        if not continues and (noun := words["noun_first"].match(text)):
            kinds = (*_OWNED, "person")
            return None, next(
                (t.concept for t in tokens if t.concept in kinds and t.start <= noun.end() + 8), "thing"
            )
        return (last.subject, last.through) if last and joint not in f"{_ENDS};:" else (None, "")
