"""The ways to share a line's clauses among actions, and how likely each is."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise, product

from gm_assistant.understand.fight.clauses import Clause
from gm_assistant.understand.fight.evidence import Evidence, Witness, summed
from gm_assistant.understand.fight.judge import Judge
from gm_assistant.understand.fight.phrasings import Outcome
from gm_assistant.understand.fight.side_deeds import without_side_deeds
from gm_assistant.understand.fight.spans import Span, Spans
from gm_assistant.understand.fight.steps import Step, may_follow, other_foe, repeats

_MOST_STEPS = 4
# How many guesses of each part are tried, by the number of parts.
_TRIED = {2: 3, 3: 2, 4: 1}


@dataclass(frozen=True, slots=True)
class Parse:
    steps: tuple[Step, ...]
    weight: float
    evidence: Evidence = field(default_factory=dict)
    # The side deeds, which are in no step.
    apart: tuple[Clause, ...] = ()

    @property
    def outcome(self) -> Outcome:
        return tuple(action for step in self.steps for action in step.guess.meaning.outcome)


def parses_of(spans: Spans) -> list[Parse]:
    """The best parse for each outcome, the likeliest first."""
    parses = [
        Parse(steps, spans.judge.odds(evidence), evidence, (*spans.clauses[:start], *spans.clauses[end:]))
        for start, end in (spans.whole, *without_side_deeds(spans))
        for steps, evidence in _candidates(spans, (start, end))
    ]
    best: dict[Outcome, Parse] = {}
    for parse in sorted(parses, key=lambda parse: -parse.weight):
        parse = replace(parse, steps=tuple(each for step in parse.steps for each in repeats(step)))
        best.setdefault(parse.outcome, parse)
    return list(best.values())


def _candidates(spans: Spans, played: Span) -> Iterator[tuple[tuple[Step, ...], Evidence]]:
    witness, (start, end) = Witness(spans, played), played
    apart = witness.on_side_deeds()
    for guess in spans.guesses[played][: max(_TRIED.values()) if apart else None]:
        if not apart or guess.is_printed:
            yield (spans.step(guess, played),), witness.on_step(guess, played) | apart
    parts = {
        span: [
            (spans.step(guess, span), witness.on_step(guess, span))
            for guess in guesses[: max(_TRIED.values()) + 1]
            if guess.is_action
        ]
        for span, guesses in spans.guesses.items()
        if span != played and start <= span[0] and span[1] <= end
    }
    for cuts in (
        cuts for size in range(1, _MOST_STEPS) for cuts in combinations(range(start + 1, end), size)
    ):
        runs = list(pairwise((start, *cuts, end)))
        on_cuts = summed(apart, *(witness.on_cut(*pair) for pair in pairwise(runs)))
        for chosen in product(*(parts[run][: _TRIED[len(runs)]] for run in runs)):
            steps = [step for step, _ in chosen]
            if all(may_follow(*pair, spans.judge.book) for pair in pairwise(steps)):
                on_pairs = (
                    witness.on_pair(first.guess, second.guess, *pair)
                    for (first, second), pair in zip(pairwise(steps), pairwise(runs), strict=True)
                )
                evidence = summed(on_cuts, *on_pairs, *(on_step for _, on_step in chosen))
                yield _joined(steps, spans.judge), evidence


def _joined(steps: list[Step], judge: Judge) -> tuple[Step, ...]:
    joined = steps[:1]
    for step in steps[1:]:
        last = joined[-1]
        for join in judge.book.joins:
            fits = last.guess.meaning.action in join.first and step.guess.meaning.action in join.second
            if fits and not other_foe(last, step):
                clauses, core = last.clauses + step.clauses, last.core + step.core
                joined[-1] = Step(judge.sure_of(join.make), clauses, core)
                break
        else:
            joined.append(step)
    return tuple(joined)
