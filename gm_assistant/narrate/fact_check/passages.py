"""What prose tells best: the true deeds, or the same with one changed, added or left out.

A ranker scores each clause as telling an outcome of two fighters. The clauses are then shared out among the
deeds, in order, in whichever way suits each account best.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import permutations, product

import numpy as np

from gm_assistant.engine.base import Lang
from gm_assistant.learning.ranker import Evidence, Ranker
from gm_assistant.narrate.fact_check.facts import DOWN, HURT, MISS, NONE, OUTCOMES, WORKS, FightDeed, Roles
from gm_assistant.narrate.fact_check.surface import NAME, Cast, ProseWord, listed, word_lists
from gm_assistant.text.clauses import cut, links_of
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.negation import mark_denial
from gm_assistant.text.patterns import Patterns
from gm_assistant.text.words import STOP, mark_roles, stem, words_of

# For each lie, the check that it fails, and by how much, in log-odds, it must fit better than the truth.
LIES = {
    "outcome": ("outcome", 1.25),
    "untold": ("outcome", 2.5),
    "overstated": ("outcome", 4.5),
    "too soon": ("outcome", 3.5),
    "left out": ("outcome", 3.0),
    "fall": ("fall", 2.25),
    "no fall": ("fall", 2.5),
    "no word of a fall": ("fall", 1.25),
    "actor": ("actor", 3.0),
    "added": ("actor", 5.5),
}
# A feature that each passage has once, for how common each outcome is.
PRIOR = "prior"
_BLOWS = (MISS, HURT, DOWN)
_MOST_NAMED = 6
_WINDOW = 3
_PREFIX = 4


@dataclass(eq=False)
class ProseClause:
    # The stop or the word that brings it in.
    joint: str
    words: list[ProseWord]
    # Whom it is about, and whether by way of something of theirs: "", weapon, body, gear or thing.
    subject: ProseWord | None = None
    through: str = ""
    features: list[str] = field(default_factory=list)
    # Each has a `{}` for the part that the word's fighter plays.
    about: list[tuple[str, ProseWord]] = field(default_factory=list)
    # Evidence that it begins the telling of another deed.
    opening: Evidence = field(default_factory=dict)

    @property
    def text(self) -> str:
        return "".join(word.written for word in self.words).strip()

    @property
    def concepts(self) -> list[str]:
        return [concept for word in self.words for concept in word.concepts]

    def given(self, roles: Roles) -> list[str]:
        """A for the actor, T for the target, O for another; in lower case where a pronoun was guessed at."""
        parts = ("A" if roles[0] in w.who else "T" if roles[1] in w.who else "O" for _, w in self.about)
        return [
            name.format(part if word.word == NAME else part.lower())
            for (name, word), part in zip(self.about, parts, strict=True)
        ]


def evidence(features: Sequence[str], outcome: str) -> Evidence:
    return {f"{outcome} {name}": 1.0 for name in features}


@cache
def _concepts(lang: Lang) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for concepts, words in word_lists(lang)["concepts"].items():
        for root in {stem(word, lang) for word in words_of(words)}:
            found.setdefault(root, []).extend(concepts.split())
    return found


@cache
def _grammar(lang: Lang) -> Patterns:
    return Patterns(word_lists(lang)["grammar"])


def read_clauses(prose: str, cast: Cast) -> list[ProseClause]:
    lang, words = cast.lang, cast.words(prose)
    mark_roles(words, _grammar(lang))
    clauses: list[ProseClause] = []
    mentions: list[ProseWord] = []
    for part in cut(words, links_of(words)):
        own = [word for word in part.tokens if word.is_word and "and" not in word.roles]
        joints = [word.word for word in part.tokens if word not in own]
        if not own:
            continue
        clause = ProseClause(STOP if STOP in joints or not clauses else joints[-1], own)
        mark_denial(own)
        for word in own:
            word.concepts = [
                "!" * word.denied + one for one in _concepts(lang).get(stem(word.word, lang), ())
            ]
            if gender := word.roles & {"m", "f"}:
                _resolve(word, min(gender), mentions, cast, opens=word is own[0])
            mentions += [word] if word.word == NAME else []
        clause.subject, clause.through = _subject(clause, clauses[-1] if clauses else None)
        mentions += [clause.subject] if clause.subject else []
        clauses.append(clause)
    for at, clause in enumerate(clauses):
        _add_features(clause, clauses[:at], clauses[at + 1 :], lang)
        _add_opening(clause, clauses[:at], clauses[at + 1 :], lang)
    return clauses


def _resolve(pronoun: ProseWord, gender: str, mentions: Sequence[ProseWord], cast: Cast, opens: bool) -> None:
    """As good as a name if it fits one of several fighters; else, for a subject, the last whom it fits."""
    genders = {who: Spoken(name, "fr").gender or "m" for who, name in cast.people.items()}
    fitting = [word.who for word in mentions if any(genders[who] == gender for who in word.who)]
    # In French, "elle" may as well be a blade.
    if cast.lang == "en" and len(set(fitting)) == 1 < len({word.who for word in mentions}):
        pronoun.who, pronoun.word = fitting[-1], NAME
    elif fitting and opens:
        pronoun.who = fitting[-1]


def _subject(clause: ProseClause, last: ProseClause | None) -> tuple[ProseWord | None, str]:
    def kind(words: Sequence[ProseWord]) -> str:
        return next((one for w in words for one in w.concepts if one in ("weapon", "body", "gear")), "thing")

    words, noun_first = clause.words, "determiner" in clause.words[0].roles
    if last and clause.joint in ("who", "qui", "whose", "dont"):
        named = next((word for word in last.words[:-3:-1] if word.who), None)
        return named, "" if named and clause.joint in ("who", "qui") else kind(words[:2])
    for at, word in [(at, word) for at, word in enumerate(words[:5]) if word.who][:1]:
        if at < 2 and any("owns" in following.roles for following in words[at + 1 : at + 2]):
            return word, kind(words[at + 2 : at + 4])
        if at > 1 and noun_first and "of" in words[at - 1].roles:
            return word, kind(words[:at])
        if at <= (clause.joint == STOP):
            return word, ""
    if noun_first:
        return None, kind(words[:3])
    return (last.subject, last.through) if last and clause.joint != STOP else (None, "")


def _add_features(
    clause: ProseClause, before: Sequence[ProseClause], after: Sequence[ProseClause], lang: Lang
) -> None:
    """A feature of one language's words starts with its code; both languages share those of concepts."""
    words, concepts, features, about = clause.words, clause.concepts, clause.features, clause.about
    # "The blow is true, but...": what follows the turn counts for more, and so does the last word.
    turns = listed("turns", lang)
    places = {"": True, "last ": not after, "turned ": clause.joint in turns}
    places["conceded "] = any(later.joint in turns for later in after[:2]) and after[0].joint != STOP
    features += [place + concept for place, holds in places.items() if holds for concept in concepts]
    if clause.subject:
        about += [(f"{{}} {clause.through} does {concept}", clause.subject) for concept in ("", *concepts)]
    if not any(earlier.about for earlier in before):
        about += [("first {}", word) for word in words if word.who][:1]
    telling = [word for word in words if word.who or word.concepts]
    for at, word in enumerate(telling, 1):
        for other in telling[at : at + _WINDOW]:
            about += [(f"{{}} > {concept}", word) for concept in other.concepts if word.who]
            about += [(f"{concept} > {{}}", other) for concept in word.concepts if other.who]
            features += map(" > ".join, product(word.concepts, other.concepts))
    stems = ["^", *(stem(word.word, lang) for word in words), "$"]
    for word, left, own, right in zip(words, stems, stems[1:], stems[2:], strict=False):
        features += [f"{lang} {left} {one}" for one in (own, *word.concepts[:1])]
        features += [f"{lang} {one} {right}" for one in word.concepts[:1]]
        if word.who:
            about += [(name, word) for name in ("{}", f"{lang} {left} {{}}", f"{lang} {{}} {right}")]
        elif word.word not in listed("small_words", lang):
            features += [f"{lang} {'!' * word.denied}{own}", *([] if after else [f"{lang} last: {own}"])]
            features += [f"{word.word[:_PREFIX]}-"] if len(word.word) > _PREFIX else []


def _add_opening(
    clause: ProseClause, before: Sequence[ProseClause], after: Sequence[ProseClause], lang: Lang
) -> None:
    new = {word.who for word in clause.words} - {word.who for earlier in before for word in earlier.words}
    signs = [*clause.concepts, f"with {clause.joint}", f"through {clause.through}", f"new {min(len(new), 2)}"]
    signs += [f"after {min(len(before), 3)}", f"left {min(len(after), 3)}", f"{lang} {clause.words[0].word}"]
    signs += [f"next {one}" for later in after[:1] if later.joint != STOP for one in later.concepts]
    signs += [f"last {one}" for earlier in before[-1:] for one in earlier.concepts]
    if subject := clause.subject:
        former = next((earlier.subject.who for earlier in reversed(before) if earlier.subject), None)
        signs.append(f"named {subject.word == NAME}, another {subject.who != former} {clause.through}")
    clause.opening = evidence(signs, "opens")


@dataclass(frozen=True)
class ProsePassage:
    """Some clauses, read as one deed."""

    clauses: slice
    roles: Roles
    outcome: str
    # A key of LIES, and how much better it fits than the truth; empty for a true deed.
    lie: str = ""
    lead: float = 0


def passages(
    clauses: Sequence[ProseClause], deeds: Sequence[FightDeed], ranker: Ranker
) -> Iterator[ProsePassage]:
    """Where each deed that must be told is told, and where each lie would be."""

    def scores(features: Sequence[str]) -> np.ndarray:
        return np.array([ranker.score(evidence(features, outcome)) for outcome in OUTCOMES])

    size, plain = len(clauses) + 1, np.array([scores(clause.features) for clause in clauses])
    openings = np.array([0, *(ranker.score(clause.opening) for clause in clauses[1:]), 0])
    starts = np.where(np.tri(size, dtype=bool), -np.inf, openings[:, None]) + scores([PRIOR])[:, None, None]

    @cache
    def spans(roles: Roles) -> np.ndarray:
        """For each outcome, how well the clauses from i up to j tell it of these fighters."""
        each = plain + [scores(clause.given(roles)) for clause in clauses]
        totals = np.pad(each.cumsum(axis=0), ((1, 0), (0, 0))).T
        return np.asarray(starts + totals[:, None, :] - totals[:, :, None])

    true = [spans(deed.roles)[[OUTCOMES.index(one) for one in deed.outcomes]].max(axis=0) for deed in deeds]
    before = _cover(true, deeds, size)
    after = [row[::-1] for row in _cover([one[::-1, ::-1].T for one in true[::-1]], deeds[::-1], size)[::-1]]
    truth = before[-1][-1]
    if truth == -np.inf:
        yield ProsePassage(slice(0), (None, None), NONE, "left out", np.inf)
        return
    for first, resumed, lie, roles, outcome in _accounts(clauses, deeds):
        fits = before[first][:, None] + spans(roles)[OUTCOMES.index(outcome)] + after[resumed]
        start, end = divmod(int(fits.argmax()), size)
        yield ProsePassage(slice(start, end), roles, outcome, lie, fits[start, end] - truth)
        if not lie:
            yield ProsePassage(
                slice(0), roles, outcome, "left out", (before[first] + after[resumed]).max() - truth
            )


def _cover(spans: Sequence[np.ndarray], deeds: Sequence[FightDeed], size: int) -> list[np.ndarray]:
    """For the first k deeds, the best score of telling them in the first i clauses."""
    best = [np.array([0, *[-np.inf] * (size - 1)])]
    for scores, deed in zip(spans, deeds, strict=True):
        told = (best[-1][:, None] + scores).max(axis=0)
        best.append(np.maximum(told, best[-1]) if deed.optional else told)
    return best


def _accounts(
    clauses: Sequence[ProseClause], deeds: Sequence[FightDeed]
) -> Iterator[tuple[int, int, str, Roles, str]]:
    """The deeds from the first index up to the second give way to another, which may be the true one."""

    @cache
    def seen_as(roles: Roles) -> list[list[str]]:
        """The same for fighters that the prose cannot tell apart, such as namesakes."""
        return [clause.given(roles) for clause in clauses]

    names = (min(word.who) for clause in clauses for word in clause.words if word.word == NAME)
    named = list(dict.fromkeys(names))[:_MOST_NAMED]
    no_fall = "no fall" if any("OUT" in clause.concepts for clause in clauses) else "no word of a fall"
    # A true deed told out of turn is no lie.
    true = {(deed.roles, outcome) for deed in deeds for outcome in deed.outcomes}
    for at, deed in enumerate(deeds):
        yield from ((at, at + 1, lie, deed.roles, outcome) for lie, outcome in _outcomes(deed, no_fall))
        others = permutations(dict.fromkeys((*named, *filter(None, deed.roles))), 2)
        for roles, outcome in product(others, dict.fromkeys((*deed.outcomes, *_BLOWS))):
            if outcome != NONE and (roles, outcome) not in true and seen_as(roles) != seen_as(deed.roles):
                yield at, at + 1, "added" if deed.optional else "actor", roles, outcome
    for roles in permutations(named, 2):
        if all(seen_as(roles) != seen_as(deed.roles) for deed in deeds):
            yield from ((at, at, "added", roles, one) for at, one in product(range(len(deeds) + 1), _BLOWS))


def _outcomes(deed: FightDeed, no_fall: str) -> Iterator[tuple[str, str]]:
    true = deed.outcomes[0]
    if not deed.optional:
        yield "", true
        yield from [("untold", NONE)] if deed.roles[1] and NONE not in deed.outcomes else []
    yield from (("outcome", outcome) for outcome in deed.reversed)
    for outcome in (one for one in _BLOWS if deed.roles[1] and one not in deed.outcomes):
        if outcome == DOWN:
            yield "fall", outcome
        elif true == WORKS or (true, outcome) == (NONE, MISS):
            # Sand in the eyes hurts though it does no damage, and a blow in the air has not landed.
            yield "overstated", outcome
        else:
            yield {DOWN: no_fall, NONE: "too soon"}.get(true, "outcome"), outcome
