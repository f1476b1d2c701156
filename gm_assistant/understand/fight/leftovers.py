"""The clauses of a line that are deeds of their own, and that its reading does not play."""

from collections.abc import Sequence
from itertools import dropwhile

from gm_assistant.engine.intents import IMPROVISE
from gm_assistant.understand.fight.clauses import Clause, Link
from gm_assistant.understand.fight.doubts import is_unaccounted
from gm_assistant.understand.fight.judge import Judge
from gm_assistant.understand.fight.parses import Parse
from gm_assistant.understand.fight.side_deeds import is_errand, verb_of
from gm_assistant.understand.fight.steps import Step, done_by_another, has_subject
from gm_assistant.understand.fight.tokens import ALLY, PROPS, Token

# Verbs that are never only a way to tell a blow.
_DEEDS = {"reload", "drink", "heal", "give", "stow", "pick_up", "tinker", "climb"}


def left_out(parse: Parse, judge: Judge) -> list[str]:
    """In the player's own words. A stunt's ruling reads all of its clauses."""
    steps = (step for step in parse.steps if step.guess.meaning.action != IMPROVISE and len(step.clauses) > 1)
    # A side deed that handles nothing is colour.
    apart = [
        _quoted(clause.tokens)
        for clause in parse.apart
        if _is_a_deed(clause.tokens, parse, judge) or any(token.cues & PROPS for token in clause.tokens)
    ]
    return apart + [
        _quoted(clause.tokens)
        for step in steps
        for clause in step.clauses
        if _stands_alone(clause, step) and _is_a_deed(clause.tokens, parse, judge)
    ]


def _stands_alone(clause: Clause, step: Step) -> bool:
    # "Derrière moi" can make the door's clause the likest to a move, though the move is in another.
    others = (token for token in step.tokens if token.live and token not in clause.tokens)
    is_the_action = clause.tokens[0] in step.core and not any(token.things for token in others)
    if is_the_action or done_by_another(clause.tokens, first_person=True):
        return False
    joined = any(each.link in (Link.AND, Link.THEN) for each in step.clauses[1:])
    return joined or has_subject(clause.tokens)


def _is_a_deed(tokens: Sequence[Token], parse: Parse, judge: Judge) -> bool:
    words = [token for token in tokens if token.live]
    verb = verb_of(words)
    if verb is None:
        return False
    if is_errand(words):
        return True
    cues = verb.cues & _DEEDS
    if "say" in verb.cues and any(token.word == ALLY for token in words):
        cues = {"say"}
    return any(is_unaccounted(cue, parse, judge) for cue in cues)


def _quoted(tokens: Sequence[Token]) -> str:
    return "".join(token.written for token in dropwhile(_is_a_link, tokens)).strip(" ,.")


def _is_a_link(token: Token) -> bool:
    return not token.is_word or (bool(token.roles & {"and", "then"}) and "subject" not in token.roles)
