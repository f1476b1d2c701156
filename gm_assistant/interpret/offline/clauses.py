"""Cuts a line into clauses, and marks what it denies or takes back."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from gm_assistant.interpret.offline.questions import is_question
from gm_assistant.interpret.offline.tokens import COMMA, FIRST_PERSON, FOE, Token


class Link(Enum):
    """What ties a clause to the one before, the weakest break first."""

    COMMA = 0
    STOP = 1
    AND = 2
    THEN = 3


@dataclass(slots=True)
class Clause:
    tokens: list[Token]
    link: Link

    @property
    def live(self) -> bool:
        return any(token.live and token.roles.isdisjoint(_EMPTY) for token in self.tokens)


_PRELUDES = {"walk", "run", "step", "cover", "stand", "draw"}
_DEEDS = {"attack", "hit", "cut", "shoot", "aim", "reload", "heal", "press", "medicine", "drink", "grab"}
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
        if link and any(_has_content(earlier) for earlier in current.tokens):
            clauses.append(Clause([token], link))
            continue
        current.tokens.append(token)
        if link and link.value > current.link.value:
            current.link = link
    for clause in clauses:
        _mark_denial(clause)
    _mark_retraction(clauses)
    _mark_preference(clauses)
    return _in_order(clauses)


def _leads_to_a_deed(before: Sequence[Token], rest: Sequence[Token]) -> bool:
    """ "Je cours vers lui pour le soigner" is two actions, where most purposes are none."""
    if not rest[0].live or rest[0].word not in ("pour", "to"):
        return False
    verbs = [token for token in rest[1:4] if token.word not in ("le", "la", "l", "lui", "me", "faire")]
    return bool(verbs and verbs[0].cues & _DEEDS) and any(token.cues & _PRELUDES for token in before)


def _names_an_item(tokens: Sequence[Token]) -> bool:
    nouns = (token for token in tokens if token.roles.isdisjoint({"article", "mine", "theirs", "with", "at"}))
    return next((bool(token.items) for token in nouns if token.word != "de"), False)


def _has_content(token: Token) -> bool:
    return token.is_word and token.roles.isdisjoint({"and", "then"})


def _link(token: Token) -> Link | None:
    if token.quoted:
        return None
    if not token.is_word:
        return Link.COMMA if token.word == COMMA else Link.STOP
    if token.opens & {"then", "after"}:
        return Link.THEN
    if token.opens & {"therefore", "but"}:
        return Link.COMMA
    if "and" in token.opens and not token.in_phrase:
        return Link.AND
    return None


def _mark_denial(clause: Clause) -> None:
    """A negation runs to the end of its clause, or to a new "je" in a line with no commas."""
    denying = False
    for at, token in enumerate(clause.tokens):
        if denying and at and token.word in FIRST_PERSON and not _depends(clause.tokens[at - 1]):
            denying = False
        if denying and "only" in token.opens and "negator" not in clause.tokens[at - 1].roles:
            denying = False
        if denying and "at" in token.roles and _awaits_a_target(clause.tokens[:at]):
            denying = False
        if "not" in token.opens and at and "someone_else" in clause.tokens[at - 1].roles:
            token.cues.add("prevents")
            if not denying:
                return
        if not denying and _denies(clause.tokens, at):
            denying = True
            token.idioms = token.cues & token.in_phrase
        token.denied = denying


def _awaits_a_target(before: Sequence[Token]) -> bool:
    """In "je tire sans viser sur le garde", the guard belongs to the shot."""
    return any(token.live and token.cues for token in before) and not any(
        token.word == FOE for token in before
    )


def _depends(before: Token) -> bool:
    return before.word in ("que", "qu", "si", "that", "if")


def _denies(tokens: Sequence[Token], at: int) -> bool:
    token = tokens[at]
    if token.quoted or "retraction" in token.roles:
        return False
    if token.opens & {"without", "abandoned"}:
        return True
    # "Je tirerais bien, mais..."
    if token.word.endswith("rais") and any(later.word == "bien" for later in tokens[at + 1 : at + 2]):
        return True
    if "not" not in token.opens:
        return False
    negation = [later for later in tokens[at : at + 5] if "not" in later.roles]
    return not any("not_denial" in later.roles for later in negation)


def _mark_retraction(clauses: Sequence[Clause]) -> None:
    """All that comes before the last "non, attends" is taken back."""
    tokens = [token for clause in clauses for token in clause.tokens]
    last = 0
    for at, token in enumerate(tokens):
        if token.quoted or not at:
            continue
        after_break = not tokens[at - 1].is_word or "and" in tokens[at - 1].roles
        plain_no = token.word in ("non", "no", "nan", "nope")
        alone = plain_no and after_break and not any(later.is_word for later in tokens[at + 1 : at + 2])
        next_is_no = at + 1 < len(tokens) and tokens[at + 1].word in ("non", "no")
        if alone or ("retraction" in token.opens and (after_break or plain_no or next_is_no)):
            last = at
            token.roles.add("retraction")
    for token in tokens[:last]:
        token.retracted, token.idioms = True, set()
    for token in tokens[last:]:
        if "retraction" in token.roles and "subject" not in token.roles:
            token.retracted = True


def _mark_preference(clauses: Sequence[Clause]) -> None:
    """ "Je préfère recharger" and "I reload instead" give up the clauses before them."""
    for at, clause in enumerate(clauses):
        if clause.link is not Link.THEN and any(
            token.live and "preference" in token.opens for token in clause.tokens
        ):
            for token in (token for earlier in clauses[:at] for token in earlier.tokens):
                token.retracted |= not token.denied


def _in_order(clauses: list[Clause]) -> list[Clause]:
    """ "Je tire après avoir rechargé" reloads first."""
    for at, clause in enumerate(clauses):
        if any("after" in token.opens and "then" not in token.opens for token in clause.tokens):
            if at:
                clauses[at - 1 : at + 1] = clause, clauses[at - 1]
                clauses[at].link = Link.THEN
            elif len(clauses) > 1:
                clauses[1].link = Link.THEN
    return clauses
