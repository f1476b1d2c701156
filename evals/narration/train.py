"""Fits the fact check's weights to the corpus and the tuning sets: python -m evals.narration.train"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import optimize, sparse, special
from sklearn.linear_model import LogisticRegression

from evals.narration.samples import FAITHFUL, TUNING, Sample, samples
from gm_assistant.engine.base import LANGS, Lang
from gm_assistant.narrate.fact_check import CHECK_OF, Cast
from gm_assistant.narrate.fact_check.clauses import ClauseReader
from gm_assistant.narrate.fact_check.facts import Facts, story_of
from gm_assistant.narrate.fact_check.features import Features, Roles, features_of
from gm_assistant.narrate.fact_check.telling import Telling
from gm_assistant.narrate.fact_check.weights import NONE, OUTCOMES, PRIOR, Weights, weights_file
from gm_assistant.narrate.fact_check.words import FIRST_MARK, words_for
from gm_assistant.text.folding import fold

CORPUS = Path(__file__).with_name("corpus")
# The fighters of the corpus, and their genders.
CAST = {"X": "m", "Y": "m", "Z": "m", "V": "f"}
# What outcomes have in common, so that a word learnt of one serves its kin.
TRAITS = [OUTCOMES, ("hurt", "down"), ("miss", "fails"), ("hurt", "down", "works"), ("miss", "hurt", "down")]
TRAITS += [("works", "fails"), *((outcome,) for outcome in OUTCOMES)]
PENALTY = 2.0
# How far each kind of weight may move. Words alone would fit the corpus and leave the concepts weak, so
# the weights are the mean of one fit with them and one without.
TRUST = [
    {"word": 0.8, "pair": 0.5, "concept": 1.0, "kin": 2.0, "in context": 0.5},
    {"word": 0.0, "pair": 0.0, "concept": 1.0, "kin": 2.0, "in context": 0.3},
]
_NEGLIGIBLE = 0.01


@dataclass(frozen=True)
class Passage:
    clauses: Sequence[Features]
    roles: Roles
    outcome: str
    follows_another: bool


def digest() -> str:
    """Of all that the weights are made from, comments and layout aside."""
    lists = [words_for(lang).source(name) for lang in LANGS for name in words_for(lang).listed("concepts")]
    lines = [line for lang in LANGS for line in _lines(lang)]
    return hashlib.sha256("\n".join([*lists, *lines]).encode()).hexdigest()


def _lines(lang: Lang) -> list[str]:
    text = (CORPUS / f"{lang}.txt").read_text("utf-8")
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]


def passages(lang: Lang) -> Iterator[Passage]:
    words = words_for(lang)
    marks = {letter: chr(FIRST_MARK + index) for index, letter in enumerate(CAST)}
    bearers = {mark: frozenset(letter) for letter, mark in marks.items()}
    story: list[str] = []
    for line in _lines(lang):
        if line.startswith("="):
            story = line[1:].split(",")
            continue
        parts = [words.tidied(fold(re.sub(r"\b[XYZV]\b", lambda m: marks[m[0]], p))) for p in line.split("|")]

        def clauses(count: int, parts: list[str] = parts) -> list[Features]:
            reader = ClauseReader(words, bearers.__getitem__, CAST)
            return features_of(reader.read(" ".join(parts[:count])), words)

        if len(parts) != len(story):
            raise ValueError(f"{len(story)} actions, but {len(parts)} passages: {line}")
        whole, ends = clauses(len(parts)), [0, *(len(clauses(count)) for count in range(1, len(parts)))]
        for deed, start, end in zip(story, ends, [*ends[1:], len(whole)], strict=True):
            (actor, target), outcome = deed.split()
            roles = (actor if actor in CAST else None, target if target in CAST else None)
            yield Passage(whole[start:end], roles, outcome, start > 0)


def located(sample: Sample, weights: Weights) -> Iterator[Passage]:
    """A tuning narration marks no passages, so they are found with weights fitted to the corpus alone.

    Of a corrupted one, the passage is the likeliest lie of the kind that it is labelled with.
    """
    cast = Cast(sample.wording, sample.setting)
    telling = Telling(cast.clauses(sample.prose), cast.words, weights)
    readings = list(
        telling.readings(Facts(sample.wording, story_of(sample.wording.fight, sample.events)).deeds)
    )
    lies = [told for told in readings if told.outcome != NONE and told.clauses.stop and told.lie != "added"]
    lies = [told for told in lies if CHECK_OF.get(told.lie, told.lie) == sample.label]
    if sample.label == FAITHFUL:
        found = [told for told in readings if not told.lie]
    else:
        found = sorted(lies, key=lambda told: -told.excess)[:1]
    for told in found:
        yield Passage(telling.features[told.clauses], told.roles, told.outcome, told.clauses.start > 0)


def _matrix(rows: Sequence[Sequence[str]], index: dict[str, int]) -> sparse.csr_matrix:
    cells = sorted(
        (row, index[name]) for row, names in enumerate(rows) for name in set(names) if name in index
    )
    return sparse.csr_matrix((np.ones(len(cells)), tuple(zip(*cells, strict=True))), (len(rows), len(index)))


def _scale(names: Sequence[str], trusted: Mapping[str, float]) -> np.ndarray:
    def trust(name: str) -> float:
        if name[:3] in ("fr ", "en "):
            return trusted["word"]
        if ">" in name:
            return trusted["pair"]
        size = "kin" if name == PRIOR or re.search("[A-Z]{3}", name) else "concept"
        return trusted[size] * (
            trusted["in context"] if re.match(r"(before|after|\w{2,} does) ", name) else 1
        )

    return np.array([trust(name) for name in names])


def fit_outcomes(corpus: Sequence[Passage]) -> dict[str, np.ndarray]:
    fits = [_fit_outcomes(corpus, trusted) for trusted in TRUST]
    return {name: sum(one.get(name, 0) for one in fits) / len(fits) for name in fits[0]}


def _fit_outcomes(corpus: Sequence[Passage], trusted: Mapping[str, float]) -> dict[str, np.ndarray]:
    """Each passage must prefer its outcome and its fighters to every other choice of them."""
    plain = [[PRIOR, *(name for clause in p.clauses for name in clause.plain)] for p in corpus]
    cast = []
    for passage in corpus:
        actor, target = passage.roles
        named = (who for c in passage.clauses for _, about in c.cast for t in about for who in sorted(t.who))
        other = next((who for who in named if who not in passage.roles), "")
        for roles in ((actor, target), (target, actor), (other, target), (actor, other)):
            cast.append([name for clause in passage.clauses for name in clause.given(roles)])
    names = sorted({name for row in (*plain, *cast) for name in row})
    names = [name for name, scale in zip(names, _scale(names, trusted), strict=True) if scale]
    index, scale = {name: column for column, name in enumerate(names)}, _scale(names, trusted)
    shared, varied = (_matrix(rows, index) @ sparse.diags(scale) for rows in (plain, cast))
    traits = np.array([[outcome in trait for outcome in OUTCOMES] for trait in TRAITS], dtype=float)
    right = np.array([OUTCOMES.index(passage.outcome) for passage in corpus])
    every = np.arange(len(corpus))
    # A passage that never names a fighter cannot prefer that fighter to another.
    same = np.array([row % 4 > 0 and cast[row] == cast[row - row % 4] for row in range(len(cast))])

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(-1, len(TRAITS)) @ traits
        scores = np.repeat(shared @ weights, 4, axis=0) + varied @ weights
        scores[same] = -np.inf
        logs = special.log_softmax(scores.reshape(len(corpus), -1), axis=1)
        errors = np.exp(logs)
        errors[every, right] -= 1
        errors = errors.reshape(len(corpus), 4, -1)
        slope = shared.T @ errors.sum(axis=1) + varied.T @ errors.reshape(-1, len(OUTCOMES))
        value = -logs[every, right].sum() + PENALTY * np.square(flat).sum() / 2
        return value, (slope @ traits.T).ravel() + PENALTY * flat

    start = np.zeros(len(names) * len(TRAITS))
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 80, "maxcor": 4}).x
    return dict(zip(names, best.reshape(-1, len(TRAITS)) @ traits * scale[:, None], strict=True))


def fit_openings(corpus: Sequence[Passage]) -> dict[str, np.ndarray]:
    examples = [
        (clause.opening, position == 0)
        for passage in corpus
        for position, clause in enumerate(passage.clauses)
        if position or passage.follows_another
    ]
    counts = Counter(name for signs, _ in examples for name in signs)
    index = {name: column for column, name in enumerate(sorted(n for n in counts if counts[n] > 2))}
    rows, labels = zip(*examples, strict=True)
    model = LogisticRegression(C=0.3, fit_intercept=False, max_iter=300).fit(_matrix(rows, index), labels)
    return {name: np.full(len(OUTCOMES), weight) for name, weight in zip(index, model.coef_[0], strict=True)}


def fit(corpus: Sequence[Passage]) -> dict[str, np.ndarray]:
    return fit_outcomes(corpus) | fit_openings(corpus)


def main() -> None:
    corpus = [passage for lang in LANGS for passage in passages(lang)]
    first = fit(corpus)
    weights = Weights(first, np.array(list(first.values())))
    corpus += [passage for path in TUNING for sample in samples(path) for passage in located(sample, weights)]
    fitted = fit(corpus)
    kept = {name: row for name, row in fitted.items() if np.abs(row).max() >= _NEGLIGIBLE}
    np.savez_compressed(
        weights_file(),
        names=np.frombuffer("\n".join(kept).encode(), dtype=np.uint8),
        rows=np.round(np.array(list(kept.values())), 2).astype(np.float16),
        digest=digest(),
    )
    print(f"{len(kept)} features, from {len(corpus)} passages")


if __name__ == "__main__":
    main()
