"""Which of a system's cards settle a question, and how likely it is that they do."""

from collections.abc import Sequence

import numpy as np

from gm_assistant.engine.base import Lang
from gm_assistant.learning.ranker import shipped_ranker
from gm_assistant.rulebooks.answers import MOST_CHARACTERS, MOST_QUOTED, Extract
from gm_assistant.rulebooks.card_evidence import CardEvidence, card_index
from gm_assistant.rulebooks.query import Query
from gm_assistant.rulebooks.search import SearchHit
from gm_assistant.rulebooks.shelves import CardShelf, Shelf
from gm_assistant.rulebooks.words import clipped
from gm_assistant.text.messages import message

# A card's answer is taken for the rule, so it needs more than a quotation from a book.
ENOUGH_FOR_CARDS = 0.68
# A card's chance as a share of the first's: to be in the short answer, to be quoted, and to be quoted when
# one of the two points to the other.
_RIVAL, _LIKELY, _LIKELY_IF_LINKED = 0.3, 0.08, 0.01
# The share of the question that a card must be named for, and the others silent on, to answer a second part.
_SECOND_PART = 0.15
_CONSIDERED = 8
_MOST_CARDS = 4


def ranker_name(name: str, embedded: bool) -> str:
    return f"{name}_embedded" if embedded else name


def ranked_cards(evidence: CardEvidence) -> dict[int, float]:
    """The best entries, in order, each with its chance as a share of the first's."""
    chances = shipped_ranker(ranker_name("card_choice", evidence.embedded)).chances(evidence.of_cards())
    best = np.argsort(-np.array(chances), kind="stable")[:_CONSIDERED].tolist()
    return {entry: chances[entry] / chances[best[0]] for entry in best}


def chance_of_answer(evidence: CardEvidence, ranked: Sequence[int]) -> float:
    return shipped_ranker(ranker_name("card_confidence", evidence.embedded)).chance(
        evidence.of_answer(ranked)
    )


def bearing_cards(evidence: CardEvidence, ranked: dict[int, float], cards: CardShelf) -> list[int]:
    first, *others = ranked
    chosen = [first]
    for entry in others:
        left = ~evidence.stated[:, chosen].any(axis=1)
        second_part = evidence.shares @ (left & evidence.named[:, entry]) >= _SECOND_PART
        if ranked[entry] >= (_LIKELY_IF_LINKED if second_part or cards.linked(first, entry) else _LIKELY):
            chosen.append(entry)
    return chosen[:_MOST_CARDS]


def _titled(cards: CardShelf, entry: int, lang: Lang) -> str:
    card = cards.cards[entry]
    title = card.title[lang]
    if card.origin != "text":
        title += f" ({message(f'books.origin_{card.origin}', lang)})"
    return message("books.labelled", lang, title=title, text=card.text[lang])


def _fitting(parts: dict[int, str], separator: str, most: int) -> dict[int, str]:
    """The first part, and those of the others that fit whole."""
    kept: dict[int, str] = {}
    for entry, part in parts.items():
        if not kept or len(separator.join((*kept.values(), part))) <= most:
            kept[entry] = part
    return kept


def card_extract(query: Query, hits: Sequence[SearchHit[Shelf]], lang: Lang) -> Extract:
    """`hits` are those on the cards. All the cards are ranked anew, so one that is cited may be no hit."""
    if not hits or not query.needs:
        return Extract(0)
    cards = hits[0].shelf
    assert isinstance(cards, CardShelf)
    evidence = CardEvidence(query, hits[0].match, card_index(cards.ruleset))
    ranked = ranked_cards(evidence)
    chance = chance_of_answer(evidence, list(ranked))
    if chance < ENOUGH_FOR_CARDS:
        return Extract(chance)
    parts = {entry: _titled(cards, entry, lang) for entry in bearing_cards(evidence, ranked, cards)}
    quoted = _fitting(parts, "\n\n", MOST_QUOTED)
    short = _fitting({at: part for at, part in quoted.items() if ranked[at] >= _RIVAL}, "\n", MOST_CHARACTERS)
    return Extract(
        chance,
        clipped("\n".join(short.values()), MOST_CHARACTERS),
        clipped("\n\n".join(quoted.values()), MOST_QUOTED),
        tuple(cards.source(entry, lang) for entry in quoted),
    )
