"""What a clause is about: the people, things and places that it names, and its other telling words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gm_assistant.content.adventures.format import Person
from gm_assistant.engine.base import LANGS, Noun
from gm_assistant.story.world import World
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.names import Lexicon, slips_allowed, words_of
from gm_assistant.text.words import stem
from gm_assistant.understand.story import cues
from gm_assistant.understand.story.clauses import StoryClause, Word, words_in

_SHORTEST_ROOT, _LONG_WORD = 5, 8


@dataclass(frozen=True, slots=True)
class Keyword:
    """A name, or one other word."""

    at: int
    typed: str
    words: tuple[str, ...]
    ids: tuple[str, ...] = ()


@lru_cache(maxsize=8192)
def _stems(word: str) -> frozenset[str]:
    return frozenset(
        (word, *(root for lang in LANGS if len(root := stem(word, lang)) > 3), word.removesuffix("s"))
    )


def telling(text: str) -> frozenset[str]:
    return frozenset(word for word in words_of(text) if word not in cues.words("fillers") and len(word) > 1)


def among(word: str, known: frozenset[str]) -> bool:
    """Whether it is one of them, but for its ending or a slip."""
    return word in known or any(one[0] == word[0] and _alike(word, one) for one in known)


@lru_cache(maxsize=65536)
def _alike(word: str, other: str) -> bool:
    if not _stems(word).isdisjoint(_stems(other)):
        return True
    if min(len(word), len(other)) < _SHORTEST_ROOT:
        return False
    from rapidfuzz.distance import OSA

    # In a short word, one letter in place of another makes a different word: "faites", "fuites".
    replaced = len(word) == len(other) < _LONG_WORD and sorted(word) != sorted(other)
    slipped = word not in cues.plain_words() and len(other) > _SHORTEST_ROOT and not replaced
    return (
        word.startswith(other)
        or other.startswith(word)
        or (slipped and OSA.distance(word, other) <= slips_allowed(other))
    )


class Names:
    """What is at hand is found before what is elsewhere. Places and items not yet known have no name."""

    def __init__(self, world: World) -> None:
        adventure, known = world.adventure, world.known_places()
        self.world, self.people = world, {one.id: one for one in world.people()}
        self.things = {one.id: one.name for one in world.things()}
        self.carried = {one.id: one.name for one in world.hero.gear} | {
            one.id: one.name for one in world.items()
        }
        self.ways = {way.to: adventure.parts[way.to].name for way in world.exits()}
        self.absent = {one.id: one.name for one in adventure.people if one.id not in self.people}
        self.places = {one.id: one.name for one in adventure.scenes if one.id in known}
        near = self.carried | self.ways | self.things | {key: one.name for key, one in self.people.items()}
        self.nouns: dict[str, Noun] = self.absent | self.places | near
        self._lexicons = [Lexicon(nouns, cues.plain_words()) for nouns in (near, self.absent | self.places)]
        self.own = frozenset(words_of(world.hero.name.fr))

    def terms(self, clause: StoryClause) -> list[Keyword]:
        """From left to right, without the verb that states the deed."""
        plain, verb = clause.plain, clause.cue.at if clause.cue else ()
        # The last word of "pick the lock" is also what is picked.
        skipped = {
            at
            for at in verb
            if at == verb[0] or (at == verb[1] and plain[verb[0]] in cues.words("reflexives"))
        }
        found, taken = [], set(skipped)
        for span, ids in self._mentions(clause.words):
            if taken.isdisjoint(span) or (len(span) > 1 and skipped.issuperset(taken.intersection(span))):
                taken.update(span)
                typed = " ".join(clause.words[at].typed for at in span)
                found.append(Keyword(span[0], typed, tuple(sorted(telling(typed))) or words_of(typed), ids))
        idle = cues.words("fillers") | cues.words("quietly") | self.own
        found += [
            Keyword(at, word.typed, (word.plain,))
            for at, word in enumerate(clause.words)
            if at not in taken and word.plain not in idle and len(word.plain) > 1
        ]
        return sorted(found, key=lambda term: term.at)

    def strangers(self) -> list[str]:
        """Those here who are not companions."""
        return [one for one in self.people if not self.world.travels_along(one)]

    def is_ending(self, scene_id: str | None) -> bool:
        return bool(getattr(self.world.adventure.parts.get(scene_id or ""), "ending", False))

    def ids_in(self, text: str) -> set[str]:
        return {one for _, ids in self._mentions(words_in(text)) for one in ids}

    def described(self, word: str) -> list[Person]:
        """Those here whom a word such as "the woman" or "the apprentice" may mean."""
        here = list(self.people.values())
        if fitting := [one for one in here if among(word, telling(f"{one.about.fr} {one.about.en}"))]:
            return fitting
        if (gender := cues.anybody().get(word)) in ("m", "f"):
            return [one for one in here if Spoken(one.name, "fr").gender in (gender, None)]
        return here if gender or word in cues.words("people") else []

    def _mentions(self, said: Sequence[Word]) -> Iterator[tuple[range, tuple[str, ...]]]:
        """The longest names first."""
        # "Thé" is a name, and "the" none.
        small = [word.typed.lower() in cues.words("fillers") for word in said]
        text = " ".join(word.plain for word in said)
        every = [mention for lexicon in self._lexicons for mention in lexicon.find(text)]
        spans = [
            (range(text.count(" ", 0, one.start), text.count(" ", 0, one.end) + 1), one) for one in every
        ]
        taken: set[int] = set()
        for span, mention in sorted(spans, key=lambda pair: (-len(pair[0]), pair[1].fit.name == "TYPO")):
            if taken.isdisjoint(span) and not all(small[at] for at in span):
                taken.update(span)
                yield span, mention.ids
