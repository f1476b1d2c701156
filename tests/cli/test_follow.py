"""`after` reaches the library from each front end."""

import json

import pytest

import gm_assistant
from gm_assistant.rulebooks.library import Library
from tests.mcp_server.test_server import hosted
from tests.rulebooks.samples import HARBOUR
from tests.rulebooks.test_commands import gm

CHARGE = "Quel bonus pour une charge ?"


@pytest.fixture(autouse=True)
def threads(monkeypatch):
    monkeypatch.setenv("GM_EMBEDDER", "none")
    given, ask = [], Library.ask

    def spy(library, question, *, after="", **options):
        given.append(after)
        return ask(library, question, after=after, **options)

    monkeypatch.setattr(Library, "ask", spy)
    return given


def asked(*arguments, stdin):
    result = gm("ask", "--system", "percentile", "--json", *arguments, stdin=stdin)
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_with_follow_the_lines_are_one_conversation_that_a_bad_line_does_not_break(threads):
    first, _, last = asked(CHARGE, "--follow", stdin=f"{'x' * 2000}\nogre ?\n")
    assert threads == ["", first["thread"], first["thread"]]
    assert first["thread"] and last["lang"] == "fr"


def test_without_it_each_line_stands_alone(threads):
    asked(stdin=f"{CHARGE}\net à deux mains ?\n")
    assert threads == ["", ""]


def test_python_and_a_chat_assistant_pass_their_own_thread(threads, own_home):
    first = gm_assistant.ask(CHARGE, system="percentile")
    gm_assistant.ask("et à terre ?", system="percentile", after=first)
    wheres = ({"game": "g"}, {"system": "duel"})
    results = hosted(
        own_home, *(("ask_rules", {"question": CHARGE, "after": "parry", **one}) for one in wheres)
    )
    assert threads == ["", first.thread, "parry", "parry"]
    assert "+10" in results[0]["quoted"]


def test_forgetting_a_book_names_the_games_that_use_it(tmp_path):
    (tmp_path / "harbour.md").write_text(HARBOUR, encoding="utf-8")
    gm("learn", tmp_path / "harbour.md")
    gm("new", "wharf", "--system", "none", "--book", "harbour")
    gm("new", "inland", "--system", "none")
    result = gm("forget", "harbour", "--json")
    assert json.loads(result.stdout)["games"] == ["wharf"]
    assert "wharf" in result.stderr
    assert gm("ask", "What is a cannon?", "--book", "harbour").exit_code == 1
