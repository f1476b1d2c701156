"""Marks the words that a line denies or takes back. They must have been through `mark_roles`."""

from collections.abc import Sequence
from itertools import pairwise

from gm_assistant.text.words import TypedWord

# In words: "ne me lâche plus jamais".
_LONGEST_NEGATION = 5


def mark_negations(clauses: Sequence[Sequence[TypedWord]]) -> None:
    for clause in clauses:
        mark_denial(clause)
    for clause, following in pairwise(clauses):
        # "Je renonce à parer et à esquiver" denies both.
        match [each.word for each in following[:3]]:
            case ["et", "a" | "de" | "d", verb] if clause[-1].denied and verb.endswith(("er", "ir", "re")):
                for each in following:
                    each.denied = True
    mark_retraction([each for clause in clauses for each in clause])


def mark_denial(clause: Sequence[TypedWord]) -> None:
    """A negation runs to the end of its clause, to an "only", or to a new "je" in a line with no commas."""
    denying = False
    for at, word in enumerate(clause):
        before = clause[at - 1].roles if at else set()
        if "first_person" in word.roles and "subordinator" not in before:
            denying = False
        if "only" in word.opens and "negator" not in before:
            denying = False
        if not denying and "not" in word.opens and "someone_else" in before:
            return
        word.denied = denying = denying or opens_denial(clause[at:])


def opens_denial(words: Sequence[TypedWord]) -> bool:
    """Whether the first of the words denies the rest."""
    first = words[0]
    if first.quoted:
        return False
    # "Je voulais dire" opens a retraction longer than the "je voulais" that gives up.
    if "abandoned" in first.opens and any(
        "abandoned" in w.roles and "retraction" not in w.roles for w in words
    ):
        return True
    if "retraction" in first.roles:
        return False
    feigned = any({"not", "not_denial"} <= each.roles for each in words[:_LONGEST_NEGATION])
    return "without" in first.opens or ("not" in first.opens and not feigned)


def mark_retraction(words: Sequence[TypedWord]) -> None:
    """All that comes before the last "non, attends" is taken back, and so are those words."""
    last = 0
    for at, (before, word) in enumerate(pairwise(words), 1):
        following = words[at + 1 : at + 2]
        after_break = not before.is_word or not before.roles.isdisjoint({"and", "hesitation"})
        alone = "plain_no" in word.roles and after_break and not any(each.is_word for each in following)
        with_a_no = any("plain_no" in each.roles for each in (word, *following))
        if not word.quoted and (alone or ("retraction" in word.opens and (after_break or with_a_no))):
            last = at
            word.roles.add("retraction")
    for at, word in enumerate(words):
        word.retracted = at < last or ("retraction" in word.roles and "first_person" not in word.roles)
