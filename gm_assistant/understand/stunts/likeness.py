"""How like the examples of each meaning a stunt is: by its words, and by its sense if there is an embedder.

The cues are left out. They were written with the examples in view, so a model fitted on both trusts them
too much on new lines.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from gm_assistant.learning.classifier import DiskCache, TextClassifier, TrainingSet, labelled_lines
from gm_assistant.learning.features import TextFeatures
from gm_assistant.progress import Progress
from gm_assistant.understand.fight.features import features_of
from gm_assistant.understand.fight.tokens import Token
from gm_assistant.understand.stunts.lore import FOLDER, lore, stunt_file
from gm_assistant.understand.stunts.meanings import MEANINGS
from gm_assistant.understand.stunts.wording import StuntLine

# What a perfect likeness of the line and of its stated aim weigh, against the figures of evidence.yaml.
_BY_LINE, _BY_AIM = 15.0, 2.0


class Likeness:
    def __init__(self, progress: Progress) -> None:
        self._classifier = TextClassifier(stunt_lines(), progress)
        self._classifier.prepare()

    def weights(self, wording: StuntLine) -> dict[str, float]:
        line, aim = (
            self._classifier.scores(_features(tokens)) if tokens else {}
            for tokens in (wording.typed, wording.aim or wording.typed)
        )
        return {one: _BY_LINE * line.get(one, 0.0) + _BY_AIM * aim.get(one, 0.0) for one in MEANINGS}


def _features(tokens: Sequence[Token]) -> TextFeatures:
    return replace(features_of(tokens, lore().vocabulary), cues=frozenset())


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
