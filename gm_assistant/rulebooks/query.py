"""A question as the search sees it: the things that it asks about, each with the words that may say it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from gm_assistant.engine.base import LANGS, Lang
from gm_assistant.rulebooks.shelves import CardShelf, Searchable, Shelf
from gm_assistant.rulebooks.words import guess_lang, listed, matches, plain, terms, word_lists, words
from gm_assistant.text.folding import fold
from gm_assistant.text.fuzzy import near_words
from gm_assistant.text.words import WORD, number_of, stem

_SYNONYM = 0.75
_MISSPELT = 0.7
_CHATTER = 0.25
_NUMBER = 0.5
# The strength of a figure in the row whose range holds it.
_IN_RANGE = 0.8
_MOST_CLAUSES = 3
# Where the French "de" and "des" can only be dice that lost their accent.
_DICE = re.compile(
    r"\b((?:quels?|quelques|combien de|nombre de|de|des|du|les?|aux?|ses|mes|tes|son|mon|ton|chaque|\d+)"
    r" |(?:un|deux|trois|comme) (?=des? *(?:$|[?,.!]|a \d|de |en |pour |ou )))de(s?)\b"
)


@dataclass
class Need:
    word: str
    # How much it matters that a passage speaks of it.
    importance: float
    # The ways of saying it, each one term or several, and how surely each means the same.
    forms: dict[tuple[str, ...], float] = field(default_factory=dict)
    # It follows an article.
    thing: bool = False
    # The vocabulary knows it, so a book that lacks all its forms truly lacks the idea.
    glossed: bool = False
    # It comes from the question that this one follows.
    earlier: bool = False
    # What it stands for, if it is a figure: "45", "5th", "three".
    number: int | None = None
    # Among the words of the question.
    place: int = 0

    @property
    def telling(self) -> bool:
        """As against chatter, or a figure."""
        return self.importance >= 0.7


class KnownName(NamedTuple):
    said: str
    places: range
    # Its terms, in each way that a book may write it.
    forms: tuple[tuple[str, ...], ...]


@dataclass
class Query:
    # Spelt one way however it was typed, so that accents and capitals change nothing.
    text: str
    lang: Lang
    needs: list[Need]
    # The well-known spells, monsters and the like that it names, which a given book may lack.
    names: tuple[KnownName, ...] = ()
    # The questions that it leans on, oldest first, and the citation that answered the last of them.
    before: tuple[str, ...] = ()
    cited_before: str = ""


@dataclass
class KeywordMatch:
    """A query against one shelf."""

    # For each need, how much it tells entries apart.
    weights: np.ndarray
    # For each need and entry, from 0 to 1: how much the entry is about it, and whether it mentions it.
    strengths: np.ndarray
    mentions: np.ndarray

    @cached_property
    def scores(self) -> np.ndarray:
        return np.asarray(self.weights @ self.strengths / max(self.weights.sum(), 1e-9))

    @cached_property
    def coverages(self) -> np.ndarray:
        return np.asarray(self.weights @ self.mentions / max(self.weights.sum(), 1e-9))


def parse_query(question: str, default: Lang, shelves: Sequence[Shelf]) -> Query:
    folded = fold(question)
    lang = guess_lang(folded, default)
    shorthand = word_lists()["shorthand"][lang]
    folded = WORD.sub(lambda word: fold(shorthand.get(word[0], word[0])), folded)
    text = _with_accents(folded, shelves, "ca" in WORD.findall(question.lower())) if lang == "fr" else folded
    said = words(text)
    needs = {
        at: Need(word, _importance(word, lang), {(stem(word, lang),): 1.0}, place=at)
        for at, word in enumerate(said)
        if word not in listed("stop", lang)
    }
    names: list[KnownName] = []
    spans = [word.span() for word in WORD.finditer(text)]
    with_books = not all(isinstance(shelf, CardShelf) for shelf in shelves)
    for start, stop, synonyms in matches(said, lang, glossary=with_books):
        if (forms := [phrase.terms for phrase in synonyms if phrase.is_name]) and not (
            names and stop <= names[-1].places.stop
        ):
            names = [name for name in names if name.places.start != start]
            names.append(
                KnownName(text[spans[start][0] : spans[stop - 1][1]], range(start, stop), tuple(forms))
            )
        inside = [at for at in range(start, stop) if at in needs]
        if not inside and stop - start > 1:
            needs[start], inside = Need(" ".join(said[start:stop]), _CHATTER, place=start), [start]
        for at in inside:
            needs[at].glossed = True
            for phrase in synonyms:
                needs[at].forms.setdefault(phrase.terms, _SYNONYM)
        if inside and stop - start > 1:
            # The words of a phrase are one idea between them.
            for at in inside:
                needs[at].importance = max(1 / len(inside), min(needs[at].importance, 0.7))
    cast = {name for shelf in shelves for name in shelf.cast}
    for at, need in sorted(needs.items()):
        # "A frag grenade", « une armure carapace »: the second word is part of the name.
        named = [word in listed("articles", lang) for word in said[max(at - 2, 0) : at]]
        need.thing = any(named[-1:]) or (any(named) and at - 1 in needs)
        if need.word in cast and not any((stem(need.word, lang)) in shelf.keywords for shelf in shelves):
            need.importance = _CHATTER
        _add_spellings(need, lang, shelves)
        need.number = _number(need.word, lang)
    distinct = {next(iter(need.forms), ()): need for need in reversed(needs.values()) if need.forms}
    return Query(text, lang, list(reversed(distinct.values())), tuple(names))


def plain_query(text: str, lang: Lang) -> Query:
    """Of a text that is in a book's words already."""
    counts = Counter(terms(text, lang))
    return Query(text, lang, [Need(term, min(count, 2), {(term,): 1.0}) for term, count in counts.items()])


def clauses(query: Query) -> list[str]:
    """The parts of a question that may each call for a rule of their own. A simple question has none."""
    telling = {need.word for need in query.needs if need.telling and need.number is None}
    parts = [""]
    links = (f" {word} " for lang in LANGS for word in listed("between_clauses", lang))
    for piece in re.split("|".join(("[,;.?!:] ", *links)), query.text):
        if len(telling.intersection(words(parts[-1]))) > 1 and telling.intersection(words(piece)):
            parts.append("")
        parts[-1] = f"{parts[-1]} {piece}".strip()
    return parts[-_MOST_CLAUSES:] if parts[1:] and not query.before else []


def _number(word: str, lang: Lang) -> int | None:
    figure = word.rstrip(ascii_lowercase)
    number = number_of(figure or word, lang)
    # "One" is too often not a figure.
    return None if number == 1 and not figure else number


def _importance(word: str, lang: Lang) -> float:
    if word in listed("chatter", lang):
        return _CHATTER
    return _NUMBER if word.isdigit() else 1.0


def _is_armour_class(ca: re.Match[str]) -> bool:
    before, after = words(ca.string[: ca.start()]), words(ca.string[ca.end() :])
    lists = word_lists()["armour_class"]
    opens = not before and set(after[:1]) <= set(lists["before"].split())
    return (
        opens or bool(set(before[-1:]) & set(lists["after"].split())) or (before[-1:] == ["et"] and not after)
    )


def _with_accents(folded: str, shelves: Sequence[Shelf], bare_ca: bool) -> str:
    common = {plain(word): word for word in word_lists()["accents"].split()}

    def restored(found: re.Match[str]) -> str:
        word = found[0]
        if word == "ca":
            return "CA" if bare_ca and _is_armour_class(found) else "ça"
        if len(word) < 4:
            return word
        spellings = (shelf.spellings[word] for shelf in shelves if word in shelf.spellings)
        return next(spellings, common.get(word, word))

    return WORD.sub(restored, _DICE.sub(r"\1dé\2", folded))


def _add_spellings(need: Need, lang: Lang, shelves: Sequence[Shelf]) -> None:
    """The same word in a book of the other language, or one slip of the finger away."""
    word = need.word
    for other in LANGS:
        if other != lang and any(shelf.langs == {other} for shelf in shelves):
            need.forms.setdefault((stem(word, other),), 1.0)
    known = need.glossed or any(form[0] in shelf.keywords for shelf in shelves for form in need.forms)
    if known or len(word) < 6 or not word.isalpha() or need.importance < 1:
        return
    for shelf in shelves:
        # French and English share many words but for a letter or two.
        slips = 1 + (len(word) >= (9 if lang in shelf.langs else 7))
        for spelling, _ in near_words(word, shelf.spellings, slips)[:2]:
            need.forms.update({(stem(spelling, tongue),): _MISSPELT for tongue in shelf.langs})


def match_keywords(query: Query, shelf: Searchable) -> KeywordMatch:
    index = shelf.keywords
    weights = np.zeros(len(query.needs))
    strengths = np.zeros((len(query.needs), shelf.size))
    mentions = np.zeros_like(strengths)
    for at, need in enumerate(query.needs):
        found = [
            (sureness, np.minimum.reduce([index.strength(term) for term in form]))
            for form, sureness in need.forms.items()
            if all(term in index for term in form)
        ]
        if need.number is not None and (rows := shelf.rows_for(need.number)):
            found.append((1.0, _IN_RANGE * np.isin(np.arange(shelf.size), rows)))
        found = [(sureness, strength) for sureness, strength in found if strength.any()]
        if not found:
            weights[at] = need.importance
            continue
        best = max(sureness for sureness, _ in found)
        anywhere = np.any([strength for sureness, strength in found if sureness == best], axis=0)
        rarity = index.rarity(int(anywhere.sum()))
        for sureness, strength in found:
            # A synonym that is commoner than the word itself says less.
            worth = sureness * min(1, index.rarity(int(np.count_nonzero(strength))) / rarity)
            strengths[at] = np.maximum(strengths[at], worth * strength)
            mentions[at] = np.maximum(mentions[at], strength > 0)
        weights[at] = need.importance * rarity
    return KeywordMatch(weights, strengths, mentions)
