"""Accents in every place that can hold them, in a process that is told that the world is ASCII."""

import io
import json
import os
import subprocess
import sys

import pytest

from gm_assistant.cli.streams import open_streams

ASCII_ONLY = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
# One process runs them all, and fails if our code opens a file without naming its encoding.
_SCRIPT = """
import json, os, sys, warnings
from gm_assistant.cli import main

warnings.filterwarnings("error", category=EncodingWarning, module="gm_assistant")
for arguments in json.loads(sys.argv[1]):
    sys.argv = ["gm", *(os.fsdecode(argument.encode()) for argument in arguments)]
    try:
        main()
    except SystemExit as end:
        assert not end.code, arguments
"""


@pytest.mark.skipif(sys.platform == "win32", reason="arguments and file names are Unicode there")
def test_accents_in_the_home_in_paths_in_names_and_in_lines(tmp_path):
    (folder := tmp_path / "Mes créations").mkdir()
    files = {
        "règles.md": "# Armes\n\nUne épée fait 1d8.",
        "héros.yaml": "{system: duel, name: Maëlle, profile: hero}",
        "mêlée.yaml": "system: duel\nfighters: [{id: a, profile: hero}, {id: b, health: 9}]\nfirst: a",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    book, sheet, scenario = (str(folder / name) for name in files)
    commands = [
        ["learn", book],
        ["ask", "--book", "règles", "Combien fait une épée ?"],
        ["character", "import", sheet],
        ["character", "export", "Maëlle", str(folder / "copié.yaml")],
        ["house", "add", "--system", "duel", "Une épée brisée ne pare plus."],
        ["new", "Été", "--scenario", scenario, "--character", sheet, "--lang", "fr", "--seed", "1"],
        ["do", "Été", "mets Maëlle à 5 PV"],
        ["log", "Été"],
        ["books"],
        ["play", "Été"],
    ]
    settings = {"GM_HOME": str(folder / "Données"), "GM_EMBEDDER": "none", "GM_RERANKER": "none"}
    done = subprocess.run(
        [sys.executable, "-X", "warn_default_encoding", "-c", _SCRIPT, json.dumps(commands)],
        input="\ufeffmets Maëlle à 4 PV\r\n".encode(),
        capture_output=True,
        env=os.environ | ASCII_ONLY | settings,
    )
    assert done.returncode == 0, done.stderr.decode()
    for words in ("Une épée fait 1d8", "Armes [règles#1", "# mêlée", "Santé de Maëlle : 5 → 4"):
        assert words in done.stdout.decode()
    assert "name: Maëlle" in (folder / "copié.yaml").read_text(encoding="utf-8")


class Screen(io.BytesIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("encoding", "shown"), [("cp1252", "Épée -> cœur : -20… ?"), ("ascii", "Epee -> coeur : -20... ?")]
)
def test_a_terminal_gets_the_nearest_that_it_can_show(encoding, shown, monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(Screen(), encoding))
    open_streams()
    print("Épée → cœur : −20… 剣", end="", flush=True)
    assert sys.stdout.buffer.getvalue().decode(encoding) == shown
