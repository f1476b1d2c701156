"""Each kind of pending question, as the first release stored it, with what answering it then gave."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gm_assistant import Game
from gm_assistant.saves.database import sealed

CASES = json.loads((Path(__file__).parent / "format-1" / "questions.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_it_is_still_asked_and_its_answer_does_the_same(case, own_home, monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath)
    game = Game.new("game", seed=1, lang="en", **case["start"])
    for line in case["played"]:
        game.say(line)
    with closing(sqlite3.connect(own_home / "games" / "game.sqlite")) as db, db:
        db.execute("INSERT INTO game VALUES (?, ?, ?)", sealed("talk", json.dumps(case["talk"])))
        db.execute("PRAGMA user_version = 1")
    replies = [Game("game").say(answer) for answer in case["answers"]]
    assert (replies[-1].status, replies[-1].narration) == ("resolved", case["narration"])
