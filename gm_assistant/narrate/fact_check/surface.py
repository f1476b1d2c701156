"""The checks that suit any prose, of a fight or not: its form, its language, its secrets and its figures."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from gm_assistant.engine.base import LANGS, Lang, Noun
from gm_assistant.settings import shipped
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.text.words import TypedWord, number_of, split_line, words_of
from gm_assistant.text.yaml_text import read_yaml

# The prompt asks for four sentences at most, but a terse style has many short ones.
MOST_SENTENCES = 12
MOST_CHARACTERS = 1200
# Stands for any name, so that what is learnt of one fighter serves all.
NAME = "@"
_MARKUP = re.compile(r"[{}<>\[\]#|`]|\*\*|^[-•]|https?:|→")
_ENDS = tuple('.!?…»"”')


@dataclass(frozen=True)
class ProseFault:
    # form, language, hidden, stranger, number, actor, outcome or fall.
    check: str
    words: str = ""

    def __str__(self) -> str:
        return f"{self.check}: {self.words}" if self.words else self.check


@cache
def word_lists(lang: Lang) -> dict[str, Any]:
    return dict(read_yaml(shipped("knowledge") / "common" / "fact_check" / f"{lang}.yaml"))


@cache
def listed(name: str, lang: Lang) -> frozenset[str]:
    return frozenset(words_of(word_lists(lang)[name]))


@dataclass(eq=False, slots=True)
class ProseWord(TypedWord):
    # The people whom a name or a pronoun may stand for.
    who: frozenset[str] = frozenset()
    # What it may tell, each with a `!` in front if it is denied.
    concepts: list[str] = field(default_factory=list)


class Cast:
    """Whom prose may name, and whom it must not. With `things`, a sniper rifle is no sniper."""

    def __init__(
        self,
        lang: Lang,
        people: Mapping[str, Noun],
        hidden: Collection[str] = (),
        things: Sequence[Noun] = (),
    ) -> None:
        self.lang, self.people, self.hidden, self.things = lang, people, frozenset(hidden), things
        self._lexicon = Lexicon({**{f"thing {at}": thing for at, thing in enumerate(things)}, **people})

    def words(self, prose: str) -> list[ProseWord]:
        """Each name, with its article, is the one word NAME."""
        words = [ProseWord(each.word, each.typed, written=each.written) for each in split_line(prose)]
        text = " ".join(each.word for each in words)
        for name in reversed(self._lexicon.find(text)):
            start, end = text.count(" ", 0, name.start), text.count(" ", 0, name.end) + 1
            if name.fit != Fit.TYPO and (who := frozenset(name.ids).intersection(self.people)):
                start -= bool(start) and words[start - 1].word in listed("articles", self.lang)
                written = "".join(each.written for each in words[start:end])
                words[start:end] = [ProseWord(NAME, NAME, written=written, who=who - self.hidden or who)]
        return words


def check_surface(
    prose: str, cast: Cast, *, damage: Collection[int] = (), figures: Collection[int] = ()
) -> ProseFault | None:
    """`damage` and `figures` are the numbers that prose may give."""
    names = " ".join(name[cast.lang] for name in cast.people.values())
    markup = any(mark not in names for mark in _MARKUP.findall(prose))
    if markup or len(prose) > MOST_CHARACTERS or not prose.endswith(_ENDS):
        return ProseFault("form")
    sentences = [part for part in re.split(r"(?<=[.!?])[\s»\"”]+", prose) if words_of(part)]
    long = [sentence for sentence in sentences if " " in sentence]
    if not 0 < len(sentences) <= MOST_SENTENCES or len(set(long)) < len(long):
        return ProseFault("form")
    if any(_foreign(part, cast.lang) for whole in sentences for part in (whole, *re.split("[,;:]", whole))):
        return ProseFault("language")
    words = cast.words(prose)
    if any(word.who & cast.hidden for word in words):
        return ProseFault("hidden")
    if number := _wrong_number([each.word for each in words], cast.lang, damage, figures):
        return ProseFault("number", number)
    return None


def _foreign(text: str, lang: Lang) -> bool:
    words = words_of(text)
    votes = {other: sum(word in listed("small_words", other) for word in words) for other in LANGS}
    own = votes.pop(lang)
    return max(votes.values()) > own + 1 or (not own and len(words) > 14)


def _wrong_number(words: Sequence[str], lang: Lang, damage: Collection[int], figures: Collection[int]) -> str:
    value = 0
    for word, following in zip(words, [*words[1:], ""], strict=True):
        # "A" and "un" count nothing, and "twenty-two" is two words.
        number = number_of(word) or 0
        value = value + number if number > 1 or word.isdecimal() else 0
        if not value or (word.isalpha() and (number_of(following) or 0) > 1):
            continue
        if following in listed("damage_units", lang):
            wrong = value not in damage
        else:
            # A small count in words is colour: "two steps", "three shots".
            counted = word.isdecimal() or (value > 4 and following in listed("count_units", lang))
            wrong = counted and value not in figures
        if wrong:
            return str(value)
        value = 0
    return ""
