"""The small deeds beside an action, that are neither actions nor stunts: a door shut, a beer finished."""

from collections.abc import Iterator, Sequence

from gm_assistant.engine.intents import IMPROVISE
from gm_assistant.understand.fight.spans import Span, Spans
from gm_assistant.understand.fight.tokens import FOE, TRICKS, Token

# With one of these, a clause may be the first half of a stunt.
_FEATS = {*TRICKS, "throw", "pick_up", "grab", "climb", "push", "fall", "shoot", "cut"}
_BEFORE_THE_VERB = {"and", "then", "subject", "pronoun", "article"}


def verb_of(tokens: Sequence[Token]) -> Token | None:
    words = (token for token in tokens if token.live)
    return next((token for token in words if token.cues or token.roles.isdisjoint(_BEFORE_THE_VERB)), None)


def is_errand(tokens: Sequence[Token]) -> bool:
    verb = verb_of(tokens)
    return verb is not None and "errand" in verb.opens and "not_an_errand" not in verb.roles


def takes_up_a_thing(tokens: Sequence[Token]) -> bool:
    """ "Et je le frappe avec" and "and throw it" go on with what the clause before has handled."""
    words = [token for token in tokens if token.live]
    # In "je l'enfonce sur le garde", the pronoun is not the guard.
    named = any(token.word == FOE for token in words)
    handled = any(
        subject.word == "je" and word.word in ("le", "la", "l", "les") and (named or "throw" in verb.cues)
        for subject, word, verb in zip(words, words[1:], words[2:], strict=False)
    )
    trailing = any(token.word == "avec" for token in words[-1:])
    return handled or trailing or any(token.word in ("it", "them") for token in words)


def without_side_deeds(spans: Spans) -> Iterator[Span]:
    """What is left of a line once the side deeds at one of its ends are set apart."""
    count = len(spans.clauses)
    for start in range(1, count):
        if not _is_small(spans, start - 1):
            break
        if not takes_up_a_thing(spans.tokens[start, count]):
            yield start, count
    # What follows an action is more often its result, so only a known errand is set apart.
    if count > 1 and _is_small(spans, count - 1) and is_errand(spans.clauses[-1].tokens):
        yield 0, count - 1


def _is_small(spans: Spans, at: int) -> bool:
    words = [token for token in spans.clauses[at].tokens if token.live]
    if any(token.word in (FOE, "lui") or token.refers for token in words):
        return False
    like_a_stunt = spans.guesses[at, at + 1][0].meaning.action == IMPROVISE
    return is_errand(words) or (like_a_stunt and not any(token.cues & _FEATS for token in words))
