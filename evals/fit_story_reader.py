"""Fits the weights with which the reader between fights chooses: python -m evals.fit_story_reader

It learns from story_lines.yaml, never from the blind set. Each line is shown with and without an embedder,
and with and without its adventure's sample lines, so that one network also serves users' own adventures.
"""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from unittest.mock import patch

import numpy as np

from evals.story_lines import LINES, is_meant, world_at
from gm_assistant.models.embedder import DEFAULT_EMBEDDER
from gm_assistant.story.wishes import greeted
from gm_assistant.text.yaml_text import read_yaml
from gm_assistant.understand.story.clauses import clauses_of
from gm_assistant.understand.story.lines import is_question
from gm_assistant.understand.story.reader import StoryReader
from gm_assistant.understand.story.resemblance import Evidence
from gm_assistant.understand.story.weighing import WEIGHTS_FILE, table_of

NETWORKS, UNITS, EPOCHS, BATCH, RATE, DECAY = 4, 32, 10, 64, 0.006, 0.7


@dataclass
class Case:
    evidence: list[Evidence]
    right: list[bool]


def cases(batch: dict[str, dict[str, list[str]]], embedder: str, *, says: bool) -> Iterator[Case]:
    with patch.dict(os.environ, GM_EMBEDDER=embedder):
        for number, (place, labelled) in enumerate(batch.items()):
            world = world_at(place, words=says or number % 2 == 0, says=says)
            # People answer otherwise once they have been greeted.
            world.story.marks += [greeted(one.id) for one in world.people() if number % 3]
            reader = StoryReader(world)
            for label, line in ((label, line) for label, lines in labelled.items() for line in lines):
                if options := reader.options(clauses_of(line, aloud=is_question(line)))[1]:
                    every = options.all()
                    yield Case([one.evidence for one in every], [is_meant(one.wish, label) for one in every])


def fitted(every: Sequence[Case]) -> dict[str, np.ndarray]:
    """Several networks side by side, whose scores are averaged."""
    every = [case for case in every if any(case.right)]
    names = sorted({name for case in every for one in case.evidence for name in one})
    width = max(len(case.right) for case in every)
    tables = np.zeros((len(every), width, len(names)), dtype=np.float32)
    real, right = np.zeros((2, len(every), width), dtype=bool)
    for at, case in enumerate(every):
        count = len(case.right)
        tables[at, :count], real[at, :count], right[at, :count] = (
            table_of(case.evidence, names),
            1,
            case.right,
        )
    mean, spread = tables[real].mean(axis=0), np.maximum(tables[real].std(axis=0), 0.15)
    networks = [_network((tables - mean) / spread, real, right, seed) for seed in range(NETWORKS)]
    hidden, bias, out = (np.concatenate(parts, axis=-1) for parts in zip(*networks, strict=True))
    hidden = hidden / spread[:, None]
    return {"names": np.array(names), "hidden": hidden, "bias": bias - mean @ hidden, "out": out / NETWORKS}


def _network(tables: np.ndarray, real: np.ndarray, right: np.ndarray, seed: int) -> list[np.ndarray]:
    """AdamW on the log of the chance that goes to the right options."""
    random = np.random.default_rng(seed)
    shapes = ((tables.shape[-1], UNITS), (UNITS,), (UNITS,))
    weights = [random.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
    speeds, sizes = ([np.zeros_like(one) for one in weights] for _ in range(2))
    batches = [
        batch
        for _ in range(EPOCHS)
        for batch in np.array_split(random.permutation(len(tables)), len(tables) // BATCH)
    ]
    for step, batch in enumerate(batches, 1):
        rate = RATE * (1 - step / len(batches))
        slopes = _slopes(weights, tables[batch], real[batch], right[batch])
        for weight, slope, speed, size in zip(weights, slopes, speeds, sizes, strict=True):
            speed += 0.1 * (slope - speed)
            size += 0.01 * (slope**2 - size)
            weight -= rate * (speed / (np.sqrt(size / (1 - 0.99**step)) + 1e-8) + DECAY * weight)
    return weights


def _slopes(
    weights: list[np.ndarray], tables: np.ndarray, real: np.ndarray, right: np.ndarray
) -> list[np.ndarray]:
    hidden = np.maximum(tables @ weights[0] + weights[1], 0)
    scores = np.where(real, hidden @ weights[2], -np.inf)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True)) + 1e-20
    errors = odds / odds.sum(axis=1, keepdims=True) - odds * right / (odds * right).sum(axis=1, keepdims=True)
    back = (errors[..., None] * weights[2] * (hidden > 0)).reshape(-1, UNITS)
    flat = tables.reshape(-1, tables.shape[-1])
    return [flat.T @ back, back.sum(axis=0), np.einsum("ij,ijk->k", errors, hidden)]


def main() -> None:
    set_ups = product(read_yaml(LINES).values(), (DEFAULT_EMBEDDER, "none"), (True, False))
    every = [case for batch, embedder, says in set_ups for case in cases(batch, embedder, says=says)]
    np.savez_compressed(WEIGHTS_FILE, allow_pickle=False, **fitted(every))
    print(f"{len(every)} cases, {np.mean([any(case.right) for case in every]):.1%} with a right option")


if __name__ == "__main__":
    main()
