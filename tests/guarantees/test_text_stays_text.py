"""Users' words come out of every command as they went in, less what a terminal would obey."""

import html
import json
import re

import pytest
import yaml
from typer.testing import CliRunner

from gm_assistant.cli.app import app
from gm_assistant.models.chat import chat_model
from gm_assistant.rulebooks.composing import CitedAnswer
from gm_assistant.text.folding import printable
from tests.mock_model import says, serving

MARKED = "[/x]:bug:{0}%s$a"
OBEYED = "\x1b[2J\x9b\x07\u202e\u2067\u200f"
NAME = f"Zed{MARKED}{OBEYED}"
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


@pytest.fixture(autouse=True)
def colour_terminal(monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "400"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("GM_EMBEDDER", "none")


def quoting(*arguments, input=None, status=0):
    """The output, which must hold the marked words and nothing but our own colours."""
    result = CliRunner().invoke(app, map(str, arguments), input=input, catch_exceptions=False)
    shown = _COLOUR.sub("", result.output)
    assert (result.exit_code, set(shown) & set(OBEYED.replace("[2J", ""))) == (status, set()), shown
    assert MARKED in (shown.replace("\\", "") if arguments[0] == "log" else shown), shown
    return shown


def written(tmp_path, document):
    path = tmp_path / "mine.yaml"
    path.write_text(yaml.safe_dump(document), encoding="utf-8")
    return path


def test_names_in_a_scenario(tmp_path):
    hero = {"id": "a", "name": NAME, "profile": "hero", "at": "A1", "gear": [{"kind": "sword", "name": NAME}]}
    foe = {"id": "b", "name": f"le {NAME}", "profile": "ordinary", "at": "B1", "health": 99}
    texts = {
        "title": NAME,
        "intro": NAME,
        "ambience": [NAME],
        "things": [{"id": "c", "name": NAME, "at": "C1"}],
    }
    path = written(tmp_path, {"map": "...", "first": "a", "fighters": [hero, foe], **texts})
    shown = quoting("play", "g", "--scenario", path, input="odds\nstate\nmap\nstandard_attack b\nwhy\n")
    assert "\x1b" not in shown
    for command in (("show", "g"), ("log", "g"), ("games",), ("simulate", "--scenario", path, "-n", 1)):
        quoting(*command)


def test_names_in_a_sheet(tmp_path):
    sheet = {"system": "duel", "name": NAME, "pitch": NAME, "profile": "hero", "gear": [{"name": NAME}]}
    quoting("character", "import", written(tmp_path, sheet))
    for command in (("list",), *((verb, printable(NAME)) for verb in ("show", "export", "delete"))):
        quoting("character", *command)


def test_lines_that_are_remembered():
    lines = (
        f"scene: {NAME}\nperson: {NAME}\nthread: {NAME}\nnote: {NAME}\nI wave {NAME}\nnotes\nlook around\n"
    )
    quoting("play", "g", "--system", "none", input=lines)
    quoting("play", "g", input="")
    quoting("log", "g")
    quoting("undo", "g")
    quoting("house", "add", "--system", "duel", f"Nobody parries {NAME}")
    quoting("house", "list", "--system", "duel")


def test_a_book_its_name_and_its_files(tmp_path, own_home):
    spelt = html.escape(f"Zed{MARKED}") + "&#x1b;[2J&#x202e;"
    (path := tmp_path / "x\u202e[b].html").write_text(f"<h1>{spelt}</h1>A storm {spelt} lasts.", "utf-8")
    quoting("learn", path, tmp_path / f"gone{OBEYED}.md", "--book", f"../{NAME}")
    quoting("books")
    shown = quoting("ask", "--book", f"../{NAME}", "How long does a storm last?")
    quoting("open", re.search(r" \[(\.\./.+)\]$", shown, re.MULTILINE)[1])
    assert {entry.name for entry in tmp_path.iterdir()} == {path.name, own_home.name}


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ((NAME,), 2),
        ((f"--{NAME}",), 2),
        (("show", "g", NAME), 2),
        (("house", NAME), 2),
        (("house", "list", f"--{NAME}"), 2),
        (("show", NAME), 1),
        (("roll", NAME), 1),
        (("forget", NAME), 1),
        *((("new", "g", option, NAME), 1) for option in ("--system", "--scenario", "--character")),
        (("new", "g", "--model", f":{NAME}"), 1),
    ],
)
def test_an_argument_quoted_in_an_error(arguments, status):
    quoting(*arguments, status=status)


def test_a_models_reply_is_cleaned_where_it_arrives(monkeypatch):
    with serving(monkeypatch) as mock:
        mock.will(says(NAME), says(json.dumps({"answer": NAME})))
        model = chat_model()
        replies = [model.text("t", "s", "u"), model.structured("t", "s", "u", CitedAnswer).answer]
    assert replies == [printable(NAME)] * 2 == [f"Zed{MARKED}[2J"] * 2
