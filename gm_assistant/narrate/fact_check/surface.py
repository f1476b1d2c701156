"""Who prose names, and the checks on its form, its language, its secrets and its figures."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from gm_assistant.engine.base import LANGS, Lang
from gm_assistant.narrate.fact_check.facts import Facts
from gm_assistant.narrate.wording import Wording
from gm_assistant.settings import shipped
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.text.words import TypedWord, number_of, split_line, words_of
from gm_assistant.text.yaml_text import read_yaml

# The prompt asks for four sentences at most, but a terse style has many short ones.
MOST_SENTENCES = 12
MOST_CHARACTERS = 1200
# Stands for any name.
NAME = "@"
_MARKUP = re.compile(r"[{}<>\[\]#|`]|\*\*|^[-•]|https?:|→")
_ENDS = tuple('.!?…»"”')


# For the model, which is asked to repair it. That of a hidden fighter gives nothing away.
_FAULTS = {
    "form": "it is not a few whole sentences of plain prose",
    "language": "it is in the wrong language",
    "hidden": "it names somebody who is not among the fighters given",
    "number": "it gives a figure that the events do not",
    "nobody": "it names none of those whom the events are about",
    "stranger": "somebody who is not in the fight strikes a blow",
    "actor": "a blow is given to the wrong fighter",
    "outcome": "it tells a wound, a miss or a healing that the events do not",
    "fall": "who falls, dies, flees or gives up is not as the events say",
}


@dataclass(frozen=True)
class ProseFault:
    # A key of `_FAULTS`.
    check: str
    words: str = ""

    def __str__(self) -> str:
        return _FAULTS[self.check] + (f" (“{self.words}”)" if self.words else "")


@cache
def word_lists(lang: Lang) -> dict[str, Any]:
    return dict(read_yaml(shipped("knowledge") / "common" / "fact_check" / f"{lang}.yaml"))


@cache
def listed(name: str, lang: Lang) -> frozenset[str]:
    return frozenset(words_of(word_lists(lang)[name]))


@dataclass(eq=False, slots=True)
class ProseWord(TypedWord):
    # The fighters whom a name may stand for, and whether it is the hero's "your".
    who: frozenset[str] = frozenset()
    owns: bool = False


class Cast:
    """Whom prose may name, and whom it must not."""

    def __init__(self, wording: Wording, hero: str | None) -> None:
        fight, self.lang, self._hero = wording.fight, wording.lang, hero
        self.people = {one.id: one.name for one in fight.fighters}
        self.hidden = frozenset(one.id for one in fight.fighters if one.hidden)
        # With these, a sniper rifle is no sniper.
        things = [*fight.grid.things, *(item for fighter in fight.known() for item in fighter.gear)]
        self._lexicon = Lexicon({**{f"thing {at}": one.name for at, one in enumerate(things)}, **self.people})

    def words(self, prose: str) -> list[ProseWord]:
        """Each name, with its article, is the one word NAME; and so is the hero's "you"."""
        words = [ProseWord(each.word, each.typed, each.quoted, each.written) for each in split_line(prose)]
        text = " ".join(each.word for each in words)
        for name in reversed(self._lexicon.find(text)):
            start, end = text.count(" ", 0, name.start), text.count(" ", 0, name.end) + 1
            if name.fit != Fit.TYPO and (who := frozenset(name.ids).intersection(self.people)):
                start -= bool(start) and words[start - 1].word in listed("articles", self.lang)
                written, quoted = "".join(each.written for each in words[start:end]), words[start].quoted
                words[start:end] = [ProseWord(NAME, NAME, quoted, written, who=who - self.hidden or who)]
        for word in words if self._hero else ():
            word.owns = word.word in listed("your", self.lang)
            if self._hero and (word.owns or word.word in listed("you", self.lang)):
                word.word, word.who = NAME, frozenset([self._hero])
        return words


def check_surface(prose: str, words: Sequence[ProseWord], cast: Cast, facts: Facts) -> ProseFault | None:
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
    if any(word.who & cast.hidden for word in words):
        return ProseFault("hidden")
    if number := _wrong_number(
        [each.word for each in words if not each.quoted], cast.lang, facts.damage, facts.figures
    ):
        return ProseFault("number", number)
    if facts.involved and all(word.who.isdisjoint(facts.involved) for word in words):
        return ProseFault("nobody")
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
