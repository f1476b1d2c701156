"""What tables ask about, in their words and in a rulebook's: "shoved off the bridge" is a matter of falling.

It is an index that serves any book, and holds no ruling.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from gm_assistant.engine.base import LANGS, Lang
from gm_assistant.learning.ranker import softmax
from gm_assistant.rulebooks.query import Query, match_keywords
from gm_assistant.rulebooks.shelves import EmbeddedText, Searchable, in_either_language, weighted
from gm_assistant.rulebooks.words import terms
from gm_assistant.settings import shipped
from gm_assistant.text.yaml_text import read_yaml

_NAME_WEIGHT, _WORDING_WEIGHT = 2.0, 0.7
# What nearness weighs beside the keywords' 1, from the nearness that any two table questions have.
_NEARNESS, _USUAL_NEARNESS = 2.0, 0.15
_SHARPNESS = 6
# The score from which a question is more likely about a situation than about none.
_LIKELY = 0.5
_MOST, _LEAST_CHANCE = 4, 0.05


class TableSituation(NamedTuple):
    # The headings under which books print its rule, and a sentence such as they would write.
    names: Mapping[Lang, Sequence[str]]
    rule: Mapping[Lang, str]
    asked: Mapping[Lang, Sequence[str]]
    # Two words. It also arises when a question names two rules, of which each says one.
    between: Mapping[Lang, Sequence[str]] | None = None

    def arises_between(self, rules: Sequence[str], lang: Lang) -> bool:
        wanted = [set(terms(word, lang)) for word in self.between[lang]] if self.between else []
        pairs = permutations((set(terms(rule, lang)) for rule in rules), 2) if wanted else ()
        return any(wanted[0] <= one and wanted[1] <= other for one, other in pairs)


class Situations(Searchable):
    id = label = "situations"
    langs = frozenset(LANGS)

    def __init__(self, situations: Sequence[TableSituation]) -> None:
        self.situations, self.size = situations, len(situations)

    def _documents(self) -> Iterator[Mapping[str, float]]:
        for situation in self.situations:
            sides = [
                weighted(
                    (set(terms(" , ".join(situation.names[lang]), lang)), _NAME_WEIGHT),
                    (terms(situation.rule[lang], lang), _WORDING_WEIGHT),
                    (terms(" , ".join(situation.asked[lang]), lang), _WORDING_WEIGHT),
                )
                for lang in LANGS
            ]
            yield in_either_language(sides)

    def _probes(self) -> Iterator[EmbeddedText]:
        for entry, situation in enumerate(self.situations):
            for lang in LANGS:
                yield from (
                    EmbeddedText(entry, text) for text in (situation.rule[lang], *situation.asked[lang])
                )

    def raised(self, queries: Sequence[Query], cosines: Sequence[np.ndarray | None]) -> dict[int, float]:
        """The situations that a question or one of its clauses may be about, with the chance of each."""
        chances = np.zeros(self.size)
        for query, near in zip(queries, cosines, strict=True):
            match = match_keywords(query, self)
            scores = match.scores + 0.2 * match.coverages
            if near is not None:
                scores = scores + _NEARNESS * (
                    (near - near.min()) / max(1 - near.min(), 1e-9) - _USUAL_NEARNESS
                )
            chances = np.maximum(chances, softmax([*(_SHARPNESS * scores), _SHARPNESS * _LIKELY])[:-1])
        return {
            int(at): float(chances[at]) for at in np.argsort(-chances)[:_MOST] if chances[at] >= _LEAST_CHANCE
        }


@cache
def shipped_situations() -> Situations:
    files = sorted((shipped("knowledge") / "common" / "search" / "situations").glob("*.yaml"))
    entries = (entry for file in files for entry in read_yaml(file).values())
    return Situations(
        [
            TableSituation(
                entry["names"], entry["rule"], {lang: entry[lang] for lang in LANGS}, entry.get("between")
            )
            for entry in entries
        ]
    )
