"""Whether a book settles a question, and with which of the passages found."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from gm_assistant.engine.base import Lang
from gm_assistant.learning.ranker import Evidence, shipped_ranker
from gm_assistant.rulebooks.answers import MOST_QUOTED, Extract
from gm_assistant.rulebooks.book_confidence import settling
from gm_assistant.rulebooks.book_evidence import WHOLE, sentence_terms
from gm_assistant.rulebooks.book_search import CERTAIN, Angle, BookHit, pointed_to, tier
from gm_assistant.rulebooks.excerpts import (
    BookPlace,
    asked_row,
    by_section,
    completed,
    marked_quotation,
    quotation,
    short_answer,
)
from gm_assistant.rulebooks.focusing import GAP, marked_focus
from gm_assistant.rulebooks.query import Query
from gm_assistant.rulebooks.words import clipped, listed, spells, words

# The chance that the book settles the question, from which it answers.
ENOUGH = 0.55
# A further passage is quoted from this chance that it holds something that the answer needs.
WORTH_QUOTING = 0.02
# From this one, when it seems beside the point; a question is met when less than this share of it is left.
_WORTH_ADDING_ASIDE, _NOTHING_LEFT = 0.1, 0.1
# From this one, it is in the short answer too.
_WORTH_SAYING = 0.25
# One that does not fit whole is cut down to its lines that bear on the question, if it is worth it.
_WORTH_CUTTING, _LEAST_CUT = 0.03, 250
_MOST_EXCERPTS = 4
_CONSIDERED = 25
# Evidence that is taken over from the search.
_OF_THE_SEARCH = (
    "row", "length", "particular", "nearness", "well_known", "pairs", "situation_title", "namesakes",
    "creature", "creature_unsaid", "reranker_chance", "opens_section", "read", "reranker", "situation",
    "clause", "keywords", "heading_whole", "defined", "same_subject_with_new_words",
    "new_words", "in_range_of_named", "figure_in_column", "row_named",
)  # fmt: skip


def _asks_to_explain(query: Query) -> bool:
    return not listed("explain", query.lang).isdisjoint(words(query.text))


def adding(
    hit: BookHit, chosen: Sequence[BookHit], pointing: Sequence[BookHit], under_first: range
) -> Evidence:
    """What a passage would add to those chosen. Of these, `pointing` are the ones that name it."""
    book, shelf, first = hit.book, hit.shelf, chosen[0]
    alike = [other for other in chosen if other.book is book]
    strengths, own = book.keywords.strengths, hit.evidence
    covered = np.max([strengths[:, other.entry] for other in alike] or [0 * book.shares], axis=0)
    titled = np.max([other.book.titled(other.entry) for other in chosen], axis=0)
    passage = shelf.passages[hit.entry]
    left = book.shares * (covered == 0)
    beside = first.book is book and shelf.section_number(hit.entry) == shelf.section_number(first.entry)
    below = first.book is book and hit.entry in under_first
    asked_whole = first.evidence.get("heading_share", 0) if below else 0
    spelt = [
        other
        for other in pointing
        if spells(other.shelf.passages[other.entry].text, hit.shelf.called(hit.entry))
    ]
    defines = shelf.defines(hit.entry)
    named = max(own.get("name", 0), own.get("heading", 0) * (not passage.row)) >= WHOLE

    def gain(angles: Iterable[Angle]) -> float:
        """How much better it serves a clause or a situation than any of those chosen."""
        return max(
            (
                angle.chance
                * (
                    angle.book.standing[hit.entry] ** 2
                    - max((angle.book.standing[other.entry] for other in alike), default=0) ** 2
                )
                for angle in angles
            ),
            default=0,
        )

    found = {
        "for_a_clause": gain(angle for angle in hit.angles if not angle.names),
        "for_a_situation": gain(angle for angle in hit.angles if angle.names),
        "namesake": any(other.shelf.called(other.entry) == hit.shelf.called(hit.entry) for other in chosen)
        and not beside,
        "log_chance": math.log(hit.score + 1e-4) / 4,
        "chance": hit.score,
        "chosen_chance": sum(other.score for other in chosen),
        "chosen": len(chosen) / 3,
        "left": left.sum(),
        "left_met": left @ (strengths[:, hit.entry] > 0),
        "left_in_sentence": max(left @ book.met(line) for line in sentence_terms(passage.text, passage.lang)),
        "stronger": book.shares @ np.maximum(strengths[:, hit.entry] - covered, 0),
        "new_title": named * (book.shares @ (book.titled(hit.entry) * (titled == 0))),
        "named": named,
        "pointed_to": bool(pointing),
        "pointed_to_and_named": bool(pointing) and named,
        "pointed_to_by_first": any(other is first for other in spelt),
        "pointed_to_as_spelt": bool(spelt),
        "pointed_to_and_defined": bool(spelt) and defines,
        "pointed_to_and_near": bool(spelt) * own.get("nearness", book.standing[hit.entry]),
        "defines": defines,
        "points_back": first.book is book
        and not beside
        and spells(passage.text, first.shelf.called(first.entry)),
        "same_section": beside and not passage.row,
        "same_table": beside and passage.row,
        "below": below,
        "asked_whole": asked_whole,
        "asked_to_explain": below and not passage.row and _asks_to_explain(book.query),
        "next": any(hit.entry == other.entry + 1 for other in alike) and not passage.row,
        "previous": any(hit.entry == other.entry - 1 for other in alike) and not passage.row,
        "first_is_row": first.evidence.get("row", 0),
        "words": math.log1p(len(book.query.needs)) / 2,
        "clauses": min(sum(map(book.query.text.count, (",", "?", ".", " et ", " and "))), 4) / 4,
    } | {name: own.get(name, 0) for name in _OF_THE_SEARCH}
    return {name: float(value) for name, value in found.items() if value}


def additions(hits: Sequence[BookHit], chosen: Sequence[BookHit]) -> list[tuple[BookHit, Evidence]]:
    pointing = defaultdict(list)
    for hit in chosen:
        for entry in pointed_to(hit.book, hit.entry):
            pointing[BookPlace(hit.shelf, entry)].append(hit)
    taken, under_first = _places(chosen), chosen[0].shelf.under_heading(chosen[0].entry)
    return [
        (hit, adding(hit, chosen, pointing[place], under_first))
        for rank, (hit, place) in enumerate(zip(hits, _places(hits), strict=True))
        if place not in taken and (rank < _CONSIDERED or pointing[place])
    ]


def _places(hits: Sequence[BookHit]) -> list[BookPlace]:
    return [BookPlace(hit.shelf, hit.entry) for hit in hits]


def _cost(hit: BookHit) -> float:
    """What a passage costs: of two that are as likely, the shorter leaves room for another."""
    return math.pow(len(hit.shelf.passages[hit.entry].text) + 60, 0.7)


def _worth(hit: BookHit, evidence: Evidence) -> float:
    """The chance that a passage adds to the answer. Some always do, whatever the fit makes of them."""
    chance = shipped_ranker("further_passage").chance(evidence)
    is_term = hit.shelf.is_term(hit.entry)
    # A condition that the question names, and how two of them cancel.
    if (is_term and evidence.get("defined") and evidence.get("new_title")) or any(
        angle.chance == CERTAIN and angle.names and angle.book.best(1) == [hit.entry] for angle in hit.angles
    ):
        return 1
    if is_term and evidence.get("pointed_to_by_first"):
        return max(chance, WORTH_QUOTING)
    # Beside a cell that answers all that was asked, or from a monster that was not, it would be padding.
    aside = (evidence.get("first_is_row") and evidence.get("left", 0) < _NOTHING_LEFT) or evidence.get(
        "creature_unsaid"
    )
    return 0 if aside and chance < _WORTH_ADDING_ASIDE else chance


def chosen_among(hits: Sequence[BookHit]) -> list[tuple[BookHit, float]]:
    """The first, then each passage that is likely to add to it while there is room, with that chance.

    The last may be too long to fit whole.
    """
    # "And two-handed?" is about the same weapon if its entry speaks of it, whatever else bears that name.
    kept = (hit for hit in hits[:_CONSIDERED] if hit.evidence.get("same_subject_with_new_words", 0) >= WHOLE)
    chosen = [(next(kept, hits[0]), 1.0)]
    while True:
        taken = [hit for hit, _ in chosen]
        chances = [(hit, _worth(hit, evidence)) for hit, evidence in additions(hits, taken)]
        worth = [(hit, chance) for hit, chance in chances if chance >= WORTH_QUOTING]
        room = MOST_QUOTED - len(quotation(_places(taken)))
        for hit, chance in sorted(worth, key=lambda each: -each[1] / _cost(each[0])):
            places = _places([*taken, hit])
            if len(by_section(places)) <= _MOST_EXCERPTS:
                if len(quotation(places)) <= MOST_QUOTED:
                    chosen.append((hit, chance))
                    break
                if chance >= _WORTH_CUTTING and room >= _LEAST_CUT and not hit.shelf.passages[hit.entry].row:
                    return [*chosen, (hit, chance)]
        else:
            return chosen


def _quoted(chosen: Sequence[BookHit]) -> str:
    places = _places(chosen)
    if len(quotation(places)) <= MOST_QUOTED:
        # A table is asked for whole when none of its rows is.
        return marked_quotation(completed(places, tables=places[: not asked_row(chosen[0])]))
    last = chosen[-1]
    text = f"{marked_quotation(places[:-1])}\n\n{last.shelf.title(last.entry)}\n".lstrip()
    passage = last.shelf.passages[last.entry]
    lines = marked_focus(
        last.book.query, last.match.weights, passage, max(MOST_QUOTED - len(text), _LEAST_CUT)
    )
    # A row too long to draw is stored in several passages, and this is one of them.
    row = (
        last.shelf.parts.rows[last.entry][0][1].entries
        if last.shelf.parts.table(last.entry)
        else [last.entry]
    )
    return text + f"{GAP} " * (last.entry != row[0]) + lines + f" {GAP}" * (last.entry != row[-1])


def _has_the_cell(hit: BookHit) -> bool:
    """A row that the question names, and that has all else that it asks, which is more than that name."""
    own = hit.evidence
    asks_more = own.get("title_share", 0) < 1 - 2 * _NOTHING_LEFT and not hit.book.query.before
    return bool(own.get("row_named")) and hit.coverage > 1 - _NOTHING_LEFT and asks_more


def book_extract(hits: Sequence[BookHit], lang: Lang) -> Extract:
    if not hits or not hits[0].book.query.needs:
        return Extract(0)
    chance = shipped_ranker(f"book_confidence_{tier(hits)}").chance(settling(hits))
    if chance < ENOUGH:
        return Extract(chance)
    # "A longbow's range" is a cell, even where the rule on ranges was found first.
    chances = sorted(
        ((hit, 1.0 if _has_the_cell(hit) else sure) for hit, sure in chosen_among(hits)),
        key=lambda each: not _has_the_cell(each[0]),
    )
    chosen = [hit for hit, _ in chances]
    cited = tuple(first.shelf.source(first.entry, lang) for first, *_ in by_section(_places(chosen)))
    answer = short_answer(
        [hit for hit, sure in chances if sure >= _WORTH_SAYING * (2 if asked_row(chosen[0]) else 1)], lang
    )
    return Extract(chance, answer, clipped(_quoted(chosen), MOST_QUOTED), cited)
