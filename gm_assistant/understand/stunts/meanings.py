"""Weighs what a stunt may mean: by its cues, and by how like the examples of each meaning it is."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from gm_assistant.learning.classifier import DiskCache, TextClassifier, TrainingSet, labelled_lines
from gm_assistant.learning.features import TextFeatures
from gm_assistant.understand.fight.features import features_of
from gm_assistant.understand.fight.tokens import Token
from gm_assistant.understand.stunts.line import StuntLine
from gm_assistant.understand.stunts.vocabulary import (
    FOLDER,
    IMPOSSIBILITIES,
    MEANINGS,
    stunt_file,
    stunt_vocabulary,
)

# For a meaning's own cue, for each further one, and for one that states the aim.
_NAMED, _NAMED_AGAIN, _AIMED = 2.5, 0.5, 2.0
# An area mostly widens another effect, and a deed that dictates its outcome is still a deed.
_OWN_WEIGHTS = {"area": 1.5, "no_such_power": 9.0, "superhuman": 12.0, "dictates": 4.5}
_DONE_BY_TALK = ("distract", "frighten", "win_over", "edge", "learn", "colour", *IMPOSSIBILITIES)
# What a perfect likeness of the line and of its stated aim weigh, against the figures of evidence.yaml.
_BY_LINE, _BY_AIM = 15.0, 2.0


def meaning_weights(said: StuntLine, classifier: TextClassifier[str]) -> dict[str, float]:
    line = classifier.scores(_features(said.typed)) if said.typed else dict.fromkeys(MEANINGS, 0.0)
    aim = classifier.scores(_features(said.aim)) if said.aim else line
    return {one: weight + _BY_LINE * line[one] + _BY_AIM * aim[one] for one, weight in _by_cues(said).items()}


def _by_cues(said: StuntLine) -> dict[str, float]:
    table: Mapping[str, Mapping[str, float]] = stunt_file("evidence")
    weights = {}
    for meaning in MEANINGS:
        count = len(set(said.places(meaning)))
        weight = _OWN_WEIGHTS.get(meaning, _NAMED) + _NAMED_AGAIN * min(count - 1, 2) if count else 0.0
        weight += _AIMED * (meaning in said.aims and meaning not in ("area", *IMPOSSIBILITIES))
        if said.has("talk") and meaning not in _DONE_BY_TALK:
            weight = weight / 2 - _NAMED
        rows = table.get(meaning, {})
        weights[meaning] = weight + sum(worth for row, worth in rows.items() if _holds(row, said.cues))
    return weights


def _holds(row: str, cues: set[str]) -> bool:
    return all((cue.lstrip("!") in cues) != cue.startswith("!") for cue in row.split())


def _features(tokens: Sequence[Token]) -> TextFeatures:
    """Without the cues: they were written with the examples in view, so a fit would trust them too much."""
    return replace(features_of(tokens, stunt_vocabulary().words), cues=frozenset())


@cache
def stunt_lines() -> TrainingSet[str]:
    code = Path(__file__).parent
    sources = (code, code.with_name("fight"), FOLDER, FOLDER.with_name("interpret"))
    return TrainingSet(
        labelled_lines(stunt_file("examples")),
        lambda line: _features(StuntLine(line, None).typed),
        embedded=True,
        cache=DiskCache("stunts", "stunts.training", sources),
    )
