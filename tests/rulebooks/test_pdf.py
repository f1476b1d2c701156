import pytest

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers import pdf as pdf_reader
from tests.rulebooks.pdfs import PICTURE, column, grid, pdf, text
from tests.rulebooks.samples import outline, passages_of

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
