import json

import pytest
from typer.testing import CliRunner

from gm_assistant.cli.app import app
from tests.mock_model import serving
from tests.rulebooks.samples import SALTMARCH
from tests.rulebooks.test_composing import composes


def gm(*arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_learn_ask_open_list_forget(marais):
    assert objects(gm("learn", marais, "--book", "Marais", "--json"))[0]["passages"] == 6
    shown = gm("ask", "Combien coûtent les échasses ?", "--book", "marais").stdout
    assert shown.startswith("Échasses — Prix: 12 écus\n")
    assert "— Les Marais › Équipement [Marais#3-" in shown
    assert "Voir aussi" in shown
    assert "Barque à fond plat" in gm("open", "Marais#3").stdout
    assert gm("books").stdout == "Marais · 6 passages · 1 file\n"
    assert gm("forget", "marais").exit_code == 0
    assert objects(gm("books", "--json")) == []


def test_questions_on_standard_input_are_answered_in_their_own_language():
    lines = "Quel bonus pour une charge ?\n\nWhat bonus does a charge give?\n"
    french, english = objects(gm("ask", "--system", "percentile", "--json", stdin=lines))
    assert (french["lang"], english["lang"]) == ("fr", "en")
    assert "+10" in french["answer"]
    assert len(english["sources"]) == 5
    assert set(english["sources"][0]) >= {"book", "section", "page", "origin", "text"}


def test_a_bad_line_keeps_its_place_among_the_answers():
    result = gm("ask", "--system", "percentile", "--json", stdin="x" * 2000 + "\nWhat does a charge give?\n")
    assert [answer["answered"] for answer in objects(result)] == [False, True]
    assert result.exit_code == 1


def test_what_a_book_says_is_printed_as_text(write):
    gm("learn", write("odd.txt", "A kraken [bold red]bites[/] for {damage} \x1b[2J:smile: points."))
    assert "[bold red]bites[/] for {damage} [2J:smile:" in gm("ask", "kraken bites", "--book", "odd").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask", "why?"], "--system SYSTEM or --book NAME"),
        (["ask", "why?", "--book", "none"], "nothing is imported yet"),
        (["ask", "why?", "--system", "chess"], "chess"),
        (["learn", "no-such-file.pdf", "--book", "b"], "no-such-file.pdf is skipped: it does not exist"),
        (["forget", "rien", "--lang", "fr"], "Aucun livre"),
    ],
)
def test_a_mistake_names_its_cause(arguments, cause):
    result = gm(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_a_book_is_named_after_its_whole_folder_or_its_file_without_the_extension(write):
    file = write("rules-5.1/core.md", "# Rest\nA rest takes an hour.")
    assert [objects(gm("learn", path, "--json"))[0]["name"] for path in (file.parent, file)] == [
        "rules-5.1",
        "core",
    ]


@pytest.mark.parametrize(
    ("stunt", "first"),
    [
        ("I throw flour in the wrecker's eyes", "Blinded"),
        ("je lui jette de la farine dans les yeux", "Blinded"),
        ("I swing from the chandelier", "Ability checks"),
    ],
)
def test_a_stunt_finds_the_rule_of_its_effect_and_that_of_tests(write, stunt, first):
    rules = (
        "\n## Blinded\nA blinded creature strikes at -6.\n\n## Ability checks\nRoll a d20 and add an ability."
    )
    gm("learn", write("sea.md", SALTMARCH.read_text("utf-8") + rules))
    sections = [one["section"] for one in objects(gm("rule", stunt, "--book", "sea", "--json"))[0]["sources"]]
    assert sections[0].endswith(first)
    assert "Saltmarch › Ability checks" in sections


def test_a_verdict_from_a_mock_model_stands_above_its_quotation(marais, monkeypatch):
    gm("learn", marais, "--book", "Marais")
    with serving(monkeypatch) as mock:
        mock.will(composes("Les échasses coûtent 12 écus.", "| Échasses | 12 écus | 3 kg |"))
        lines = gm("ask", "Combien coûtent les échasses ?", "--book", "Marais").stdout.splitlines()
    assert lines[:3] == ["Les échasses coûtent 12 écus.", "", "  Équipement"]
    assert any(line.split()[:3] == ["Échasses", "12", "écus"] for line in lines[3:])
