"""The ranker with which the reader between fights chooses.

It learns from story_lines.yaml, never from the blind set. Each line is shown with and without an embedder,
and with and without its adventure's sample lines, so that one network also serves users' own adventures.
"""

from collections.abc import Iterator
from contextlib import nullcontext
from itertools import product

from evals.fit.embedders import WordCounts, embedding_with
from evals.fit.fitting import Fitting
from evals.fit.ranker import Case, fit_ranker, write_ranker
from evals.fit.vectors import deed_texts
from evals.story_lines import LINES, is_meant, world_at
from gm_assistant.learning.ranker import Evidence, ranker_file
from gm_assistant.story.wishes import greeted
from gm_assistant.text.yaml_text import read_yaml
from gm_assistant.understand.story.clauses import clauses_of
from gm_assistant.understand.story.lines import is_question
from gm_assistant.understand.story.reader import StoryReader
from gm_assistant.understand.story.verbs import verb_lines

UNITS, PENALTY = 16, 18.0


def cases(batch: dict[str, dict[str, list[str]]], *, says: bool, one_in: int = 1) -> Iterator[Case]:
    for number, (place, labelled) in enumerate(batch.items()):
        world = world_at(place, words=says or number % 2 == 0, says=says)
        # People answer otherwise once they have been greeted.
        world.story.marks += [greeted(one.id) for one in world.people() if number % 3]
        reader = StoryReader(world)
        for label, line in [(label, line) for label, lines in labelled.items() for line in lines][::one_in]:
            every = reader.up_to_a_deed(clauses_of(line, aloud=is_question(line))).candidates()
            yield Case([one.evidence for one in every], [is_meant(one.wish, label) for one in every])


def all_cases() -> Iterator[Case]:
    for batch, embedded, says in product(read_yaml(LINES).values(), (True, False), (True, False)):
        with nullcontext() if embedded else embedding_with(None):
            yield from cases(batch, says=says)


def fit() -> str:
    every = list(all_cases())
    write_ranker("story", fit_ranker(every, lambda name: PENALTY, UNITS))
    return f"{len(every)} cases, {sum(any(case.right) for case in every)} with a right option"


def data() -> object:
    return read_yaml(LINES), verb_lines().examples, deed_texts()


def probe() -> list[Evidence]:
    batch = next(iter(read_yaml(LINES).values()))
    with embedding_with(WordCounts()):
        return [option for case in cases(batch, says=True, one_in=8) for option in case.options]


FITTING = Fitting([ranker_file("story")], fit, data, probe)
