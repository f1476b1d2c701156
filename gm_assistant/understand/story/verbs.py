"""Which kind of deed a run of words states, learnt from knowledge/common/story/verbs.yaml."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from gm_assistant.learning.classifier import DiskCache, TextClassifier, TrainingSet, labelled_lines
from gm_assistant.learning.features import TextFeatures, text_features
from gm_assistant.progress import Progress
from gm_assistant.settings import shipped
from gm_assistant.text.yaml_text import read_yaml
from gm_assistant.understand.story.clauses import StoryClause, clauses_of, sentence_of

_FOLDER = shipped("knowledge") / "common" / "story"


def features_of(clauses: Sequence[StoryClause]) -> TextFeatures:
    words = [word for clause in clauses for word in clause.plain]
    cues = {clause.verb or "none" for clause in clauses}
    cues |= {"denied" for clause in clauses if clause.denied}
    cues |= {"?" for clause in clauses if clause.asked}
    cues |= {"you" for clause in clauses if clause.has("listeners")}
    return text_features(sentence_of(clauses), words, cues)


@cache
def verb_lines() -> TrainingSet[str]:
    return TrainingSet(
        labelled_lines(read_yaml(_FOLDER / "verbs.yaml")),
        lambda line: features_of(clauses_of(line)),
        embedded=True,
        cache=DiskCache("story", "story.training", (_FOLDER, Path(__file__).parent)),
    )


def prepare(progress: Progress) -> None:
    TextClassifier(verb_lines(), progress).prepare()
