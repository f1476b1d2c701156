import sqlite3
from contextlib import closing

import pytest

from gm_assistant.errors import GmError
from gm_assistant.saves.journal import MIGRATIONS, Journal
from gm_assistant.saves.names import game_names, game_path
from gm_assistant.systems.percentile.blows import Blow
from gm_assistant.table import Table
from tests.table.seating import brawl, drill, under_attack, view


@pytest.mark.parametrize(
    "name", ["../out", "a/b", "a\\b", "/etc/x", "..", ".hidden", "", "C:x", "a\0", "x" * 61]
)
def test_a_name_that_could_leave_the_home_is_refused(name, tmp_path):
    with pytest.raises(GmError, match="cannot name a game"):
        drill(name)
    assert not list(tmp_path.rglob("*.sqlite"))


@pytest.mark.parametrize("name", ["Maëlle Cœur-d'Acier", "con", "v1.2", "龍"])
def test_any_other_name_is_an_ascii_file_inside_the_home(name, own_home):
    drill(name)
    (path,) = own_home.rglob("*.sqlite")
    assert (path.parent, path.name.isascii(), game_names(own_home)) == (own_home / "games", True, [name])


def test_a_missing_or_taken_name_says_so():
    drill("first")
    with pytest.raises(GmError, match=r"no game called “second”.*first"):
        Table("second")
    with pytest.raises(GmError, match="already exists"):
        drill("first")


@pytest.mark.parametrize(
    "damage", [lambda data: data[:5000], lambda data: data[:-1], lambda _: b"", lambda _: b"text" * 99]
)
def test_a_damaged_save_is_named_and_left_untouched(damage, own_home):
    drill().say("aim")
    path = game_path(own_home, "game")
    path.write_bytes(broken := damage(path.read_bytes()))
    with pytest.raises(GmError, match=r"game\.sqlite is damaged"):
        Table("game").scene()
    assert path.read_bytes() == broken


def test_a_save_from_a_newer_version_is_refused(own_home):
    drill()
    with closing(sqlite3.connect(game_path(own_home, "game"))) as db:
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    with pytest.raises(GmError, match="newer version"):
        Table("game")


def test_two_tables_on_one_game_see_each_other_and_a_stale_write_is_refused(own_home):
    first, second = drill(), Table("game")
    second.scene()
    journal = Journal(game_path(own_home, "game"))
    ((head, step),) = journal.latest(1)
    first.say("aim")
    assert second.scene() == first.scene()
    with pytest.raises(GmError, match="moved on"):
        journal.append(head, step, "{}")


def test_a_step_is_saved_before_its_prose_is_asked_for():
    reply = drill().say("standard_attack cultist")
    step = Table("game").last_step
    assert (step.narration, [e.roll.dice for e in step.events if e.roll]) == (
        reply.narration,
        [r.dice for r in reply.rolls],
    )


def test_a_paused_action_is_rewound_when_a_corrected_rule_asks_something_else(monkeypatch):
    under_attack(brawl())
    monkeypatch.setattr(Blow, "defences", lambda self: {})
    table = Table("brawl")
    assert table.scene().waiting_for.question is None
    assert "rewound" in [happened.kind for happened in table.last_step.events]
    assert view(table, "ada").health < 200


def test_a_save_keeps_only_the_tables_own_figures():
    assert '"rules":{}' in drill().last_step.checkpoint.fight
