import pytest

from gm_assistant.cli.books import print_answer
from gm_assistant.cli.quotations import print_text
from gm_assistant.cli.terminal import Terminal
from gm_assistant.rulebooks.answers import Answer

CANNON = "Cannon\nA cannon deals 4d6 damage. It is slow.\nWet powder fails."
TABLE = "| Gun | Damage |\n| --- | --- |\n| Swivel | 2d6 |\n| Long nine | 4d6 \\| [red]fire[/] |"
ALIGNED = ["  Gun         Damage", f"  {'─' * 9}   {'─' * 18}", "  Swivel      2d6"]


def shown(capsys, answer, quoted, by="extract"):
    fields = {"question": "?", "lang": "en", "answered": True, "sources": []}
    print_answer(Terminal(), Answer(answer=answer, quoted=quoted, by=by, **fields))
    return capsys.readouterr().out.splitlines()


@pytest.mark.parametrize("answer", ["It is slow.", "Cannon: A cannon deals 4d6 damage.", "A cannon deals…"])
def test_an_extract_is_read_once_and_marked_in_its_quotation(capsys, answer):
    marked = ["  Cannon", "› A cannon deals 4d6 damage. It is slow.", "  Wet powder fails."]
    assert shown(capsys, answer, CANNON) == marked


def test_what_the_quotation_lacks_comes_first(capsys):
    assert shown(capsys, "House rule: no cannon.\nWet powder fails.", CANNON)[::3] == [
        "House rule: no cannon.",
        "› Wet powder fails.",
    ]
    assert shown(capsys, "It is slow.", CANNON, by="model")[:2] == ["It is slow.", "  Cannon"]
    assert shown(capsys, "Cannon: It is slow.", "Cannon\nIt is slow.") == ["Cannon: It is slow."]
    assert shown(capsys, "The rules do not say.", "") == ["The rules do not say."]


def test_a_table_is_aligned_and_its_answering_row_is_marked(capsys):
    header, divider, _, row = TABLE.splitlines()
    answer = "\n".join([header, divider, row])
    assert shown(capsys, answer, TABLE) == [*ALIGNED, "› Long nine   4d6 | [red]fire[/]"]
    assert shown(capsys, "Gun: Swivel | Damage: 2d6", TABLE)[:3] == [*ALIGNED[:2], "› Swivel      2d6"]
    cell = shown(
        capsys, "Gun: Swivel | Crew: 1", "| Gun | Crew | Cost |\n| --- | --- | --- |\n| Swivel | 1 | 9 |"
    )
    assert cell[::3] == ["Gun: Swivel | Crew: 1", "› Swivel   1      9"]
    assert shown(capsys, "Swivel: 2d6", TABLE)[:3] == ["Swivel: 2d6", *ALIGNED[:2]]


@pytest.mark.parametrize(
    ("columns", "lines"),
    [
        (19, ["1   A gull steals", "    your hat", "2   Fog"]),
        (9, ["• 1 · A gull steals your hat", "• 2 · Fog"]),
    ],
)
def test_a_narrow_terminal_loses_no_cell(capsys, monkeypatch, columns, lines):
    monkeypatch.setenv("COLUMNS", str(columns))
    print_text(Terminal(), "|  |  |\n| --- | --- |\n| 1 | A gull steals your hat |\n| 2 | Fog |")
    assert capsys.readouterr().out.splitlines() == lines
