"""Each run of a line's clauses, and what the classifier makes of it."""

from collections.abc import Sequence

import numpy as np

from gm_assistant.understand.fight.clauses import Clause
from gm_assistant.understand.fight.features import features_of
from gm_assistant.understand.fight.judge import Guess, Judge
from gm_assistant.understand.fight.phrasings import ASIDE, Outcome
from gm_assistant.understand.fight.steps import Step
from gm_assistant.understand.fight.tokens import Token

# The first clause of a run, and the one after its last.
Span = tuple[int, int]

_MOST_CLAUSES = 6
# The chance from which a clause is mere colour, and the say of the words without it.
_COLOUR, _SAY_WITHOUT_COLOUR = 0.6, 1 / 3


class Spans:
    def __init__(self, judge: Judge, clauses: Sequence[Clause]) -> None:
        self.judge = judge
        self.clauses = _gathered(clauses)
        count = len(self.clauses)
        self.whole: Span = 0, count
        spans = [(start, end) for start in range(count) for end in range(start + 1, count + 1)]
        self.tokens: dict[Span, list[Token]] = {
            span: [token for clause in self.clauses[slice(*span)] for token in clause.tokens]
            for span in spans
        }
        self.features = {span: features_of(self.tokens[span], judge.vocabulary) for span in spans}
        vectors = self._vectors()
        scores = {span: judge.scores(self.features[span], vectors.get(span)) for span in spans}
        # Every outcome, the likeliest first.
        self.guesses = {span: judge.guesses(scores[span]) for span in spans}
        colour = [self.chance((ASIDE,), (at, at + 1)) > _COLOUR for at in range(count)]
        for span in spans:
            # Colour at either end blurs a reading, so the words without it have a say.
            telling = [at for at in range(*span) if not colour[at]]
            if telling and (inner := (telling[0], telling[-1] + 1)) != span:
                self.guesses[span] = judge.guesses(
                    scores[span] + _SAY_WITHOUT_COLOUR * (scores[inner] - scores[span])
                )

    def chance(self, outcome: Outcome, span: Span) -> float:
        return next(guess.chance for guess in self.guesses[span] if guess.meaning.outcome == outcome)

    def core(self, outcome: Outcome, span: Span) -> Span:
        """The clause that says it best."""
        return max(((at, at + 1) for at in range(*span)), key=lambda clause: self.chance(outcome, clause))

    def step(self, guess: Guess, span: Span) -> Step:
        core = self.core(guess.meaning.outcome, span)
        return Step(guess, tuple(self.clauses[slice(*span)]), self.tokens[core])

    def _vectors(self) -> dict[Span, np.ndarray]:
        """Only the clauses and the whole line are embedded. Other runs take the mean of their clauses."""
        embedded = list(dict.fromkeys([*((at, at + 1) for at in range(*self.whole)), self.whole]))
        rows = self.judge.classifier.vectors(self.features[span].text for span in embedded)
        vectors = {span: rows[self.features[span].text] for span in embedded if rows}
        for span in self.features if vectors else ():
            if span not in vectors:
                parts = [(at, at + 1) for at in range(*span)]
                mean = np.sum([vectors[part] * len(self.features[part].text) for part in parts], axis=0)
                vectors[span] = mean / (np.linalg.norm(mean) or 1)
        return vectors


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
