"""The ways to share a line's clauses among actions, and how likely each is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, product

import numpy as np

from gm_assistant.engine.intents import END_TURN
from gm_assistant.interpret.offline.clauses import Clause, Link
from gm_assistant.interpret.offline.features import features_of
from gm_assistant.interpret.offline.judge import Guess, Judge
from gm_assistant.interpret.offline.phrasings import Outcome
from gm_assistant.interpret.offline.tokens import FOE, Token

_MOST_CLAUSES = 6
_MOST_STEPS = 4
TUNE = dict(comma=0.7, stop=1.0, and_=2.0, then=12.0, clear=2.0, verbless=0.3, cond=0.05)


@dataclass(frozen=True, slots=True)
class Step:
    """One action, and the words that state it."""

    guess: Guess
    tokens: list[Token]
    # The clause that says it best: the others are colour.
    core: list[Token]
    link: Link


@dataclass(frozen=True, slots=True)
class Parse:
    steps: tuple[Step, ...]
    weight: float

    @property
    def outcome(self) -> Outcome:
        return tuple(action for step in self.steps for action in step.guess.meaning.outcome)


class Parser:
    def __init__(self, judge: Judge, clauses: Sequence[Clause]) -> None:
        self._judge = judge
        self._clauses = _gathered(clauses)
        count = len(self._clauses)
        spans = [(start, end) for start in range(count) for end in range(start + 1, count + 1)]
        features = {span: features_of(self._tokens(*span), judge.vocabulary) for span in spans}
        # Only the clauses and the whole line are embedded. Other runs take the mean of their clauses.
        embedded = list(dict.fromkeys([*((at, at + 1) for at in range(count)), (0, count)]))
        rows = judge.vectors([features[span].text for span in embedded])
        vectors = dict(zip(embedded, rows, strict=True)) if rows else {}
        for start, end in spans if vectors else ():
            if (start, end) not in vectors:
                mean = sum(vectors[at, at + 1] * len(features[at, at + 1].text) for at in range(start, end))
                vectors[start, end] = mean / (np.linalg.norm(mean) or 1)
        self._guesses = {span: judge.guesses(features[span], vectors.get(span)) for span in spans}

    def parses(self) -> list[Parse]:
        """The best parse for each outcome, the likeliest first."""
        best: dict[Outcome, Parse] = {}
        for parse in sorted((*self._whole(), *self._split()), key=lambda parse: -parse.weight):
            best.setdefault(parse.outcome, parse)
        return list(best.values())

    def _whole(self) -> Iterator[Parse]:
        span = 0, len(self._clauses)
        for guess in self._guesses[span]:
            yield Parse((self._step(guess, *span),), guess.chance * self._clarity(span))

    def _split(self) -> Iterator[Parse]:
        count = len(self._clauses)
        for cuts in (cuts for size in range(1, _MOST_STEPS) for cuts in combinations(range(1, count), size)):
            spans = list(pairwise((0, *cuts, count)))
            prior = np.prod([self._cut_odds(*pair) for pair in pairwise(spans)])
            prior *= np.prod([self._clarity(span) for span in spans])
            likeliest = ([guess for guess in self._guesses[span][:2] if guess.is_action] for span in spans)
            for guesses in product(*likeliest):
                steps = [self._step(guess, *span) for guess, span in zip(guesses, spans, strict=True)]
                if all(_may_follow(*pair) for pair in pairwise(steps)):
                    yield Parse(
                        self._joined(steps), float(prior * np.prod([guess.chance for guess in guesses]))
                    )

    def _clarity(self, span: tuple[int, int]) -> float:
        """Two actions read as one give a muddled guess, and so does colour read as an action."""
        return float(self._guesses[span][0].chance ** TUNE["clear"])

    def _cut_odds(self, left: tuple[int, int], right: tuple[int, int]) -> float:
        link = self._clauses[right[0]].link
        odds = TUNE[{Link.COMMA: "comma", Link.STOP: "stop", Link.AND: "and_", Link.THEN: "then"}[link]]
        if link is Link.THEN:
            return odds
        before, after = self._tokens(*left), self._tokens(*right)
        if any("condition" in token.opens for token in (*before, *after) if token.live):
            odds *= TUNE["cond"]
        if link is not Link.AND and _has_subject(before) != _has_subject(after):
            odds *= TUNE["verbless"]
        return odds

    def _joined(self, steps: list[Step]) -> tuple[Step, ...]:
        joined = steps[:1]
        for step in steps[1:]:
            last = joined[-1]
            for join in self._judge.book.joins:
                fits = last.guess.meaning.action in join.first and step.guess.meaning.action in join.second
                if fits and not _other_foe(last, step):
                    tokens, core = last.tokens + step.tokens, last.core + step.core
                    joined[-1] = replace(last, guess=self._judge.sure_of(join.make), tokens=tokens, core=core)
                    break
            else:
                joined.append(step)
        return tuple(joined)

    def _step(self, guess: Guess, start: int, end: int) -> Step:
        def says_it(at: int) -> float:
            outcome = guess.meaning.outcome
            return next(own.chance for own in self._guesses[at, at + 1] if own.meaning.outcome == outcome)

        core = self._clauses[max(range(start, end), key=says_it)]
        return Step(guess, self._tokens(start, end), core.tokens, self._clauses[start].link)

    def _tokens(self, start: int, end: int) -> list[Token]:
        return [token for clause in self._clauses[start:end] for token in clause.tokens]


def _gathered(clauses: Sequence[Clause]) -> list[Clause]:
    """Clauses that state nothing go with a neighbour, and so do those of too long a line."""
    gathered: list[Clause] = []
    for clause in clauses:
        if gathered and not (gathered[-1].live and clause.live):
            last = gathered[-1]
            link = last.link if last.live else max(last.link, clause.link, key=lambda link: link.value)
            gathered[-1] = Clause(last.tokens + clause.tokens, link)
        else:
            gathered.append(clause)
    while len(gathered) > _MOST_CLAUSES:
        at = min(range(1, len(gathered)), key=lambda at: (gathered[at].link.value, len(gathered[at].tokens)))
        gathered[at - 1 : at + 1] = [
            Clause(gathered[at - 1].tokens + gathered[at].tokens, gathered[at - 1].link)
        ]
    return gathered


def _has_subject(tokens: Sequence[Token]) -> bool:
    return any("subject" in token.roles for token in tokens if token.live)


def _other_foe(first: Step, second: Step) -> bool:
    before, after = (
        {token.fighters for token in step.tokens if token.live and token.word == FOE}
        for step in (first, second)
    )
    return bool(before and after and before.isdisjoint(after))


def _may_follow(first: Step, second: Step) -> bool:
    """One action told in two clauses is not done twice."""
    before, after = first.guess.meaning.outcome, second.guess.meaning.outcome
    if before[-1] == END_TURN:
        return False
    if set(before).isdisjoint(after):
        return True
    repeated = any("again" in token.roles for token in second.tokens if token.live)
    return before == after and (
        repeated or _other_foe(first, second) or (second.link is Link.THEN and _is_direct(first, second))
    )


def _is_direct(first: Step, second: Step) -> bool:
    """Whether both name a foe, or stand for one: "je le frappe puis je le frappe"."""
    return all(
        any(token.word == FOE or "pronoun" in token.roles for token in step.core) for step in (first, second)
    )
