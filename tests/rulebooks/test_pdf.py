import pytest

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers import pdf as pdf_reader
from tests.rulebooks.pdfs import PICTURE, column, grid, pdf, text
from tests.rulebooks.samples import outline, passages_of, shown

LEFT = [
    "A ship that runs before the wind gains two",
    "leagues each watch, and her crew may then",
    "rest in turns until the weather changes or the",
]
RIGHT = [
    "captain calls for all hands. A ship that beats",
    "against the wind loses one league instead",
    "and nobody on board may rest at all.",
]


@pytest.mark.fault(kind="pdf_layout")
def test_columns_are_read_in_turn_even_when_drawn_line_by_line():
    drawn = [
        line for pair in zip(column(50, 130, LEFT), column(310, 130, RIGHT), strict=True) for line in pair
    ]
    book = pdf([text(270, 100, "Sailing", size=18), *drawn])
    assert outline(book, ".pdf") == [("Sailing", " ".join(LEFT + RIGHT))]


@pytest.mark.fault(kind="pdf_layout")
def test_a_borderless_table_gives_the_right_row_and_page():
    rows = [("Vessel", "Crew", "Price"), ("River barge", "6", "300"), ("War galley", "90", "8000")]
    table = [
        text(x, 130 + 14 * line, cell, bold=not line)
        for line, row in enumerate(rows)
        for x, cell in zip((50, 200, 300), row, strict=True)
    ]
    galley = passages_of(pdf(column(50, 130, RIGHT), [text(50, 105, "Vessels", size=14), *table]), ".pdf")[-1]
    assert (galley.path, galley.text, galley.page) == (
        ("Vessels",),
        "Vessel: War galley | Crew: 90 | Price: 8000",
        2,
    )


def test_a_ruled_table_keeps_wrapped_cells_and_its_header_on_the_next_page():
    first = [
        *grid((50, 150, 400), (700, 720, 755)),
        *(text(55, 714, "Hazard", bold=True), text(155, 714, "Effect", bold=True)),
        *(text(55, 740, "Reef"), *column(155, 734, ["The hull takes 3d8 and the", "ship stops."])),
    ]
    second = [*grid((50, 150, 400), (100, 120, 140)), text(55, 114, "Fog"), text(155, 114, "Sight is 10 m.")]
    second += [text(55, 134, "Calm"), text(155, 134, "No sailing.")]
    assert [(passage.page, passage.text) for passage in passages_of(pdf(first, second), ".pdf")] == [
        (1, "Hazard: Reef | Effect: The hull takes 3d8 and the ship stops."),
        (2, "Hazard: Fog | Effect: Sight is 10 m."),
        (2, "Hazard: Calm | Effect: No sailing."),
    ]


@pytest.mark.fault(kind="pdf_layout")
def test_hyphenation_is_mended_and_compounds_are_kept():
    lines = [
        "Une demi-action suffit pour tenter un abor-",
        "dage, et il faut alors dépenser une demi-",
        "action de plus.",
    ]
    (passage,) = passages_of(pdf(column(50, 130, lines)), ".pdf")
    assert "un abordage, et" in passage.text
    assert passage.text.endswith("une demi-action de plus.")


@pytest.mark.fault(kind="pdf_layout")
def test_an_accent_drawn_apart_joins_its_letter():
    page = [text(50, 130, "Une "), text(72.3, 130, "´"), text(71.1, 130, "ecume blanche.")]
    assert outline(pdf(page), ".pdf") == [("", "Une écume blanche.")]


def test_running_headers_and_page_numbers_are_dropped():
    bodies = ["Oars need ten rowers.", "Sails need four hands.", "Anchors need two."]
    pages = [
        [text(50, 40, "The Book of Tides"), text(50, 130, body), text(290, 810, str(number + 41))]
        for number, body in enumerate(bodies)
    ]
    assert [(passage.page, passage.text) for passage in passages_of(pdf(*pages), ".pdf")] == list(
        enumerate(bodies, 1)
    )


@pytest.mark.parametrize(
    ("book", "cause"),
    [
        (pdf([PICTURE]), "scan"),
        (pdf([]), "no text"),
        (pdf(column(50, 130, LEFT), encrypted=True), "encrypted"),
        (pdf(column(50, 130, LEFT))[:-200], "truncated"),
        (b"Not a PDF at all.\n%%EOF", "not a PDF"),
    ],
    ids=["scanned", "blank", "encrypted", "truncated", "misnamed"],
)
def test_an_unreadable_pdf_says_why(book, cause):
    with pytest.raises(GmError, match=cause):
        passages_of(book, ".pdf")


def test_too_many_pages_are_refused(monkeypatch):
    monkeypatch.setattr(pdf_reader, "MOST_PAGES", 2)
    with pytest.raises(GmError, match="3 pages"):
        passages_of(pdf([], [], []), ".pdf")


def test_scanned_pages_among_others_are_named(library, listener, write):
    library.learn([write("tides.pdf", pdf(column(50, 130, LEFT), [PICTURE]))], "tides")
    assert listener.notices == ["tides.pdf: no text on these pages (pictures or scans): 2."]


def line(*pieces):
    """Each piece is its words, its size and how far it is raised."""
    drawn = (f"/R {size} Tf {rise} Ts <{words.encode('cp1252').hex()}> Tj" for words, size, rise in pieces)
    return f"BT 50 600 Td {' '.join(drawn)} ET"


@pytest.mark.parametrize(
    ("pieces", "read"),
    [
        ([("It costs 5", 10, 0), ("2", 6, 4), (" silver.", 10, 0)], "It costs 5⁽²⁾ silver."),
        ([("It costs 5", 10, 0), ("12", 10, 3), (" silver.", 10, 0)], "It costs 5⁽¹²⁾ silver."),
        ([("It costs 5² silver.", 10, 0)], "It costs 5⁽²⁾ silver."),
        ([("2", 6, 4), ("5 at sea, or more.", 10, 0)], "⁽²⁾5 at sea, or more."),
        ([("Au 2", 10, 0), ("e", 6, 4), (" tour, 9 m", 10, 0), ("2", 6, 4)], "Au 2e tour, 9 m²"),
        (
            [("It takes 1", 10, 0), ("1", 6, 4), ("/", 10, 0), ("2", 6, 0), (" h.", 10, 0)],
            "It takes 1 1/2 h.",
        ),
    ],
)
def test_a_raised_mark_is_no_digit(pieces, read):
    assert shown(pdf([line(*pieces)]), ".pdf") == [read]


def test_struck_words_are_left_out_but_not_those_that_are_underlined_or_on_a_rule():
    words = text(50, 242, "27 silver for an oar.")
    assert shown(pdf([words, "50 603 m 55.5 603 l S"]), ".pdf") == ["7 silver for an oar."]
    note = (
        "/Annots [<< /Subtype /StrikeOut /Rect [50 598 56 608] /QuadPoints [50 608 56 608 50 598 56 598] >>]"
    )
    assert shown(pdf([words], entries=note), ".pdf") == ["7 silver for an oar."]
    for stroke in ("50 599 m 55.5 599 l S", "20 603 m 500 603 l S"):
        assert shown(pdf([words, stroke]), ".pdf") == ["27 silver for an oar."]


def crew_table(y):
    cells = [("Vessel", "Crew"), ("Barge", "6"), ("Galley", "90")]
    return grid((50, 150, 250), (y, y + 20, y + 40, y + 60)) + [
        text(x, y + 14 + 20 * at, cell, bold=not at)
        for at, row in enumerate(cells)
        for x, cell in zip((55, 155), row, strict=True)
    ]


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("drawn", ["1 0 0 1 0 0", "0 1 -1 0 842 0", "-1 0 0 -1 595 842", "0 -1 1 0 -300 800"])
def test_a_turned_page_reads_as_an_upright_one(drawn, rotate):
    page = [text(50, 100, "Sailing", size=18), *column(50, 130, LEFT), *crew_table(200)]
    turned = pdf([f"{drawn} cm", *page], entries=f"/Rotate {rotate}")
    assert shown(turned, ".pdf") == [
        "Sailing",
        " ".join(LEFT),
        [["Vessel", "Crew"], ["Barge", "6"], ["Galley", "90"]],
    ]


def test_words_set_sideways_on_an_upright_page_are_reported():
    book = pdf([*column(50, 130, LEFT), "0 1 -1 0 842 0 cm", text(50, 400, "Crew")])
    assert pdf_reader.read(book).remarks == {"books.sideways_text": ["1"]}


@pytest.mark.parametrize(
    "heading",
    [
        [text(50, 70, "W", size=30), text(50, 100, "w Sailing w", size=18)],
        [text(50, 100, "hg", size=18, font="O"), text(75, 100, "Sailing", size=18)],
    ],
)
def test_ornaments_are_no_part_of_a_heading(heading):
    assert outline(pdf([*heading, *column(50, 130, RIGHT)]), ".pdf") == [("Sailing", " ".join(RIGHT))]


@pytest.mark.parametrize(
    ("last_line", "heading"),
    [("They may rest.", "Vessel"), ("See the table.", "Sailing"), ("Crews are:", "Sailing")],
)
def test_a_table_on_a_fresh_page_borrows_no_heading(last_line, heading):
    first = [text(50, 100, "Sailing", size=18), *column(50, 130, [*RIGHT, last_line])]
    second = [*crew_table(100), text(50, 200, "Oars", size=14), *column(50, 230, RIGHT)]
    found = passages_of(pdf(first, second), ".pdf")
    assert next(passage.path[0] for passage in found if "Galley" in passage.text) == heading
    assert found[-1].path == ("Sailing", "Oars")


def test_a_numbered_list_under_a_table_is_none_of_its_rows():
    rows = [("Vessel of war", "Crew"), ("River barge", "6")]
    table = [
        text(x, 130 + 14 * at, cell)
        for at, row in enumerate(rows)
        for x, cell in zip((50, 200), row, strict=True)
    ]
    items = [text(50, 160, "1."), text(75, 160, "Row."), text(50, 174, "2."), text(75, 174, "Rest.")]
    assert shown(pdf([*table, *items]), ".pdf") == [[list(row) for row in rows], "1. Row.", "2. Rest."]
