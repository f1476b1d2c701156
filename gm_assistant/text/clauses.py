"""Cuts a line into clauses.

`clauses_in` does it all. A reader that knows its verbs takes the steps itself, and changes the links
between them: `split_line`, `mark_roles`, `links_of`, `cut`, then `mark_negations`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Generic, TypeVar

from gm_assistant.text.negation import mark_negations
from gm_assistant.text.patterns import Patterns
from gm_assistant.text.words import COMMA, TypedWord, mark_roles, split_line

WordT = TypeVar("WordT", bound=TypedWord)


class Link(IntEnum):
    """What ties a clause to the one before, the weakest break first."""

    COMMA = 1
    STOP = 2
    AND = 3
    THEN = 4


@dataclass(eq=False, slots=True)
class Clause(Generic[WordT]):
    # They start with the punctuation and the words that bring the clause in.
    tokens: list[WordT]
    link: Link

    @property
    def text(self) -> str:
        """As it was typed, without what brings it in."""
        start = next((at for at, each in enumerate(self.tokens) if _has_content(each)), len(self.tokens))
        return "".join(each.written for each in self.tokens[start:]).strip()


def clauses_in(
    line: str, grammar: Patterns | None = None, *, dialogue: bool = False
) -> list[Clause[TypedWord]]:
    """With what is denied or taken back marked. `grammar` comes from `grammar_with`."""
    words = list(split_line(line, dialogue=dialogue))
    mark_roles(words, grammar)
    clauses = cut(words, links_of(words))
    mark_negations([clause.tokens for clause in clauses])
    return clauses


def links_of(words: Sequence[TypedWord]) -> list[Link | None]:
    """For each word, the break that it makes, if any. Speech is never cut."""
    return [None if word.quoted else _link(word) for word in words]


def _link(word: TypedWord) -> Link | None:
    if not word.is_word:
        return Link.COMMA if word.word == COMMA else Link.STOP
    if "but" in word.opens and "without" in word.roles:
        # "Anything but running" is one denial.
        return None
    if word.opens & {"then", "after"}:
        return Link.THEN
    if word.opens & {"therefore", "but"} and "purpose" not in word.opens:
        return Link.COMMA
    return Link.AND if "and" in word.opens else None


def cut(words: Sequence[WordT], links: Sequence[Link | None]) -> list[Clause[WordT]]:
    """At least one clause. Together they hold every word; breaks in a row, as in ", et puis", are one."""
    clauses: list[Clause[WordT]] = [Clause([], Link.STOP)]
    for word, link in zip(words, links, strict=True):
        current = clauses[-1]
        if link and any(map(_has_content, current.tokens)):
            clauses.append(Clause([word], link))
        else:
            current.tokens.append(word)
            current.link = max(current.link, link or current.link)
    return clauses


def _has_content(word: TypedWord) -> bool:
    return word.is_word and word.roles.isdisjoint({"and", "then"})
