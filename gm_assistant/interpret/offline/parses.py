"""The ways to share a line's clauses among actions, and how likely each is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, product
from math import prod

import numpy as np

from gm_assistant.engine.intents import IMPROVISE
from gm_assistant.interpret.offline.clauses import PRELUDES, Clause, Link
from gm_assistant.interpret.offline.features import features_of
from gm_assistant.interpret.offline.judge import Guess, Judge
from gm_assistant.interpret.offline.phrasings import ASIDE, Outcome
from gm_assistant.interpret.offline.steps import (
    Step,
    done_by_another,
    has_subject,
    may_follow,
    name_other_foes,
    other_foe,
    repeats,
)
from gm_assistant.interpret.offline.tokens import FIRST_PERSON, Token

_MOST_CLAUSES = 6
_MOST_STEPS = 4

# These weights were fitted on the development lines: see docs/understanding.md.
# The odds that a link parts two actions, when each side reads clearly as one.
_CUT_ODDS = {Link.COMMA: 1.4, Link.STOP: 1.0, Link.AND: 5.0, Link.THEN: 25.0}
_ODDS_WITH_CONDITION, _ODDS_WITH_ONE_SUBJECT, _ODDS_WITH_STUNT = 0.05, 0.15, 0.07
# From this chance on both sides, a missing subject hardly counts.
_PLAIN, _ODDS_WITH_ONE_SUBJECT_BUT_PLAIN = 0.97, 0.7
_ODDS_WITH_TWO_FOES, _ODDS_AFTER_A_PRELUDE = 2.0, 1.7
_ODDS_WITH_ANOTHERS_DEED, _ODDS_WITH_NO_CUE = 0.01, 0.3
# How far two clear actions on either side of a link count against reading the line as one.
_PULL = {Link.COMMA: 0.0, Link.STOP: 0.0, Link.AND: 0.75, Link.THEN: 0.95}
# The powers to which a muddled best guess counts against a part, and against the whole line.
_PART_CLARITY, _WHOLE_CLARITY = 2.5, 1.0
# The chance from which a clause is mere colour, and the say of the words without it.
_COLOUR, _SAY_WITHOUT_COLOUR = 0.6, 1 / 3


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
        self._pulls: dict[tuple[tuple[int, int], tuple[int, int]], float] = {}
        count = len(self._clauses)
        spans = [(start, end) for start in range(count) for end in range(start + 1, count + 1)]
        features = {span: features_of(self._tokens(*span), judge.vocabulary) for span in spans}
        # Only the clauses and the whole line are embedded. Other runs take the mean of their clauses.
        embedded = list(dict.fromkeys([*((at, at + 1) for at in range(count)), (0, count)]))
        rows = judge.vectors([features[span].text for span in embedded])
        vectors = dict(zip(embedded, rows, strict=True)) if rows else {}
        for start, end in spans if vectors else ():
            if (start, end) not in vectors:
                parts = [(at, at + 1) for at in range(start, end)]
                mean = np.sum([vectors[part] * len(features[part].text) for part in parts], axis=0)
                vectors[start, end] = mean / (np.linalg.norm(mean) or 1)
        scores = {span: judge.scores(features[span], vectors.get(span)) for span in spans}
        self._guesses = {span: judge.guesses(scores[span]) for span in spans}
        colour = [self._chance((ASIDE,), at, at + 1) > _COLOUR for at in range(count)]
        for span in spans:
            # Colour at either end blurs a reading, so the words without it have a say.
            telling = [at for at in range(*span) if not colour[at]]
            if telling and (inner := (telling[0], telling[-1] + 1)) != span:
                self._guesses[span] = judge.guesses(
                    scores[span] + _SAY_WITHOUT_COLOUR * (scores[inner] - scores[span])
                )

    def parses(self) -> list[Parse]:
        """The best parse for each outcome, the likeliest first."""
        best: dict[Outcome, Parse] = {}
        for parse in sorted((*self._whole(), *self._split()), key=lambda parse: -parse.weight):
            parse = replace(parse, steps=tuple(each for step in parse.steps for each in repeats(step)))
            best.setdefault(parse.outcome, parse)
        return list(best.values())

    def _whole(self) -> Iterator[Parse]:
        span = 0, len(self._clauses)
        weight = self._undivided(span) * self._guesses[span][0].chance ** _WHOLE_CLARITY
        for guess in self._guesses[span]:
            yield Parse((self._step(guess, *span),), weight * guess.chance)

    def _undivided(self, span: tuple[int, int]) -> float:
        """What is left of the chance that a run of clauses is one action, once each link has pulled at it."""
        start, end = span
        return prod(1 - self._pull_apart((start, at), (at, end)) for at in range(start + 1, end))

    def _pull_apart(self, before: tuple[int, int], after: tuple[int, int]) -> float:
        """How much it speaks against a single action that the two sides of a link read as different ones."""
        if (before, after) not in self._pulls:
            left, right = (
                {guess.meaning.outcome: guess.chance for guess in self._guesses[span][:3] if guess.is_action}
                for span in (before, after)
            )
            differ = sum(
                left[one] * right[other]
                for one in left
                for other in right
                if not self._judge.book.are_alike(one, other)
            )
            pull = 0 if self._tells_of_another(before, after) else _PULL[self._clauses[after[0]].link]
            self._pulls[before, after] = pull * differ
        return self._pulls[before, after]

    def _split(self) -> Iterator[Parse]:
        count = len(self._clauses)
        for cuts in (cuts for size in range(1, _MOST_STEPS) for cuts in combinations(range(1, count), size)):
            spans = list(pairwise((0, *cuts, count)))
            prior = prod([self._cut_odds(*pair) for pair in pairwise(spans)])
            prior *= prod(self._clarity(span) * self._undivided(span) for span in spans)
            likeliest = ([guess for guess in self._guesses[span][:2] if guess.is_action] for span in spans)
            for guesses in product(*likeliest):
                steps = [self._step(guess, *span) for guess, span in zip(guesses, spans, strict=True)]
                if all(may_follow(*pair, self._judge.book) for pair in pairwise(steps)):
                    odds = prod(_stunt_odds(*pair) for pair in pairwise(steps))
                    odds *= prod(map(_wording_odds, steps))
                    yield Parse(
                        self._joined(steps),
                        float(prior * odds * prod([guess.chance for guess in guesses])),
                    )

    def _clarity(self, span: tuple[int, int]) -> float:
        """Two actions read as one give a muddled guess, and so does colour read as an action."""
        return float(self._guesses[span][0].chance ** _PART_CLARITY)

    def _cut_odds(self, left: tuple[int, int], right: tuple[int, int]) -> float:
        link = self._clauses[right[0]].link
        odds = _CUT_ODDS[link]
        before, after = self._tokens(*left), self._tokens(*right)
        if self._tells_of_another(left, right):
            odds *= _ODDS_WITH_ANOTHERS_DEED
        if link is Link.THEN:
            return odds
        if any("condition" in token.opens for token in (*before, *after) if token.live):
            odds *= _ODDS_WITH_CONDITION
        if any(token.live and token.cues & PRELUDES for token in before):
            odds *= _ODDS_AFTER_A_PRELUDE
        if name_other_foes(before, after):
            odds *= _ODDS_WITH_TWO_FOES
        if link is not Link.AND and has_subject(before) != has_subject(after):
            plain = min(self._guesses[side][0].chance for side in (left, right)) > _PLAIN
            odds *= _ODDS_WITH_ONE_SUBJECT_BUT_PLAIN if plain else _ODDS_WITH_ONE_SUBJECT
        return odds

    def _tells_of_another(self, *spans: tuple[int, int]) -> bool:
        first_person = any(token.word in FIRST_PERSON for token in self._tokens(0, len(self._clauses)))
        return any(done_by_another(self._tokens(*span), first_person) for span in spans)

    def _joined(self, steps: list[Step]) -> tuple[Step, ...]:
        joined = steps[:1]
        for step in steps[1:]:
            last = joined[-1]
            for join in self._judge.book.joins:
                fits = last.guess.meaning.action in join.first and step.guess.meaning.action in join.second
                if fits and not other_foe(last, step):
                    clauses, core = last.clauses + step.clauses, last.core + step.core
                    joined[-1] = Step(self._judge.sure_of(join.make), clauses, core)
                    break
            else:
                joined.append(step)
        return tuple(joined)

    def _step(self, guess: Guess, start: int, end: int) -> Step:
        core = max(range(start, end), key=lambda at: self._chance(guess.meaning.outcome, at, at + 1))
        return Step(guess, tuple(self._clauses[start:end]), self._clauses[core].tokens)

    def _chance(self, outcome: Outcome, start: int, end: int) -> float:
        return next(guess.chance for guess in self._guesses[start, end] if guess.meaning.outcome == outcome)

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


def _wording_odds(step: Step) -> float:
    """A part with no telling word in it is seldom an action of its own."""
    return 1 if any(token.live and token.cues for token in step.tokens) else _ODDS_WITH_NO_CUE


def _stunt_odds(first: Step, second: Step) -> float:
    """A stunt is often told in several clauses, each like some other action."""
    stunt = IMPROVISE in (first.guess.meaning.action, second.guess.meaning.action)
    return _ODDS_WITH_STUNT if stunt and second.link is not Link.THEN else 1
