"""Whom and what a clause is about: the names in it, its other telling words, and what its pronouns mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from gm_assistant.engine.base import LANGS
from gm_assistant.story.wishes import UNNAMED
from gm_assistant.story.world import World
from gm_assistant.text.fuzzy import meant_by
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.text.words import TypedWord, split_line, stem, words_of
from gm_assistant.understand.story.clauses import MOVING, SPEAKING, StoryClause, clause_of
from gm_assistant.understand.story.cues import anybody, plain_words, words

AIMED_AT_PEOPLE = (*SPEAKING, "attack", "give")
_SHORTEST_ROOT = 5


@dataclass(frozen=True, slots=True)
class Keyword:
    """A name, or one other telling word."""

    at: int
    words: tuple[str, ...]
    ids: tuple[str, ...] = ()


@dataclass(frozen=True)
class AimedClause:
    """A clause, set against the scene."""

    clause: StoryClause
    keywords: Sequence[Keyword]
    # Whom it is put to, and what a pronoun or an earlier clause points at.
    person: str | None
    implied: frozenset[str]
    # Somebody else is its subject: "the miller gives me the key".
    dictates: bool = False

    @property
    def verb(self) -> str | None:
        return "go" if self.clause.verb in MOVING else self.clause.verb

    @property
    def named(self) -> list[str]:
        return [one for keyword in self.keywords for one in keyword.ids]

    @property
    def unknown(self) -> list[Keyword]:
        """The words that are neither a name nor the verb."""
        others = (one for one in self.keywords if not one.ids and one.at not in self.clause.verb_at)
        return [one for one in others if one.words[0] not in words("around")]

    @property
    def is_imperative(self) -> bool:
        """ "Lison, watch the door" or "I tell Lison to hide", but not "Lison, tell me more"."""
        clause, name = self.clause, next((one for one in self.keywords if self.person in one.ids), None)
        if name is None or clause.asked or clause.enquires or clause.has("greetings"):
            return False
        following = [word for word in clause.plain[name.at + 1 :] if word not in name.words]
        if clause.cue and clause.plain[clause.verb_at[0]] in words("ordering"):
            return len(following) > 1 and following[0] in ("to", "de", "d")
        if not (
            following and is_called(clause, name) and words("determiners").issuperset(clause.plain[: name.at])
        ):
            return False
        first = following[0]
        is_verb = first in words("imperatives") or first not in words("fillers")
        # A sentence about something has a verb further on.
        return is_verb and first not in words("replies") and words("copulas").isdisjoint(following)


@lru_cache(maxsize=8192)
def _stems(word: str) -> frozenset[str]:
    return frozenset(
        (word, *(root for lang in LANGS if len(root := stem(word, lang)) > 3), word.removesuffix("s"))
    )


def telling(text: str) -> frozenset[str]:
    return frozenset(word for word in words_of(text) if word not in words("fillers") and len(word) > 1)


def among(word: str, known: frozenset[str]) -> bool:
    """Whether it is one of them, but for its ending or a slip."""
    return word in known or any(one[0] == word[0] and _alike(word, one) for one in known)


@lru_cache(maxsize=65536)
def _alike(word: str, other: str) -> bool:
    if not _stems(word).isdisjoint(_stems(other)):
        return True
    if min(len(word), len(other)) < _SHORTEST_ROOT:
        return False
    slipped = word not in plain_words() and meant_by(word, [other]) is not None
    return word.startswith(other) or other.startswith(word) or slipped


def is_called(clause: StoryClause, name: Keyword) -> bool:
    """ "Lison, where is he?", or a name outside the speech."""
    following = [word for word in clause.words[name.at + 1 :] if word.word not in name.words]
    outside = not clause.words[name.at].quoted and bool(clause.spoken)
    return outside or any("," in word.written for word in (clause.words[name.at], *following[:1]))


class SceneNames:
    """What is at hand is found before what is elsewhere. Places and items not yet known have no name."""

    def __init__(self, world: World) -> None:
        adventure, known = world.adventure, world.known_places()
        self.world, self.people = world, {one.id: one for one in world.people()}
        self.strangers = [one for one in self.people if not world.travels_along(one)]
        self.things = {one.id: one.name for one in world.things()}
        self.carried = {one.id: one.name for one in (*world.hero.gear, *world.items())}
        self.ways = {way.to: adventure.parts[way.to].name for way in world.exits()}
        self.absent = {one.id: one.name for one in adventure.people if one.id not in self.people}
        self.places = {one.id: one.name for one in adventure.scenes if one.id in known}
        near = self.carried | self.ways | self.things | {key: one.name for key, one in self.people.items()}
        self._lexicons = [Lexicon(nouns, plain_words()) for nouns in (near, self.absent | self.places)]
        self._find = cache(self._all_mentions)
        self._idle = words("fillers") | words("quietly") | frozenset(words_of(world.hero.name.fr))

    def ids_in(self, text: str) -> set[str]:
        return {one for _, ids in self._mentions(list(split_line(text))) for one in ids}

    def keywords(self, clause: StoryClause) -> list[Keyword]:
        """From left to right, without the verb that states the deed."""
        # The last word of "pick the lock" is also what is picked.
        verb = {
            *clause.verb_at[
                : 2 if clause.cue and clause.plain[clause.verb_at[0]] in words("reflexives") else 1
            ]
        }
        found, taken = [], set(verb)
        for span, ids in self._mentions(clause.words):
            if len(span) > 1 or span[0] not in verb:
                taken.update(span)
                name = " ".join(clause.plain[span.start : span.stop])
                found.append(Keyword(span[0], tuple(sorted(telling(name))) or words_of(name), ids))
        others = ((at, word) for at, word in enumerate(clause.plain) if at not in taken and len(word) > 1)
        found += (Keyword(at, (word,)) for at, word in others if word not in self._idle)
        return sorted(found, key=lambda keyword: keyword.at)

    def aimed(self, clause: StoryClause, before: Sequence[Keyword] = ()) -> AimedClause:
        """`before` holds the keywords of the line's earlier clauses."""
        keywords, story = self.keywords(clause), self.world.story
        leader = self._leading_person(clause, keywords)
        if leader and is_called(clause, leader) and not clause.has("subjects"):
            # « Gaspard, fais diversion ! » is said to him, and its verb is his.
            clause = clause_of([replace(word, quoted=True) for word in clause.words])
            keywords = self.keywords(clause)
        elif leader and not self.world.travels_along(leader.ids[0]) and not is_called(clause, leader):
            asks = replace(clause, verb="persuade") if clause.has("speakers") else None
            return AimedClause(asks or clause, keywords, leader.ids[0], frozenset(), dictates=not asks)
        person, described = self._person_named(clause, keywords)
        if person in self.absent and self.people and clause.has("accusing"):
            person = None
        keywords = [replace(one, ids=(person,)) if one is described and person else one for one in keywords]
        earlier = [one for keyword in before for one in keyword.ids]
        focus = [*reversed(earlier), *filter(None, [story.focus])]
        clitic = clause.cue is not None and not words("clitics").isdisjoint(
            clause.plain[: clause.verb_at[0]][-1:]
        )
        if person is None:
            person = self._person_implied(clause, focus, clitic=clitic)
        refers = clitic or clause.has("it") or not keywords
        implied = {*earlier, *(focus[:1] if refers else ())} - set(self.people)
        spare = [replace(one, at=-1) for one in before if not one.ids and clause.verb in SPEAKING]
        return AimedClause(clause, [*keywords, *spare], person, frozenset(implied))

    def _leading_person(self, clause: StoryClause, keywords: Sequence[Keyword]) -> Keyword | None:
        """Somebody here whose name opens the clause, before its verb."""
        first = next(iter(keywords), None)
        if first is None or clause.spoken or self.people.keys().isdisjoint(first.ids):
            return None
        leads = words("determiners").issuperset(clause.plain[: first.at])
        return first if leads and not {*first.words}.issuperset(clause.plain[first.at + 1 :]) else None

    def _person_implied(self, clause: StoryClause, focus: Sequence[str], *, clitic: bool) -> str | None:
        """The last one spoken of, or else the only one here."""
        personal = clause.verb in AIMED_AT_PEOPLE
        known = next((one for one in focus if one in self.people or one in self.world.story.dead), None)
        if clitic and not personal and focus and focus[0] != known:
            # « Je le prends » is about the thing that was last spoken of.
            return None
        if known and (clitic or clause.has("him") or (personal and known in self.people)):
            return known
        alone = self.strangers or list(self.people)
        return alone[0] if len(alone) == 1 and (personal or clause.has("him")) else None

    def _person_named(
        self, clause: StoryClause, keywords: Sequence[Keyword]
    ) -> tuple[str | None, Keyword | None]:
        """Whom the clause names as its object; and the word for them, if it is not their name."""
        story = self.world.story
        if first := next((one for one in keywords if _is_object(clause, one)), None):
            fitting = self._described(first.words[0])
            if here := [one for one in first.ids if one in self.people]:
                # Of two namesakes, neither is taken for the other.
                return (story.focus if story.focus in here else here[0] if len(here) == 1 else ""), None
            if absent := next((one for one in first.ids if one in self.absent), None):
                return (
                    (fitting[0], first) if len(fitting) == 1 and absent not in story.marks else (absent, None)
                )
            if not first.ids and len(fitting) == 1:
                if clause.verb in AIMED_AT_PEOPLE or first.words[0] in anybody():
                    return fitting[0], first
            elif (self.things.keys() & first.ids or not (first.ids or fitting)) and _is_somebody(
                clause, first
            ):
                # None of the adventure's people may stand in for an extra.
                return UNNAMED, None
        if clause.verb in SPEAKING and (absent := self._absent_listener(clause, keywords)):
            return absent, None
        named = [one for one in keywords if self.people.keys() & one.ids]
        if (clause.has("him") or clause.spoken) and clause.verb in SPEAKING and story.focus in self.people:
            # Somebody else's name is then what is talked about, unless it opens or closes the speech.
            named = [one for one in named if is_called(clause, one)]
        return next((one for name in named for one in name.ids if one in self.people), None), None

    def _absent_listener(self, clause: StoryClause, keywords: Sequence[Keyword]) -> str | None:
        """« Je demande mon chemin au meunier »."""
        for one in keywords:
            before = clause.plain[: one.at]
            if self.people.keys() & one.ids or {*before} & (words("asking") | words("him") | {"si"}):
                return None
            if before[-1:] in (["a"], ["au"]) and not clause.words[one.at].quoted:
                return next((person for person in one.ids if person in self.absent), None)
        return None

    def _described(self, word: str) -> list[str]:
        """Those here whom a word such as "the woman" or "the apprentice" may mean."""
        here = self.people.values()
        if fitting := [one.id for one in here if among(word, telling(f"{one.about.fr} {one.about.en}"))]:
            return fitting
        if (gender := anybody().get(word)) in ("m", "f"):
            return [one.id for one in here if Spoken(one.name, "fr").gender in (gender, None)]
        return list(self.people) if gender or word in words("people") else []

    def _mentions(self, said: Sequence[TypedWord]) -> Iterator[tuple[range, tuple[str, ...]]]:
        """The longest names first."""
        # "Thé" is a name, and "the" none.
        small = [word.typed.lower() in words("fillers") for word in said]
        taken: set[int] = set()
        for span, ids, _ in self._find(tuple(word.word for word in said)):
            if taken.isdisjoint(span) and not all(small[at] for at in span):
                taken.update(span)
                yield span, ids

    def _all_mentions(self, plain: tuple[str, ...]) -> list[tuple[range, tuple[str, ...], Fit]]:
        every = (one for lexicon in self._lexicons for one in lexicon.among(plain))
        return sorted(every, key=lambda one: (-len(one[0]), one[2] == Fit.TYPO))


def _is_object(clause: StoryClause, keyword: Keyword) -> bool:
    """Whether it comes straight after the verb, and is not what is talked about."""
    verb = clause.verb_at
    if not verb or keyword.at <= verb[0] or clause.words[keyword.at].quoted:
        return False
    if keyword.at in verb and not keyword.ids and clause.verb in MOVING:
        # The "see" of "I go see the miller".
        return False
    between = (clause.plain[at] for at in range(verb[0], keyword.at) if at not in verb)
    small = (words("determiners") - {"du", "des"}) | words("addressing") | {"at"}
    small |= {"sur"} if clause.verb not in SPEAKING else set()
    told = clause.verb in SPEAKING and not words("him").isdisjoint(clause.plain[: keyword.at])
    return not told and all(word in small or word.endswith(("ment", "ly")) for word in between)


def _is_somebody(clause: StoryClause, keyword: Keyword) -> bool:
    """ "I talk to the smith", but not "I ask the way"."""
    if keyword.at in clause.verb_at or clause.verb not in ("talk", "attack"):
        return False
    if clause.verb == "attack":
        return not keyword.ids
    verb, *between = clause.plain[clause.verb_at[0] : keyword.at]
    asks = verb.startswith(("interrog", "question", "salu", "greet", "ask"))
    named = clause.words[keyword.at].typed.istitle() or not words("determiners").isdisjoint(between)
    addressed = not words("addressing").isdisjoint(between) and between[-1] != "to"
    return (addressed and between != ["a"]) or (named and (asks or "to" in between or "a" in between))
