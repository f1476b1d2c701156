"""Which kind of deed a run of words states, learnt from knowledge/common/story/verbs.yaml."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from gm_assistant.models.embedder import Embedder, load_embedder
from gm_assistant.progress import Progress
from gm_assistant.settings import shipped
from gm_assistant.text.yaml_text import read_yaml
from gm_assistant.understand.fight import classifier, training
from gm_assistant.understand.fight.classifier import Classifier
from gm_assistant.understand.fight.features import STEM, Features, letter_runs
from gm_assistant.understand.story.clauses import StoryClause, clauses_of, sentence_of
from gm_assistant.understand.story.senses import senses_of

_FOLDER = shipped("knowledge") / "common" / "story"
_learnt: dict[Embedder | None, Classifier] = {}


@cache
def examples() -> dict[str, list[str]]:
    return {verb: text.splitlines() for verb, text in read_yaml(_FOLDER / "verbs.yaml").items()}


def features_of(clauses: Sequence[StoryClause]) -> Features:
    words = [word for clause in clauses for word in clause.plain]
    stems = ["^", *(word[:STEM] for word in words)]
    cues = {clause.verb or "none" for clause in clauses}
    cues |= {"denied" for clause in clauses if clause.denied}
    cues |= {"?" for clause in clauses if clause.asked}
    cues |= {"you" for clause in clauses if clause.has("listeners")}
    pairs = map(" ".join, pairwise(stems))
    return Features(
        frozenset((*stems[1:], *pairs)), letter_runs(words), frozenset(cues), sentence_of(clauses)
    )


def example_features() -> list[Features]:
    return [features_of(clauses_of(line)) for lines in examples().values() for line in lines]


def verb_scores(features: Features, sense: np.ndarray | None, progress: Progress) -> dict[str, float]:
    """For each verb, about 1 where it is meant and 0 where it is not."""
    learnt = _trained(None if sense is None else load_embedder(progress), progress)
    scores = learnt.scores(features, sense if "by_both" in learnt.arrays else None)
    return dict(zip(examples(), scores.tolist(), strict=True))


def prepare(progress: Progress) -> None:
    _trained(load_embedder(progress), progress)
    senses_of((), progress)


def _trained(embedder: Embedder | None, progress: Progress) -> Classifier:
    if embedder not in _learnt:
        code = (*Path(__file__).parent.glob("*.py"), Path(classifier.__file__))
        sources = sorted((*code, _FOLDER / "verbs.yaml", _FOLDER / "cues.yaml"))
        arrays = training.kept(
            "story",
            embedder,
            (path.read_text("utf-8") for path in sources),
            lambda: _fitted(embedder is not None, progress),
            is_whole=lambda fitted: embedder is None or "by_both" in fitted,
        )
        _learnt[embedder] = Classifier(arrays)
    return _learnt[embedder]


def _fitted(by_sense: bool, progress: Progress) -> classifier.Arrays:
    with progress.task("story.training"):
        features = example_features()
        labels = [at for at, lines in enumerate(examples().values()) for _ in lines]
        senses = senses_of((one.text for one in features), progress) if by_sense else None
        vectors = np.stack([senses[one.text] for one in features]) if senses else None
        return Classifier.train(features, labels, len(examples()), vectors).arrays
