"""Tells a question from a statement by its shape."""

from collections.abc import Sequence

from gm_assistant.interpret.offline.tokens import ASKS, STOP, Token

# The cues that frame a what-if, and say nothing of the action wondered about.
_FRAME = {"odds", "how", "rules"}


def drop_tag(tokens: list[Token]) -> None:
    """ "Je frappe, d'accord ?" asks nothing."""
    if tokens and tokens[-1].word == ASKS:
        start = len(tokens) - 1
        while start and "tag" in tokens[start - 1].roles:
            start -= 1
        stated = tokens[0].word in ("je", "j", "i") and "asking" not in tokens[0].opens
        if 0 < start < len(tokens) - 1 and not tokens[start - 1].is_word and stated:
            del tokens[start - 1 :]


def is_question(tokens: Sequence[Token]) -> bool:
    own = [token for token in tokens if not token.quoted]
    if any(token.word == ASKS for token in own):
        return True
    opening = [token for token in own if token.is_word][:2]
    asking = (
        any(
            "asking" in token.opens
            for token in opening[: 1 + ("filler" in opening[0].roles and "subject" not in opening[0].roles)]
        )
        if opening
        else False
    )
    # "Quel abruti ! Je le frappe."
    goes_on = any(token.word == STOP for token in own[:-1]) or any("!" in token.typed for token in own)
    return asking and not goes_on


def after_question(tokens: Sequence[Token]) -> list[Token]:
    """What follows a question that may be rhetorical: "Il veut jouer ? Je le frappe."."""
    marks = [at for at, token in enumerate(tokens) if token.word == ASKS and not token.quoted]
    return list(tokens[marks[-1] + 1 :]) if marks else []


def supposed(tokens: Sequence[Token]) -> list[Token]:
    """A what-if without its frame."""
    conditions = [at for at, token in enumerate(tokens) if token.word in ("si", "if")]
    return [
        token
        for token in tokens[conditions[0] + 1 if conditions else 0 :]
        if token.word != ASKS
        and _FRAME.isdisjoint(token.cues | token.in_phrase)
        and "asking" not in token.roles
    ]
