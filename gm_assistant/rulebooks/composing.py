"""An answer in a language model's words. It reads what the search found, and may ask it for more."""

import json
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from gm_assistant.engine.base import Lang
from gm_assistant.models.chat import ChatModel
from gm_assistant.models.prompts import LANGUAGES, load_prompt
from gm_assistant.rulebooks.answers import MOST_CHARACTERS, MOST_QUOTED, Asker, Extract, Source
from gm_assistant.rulebooks.book_search import BookHit
from gm_assistant.rulebooks.excerpts import BookPlace, by_section, completed, marked_quotation, quotation
from gm_assistant.rulebooks.focusing import GAP
from gm_assistant.rulebooks.grounding import figures_hold, is_quoted, touches, wording_holds, worked_out
from gm_assistant.rulebooks.readers.blocks import tidy
from gm_assistant.rulebooks.search import SearchHit
from gm_assistant.rulebooks.shelves import Shelf
from gm_assistant.rulebooks.words import clipped, guess_lang, sentences
from gm_assistant.saves.plans import bare_schema
from gm_assistant.text.messages import message

MOST_CALLS = 3
# Leaves room to say that its rules are ours, or the table's.
_LONGEST_ANSWER = MOST_CHARACTERS - 45
_LONGEST_SEARCH = 200
# Of cards and of books, for the question and for each further search.
_FIRST_READ, _FURTHER_READ = 7, 3
_REPLY_TOKENS = 700
# One cell of a spreadsheet can be longer than a model reads.
_LONGEST_HANDOUT = 10_000


class Quotation(BaseModel):
    passage: int
    quote: str


class CitedAnswer(BaseModel):
    # The name that the model is given.
    model_config = ConfigDict(title="Reply", json_schema_extra=bare_schema)

    # Unbounded, a small model may go on until its tokens run out.
    search: list[str] = Field(default=[], max_length=3)
    citations: list[Quotation] = Field(default=[], max_length=6)
    sums: list[str] = Field(default=[], max_length=6)
    answered: bool = False
    answer: str = ""
    silent_on: str = ""


class Handout(NamedTuple):
    """A card, or as much of a book's section as the model is given."""

    source: Source
    text: str
    lang: Lang
    places: Sequence[BookPlace] = ()


class Composed(NamedTuple):
    """With nothing cited, the model found that the rules do not settle the question."""

    extract: Extract
    searched: bool


def _add(handouts: list[Handout], hits: Sequence[SearchHit[Shelf]], count: int, lang: Lang) -> None:
    """The best cards and sections that are not there yet."""
    for hit in [hit for hit in hits if not isinstance(hit, BookHit)][:count]:
        source = hit.shelf.source(hit.entry, lang)
        if all(handout.source.ref != source.ref for handout in handouts):
            handouts.append(Handout(source, hit.shelf.passage(hit.entry, lang).text, lang))
    places = [BookPlace(hit.shelf, hit.entry) for hit in hits if isinstance(hit, BookHit)]
    for first, *others in by_section(places[: 2 * count])[:count]:
        given = {place for handout in handouts for place in handout.places}
        if not given >= {first, *others}:
            whole = completed([first, *others], tables=[first])
            tongue = first.shelf.passages[first.entry].lang
            handouts.append(
                Handout(
                    first.shelf.source(first.entry, lang),
                    clipped(quotation(whole), _LONGEST_HANDOUT),
                    tongue,
                    whole,
                )
            )


def _quoted(cited: Sequence[tuple[Handout, str]], lang: Lang) -> tuple[str, list[Source]]:
    """The rules that the quotations come from: whole if they fit, else the sentences quoted."""
    cards, places = {}, list[BookPlace]()
    for handout, quote in cited:
        held = [place for place in handout.places if touches(quote, place.shelf.passages[place.entry].text)]
        drawn = [place for place in handout.places if is_quoted(quote, quotation([place]))]
        places += drawn[:1] or held or handout.places
        if not handout.places:
            cards[handout.source.ref] = handout
    sources = [handout.source for handout in cards.values()]
    sources += [part[0].shelf.source(part[0].entry, lang) for part in by_section(places)]
    parts = [f"{handout.source.section}\n{handout.text}" for handout in cards.values()]
    for wanted in (completed(places), places):
        if len(text := "\n\n".join([*parts, marked_quotation(wanted)]).strip()) <= MOST_QUOTED:
            return text, sources
    parts += [marked_quotation(part) for part in by_section(places)]
    return clipped(
        "\n\n".join(_cut_down(part, [quote for _, quote in cited]) for part in parts), MOST_QUOTED
    ), sources


def _cut_down(text: str, quotes: Sequence[str]) -> str:
    title, *lines = text.split("\n")
    kept = [title]
    for line in lines:
        pieces = [line] if line.startswith("| ") else sentences(line)
        shown = (
            piece if line.startswith("| ") or any(touches(quote, piece) for quote in quotes) else ""
            for piece in pieces
        )
        kept.append(" ".join(piece or GAP for piece, _ in groupby(shown)))
    return "\n".join(line for line, _ in groupby(kept))


def _are_quoted(citations: Sequence[Quotation], handouts: Sequence[Handout]) -> bool:
    return all(
        1 <= one.passage <= len(handouts) and is_quoted(one.quote, handouts[one.passage - 1].text)
        for one in citations
    )


def _checked(reply: CitedAnswer, handouts: Sequence[Handout], said: str, lang: Lang) -> Extract | None:
    """`said` is what the table said: its figures may be used too."""
    text = tidy(reply.answer)
    if not (text and reply.citations and _are_quoted(reply.citations, handouts)):
        return None
    cited = [(handouts[one.passage - 1], one.quote) for one in reply.citations]
    evidence = [(f"{handout.source.section}\n{handout.text}", handout.lang) for handout, _ in cited]
    known = [*evidence, (said, guess_lang(said, lang))]
    if (results := worked_out(reply.sums, known)) is None or not wording_holds(text, lang, said, evidence):
        return None
    if silent_on := tidy(reply.silent_on).rstrip(". "):
        text += " " + message("books.silent_on", lang, matter=silent_on)
    if len(text) > _LONGEST_ANSWER or not figures_hold(text, lang, known, results):
        return None
    quoted, sources = _quoted(cited, lang)
    return Extract(1, text, quoted, tuple(sources))


def compose(
    model: ChatModel,
    question: str,
    lang: Lang,
    hits: Sequence[SearchHit[Shelf]],
    look_up: Callable[[str], Sequence[SearchHit[Shelf]]],
    before: Sequence[str] = (),
    asker: Asker | None = None,
) -> Composed | None:
    """None when the reply fails a check. Raises ModelFailure when there is no reply."""
    handouts: list[Handout] = []
    _add(handouts, hits, _FIRST_READ, lang)
    scene = {"questions_before": before, "asker": asker and asker.model_dump(exclude_defaults=True)}
    book_lang = handouts[-1].lang
    searched: list[str] = []
    for left in reversed(range(MOST_CALLS)):
        passages = [
            {"number": number, "section": one.source.section, "origin": one.source.origin, "text": one.text}
            for number, one in enumerate(handouts, 1)
        ]
        asked = {name: value for name, value in (scene | {"searched": searched}).items() if value}
        # As JSON, nothing in a book can close its own quotation and speak as the user.
        request = json.dumps(
            {"passages": passages, **asked, "may_search": bool(left), "question": question},
            ensure_ascii=False,
            indent=1,
        )
        messages = load_prompt("rule_answer").fill(
            language=LANGUAGES[lang], book_language=LANGUAGES[book_lang], request=request
        )
        reply = model.structured("rule_answer", *messages, CitedAnswer, tokens=_REPLY_TOKENS)
        searches = [
            text for each in reply.search if (text := tidy(each)[:_LONGEST_SEARCH]) and text not in searched
        ]
        if reply.answered or not (left and searches):
            break
        searched += searches
        for text in searches:
            _add(handouts, look_up(text), _FURTHER_READ, lang)
    # A model that still wants to search, or makes up quotations, has not found that the book is silent.
    if not reply.answered and (reply.search or not _are_quoted(reply.citations, handouts)):
        return None
    said = " ".join((*before, question))
    extract = _checked(reply, handouts, said, lang) if reply.answered else Extract(0)
    return Composed(extract, bool(searched)) if extract else None
