"""The ranker with which the fact check tells what a passage says, from the corpus and the tuning sets."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from evals.fit.fitting import Fitting
from evals.fit.ranker import Case, fit_ranker, write_ranker
from evals.narration.samples import FAITHFUL, FOLDER, TUNING, Sample, samples
from gm_assistant.engine.base import LANGS, Lang, Noun
from gm_assistant.learning.ranker import BIAS, Evidence, Ranker, ranker_file
from gm_assistant.narrate.fact_check import RANKER, cast_of
from gm_assistant.narrate.fact_check.facts import NONE, OUTCOMES, Facts, Roles, story_of
from gm_assistant.narrate.fact_check.passages import (
    LIES,
    PRIOR,
    ProseClause,
    evidence,
    passages,
    read_clauses,
)
from gm_assistant.narrate.fact_check.surface import Cast, word_lists
from gm_assistant.text.yaml_text import read_yaml

# The fighters of the corpus, by their letters.
FIGHTERS = {"X": ("Xavier", "m"), "Y": ("Yorick", "m"), "Z": ("Zeno", "m"), "V": ("Vera", "f")}
PENALTY = 3.0
_NEGLIGIBLE = 0.03
_PROBED = 40


@dataclass(frozen=True)
class LabelledPassage:
    clauses: Sequence[ProseClause]
    roles: Roles
    outcome: str
    follows_another: bool


def _lines(lang: Lang) -> list[str]:
    text = (FOLDER / "corpus" / f"{lang}.txt").read_text("utf-8")
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]


def corpus(lang: Lang) -> Iterator[LabelledPassage]:
    ids = {letter: name.lower() for letter, (name, _) in FIGHTERS.items()}
    cast = Cast(lang, {name.lower(): Noun(fr=name, en=name, gender=sex) for name, sex in FIGHTERS.values()})
    story: list[str] = []
    for line in _lines(lang):
        if line.startswith("="):
            story = line[1:].split(",")
            continue
        parts = re.sub(r"\b[XYZV]\b", lambda letter: FIGHTERS[letter[0]][0], line).split("|")
        if len(parts) != len(story):
            raise ValueError(f"{len(story)} actions, but {len(parts)} passages: {line}")
        whole = read_clauses(" ".join(parts), cast)
        starts = [len(read_clauses(" ".join(parts[:count]), cast)) for count in range(len(parts))]
        for deed, start, end in zip(story, starts, [*starts[1:], len(whole)], strict=True):
            (actor, target), outcome = deed.split()
            yield LabelledPassage(whole[start:end], (ids.get(actor), ids.get(target)), outcome, start > 0)


def located(sample: Sample, ranker: Ranker) -> Iterator[LabelledPassage]:
    """A tuning narration marks no passages, so they are found by a ranker fitted to the corpus alone.

    Of a corrupted one, the passage is the likeliest lie of the kind that it is labelled with.
    """
    clauses = read_clauses(sample.prose, cast_of(sample.wording))
    deeds = Facts(sample.wording, story_of(sample.wording.fight, sample.events)).deeds
    every = [one for one in passages(clauses, deeds, ranker) if one.clauses.stop and one.lie != "added"]
    if sample.label == FAITHFUL:
        found = [one for one in every if not one.lie]
    else:
        lies = [one for one in every if one.lie and one.outcome != NONE and LIES[one.lie][0] == sample.label]
        found = sorted(lies, key=lambda one: -one.lead)[:1]
    for one in found:
        yield LabelledPassage(clauses[one.clauses], one.roles, one.outcome, one.clauses.start > 0)


def _cases(passage: LabelledPassage) -> Iterator[Case]:
    """A passage must prefer its outcome and its fighters to others, and its first clause must open it."""

    def option(roles: Roles, outcome: str) -> Evidence:
        total = Counter(evidence([PRIOR], outcome))
        for clause in passage.clauses:
            total.update(evidence([*clause.features, *clause.given(roles)], outcome).keys())
        return total

    actor, target = passage.roles
    named = (who for clause in passage.clauses for _, word in clause.about for who in sorted(word.who))
    other = next((who for who in named if who not in passage.roles), "")
    right = option(passage.roles, passage.outcome)
    wrong = [option(passage.roles, outcome) for outcome in OUTCOMES]
    wrong += [option(roles, passage.outcome) for roles in ((target, actor), (other, target), (actor, other))]
    wrong = [one for one in wrong if one != right]
    yield Case([right, *wrong], [True, *[False] * len(wrong)])
    for at, clause in enumerate(passage.clauses):
        if at or passage.follows_another:
            yield Case([clause.opening, {}], [at == 0, at > 0])


def fitted(labelled: Iterable[LabelledPassage]) -> dict:
    weights = fit_ranker([case for one in labelled for case in _cases(one)], lambda _: PENALTY)["weights"]
    # Every option has the bias, so it tells nothing; and a passage adds up the scores of its clauses.
    kept = {name: round(one, 2) for name, one in weights.items() if abs(one) >= _NEGLIGIBLE and name != BIAS}
    return {"weights": kept}


def fit() -> str:
    labelled = [passage for lang in LANGS for passage in corpus(lang)]
    first = Ranker(**fitted(labelled))
    labelled += [passage for path in TUNING for sample in samples(path) for passage in located(sample, first)]
    write_ranker(RANKER, fitted(labelled))
    return f"{len(labelled)} passages"


def data() -> object:
    lists = [word_lists(lang)[name] for lang in LANGS for name in ("concepts", "grammar", "turns")]
    return lists, list(map(_lines, LANGS)), list(map(read_yaml, TUNING))


def probe() -> Iterator[Evidence]:
    """How many pieces of evidence of each length there are: to list them all would be too long."""
    for passage in (passage for lang in LANGS for passage in islice(corpus(lang), _PROBED)):
        for case in _cases(passage):
            yield Counter(f"{len(name) // 5 * 5} letters or more" for name in case.options[0])


FITTING = Fitting([ranker_file(RANKER)], fit, data, probe)
