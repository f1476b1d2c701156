"""What prose says in so many words, and only an event can make true. A hint is let through."""

from collections.abc import Iterator, Sequence
from functools import cache

from gm_assistant.engine.base import Lang
from gm_assistant.narrate.fact_check.facts import Facts
from gm_assistant.narrate.fact_check.surface import NAME, ProseFault, ProseWord, word_lists
from gm_assistant.text.clauses import cut, links_of
from gm_assistant.text.negation import mark_denial
from gm_assistant.text.patterns import Patterns
from gm_assistant.text.words import STOP, mark_roles

# In words: from a verb to the body part that it reaches, as in "tears through your left arm".
_REACH = 5


@cache
def _grammar(lang: Lang) -> Patterns:
    return Patterns(word_lists(lang)["grammar"] | word_lists(lang)["claims"])


def false_claim(words: Sequence[ProseWord], lang: Lang, facts: Facts) -> ProseFault | None:
    mark_roles(words, _grammar(lang))
    for clause, subject in _clauses(words):
        for at, word in enumerate(clause):
            if not word.denied and (check := _contradiction(word, subject, _object(clause, at), facts)):
                return ProseFault(check, "".join(one.written for one in clause).strip())
    return None


def _contradiction(
    verb: ProseWord, subject: ProseWord | None, done_to: frozenset[str], facts: Facts
) -> str | None:
    said, doer = verb.opens, subject.who if subject else frozenset()
    if subject and "newcomer" in subject.roles:
        return "stranger" if said & {"attacks", "wounds", "fells", "kills"} else None
    of_object = (
        ("kills", facts.may_be_dead, "fall"),
        ("fells", facts.fallen, "fall"),
        ("wounds", facts.struck, "outcome"),
    )
    for claim, true_of, check in of_object:
        if claim in said and done_to and done_to.isdisjoint(true_of):
            return check
    if "wounds" in said and doer and done_to and doer != done_to and doer.isdisjoint(facts.strikers):
        return "actor"
    if "attacks" in said and doer and done_to and doer.isdisjoint(facts.attackers):
        return "actor"
    of_subject = (
        ("dies", facts.may_be_dead, "fall"),
        ("falls", facts.fallen, "fall"),
        ("leaves", facts.left, "fall"),
        ("stands", facts.standing, "fall"),
        ("misses", facts.missers, "outcome"),
    )
    for claim, true_of, check in of_subject:
        # Of a pronoun, it is false only if it is true of nobody.
        if claim in said and subject and (doer.isdisjoint(true_of) if doer else not true_of):
            return check
    return "outcome" if "heals" in said and subject and not facts.healing else None


def _clauses(words: Sequence[ProseWord]) -> Iterator[tuple[list[ProseWord], ProseWord | None]]:
    """Each with the person whom it is about, where that is plain."""
    subject: ProseWord | None = None
    last: list[ProseWord] = []
    for part in cut(words, links_of(words)):
        clause = [word for word in part.tokens if word.is_word and "and" not in word.roles]
        joints = [word for word in part.tokens if word not in clause]
        if not clause:
            continue
        mark_denial(clause)
        if any("relative" in word.roles for word in joints):
            subject = last[-1] if last and last[-1].who and not _is_owner(last, len(last) - 1) else None
        elif any(word.word == STOP for word in joints) or not _goes_on(clause):
            subject = _subject(clause)
        yield clause, subject
        last = clause


def _goes_on(clause: Sequence[ProseWord]) -> bool:
    """Whether it opens on its verb, and so keeps the subject of the clause before."""
    verb = next((word for word in clause if "reflexive" not in word.roles), clause[0])
    return not verb.who and (
        len(clause) == 1
        or not verb.roles.isdisjoint(("attacks", "wounds", "kills", "dies", "leaves", "heals"))
    )


def _subject(clause: Sequence[ProseWord]) -> ProseWord | None:
    first, following = clause[0], clause[1:3]
    if ("indefinite" in first.roles and any("people" in word.roles for word in following)) or (
        "another" in first.roles and following and following[0].who
    ):
        first.roles.add("newcomer")
    elif first.who:
        # In French, the « vous » of « vous rate » is no subject.
        return None if _is_owner(clause, 0) or _is_object(clause, 0) else first
    elif first.typed.istitle() and not first.roles and following and following[0].opens & {"wounds", "kills"}:
        first.roles.add("newcomer")
    return first if first.roles & {"newcomer", "pronoun"} else None


def _is_owner(clause: Sequence[ProseWord], at: int) -> bool:
    """As in "your sword", "the ogre's club", « la lance de Bran »."""
    after, before = clause[at + 1 : at + 2], clause[max(at - 1, 0) : at]
    return (
        clause[at].owns
        or any("owns" in one.roles for one in after)
        or any("of" in one.roles for one in before)
    )


def _is_object(clause: Sequence[ProseWord], at: int) -> bool:
    following = clause[at + 1 : at + 2]
    return clause[at].typed.lower() == "vous" and not any(
        one.word.endswith(("ez", NAME)) for one in following
    )


def _object(clause: Sequence[ProseWord], verb: int) -> frozenset[str]:
    """Whom the verb reaches: a fighter named beside it, or the owner of a part of the body."""
    if verb and clause[verb - 1].who and _is_object(clause, verb - 1):
        reached = clause[verb + 1 : verb + 3]
        # « Vous déchire la manche » hurts nobody.
        plain = not reached or "determiner" not in reached[0].roles or "body" in reached[-1].roles
        return clause[verb - 1].who if plain else frozenset()
    end = next(
        (
            at
            for at in range(verb + 1, len(clause))
            if clause[at].opens or not clause[at].roles & clause[verb].opens
        ),
        len(clause),
    )
    near = range(end, min(end + _REACH, len(clause)))
    at = next((at for at in near if clause[at].who), None)
    if at is None or any("towards" in word.roles for word in clause[end:at]):
        return frozenset()
    if not _is_owner(clause, at):
        return clause[at].who if at == end else frozenset()
    part = clause[end:at] if "of" in clause[at - 1].roles else clause[at + 1 : at + 4]
    return clause[at].who if any("body" in word.roles for word in part) else frozenset()
