"""Cuts a line into clauses, in the order of the deeds."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from gm_assistant.understand.fight.denials import depends, set_aside
from gm_assistant.understand.fight.pronouns import mark_pronouns
from gm_assistant.understand.fight.questions import is_question
from gm_assistant.understand.fight.tokens import COMMA, FIRST_PERSON, STOP, Token


class Link(Enum):
    """What ties a clause to the one before, the weakest break first."""

    COMMA = 0
    STOP = 1
    AND = 2
    THEN = 3


@dataclass(eq=False, slots=True)
class Clause:
    tokens: list[Token]
    link: Link

    @property
    def live(self) -> bool:
        return any(token.live and token.roles.isdisjoint(_EMPTY) for token in self.tokens)


PRELUDES = {"walk", "run", "step", "cover", "stand", "draw", "adrenaline", "pick_up", "reload", "behind"}
_DEEDS = {
    "attack",
    "hit",
    "cut",
    "shoot",
    "aim",
    "reload",
    "heal",
    "press",
    "medicine",
    "drink",
    "grab",
    "throw",
}
_BEFORE_THE_DEED = {"le", "la", "l", "lui", "me", "faire", "poser", "mettre", "un", "une"}
_EMPTY = {"subject", "and", "then", "retraction"}


def clauses_of(tokens: Sequence[Token]) -> list[Clause]:
    """The clauses in the order of the deeds. Together they hold every token."""
    clauses = [Clause([], Link.STOP)]
    asked = is_question(tokens)
    for at, token in enumerate(tokens):
        token.asked = asked
        link, current = _link(token), clauses[-1]
        if link is Link.AND and at and tokens[at - 1].items and _names_an_item(tokens[at + 1 :]):
            link = None
        if _leads_to_a_deed(current.tokens, tokens[at:]):
            link = Link.AND
        if not link and not asked and _starts_afresh(current.tokens, token):
            link = Link.COMMA
        if len(clauses) > 1 and _is_late_then(tokens[at:]):
            link, current.link = None, Link.THEN
        if link and any(_has_content(earlier) for earlier in current.tokens):
            clauses.append(Clause([token], link))
            continue
        current.tokens.append(token)
        if link and link.value > current.link.value:
            current.link = link
    set_aside([clause.tokens for clause in clauses])
    mark_pronouns(tokens)
    return _in_order(clauses)


def _starts_afresh(before: Sequence[Token], token: Token) -> bool:
    """A new "je" opens a clause, though the comma is missing."""
    said_something = any(earlier.cues or "background" in earlier.opens for earlier in before)
    if token.word not in FIRST_PERSON or token.quoted or not said_something:
        return False
    return not depends(before[-1]) and before[-1].roles.isdisjoint({"then", "condition"})


def _is_late_then(rest: Sequence[Token]) -> bool:
    """In "le sort, la potion ensuite", the "then" comes after what it opens."""
    if rest[0].quoted or "late_then" not in rest[0].opens:
        return False
    following = next((token for token in rest if "late_then" not in token.roles), None)
    return following is None or following.word == STOP


def _leads_to_a_deed(before: Sequence[Token], rest: Sequence[Token]) -> bool:
    """ "Je cours vers lui pour le soigner" is two actions, where most purposes are none."""
    if not rest[0].live or rest[0].word not in ("pour", "to"):
        return False
    verbs = [token for token in rest[1:5] if token.word not in _BEFORE_THE_DEED]
    return bool(verbs and verbs[0].cues & _DEEDS) and any(token.cues & PRELUDES for token in before)


def _names_an_item(tokens: Sequence[Token]) -> bool:
    nouns = (token for token in tokens if token.roles.isdisjoint({"article", "mine", "theirs", "with", "at"}))
    # In "I draw my dagger and stick him", the stick is a verb.
    return next(
        (bool(token.items) and token.cues.isdisjoint(_DEEDS) for token in nouns if token.word != "de"), False
    )


def _has_content(token: Token) -> bool:
    return token.is_word and token.roles.isdisjoint({"and", "then"})


def _link(token: Token) -> Link | None:
    if token.quoted:
        return None
    if not token.is_word:
        return Link.COMMA if token.word == COMMA else Link.STOP
    if "but" in token.opens and "without" in token.roles:
        # "Anything but running" is one denial.
        return None
    if token.opens & {"then", "after"}:
        return Link.THEN
    if token.opens & {"therefore", "but"} and "purpose" not in token.opens:
        return Link.COMMA
    # A cue may start with its "and" ("and fire"), but not be cut by one ("encore et encore").
    if "and" in token.opens and (token.cues or not token.in_phrase):
        return Link.AND
    return None


def _in_order(clauses: list[Clause]) -> list[Clause]:
    """ "Je tire après avoir rechargé" and "avant de tirer, je recharge" both reload first."""
    ordered = list(clauses)
    for at, clause in enumerate(clauses):
        # "Je prends le temps de viser" puts nothing first.
        plain = (token for token in clause.tokens if token.live and "slow" not in token.in_phrase)
        opens = {role for token in plain for role in token.opens}
        later = next((each for each in clauses[at + 1 :] if each.live), None)
        earlier = next((each for each in reversed(clauses[:at]) if each.live), None)
        fronted = earlier is None or clause.tokens[0].word == STOP or "and" in clause.tokens[0].opens
        if "before" in opens and opens.isdisjoint({"background", "first"}) and fronted and later:
            ordered.remove(clause)
            ordered.append(clause)
            later.link, clause.link = Link.THEN, Link.THEN
        elif "first" in opens or ("after" in opens and "then" not in opens):
            if later and (fronted or "after" not in opens):
                later.link = Link.THEN
            elif earlier:
                ordered.remove(clause)
                ordered.insert(ordered.index(earlier), clause)
                earlier.link = Link.THEN
    return ordered
