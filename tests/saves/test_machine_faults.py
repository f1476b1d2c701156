"""A full disk, a read-only folder, Ctrl-C and a closed pipe."""

import errno
import os
import shutil
import signal
import sqlite3
import subprocess
import sys

import pytest

from gm_assistant.saves.journal import Journal
from gm_assistant.table import Table
from gm_assistant.understand.stunts.precedents import Precedents
from tests.saves.homes import GM, files_of, gm
from tests.table.seating import drill
from tests.web.serving import client_of

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals, limits or modes of POSIX")
SAND = "I throw sand in his eyes"
# Runs each of its arguments as a command, in one process.
SEVERAL = """
import sys
from gm_assistant.cli import main
for command in sys.argv[1:]:
    sys.argv = ["gm", *command.split()]
    try:
        main()
    except SystemExit as end:
        print("status", end.code, file=sys.stderr)
"""
WRITES = [
    "do game attack",
    "undo game",
    "new other --system duel",
    "house add --system duel Torches are free.",
    "character import sheet.yaml",
    "learn book.md",
]


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book.md").write_text("# Oars\n\nAn oar costs two shillings.\n")
    (tmp_path / "sheet.yaml").write_text("system: duel\nname: Ada\nprofile: hero\n")
    table = drill(system="duel", lang="en")
    table.say("gm: set Brigand to 9 HP")
    return table


def outcomes(commands, wrapper=(), first=""):
    """The last message and the status of each command."""
    # A file-size limit would leave Python's own caches cut short.
    command = [*wrapper, sys.executable, "-B", "-c", first + SEVERAL, *commands]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    lines = ["", *done.stderr.splitlines()]
    ends = [at for at, line in enumerate(lines) if line.startswith("status")]
    return [(lines[at - 1], int(lines[at].split()[1])) for at in ends]


@posix
def test_on_a_full_disk_each_write_is_refused_and_leaves_nothing(game, own_home):
    before, full = files_of(own_home), "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))"
    *writes, shown = outcomes([*WRITES, "show game"], first=full)
    assert [(str(own_home) in said, status) for said, status in writes] == [(True, 1)] * len(WRITES)
    assert ("the disk is full" in writes[0][0], shown[1], files_of(own_home)) == (True, 0, before)
    assert [gm(*command.split()).exit_code for command in WRITES] == [0] * len(WRITES)


@posix
def test_in_a_read_only_home_games_are_shown_and_each_write_is_refused(game, own_home, monkeypatch):
    # Root ignores permissions, unless it gives that power up.
    wrapper = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] * (os.geteuid() == 0)
    if wrapper and not (shutil.which("setpriv") and subprocess.run([*wrapper, "true"]).returncode == 0):
        pytest.skip("root needs setpriv to feel permissions")
    before, paths = files_of(own_home), [own_home, *own_home.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    monkeypatch.setenv("GM_CACHE", str(own_home / "cache"))
    reads = ["show game", "log game", "odds game", "games", "ask parry --system duel"]
    results = outcomes([*reads, *WRITES], wrapper)
    for path in paths:
        path.chmod(0o755)
    assert [status for _, status in results] == [0] * len(reads) + [1] * len(WRITES)
    assert ("read-only" in results[len(reads)][0], files_of(own_home)) == (True, before)


def test_the_page_is_told_of_a_full_disk_in_words(own_home, monkeypatch):
    def fill_the_disk(**_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr("gm_assistant.web.routes.rules.TemporaryDirectory", fill_the_disk)
    answer = client_of(own_home).post(
        "/api/books?name=oars&format=md", content=b"An oar costs two shillings."
    )
    assert answer.json()["message"] == "Cannot read or write: No space left."


def test_a_line_whose_transaction_is_dropped_is_not_acknowledged(game, own_home, monkeypatch):
    def fill_the_disk(self, db, precedent):
        """SQLite may then roll back everything, unasked."""
        db.rollback()
        raise OSError(errno.ENOSPC, "full")

    game.say(SAND)
    monkeypatch.setattr(Precedents, "_write", fill_the_disk)
    head, done = game.snapshot().head, gm("do", "game", "yes")
    assert (done.exit_code, "the disk is full" in done.stderr) == (1, True)
    assert (game.snapshot().head, game.pending().status, game._readers.precedents.all()) == (
        head,
        "proposed",
        [],
    )


def test_a_precedent_that_cannot_be_kept_does_not_cost_the_step(game, monkeypatch):
    def fail(self, db, precedent):
        raise sqlite3.DatabaseError

    game.say(SAND)
    monkeypatch.setattr(Precedents, "_write", fail)
    reply = game.say("yes")
    assert (reply.step, "damaged" in reply.notice, game._readers.precedents.all()) == (
        game.snapshot().head,
        True,
        [],
    )


def test_ctrl_c_between_a_precedent_and_its_step_keeps_neither(game, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    game.say(SAND)
    monkeypatch.setattr(Journal, "amend", interrupt)
    head, done = game.snapshot().head, gm("do", "game", "yes")
    assert (done.exit_code, done.output) == (130, "")
    assert (game.snapshot().head, game.pending().status, game._readers.precedents.all()) == (
        head,
        "proposed",
        [],
    )


@posix
def test_ctrl_c_that_a_library_wraps_in_its_own_error_ends_quietly():
    wrapping = """
import signal, sys, types
signal.signal(signal.SIGINT, signal.default_int_handler)
def application(asked):
    try:
        signal.raise_signal(signal.SIGINT)
    except KeyboardInterrupt as error:
        raise ImportError("initialization failed") from error
sys.modules["gm_assistant.cli.commands"] = types.SimpleNamespace(application=application)
"""
    assert outcomes(["roll d6"], first=wrapping) == [("", 128 + signal.SIGINT)]


def test_a_closed_pipe_ends_play_quietly_with_the_game_whole(game):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*GM, "play", "game", "--json"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        process.stdin.write(b"attack\nattack\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)
    assert [entry.line for entry in Table("game").history()][2:] == ["attack"]
