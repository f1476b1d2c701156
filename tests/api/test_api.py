import re
import subprocess
import sys
from pathlib import Path

import pytest

import gm_assistant
from gm_assistant import Game, GmError, ask, learn

DOCS = Path(__file__).parents[2] / "docs"


def test_every_exported_name_is_there_and_documented():
    page = (DOCS / "python.md").read_text("utf-8")
    for name in gm_assistant.__all__:
        assert getattr(gm_assistant, name).__name__ == name
        assert f"`{name}" in page


def test_the_example_of_the_docs_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (DOCS / "python.md").read_text("utf-8"), re.DOTALL)[1], {})
    played, round_number, answer = capsys.readouterr().out.split("\n", 2)
    assert played.startswith("resolved True ")
    assert round_number.isdecimal()
    assert "parr" in answer.lower()
    assert "sand" in Game("friday").log()


def test_a_game_in_its_own_home_is_played_and_undone(tmp_path, own_home):
    game = Game.new("duel", system="duel", scenario="drill", seed=1, home=str(tmp_path / "elsewhere"))
    before = game.scene()
    game.scene().fighters.clear()
    assert game.odds("attack").odds[0].chance == 0.55
    assert game.say("attack", dice=[12]).rolls[0].dice == [12]
    assert game.undo().status == "resolved"
    assert game.scene() == before
    assert not own_home.exists()


def test_a_book_is_learnt_and_asked_and_an_unreadable_file_is_named(tmp_path):
    (tmp_path / "tolls.md").write_text("# Ferry tolls\n\nA mule crosses for three pennies.\n", "utf-8")
    (tmp_path / "torn.pdf").write_bytes(b"%PDF-1.7 torn")
    skipped = learn(tmp_path / "tolls.md", str(tmp_path / "torn.pdf"), book="River")
    assert [Path(file).name for file in skipped] == ["torn.pdf"]
    assert "three pennies" in ask("What is the ferry toll for a mule?", books=["river"]).sources[0].text


def test_what_an_import_left_out_comes_beside_the_unread_files(tmp_path):
    (tmp_path / "tolls.md").write_text("# Ferry tolls\n\nA mule crosses for ~~2~~7 pennies.\n", "utf-8")
    skipped = learn(tmp_path / "tolls.md", book="River")
    [(file, cause)] = skipped.remarks
    assert (skipped, Path(file).name) == ({}, "tolls.md")
    assert "struck" in cause.lower()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game("nowhere"), "nowhere"),
        (lambda: Game.new("a", system="chess"), "chess"),
        (lambda: Game.new("a", lang="de"), "de"),
        (lambda: Game.new("a", books=["Atlas"]), "Atlas"),
        (lambda: ask("Parry?", system="duel", lang="de"), "de"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_no_game(call, cause, own_home):
    with pytest.raises(GmError, match=rf"\b{cause}\b"):
        call()
    assert not list(own_home.glob("games/*"))


@pytest.mark.parametrize("command", [["show", "quick"], ["do", "quick", "attack"]])
def test_an_exact_command_loads_no_heavy_library(command):
    Game.new("quick", system="duel", scenario="drill", seed=1)
    run = [sys.executable, "-X", "importtime", "-m", "gm_assistant", *command]
    imports = subprocess.run(run, capture_output=True, encoding="utf-8", check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "pydantic" in loaded
    assert not loaded & {"numpy", "chromadb", "langchain_core", "openai", "fastapi", "prompt_toolkit"}
