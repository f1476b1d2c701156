import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from gm_assistant.errors import GmError
from gm_assistant.saves.files import game_names, game_path
from gm_assistant.saves.journal import MIGRATIONS, Journal
from gm_assistant.systems.percentile.blows import Blow
from gm_assistant.table import Table
from tests.saves.homes import gm, run
from tests.table.seating import brawl, drill, under_attack, view
from tests.web.serving import client_of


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


@pytest.mark.fault(kind="save_and_encoding")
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


def test_damage_anywhere_in_a_save_is_named_or_harmless(own_home):
    table, chance = drill(system="duel", lang="en"), random.Random(1)
    for line in ("attack", "gm: set Brigand to 9 HP", "remember: the well is dry", "7"):
        table.say(line)
    path, named = game_path(own_home, "game"), 0

    def seen():
        table = Table("game")
        return (
            table.scene(),
            table.pending(),
            table.history(),
            table.recap(),
            table.snapshot().journal.findings(),
        )

    whole, expected = path.read_bytes(), seen()
    # Most of a small file is empty room.
    for at in chance.sample([at for at, byte in enumerate(whole) if byte], 120):
        noise = chance.choice([bytes([whole[at] ^ 1]), chance.randbytes(1), chance.randbytes(40), bytes(600)])
        path.write_bytes(broken := (whole[:at] + noise + whole[at + len(noise) :])[: len(whole)])
        try:
            assert seen() == expected
        except GmError as error:
            assert (error.key, error.values["file"]) == ("saves.damaged", path)
            named += 1
        assert path.read_bytes() == broken
    assert named > 90


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (f"PRAGMA user_version = {len(MIGRATIONS) + 1}", "comes from a newer version"),
        ("UPDATE steps SET step = replace(step, 'brigand', 'brigant') WHERE number = 1", "is damaged"),
        ("UPDATE steps SET step = CAST(x'ff' AS TEXT)", "is damaged"),
        ("DELETE FROM steps", "is damaged"),
        ("DELETE FROM game", "is damaged"),
    ],
)
def test_a_newer_or_damaged_save_is_refused_and_the_lists_of_games_carry_on(own_home, spoil, cause):
    drill("sound", "duel")
    drill("spoilt", "duel", "en").say("attack")
    run(path := game_path(own_home, "spoilt"), spoil)
    before, refused, listed = path.read_bytes(), gm("do", "spoilt", "attack", "--lang", "en"), gm("games")
    assert (refused.exit_code, f"{path} {cause}" in refused.stderr, path.read_bytes()) == (1, True, before)
    assert (listed.exit_code, listed.stdout[:5], listed.stderr) == (0, "sound", refused.stderr)
    lobby = {game["name"]: game["fault"] for game in client_of(own_home).get("/api/games").json()}
    assert lobby == {"sound": None, "spoilt": refused.stderr.strip()}


def test_of_two_who_create_one_name_the_second_is_refused(own_home, monkeypatch):
    both_ready, create = Barrier(2), Journal.create
    monkeypatch.setattr(Journal, "create", lambda *given: (both_ready.wait(60), create(*given)))
    with ThreadPoolExecutor(2) as pool:
        tries = {seed: pool.submit(drill, system="duel", seed=seed) for seed in (1, 2)}
    (winner,) = (seed for seed, tried in tries.items() if tried.exception() is None)
    assert (Table("game").snapshot().step.checkpoint.seed, tries[3 - winner].exception().key) == (
        winner,
        "saves.exists",
    )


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
    step = Table("game").snapshot().step
    assert (step.narration, [e.roll.dice for e in step.events if e.roll]) == (
        reply.narration,
        [r.dice for r in reply.rolls],
    )


def test_a_paused_action_is_rewound_when_a_corrected_rule_asks_something_else(monkeypatch):
    under_attack(brawl())
    monkeypatch.setattr(Blow, "defences", lambda self: {})
    table = Table("brawl")
    assert table.scene().waiting_for.question is None
    assert "rewound" in [happened.kind for happened in table.snapshot().step.events]
    assert view(table, "ada").health < 200


def test_a_save_keeps_only_the_tables_own_figures():
    assert '"rules":{}' in drill().snapshot().step.checkpoint.fight
