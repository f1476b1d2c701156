"""How likely it is that the books answer a question at all."""

from collections.abc import Sequence

from gm_assistant.rulebooks.query import Query
from gm_assistant.rulebooks.search import Hit

DOUBTFUL = 0.2
ENOUGH = 0.5
SURE = 0.9


def confidence(query: Query, hits: Sequence[Hit]) -> float:
    return hits[0].coverage if hits else 0
