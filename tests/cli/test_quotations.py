import pytest

from gm_assistant.cli.answers import print_answer
from gm_assistant.cli.quotations import print_text
from gm_assistant.cli.terminal import Terminal
from gm_assistant.rulebooks.answers import Answer, Source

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


def test_the_verdict_comes_first_unless_the_quotation_opens_with_it(capsys):
    marked = ["", "  Cannon", "  A cannon deals 4d6 damage. It is slow.", "› Wet powder fails."]
    assert shown(capsys, "Wet powder fails.", CANNON) == ["Wet powder fails.", *marked]
    assert shown(capsys, "No cannon.\nWet powder fails.", CANNON) == [
        "No cannon.",
        "Wet powder fails.",
        *marked,
    ]
    assert shown(capsys, "It is slow.", CANNON, by="model")[:3] == ["It is slow.", "", "  Cannon"]
    assert shown(capsys, "Cannon: It is slow.", "Cannon\nIt is slow.") == ["Cannon: It is slow."]
    assert shown(capsys, "The rules do not say.", "") == ["The rules do not say."]


def test_a_table_is_aligned_and_its_answering_row_is_marked(capsys):
    header, divider, _, row = TABLE.splitlines()
    answer = "\n".join([header, divider, row])
    assert shown(capsys, answer, TABLE) == [*ALIGNED, "› Long nine   4d6 | [red]fire[/]"]
    guns = "| Gun | Crew | Cost |\n| --- | --- | --- |\n| Falcon | 1 | 9 |\n| Swivel | 1 | 9 |"
    lines = shown(capsys, "Swivel — Crew: 1 | Cost: 9", guns)
    assert [lines[0], *lines[-2:]] == [
        "Swivel — Crew: 1 · Cost: 9",
        "  Falcon   1      9",
        "› Swivel   1      9",
    ]


def source(number, section, text, cited=False):
    place = {"book": "Ships", "origin": "table", "file": "ships.md", "ref": f"Ships#{number}"}
    return Source(section=f"Part one › At sea › {section}", text=text, cited=cited, **place)


def test_a_citation_takes_one_line_and_nothing_shown_is_offered_again(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    sources = [
        source(1, "Cannon", "It is slow.", cited=True),
        source(2, "Cannon", "It is loud."),
        source(3, "Powder", "Wet powder fails."),
        source(4, "Guns of the lower deck", "Gun: Swivel | Crew: 1"),
        source(5, "Guns of the lower deck", "Gun: Falcon | Crew: 2"),
    ]
    fields = {"question": "?", "lang": "en", "answer": "It is slow."}
    print_answer(Terminal(), Answer(answered=True, quoted=CANNON, sources=sources, **fields))
    near = "  Guns of the lower deck [Ships#4]"
    assert capsys.readouterr().out.splitlines()[3:] == ["— At sea › Cannon [Ships#1]", "See also:", near]
    print_answer(Terminal(), Answer(answered=False, sources=sources[3:], **fields))
    assert capsys.readouterr().out.splitlines()[2:] == [near, "    Gun: Swivel · Crew: 1"]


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
