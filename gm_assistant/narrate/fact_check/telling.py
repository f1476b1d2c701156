"""Which story prose tells best: the true one, or one with an action changed, added or left out.

The clauses are shared out among the actions, in order, in whichever way suits each story best.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product

import numpy as np

from gm_assistant.narrate.fact_check.clauses import NAME, Clause
from gm_assistant.narrate.fact_check.facts import Deed
from gm_assistant.narrate.fact_check.features import Roles, features_of
from gm_assistant.narrate.fact_check.weights import DOWN, HURT, MISS, NONE, OUTCOMES, PRIOR, WORKS, Weights
from gm_assistant.narrate.fact_check.words import Words

# In log-odds, how much better a false story must fit before the prose is taken to tell it.
DOUBT = {
    "outcome": 2.25,
    "fall": 4.0,
    "no fall": 4.0,
    # The same, of prose that has no word for a fall, and then of such prose that has the fighter go on.
    "no word of a fall": 1.5,
    "goes on": -1.0,
    "actor": 5.0,
    "untold": 5.5,
    "overstated": 8.0,
    "too soon": 5.0,
    "added": 9.0,
    "left out": 4.25,
}
_PLAINLY = 4.0
_BLOWS = (MISS, HURT, DOWN)
_MOST_NAMED = 6
_FALLING = ("kills", "fells", "floors", "dies", "collapses", "drops", "lets_go")


@dataclass(frozen=True)
class Told:
    """Some clauses, read as one deed."""

    clauses: slice
    roles: Roles
    outcome: str
    # A key of DOUBT; empty for a true deed.
    lie: str = ""
    # Positive if the prose is taken to tell this lie.
    excess: float = 0


class Telling:
    def __init__(self, clauses: Sequence[Clause], words: Words, weights: Weights) -> None:
        self._clauses, self._weights = clauses, weights
        self.features = features_of(clauses, words)
        plain = weights.spans([features.plain for features in self.features])
        openings = [weights.total(features.opening)[0] for features in self.features]
        size = len(clauses) + 1
        start = np.where(np.tri(size, dtype=bool), -np.inf, np.array([0, *openings[1:], 0])[:, None])
        self._plain = plain + weights.total([PRIOR])[:, None, None] + start
        named = (sorted(t.who)[0] for clause in clauses for t in clause.tokens if t.concept == NAME)
        self._named = list(dict.fromkeys(named))[:_MOST_NAMED]
        said = {token.concept for clause in clauses for token in clause.tokens if not token.unreal}
        self._no_fall = "no fall"
        if said.isdisjoint(_FALLING):
            self._no_fall = "goes on" if said & {"endures", "acts_again"} else "no word of a fall"
        self._spans = cache(self._score_spans)

    def readings(self, deeds: Sequence[Deed]) -> Iterator[Told]:
        """Where each deed that must be told is told, then where each lie would be."""
        true = [self._best(deed) for deed in deeds]
        optional = [deed.optional for deed in deeds]
        before = _cover(true, optional, len(self._clauses))
        backwards = _cover([spans[::-1, ::-1].T for spans in true[::-1]], optional[::-1], len(self._clauses))
        after = [scores[::-1] for scores in backwards[::-1]]
        truth = before[-1][-1]
        if truth == -np.inf:
            yield Told(slice(0), (None, None), NONE, "left out", np.inf)
            return
        due = [(index, deed) for index, deed in enumerate(deeds) if not deed.optional]
        truths = ((index, index + 1, "", deed.roles, deed.outcomes[0]) for index, deed in due)
        for index, resumed, lie, roles, outcome in (*truths, *self._lies(deeds)):
            fits = before[index][:, None] + self._spans(roles)[OUTCOMES.index(outcome)] + after[resumed]
            start, end = divmod(int(fits.argmax()), len(fits))
            excess = fits[start, end] - truth - DOUBT[lie] if lie else 0
            if lie == "added":
                # A fighter who only raises a dagger adds no blow.
                scores = self._spans(roles)[:, start, end] if end > start else np.zeros(len(OUTCOMES))
                plainness = scores[OUTCOMES.index(outcome)] - scores[OUTCOMES.index(NONE)]
                excess = min(excess, plainness - _PLAINLY)
            yield Told(slice(start, end), roles, outcome, lie, excess)
        for index, deed in due:
            excess = (before[index] + after[index + 1]).max() - truth - DOUBT["left out"]
            yield Told(slice(0), deed.roles, deed.outcomes[0], "left out", excess)

    def _lies(self, deeds: Sequence[Deed]) -> Iterator[tuple[int, int, str, Roles, str]]:
        """The deeds from the first index up to the second give way to a false one."""
        # A true deed told out of turn is no lie.
        true = {(deed.roles, outcome) for deed in deeds for outcome in deed.outcomes}
        for index, deed in enumerate(deeds):
            for lie, outcome in self._other_outcomes(deed):
                yield index, index + 1, lie, deed.roles, outcome
            for roles, outcome in product(self._other_roles(deed), {*deed.outcomes, *_BLOWS} - {NONE}):
                if (roles, outcome) not in true:
                    yield index, index + 1, "added" if deed.optional else "actor", roles, outcome
        for roles in permutations(self._named, 2):
            if not any(self._alike(roles, deed.roles) for deed in deeds):
                for index, outcome in product(range(len(deeds) + 1), _BLOWS):
                    yield index, index, "added", roles, outcome

    def _other_outcomes(self, deed: Deed) -> Iterator[tuple[str, str]]:
        true = deed.outcomes[0]
        yield from (("outcome", outcome) for outcome in deed.reversed)
        for outcome in (*_BLOWS, NONE) if deed.roles[1] else ():
            if outcome in deed.outcomes or (outcome == NONE and deed.optional):
                continue
            if outcome == DOWN:
                yield "fall", outcome
            elif outcome == NONE:
                yield "untold", outcome
            elif true == WORKS or (true, outcome) == (NONE, MISS):
                # Sand in the eyes hurts though it does no damage, and a blow in the air has not landed.
                yield "overstated", outcome
            else:
                yield {DOWN: self._no_fall, NONE: "too soon"}.get(true, "outcome"), outcome

    def _other_roles(self, deed: Deed) -> list[Roles]:
        fighters = dict.fromkeys((*self._named, *filter(None, deed.roles)))
        return [roles for roles in permutations(fighters, 2) if not self._alike(roles, deed.roles)]

    def _alike(self, one: Roles, other: Roles) -> bool:
        """Whether the prose cannot tell the two apart, as with namesakes."""
        return np.array_equal(self._spans(one), self._spans(other))

    def _best(self, deed: Deed) -> np.ndarray:
        return np.asarray(self._spans(deed.roles)[[OUTCOMES.index(one) for one in deed.outcomes]].max(axis=0))

    def _score_spans(self, roles: Roles) -> np.ndarray:
        """For each outcome, how well the clauses from i up to j tell it of these fighters."""
        return np.asarray(self._plain + self._weights.spans([f.given(roles) for f in self.features]))


def _cover(spans: Sequence[np.ndarray], optional: Sequence[bool], clauses: int) -> list[np.ndarray]:
    """For the first k deeds, the best score of telling them in the first i clauses."""
    best = [np.array([0, *[-np.inf] * clauses])]
    for scores, may_skip in zip(spans, optional, strict=True):
        told = (best[-1][:, None] + scores).max(axis=0)
        best.append(np.maximum(told, best[-1]) if may_skip else told)
    return best
