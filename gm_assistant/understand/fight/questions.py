"""Tells a question from a statement by its shape."""

from collections.abc import Sequence

from gm_assistant.understand.fight.tokens import ASKS, FIRST_PERSON, PROVOCATIONS, STOP, Token

# The cues that frame a what-if, and say nothing of the action wondered about.
_FRAME = {"odds", "how", "rules"}
_IF = ("si", "if")


def drop_tag(tokens: list[Token]) -> None:
    """ "Je frappe, d'accord ?" asks nothing."""
    if tokens and tokens[-1].word == ASKS:
        start = len(tokens) - 1
        while start and "tag" in tokens[start - 1].roles:
            start -= 1
        stated = tokens[0].word in FIRST_PERSON and "asking" not in tokens[0].opens
        if 0 < start < len(tokens) - 1 and not tokens[start - 1].is_word and stated:
            del tokens[start - 1 :]


def is_question(tokens: Sequence[Token]) -> bool:
    own = [token for token in tokens if not token.quoted]
    if any(token.word == ASKS for token in own):
        return True
    words = [token for token in own if token.is_word]
    if not words or any("!" in token.typed for token in own):
        return False
    # "Quel abruti. Je le frappe."
    one_sentence = all(token.word != STOP for token in own[:-1])
    # "The guard is hurt" asks nothing, for all its "is".
    subject = words[0].fighters and words[1:] and "stative" in words[1].roles
    opening = words[: 1 + (words[0].roles & {"filler", "subject"} == {"filler"} and not subject)]
    if one_sentence and any("asking" in token.opens for token in opening):
        return True
    subjects = [at for at, token in enumerate(words) if token.word in FIRST_PERSON]
    # "Si je pare, il me reste des points" supposes a deed, and states none.
    if words[0].word in _IF and subjects == [1]:
        return True
    if len(subjects) == 1 and _asks_leave(words, subjects[0]):
        return True
    declared = bool(subjects) and "asking_modal" not in words[0].opens
    within = any("asking_within" in token.opens for token in words) or "asking_last" in words[-1].roles
    return within and not declared


def _asks_leave(words: Sequence[Token], subject: int) -> bool:
    """ "Après une charge je peux parer", but neither "je peux pas" nor "aussi fort que je peux"."""
    subordinate = subject and "subordinator" in words[subject - 1].roles
    return "may_i" in words[subject].opens and not subordinate and "not" not in words[subject].opens


def after_question(tokens: Sequence[Token]) -> list[Token]:
    """What follows a question that may be rhetorical: "Il veut jouer ? Je le frappe."."""
    marks = [at for at, token in enumerate(tokens) if token.word == ASKS and not token.quoted]
    return list(tokens[marks[-1] + 1 :]) if marks else []


def make_rhetorical(tokens: Sequence[Token]) -> None:
    """In "Parer ça ? Je plonge.", the question states no deed. It may tell what calls for one."""
    asked = tokens[: len(tokens) - len(after_question(tokens))]
    telling = any(token.fighters or token.cues & PROVOCATIONS or "subject" in token.roles for token in asked)
    for token in asked:
        token.word = STOP if token.word == ASKS else token.word
        token.remark |= not telling and "body_part" not in token.roles


def supposed(tokens: Sequence[Token]) -> list[Token]:
    """A what-if without its frame."""
    conditions = [at for at, token in enumerate(tokens) if token.word in _IF]
    return [
        token
        for token in tokens[conditions[0] + 1 if conditions else 0 :]
        if token.word != ASKS
        and _FRAME.isdisjoint(token.cues | token.in_phrase)
        and "asking" not in token.roles
    ]
