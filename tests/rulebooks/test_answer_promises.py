"""What holds of every answer, on generated books and questions."""

import random

import numpy as np
import pytest

from gm_assistant.rulebooks import book_answers
from gm_assistant.rulebooks.answers import LONGEST_QUESTION, MOST_CHARACTERS, MOST_QUOTED
from gm_assistant.rulebooks.catalogue import BookPassage, LocalCatalogue
from gm_assistant.rulebooks.excerpts import BookPlace, marked_quotation
from gm_assistant.rulebooks.focusing import marked_focus
from gm_assistant.rulebooks.query import plain_query
from gm_assistant.rulebooks.words import sentences
from gm_assistant.saves.house_rules import TextRules

PROSE = (
    "grapple lantern stunned poison armour dagger shield falling damage range cost level épée dégâts portée"
    " the the of a is and le la de est 1 2 12 1d6 +2 -3"
)
ODD_QUESTIONS = ["???", "12", "the of a", "9" * 1000, "poison " * 142, "#1-", "d0 0-0 ½ ٣"]


def phrase(rng, *lengths):
    return " ".join(rng.choices(PROSE.split(), k=rng.choice(lengths))).capitalize()


def block(rng):
    def prose():
        return " ".join(f"{phrase(rng, 4, 9, 20, 20, 350)}." for _ in range(rng.choice((1, 2, 9))))

    def table():
        first = rng.choice(("d20", "Name"))
        rows = [(first, phrase(rng, 1, 1, 90), phrase(rng, 1)), ("---",) * 3]
        rows += [
            (
                str(at + 1) if first == "d20" else phrase(rng, 1, 2),
                phrase(rng, 1, 3, 3, 400),
                phrase(rng, 0, 1),
            )
            for at in range(rng.choice((1, 2, 20)))
        ]
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def heading():
        return f"{'#' * rng.randint(1, 3)} {phrase(rng, 1, 1, 2, 400)}\n\n{rng.choice((prose, table))()}"

    def definition():
        return f"**{phrase(rng, 1)}.** {prose()}"

    def items():
        return "\n".join(f"- {phrase(rng, 2, 30)}" for _ in range(6))

    return rng.choice((prose, table, heading, heading, definition, items))()


def as_first_released(library, book, monkeypatch):
    """Its importer kept no cells."""
    stored = LocalCatalogue.passages
    monkeypatch.setattr(
        LocalCatalogue,
        "passages",
        lambda *args: [one._replace(columns=(), cells=(), band="") for one in stored(*args)],
    )
    library._finder.discard(library.book(book))


def broken_promises(answer, library, books):
    if len(answer.answer) > MOST_CHARACTERS or len(answer.quoted) > MOST_QUOTED:
        yield "too long"
    if not answer.answer or not answer.answered == bool(answer.quoted) == any(
        s.cited for s in answer.sources
    ):
        yield "quoted without an answer, or the reverse"
    for source in answer.sources:
        if not library.open(source.ref, "en").text:
            yield f"{source.ref} opens on nothing"
    passages = [passage for book in books for passage in library.parts(book).passages]
    units = [unit for one in passages for unit in (*one.path, *sentences(one.text), *one.cells, *one.columns)]
    own = "\n".join(("", *units, *(one.text for one in passages), "")).casefold()
    for line in answer.quoted.split("\n"):
        if "(your table)" not in line and not line.startswith("| ---"):
            for piece in line.replace("[…]", "|").replace("›", "|").split("|"):
                for sentence in sentences(piece):
                    if sentence.rstrip("…").casefold() not in own:
                        yield f"not the book's: {sentence}"


@pytest.mark.parametrize("seed", range(6))
def test_any_book_and_question_give_an_answer_within_its_promises(
    seed, library, write, own_home, monkeypatch
):
    rng = random.Random(seed)
    # Nonsense is mostly declined, which would leave the quoting untried.
    monkeypatch.setattr(book_answers, "ENOUGH", 0 if seed % 3 else book_answers.ENOUGH)
    books = ["Vol #1-a", "Tome/2#3"][: 1 + seed % 2]
    for book in books:
        text = "\n\n".join(block(rng) for _ in range(rng.choice((1, 3, 6))))
        library.learn([write("book.md", text)], book)
        if seed % 5 == 2:
            as_first_released(library, book, monkeypatch)
    if seed % 4 == 1:
        TextRules.of_book(own_home, books[0]).add(phrase(rng, 8, 60))
    thread = ""
    for question in [*(f"{phrase(rng, 1, 2, 3, 9)}?" for _ in range(6)), *rng.sample(ODD_QUESTIONS, 2)]:
        after = rng.choice(("", thread, thread[::-1], f"dagger\n→ {books[0]}#0-", "→ \x00#\n" * 5000))
        asked = (rng.choice(("", "and ")) + question)[:LONGEST_QUESTION]
        answer = library.ask(asked, books=books, lang="en", after=after)
        assert list(broken_promises(answer, library, books)) == []
        thread = answer.thread


def filler(count, subject="The tide"):
    return " ".join(f"{subject} turns at bell {number} of the watch." for number in range(count))


def test_passages_skipped_within_a_section_are_marked(library, write):
    text = "\n\n".join(filler(12, subject) for subject in ("Ebb", "Flood", "Slack"))
    library.learn([write("tides.md", f"# Tides\n\n{text}")], "tides")
    shelf = library.search("tides", None, ["tides"], "en")[1][0].shelf
    first, second, third = (BookPlace(shelf, entry) for entry in range(3))
    assert marked_quotation([third, first]) == f"Tides\n{filler(12, 'Ebb')}\n[…]\n{filler(12, 'Slack')}"
    assert "[…]" not in marked_quotation([first, second])


def test_a_passage_cut_down_keeps_its_lines_apart_and_marks_both_ends():
    passage = BookPassage((), f"{filler(3)} Lamps need:\n- whale oil\n{filler(3)}", "en")
    query = plain_query("lamps oil", "en")
    assert marked_focus(query, np.ones(2), passage, 50) == "[…] Lamps need:\n- whale oil\n[…]"


def test_a_row_too_long_to_quote_is_marked_as_cut(library, write, monkeypatch):
    monkeypatch.setattr(book_answers, "ENOUGH", 0)
    library.learn([write("gear.csv", f"Item,Use\nLantern,{filler(60)}\nRope,Climbing\n")], "gear")
    assert "[…]" in library.ask("What is the use of a lantern?", books=["gear"], lang="en").quoted


def test_a_quotation_that_house_rules_leave_no_room_for_is_marked_as_cut(library, write, own_home):
    rows = "".join(f"| {roll} | The tide turns at bell {roll} of the watch |\n" for roll in range(1, 29))
    library.learn([write("tides.md", f"# Tides\n\n| d28 | Tide |\n|---|---|\n{rows}")], "tides")
    TextRules.of_book(own_home, "tides").add(f"Tides are rolled twice. {filler(8)}")
    quoted = library.ask("Tides?", books=["tides"], lang="en").quoted
    assert quoted.startswith("House rule") and quoted.endswith("|\n[…]")
    assert len(quoted) <= MOST_QUOTED
