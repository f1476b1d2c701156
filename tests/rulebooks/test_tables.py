import pytest

from gm_assistant.rulebooks.catalogue import BookPassage
from gm_assistant.rulebooks.ranges import ENDLESS, span_of
from gm_assistant.rulebooks.readers.blocks import Document, Heading, TableBlock
from gm_assistant.rulebooks.splitting import split
from gm_assistant.rulebooks.tables import book_tables
from tests.rulebooks.fens import either_import
from tests.rulebooks.samples import outline, passages_of


def piped(*rows):
    first, *rest = rows
    return "\n".join(f"|{row}|" for row in (first, "|".join("-" * (first.count("|") + 1)), *rest)) + "\n\n"


def tables_of(markdown):
    return book_tables(passages_of(markdown, ".md"))


def cells_of(table):
    return ["|".join(row.cells) for row in table.rows]


@pytest.mark.parametrize(
    ("cell", "span"),
    [
        ("41-50", (41, 50)),
        ("01–05", (1, 5)),
        ("00", (100, 100)),
        ("96-00", (96, 100)),
        ("00-09", (0, 9)),
        ("12+", (12, ENDLESS)),
        ("6-", (-ENDLESS, 6)),
        ("6 ou moins", (-ENDLESS, 6)),
        ("Less than 3", (-ENDLESS, 2)),
        ("2 à 4", (2, 4)),
        ("1st-4th", (1, 4)),
        ("5e", (5, 5)),
        ("Niveau 3", (3, 3)),
        ("−2", (-2, -2)),
        ("6,500", (6500, 6500)),
        ("10 gp", None),
        ("1/8", None),
        ("2d6", None),
    ],
)
def test_the_numbers_that_a_cell_stands_for(cell, span):
    assert span_of(cell) == span


@either_import
def test_stored_passages_give_their_tables(passages):
    weather, boats, moods, habit, fear, _ = book_tables(passages)
    assert (weather.name, weather.die, weather.columns) == ("Weather", "d100", ("d100", "Sky", "Travel"))
    assert weather.row_for(41).cells == ("41-95", "Fog: thick and cold", "Halved")
    assert "Storm" in passages[weather.row_for(100).entries[0]].text
    assert weather.row_for(101) is None
    assert (boats.name, boats.die) == ("Boats and Poles", None)
    assert boats.markdown(boats.rows[:2]).splitlines() == [
        "| Item | Draught | Price |",
        "| --- | --- | --- |",
        "| Poles |  |  |",
        "| Ash pole |  | 2 |",
        "| Boats |  |  |",
        "| Punt | 1 ft | 30 |",
    ]
    assert (moods.name, moods.die, moods.row_for(7).cells) == ("Moods", "2d6", ("6-9", "Wary"))
    assert [(table.name, table.die, len(table.rows)) for table in (habit, fear)] == [
        ("Habit", "d4", 2),
        ("Fear", "d6", 2),
    ]


@pytest.mark.parametrize(
    ("rows", "columns", "cells"),
    [
        (("Pace|Miles a|", "|Hour|Day", "Slow|2|18"), "Pace|Miles a Hour|Miles a Day", ["Slow|2|18"]),
        (("d4|Fish||", "1|Eel|2|Cod", "3|Dab|4|Gar"), "d4|Fish", ["1|Eel", "2|Cod", "3|Dab", "4|Gar"]),
        (("Fish|Cost||Fish|Cost", "Eel|1||Cod|3", "Dab|2|||"), "Fish|Cost", ["Eel|1", "Dab|2", "Cod|3"]),
        (("2d6|2-6|7+", "Vent|Nul|Fort"), "2d6|Vent", ["2-6|Nul", "7+|Fort"]),
        (("Fish|Cost", "Eel|1", "Fish|Cost", "Dab|2"), "Fish|Cost", ["Eel|1", "Dab|2"]),
        (("||", "Eel||1", "Dab|flat|2"), "", ["Eel||1", "Dab|flat|2"]),
    ],
)
def test_what_print_does_to_a_table_is_undone(rows, columns, cells):
    (table,) = tables_of(piped(*rows))
    assert ("|".join(table.columns), cells_of(table)) == (columns, cells)


@pytest.mark.parametrize(
    ("rows", "bands"),
    [
        (("Ale|", "~ Mug|1", "~ Jug|4", "Bread|2"), ["Ale", "Ale", ""]),
        (("Selle|", "de bât|5", "Traîneau|20", "Van|9"), ["Selle", "", ""]),
        (
            ("Axe|1|1", "Bell|1|1", "Cup|1|1", "Darts||", "Long|2|1", "Barbed|3|1", "Net|1|1"),
            ["", "", "", "Darts", "Darts", ""],
        ),
    ],
)
def test_a_band_ends_with_the_rows_that_it_heads(rows, bands):
    (table,) = tables_of(piped("Item|Cost" + "|Slots" * (rows[0].count("|") - 1), *rows))
    assert [row.band for row in table.rows] == bands
    assert not any(row.cells[0].startswith("~") for row in table.rows)


@pytest.mark.parametrize("caption", ["**Table: Tides**", "Tableau 2 – Tides", "Tides", "**Tides**", "Tides:"])
def test_a_title_line_names_its_table(caption):
    (table,) = tables_of(f"# Sea\n\nIt moves.\n\n{caption}\n\n" + piped("Hour|Depth", "Dawn|2"))
    assert table.name == "Tides"


def test_a_caption_is_not_lent_to_the_text_after_its_table():
    text = "# Sea\n\n**Table: Tides**\n\n" + piped("Hour|Depth", "Dawn|2") + "Boats run aground at 1."
    assert [path for path, _ in outline(text, ".md")] == ["Sea > Table: Tides", "Sea"]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Roll a d4.\n\n1. Eel\n2. Cod\n3. Dab\n4. Gar", ["d4"]),
        ("Tirez au hasard.\n\n1. Bar\n2. Lieu\n3. Sole\n4. Raie", ["d4"]),
        ("- 1–2 Rain\n- 3–5 Fog\n- 6 Sun", ["d6"]),
        ("- 1–2 Fail\n- 3–4 Cost\n- 5+ Win", [None]),
        ("A turn has steps.\n\n1. Move\n2. Act\n3. Talk\n4. Rest", []),
        (piped("Level|Effect", "1|Slow", "2|Weak", "3|Sick", "4|Dead"), [None]),
        (piped("Roll|Name", *(f"{ten}{unit}|Ann" for ten in "123456" for unit in "123456")), ["d66"]),
        (piped("Roll|Name", "1-4|Ann", "5-9|Bo", "0|Cy"), ["d10"]),
    ],
)
def test_a_die_is_inferred_only_for_what_is_rolled(text, dice):
    assert [table.die for table in tables_of(f"# Sea\n\n{text}")] == dice


def test_a_long_row_and_a_bar_in_a_cell_survive_storage():
    long = "The tide turns again. " * 40 + "End"
    passages = passages_of(piped("|", r"1|Odd \| even", f"2|{long}"), ".md")
    (table,) = book_tables([BookPassage.from_json(passage.to_json()) for passage in passages])
    assert [(row.cells[1], row.entries) for row in table.rows] == [("Odd | even", (0,)), (long, (1, 2))]
    assert table.markdown(table.rows[:1]) == "|  |  |\n| --- | --- |\n| 1 | Odd \\| even |"


def test_a_table_goes_on_over_a_page():
    pages = [
        TableBlock([["Roll", "Fish"], [span, "Eel"]], True, page) for page, span in enumerate(["1-3", "4-6"])
    ]
    (table,) = book_tables(split(Document(list(pages)), "sea.pdf", ""))
    assert (table.die, table.entries) == ("d6", (0, 1))


def test_each_named_entry_is_a_passage_and_labelled_figures_stay_together():
    text = "Two states exist.\n\n**Mired.** It cannot move.\n\n**Gelé :** il perd un dé."
    text += "\n\n# Eel\n\n**HP** 3\n\n**AC:** 9"
    assert [passage.lead for passage in passages_of(text, ".md")] == ["", "Mired", "Gelé", ""]


def test_a_heading_that_repeats_the_name_of_its_file_is_said_once():
    document = Document([TableBlock([["Fish", "Cost"], ["Eel", "1"]], True)])
    document.blocks.insert(0, Heading(1, "Sea (Fish)"))
    assert split(document, "sea-fish.md", "sea-fish")[0].path == ("Sea (Fish)",)


def test_one_endless_row_does_not_widen_all_the_others():
    wide = [f"c{at}" for at in range(500)]
    (table,) = book_tables(split(Document([TableBlock([wide, ["Eel", "1"]], False)]), "sea.html", ""))
    assert {len(row.cells) for row in table.rows} == {50}
    assert " | ".join(table.rows[0].cells) == " | ".join(wide)
