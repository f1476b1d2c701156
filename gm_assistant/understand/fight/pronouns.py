"""Pronouns that stand for a foe, so that "je le frappe" reads like "je frappe le garde"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gm_assistant.understand.fight.tokens import ALLY, CLITICS, FIRST_PERSON, FOE, HERO, PROPS, Token

# With the article that takes the place of each.
_FRENCH_POSSESSIVES = {"son": "le", "sa": "la", "ses": "les"}
_BEFORE_A_STRESSED_PRONOUN = {"sur", "a", "vers", "contre", "de", "dans", "derriere", "devant", "avec"}
# The roles and words that tell "I hit her" from "I hit her arm".
_AFTER_AN_OBJECT = {"at", "with", "and", "then", "some", "article", "again", "reason"}
_PARTICLES = {"in", "to", "down", "off", "up", "out", "over", "from", "for"}
# What one takes, drinks or parries is a thing or a blow.
_NOT_DONE_TO_A_FOE = {"endure", "parry", "dodge", "drink", "pick_up", "reload", "draw", "stow", "use", "jam"}
_CLAUSE_ENDS = {"and", "then", "reason"}


def mark_pronouns(tokens: Sequence[Token]) -> None:
    """Sets `refers` on those that, as far as the line tells, are neither an ally, the speaker nor a thing."""
    told_of_hero = any(token.word == HERO for token in tokens)
    after_a_thing = False
    for at, token in enumerate(tokens):
        if token.word == ALLY:
            return
        before = tokens[at - 1] if at else None
        after = tokens[at + 1] if at + 1 < len(tokens) and tokens[at + 1].is_word else None
        if _is_a_person(token, after) or (
            before and not after_a_thing and _is_acted_on(before, token, after)
        ):
            token.refers = "object"
        elif token.word in (*_FRENCH_POSSESSIVES, "his", "her", "its") and before and after:
            struck = "at" in before.roles and "body_part" in after.roles
            # "Le son" is a noun.
            determined = before.roles & {"article", "some"}
            token.refers = "owner" if (struck or not told_of_hero) and not determined else None
        after_a_thing |= bool(token.items or token.cues & PROPS or "gear" in token.roles)


def _is_a_person(token: Token, after: Token | None) -> bool:
    if token.word == "her":
        return not after or bool(after.opens & _AFTER_AN_OBJECT) or after.word in _PARTICLES
    return token.word in ("him", "lui")


def _is_acted_on(before: Token, token: Token, after: Token | None) -> bool:
    """ "Je le frappe" and "I hit it", which could be said of a thing as well."""
    if token.word in CLITICS and token.word != "les":
        verb = after if before.word in (*FIRST_PERSON, HERO) else None
    else:
        verb = before if token.word == "it" and (before.cues or "at" in before.roles) else None
    return verb is not None and verb.cues.isdisjoint(_NOT_DONE_TO_A_FOE)


def spelt_out(tokens: Sequence[Token]) -> list[Token]:
    """The words with a foe's mask for the first pronoun, where a name would stand, if they name no foe."""
    at = next((at for at, token in enumerate(tokens) if token.refers and token.live), None)
    if at is None or any(token.word == FOE and token.live for token in tokens):
        return list(tokens)
    return [*tokens[:at], *_named(tokens[at], tokens[at + 1 :], tokens[at - 1] if at else None)]


def _named(pronoun: Token, rest: Sequence[Token], before: Token | None) -> list[Token]:
    def words(*texts: str) -> Iterator[Token]:
        return (Token(text, text, asked=pronoun.asked) for text in texts)

    foe = replace(pronoun, word=FOE)
    if pronoun.word in _FRENCH_POSSESSIVES:
        return [*words(_FRENCH_POSSESSIVES[pronoun.word]), *rest[:1], *words("de"), foe, *rest[1:]]
    if pronoun.refers == "owner":
        return [foe, *words("s"), *rest]
    if pronoun.word in CLITICS:
        return [*rest[:1], foe, *rest[1:]]
    if pronoun.word != "lui" or (before and before.word in _BEFORE_A_STRESSED_PRONOUN):
        return [foe, *rest]
    ends = (at for at, token in enumerate(rest) if not token.is_word or token.opens & _CLAUSE_ENDS)
    end = next(ends, len(rest))
    if on := next((at for at, token in enumerate(rest[:end]) if token.word == "dessus"), None):
        return [*rest[:on], *words("sur"), foe, *rest[on + 1 :]]
    return [*rest[:end], *words("a"), foe, *rest[end:]]
