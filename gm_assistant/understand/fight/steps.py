"""One action of a line, and when two runs of words can be two actions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gm_assistant.engine.intents import END_TURN
from gm_assistant.understand.fight.clauses import Clause, Link
from gm_assistant.understand.fight.judge import Guess
from gm_assistant.understand.fight.phrasings import Phrasebook
from gm_assistant.understand.fight.tokens import ALLY, FOE, Token


@dataclass(frozen=True, slots=True)
class Step:
    """One action, and the words that state it."""

    guess: Guess
    clauses: tuple[Clause, ...]
    # The clause that says it best: the others are colour.
    core: list[Token]

    @property
    def tokens(self) -> list[Token]:
        return [token for clause in self.clauses for token in clause.tokens]

    @property
    def link(self) -> Link:
        return self.clauses[0].link


def repeats(step: Step) -> Iterator[Step]:
    """ "Je frappe le gobelin puis l'ogre" is two blows."""
    *before, last = step.clauses
    words = [token for token in last.tokens if token.live]
    bare = all(token.word == FOE or not token.roles.isdisjoint({"filler", "again"}) for token in words)
    again = last.link is Link.THEN or any("again" in token.roles for token in words)
    first = replace(step, clauses=tuple(before))
    stated_twice = last.link is Link.THEN and any("again" in token.roles for token in words)
    twice = stated_twice or other_foe(first, replace(step, clauses=(last,)))
    if before and bare and again and twice and step.guess.is_action:
        yield from repeats(first)
        yield Step(step.guess, (last,), last.tokens)
    else:
        yield step


def done_by_another(tokens: Sequence[Token], first_person: bool) -> bool:
    """ "Before he moves" and "et le garde recule" are not the speaker's actions."""
    words = [token for token in tokens if token.live and token.roles.isdisjoint({"and", "then"})]
    if len(words) < 2 or has_subject(words) or not (words[1].cues or "background" in words[0].roles):
        return False
    return words[0].word in (FOE, ALLY) or (first_person and "someone_else" in words[0].roles)


def has_subject(tokens: Sequence[Token]) -> bool:
    """Or borrows the other clause's: "tout en dégainant", "une fois debout"."""
    words = [token for token in tokens if token.live]
    gerund = [token.word for token in words[:1]] == ["en"] and any(
        token.word.endswith("ant") for token in words[1:3]
    )
    return gerund or any(token.roles & {"subject", "meanwhile"} for token in words)


def other_foe(first: Step, second: Step) -> bool:
    return name_other_foes(first.tokens, second.tokens)


def name_other_foes(*runs: Sequence[Token]) -> bool:
    before, after = ({token.fighters for token in run if token.live and token.word == FOE} for run in runs)
    return bool(before and after and before.isdisjoint(after))


def may_follow(first: Step, second: Step, book: Phrasebook) -> bool:
    """One action told in two clauses is not done twice."""
    before, after = first.guess.meaning.outcome, second.guess.meaning.outcome
    then = second.link is Link.THEN
    if before[-1] == END_TURN:
        return False
    if not book.are_alike(before, after):
        return True
    if before[-1] != after[0]:
        return then or other_foe(first, second)
    repeated = any("again" in token.roles for token in second.tokens if token.live)
    return before == after and (repeated or other_foe(first, second) or (then and _is_direct(first, second)))


def _is_direct(first: Step, second: Step) -> bool:
    """Whether both name a foe, or stand for one: "je le frappe puis je le frappe"."""
    return all(
        any(token.word == FOE or "pronoun" in token.roles for token in step.core) for step in (first, second)
    )
