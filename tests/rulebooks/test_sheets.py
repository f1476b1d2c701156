"""CSV files and workbooks."""

from datetime import date

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers import read_document, sheet_layout
from tests.rulebooks.archives import unzipped, workbook, zipped
from tests.rulebooks.samples import outline, shown

GEAR = [["Objet", "Poids", "Note"], ["Épée", "1,5", "Une main, ou deux"], ["Cœur", "0,5", "Rare"]]
FRENCH = 'Objet;Poids;Note\r\nÉpée;1,5;"Une main,\nou deux"\r\nCœur;0,5;Rare\r\n'


@pytest.mark.parametrize(
    "saved",
    [
        FRENCH.encode("cp1252"),
        FRENCH.encode("utf-8-sig"),
        f"```csv\n{FRENCH}```".encode(),
        f"sep=;\r\n{FRENCH}".encode(),
        FRENCH.replace(";", "\t").encode("utf-16"),
        FRENCH.replace("\r\n", ";;\r\n;;;;\r\n").encode(),
        'Objet, Poids, Note\nÉpée, "1,5" , "Une main, ou deux"\nCœur,"0,5",Rare'.encode(),
    ],
)
def test_however_a_csv_was_saved_it_gives_the_same_table(saved):
    assert shown(saved, ".csv") == [GEAR]


def test_a_quote_left_open_and_a_stray_separator_are_named_by_their_line():
    with pytest.raises(GmError, match="line 2"):
        shown('Name,Cost\n"Oar,3\nNet,4\n', ".csv")
    assert read_document(b"Name,Cost\nOar,3\nBoat,1,500", ".csv").remarks == {"books.long_rows": ["3"]}


OARS, WINDS = (
    [["Name", "Cost"], ["Oar", "3"], ["Net", "4"]],
    [["d6", "Wind"], ["1-3", "Calm"], ["4-6", "Gale"]],
)


@pytest.mark.parametrize(
    ("rows", "blocks"),
    [
        ([["Prices"], [], *OARS, ["Doubled at sea."]], ["Prices", OARS, "Doubled at sea."]),
        ([*OARS, [], ["Weather"], *WINDS], [OARS, "Weather", WINDS]),
        ([*OARS, [], *WINDS], [OARS, WINDS]),
        ([OARS[0], [], OARS[1], [], OARS[2]], [OARS]),
        ([[*left, "", *right] for left, right in zip(OARS, WINDS, strict=True)], [OARS, WINDS]),
        (
            [["Name", "Cost", "", "Size", "Weight"], ["Oar", "3", "", "2", "1"]],
            [[["Name", "Cost", "Size", "Weight"], ["Oar", "3", "2", "1"]]],
        ),
        ([WINDS[0], ["3-Jan", "Calm"], ["04-juin", "Gale"]], [WINDS]),
    ],
)
def test_the_tables_of_a_sheet(rows, blocks):
    assert shown("\n".join(map(",".join, rows)), ".csv") == blocks
    assert shown(workbook(rows), ".xlsx") == ["Gear", *blocks]


@pytest.mark.parametrize(("corner", "name"), [(("Name", ""), "Name"), (("Gear", "Name"), "Gear Name")])
def test_two_rows_of_names_make_one(corner, name):
    rows = [[corner[0], "Range", None], [corner[1], "Short", "Long"], ["Bow", 20, 60]]
    merged = workbook(rows, lambda sheet: sheet.merge_cells("B1:C1"))
    for book in (merged, workbook(rows)):
        assert outline(book, ".xlsx") == [("Gear", f"{name}: Bow | Range Short: 20 | Range Long: 60")]


def only_cell(value, **style):
    def edit(sheet):
        for name, setting in style.items():
            setattr(sheet["B2"], name, setting)

    return read_document(workbook([["Name", "d6", "Cost"], ["Oar", value, 1]], edit), ".xlsx")


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.25, "0%", "25%"),
        (0.1 + 0.2, "General", "0.3"),
        (2, "+0;-0", "+2"),
        (1500, '#,##0" gp"', "1,500 gp"),
        (1.5, "# ?/?", "1 1/2"),
        ("1-2", "@", "1-2"),
        (date(2025, 1, 2), "m-d", "1-2"),
        (date(2025, 2, 1), "d-mmm", "1-2"),
        (True, "General", "TRUE"),
        (
            CellRichText(
                TextBlock(InlineFont(strike=True), "2"),
                "7",
                TextBlock(InlineFont(vertAlign="superscript"), "1"),
            ),
            "General",
            "7⁽¹⁾",
        ),
    ],
)
def test_a_cell_reads_as_excel_shows_it(value, code, text):
    assert only_cell(value, number_format=code).blocks[1].rows[1] == ["Oar", text, "1"]


@pytest.mark.parametrize(
    ("value", "style", "remarks"),
    [
        ("=1+2", {}, {"books.formulas": ["Gear!B2"]}),
        ("#REF!", {}, {"books.formula_errors": ["Gear!B2 #REF!"]}),
        (4, {"font": Font(strike=True)}, {"books.struck": ["4"]}),
    ],
)
def test_a_cell_with_no_value_to_trust_is_empty_and_reported(value, style, remarks):
    document = only_cell(value, **style)
    assert (document.blocks[1].rows[1], document.remarks) == (["Oar", "", "1"], remarks)


def test_a_french_workbook_has_decimal_commas():
    rows = [["Nom de la barque", "Poids"], ["Le canot", 1.5]]
    assert shown(workbook(rows), ".xlsx")[1][1] == ["Le canot", "1,5"]


def test_a_formula_gives_its_saved_value():
    parts = unzipped(workbook([["Name", "Cost"], ["Oar", "=1+2"]]))
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b"</f>", b"</f><v>3</v>")
    assert shown(zipped(parts), ".xlsx")[1][1] == ["Oar", "3"]


def test_a_merged_cell_holds_for_all_that_it_covers():
    def merge(sheet):
        for cells in ("A1:C1", "A3:A4", "B4:C4"):
            sheet.merge_cells(cells)

    rows = [["Boats"], ["Kind", "Day", "Night"], ["Skiff", 2, 3], [None, 4]]
    table = [["Kind", "Day", "Night"], ["Skiff", "2", "3"], ["Skiff", "4", "4"]]
    assert shown(workbook(rows, merge), ".xlsx") == ["Gear", "Boats", table]


def test_what_is_hidden_is_left_out_and_reported():
    def hide(sheet):
        sheet.row_dimensions[3].hidden = sheet.column_dimensions["B"].hidden = True
        old = sheet.parent.create_sheet("Old")
        old.append(["Oar", 9])
        old.sheet_state = "hidden"

    rows = [["Name", "Key", "Cost"], ["Oar", "a", 3], ["Net", "b", 4]]
    document = read_document(workbook(rows, hide), ".xlsx")
    assert [table.rows for table in document.blocks[1:]] == [OARS[:2]]
    assert document.remarks == {"books.hidden_cells": ["Gear!3", "Gear!Key", "Old"]}


def test_an_empty_sheet_gives_nothing():
    assert shown(workbook(OARS, lambda sheet: sheet.parent.create_sheet()), ".xlsx") == ["Gear", OARS]
    assert shown(";;\n;;\n", ".csv") == []


def test_rows_that_a_filter_hides_are_kept():
    def filtered(sheet):
        sheet.auto_filter.ref = "A1:B3"
        sheet.auto_filter.add_filter_column(0, ["Oar"])
        sheet.row_dimensions[3].hidden = True

    assert shown(workbook(OARS, filtered), ".xlsx") == ["Gear", OARS]


def test_too_many_cells_are_refused(monkeypatch):
    monkeypatch.setattr(sheet_layout, "MOST_MILLION_CELLS", 5e-6)
    for data, suffix in ((workbook(OARS), ".xlsx"), ("a,b\n" * 3, ".csv")):
        with pytest.raises(GmError, match="million cells"):
            shown(data, suffix)
