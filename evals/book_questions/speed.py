"""Import times and memory, each measured on a `gm learn` process of its own."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from evals.book_questions.labelled import BOOKS

SIZE = 400_000
_SOURCES = ("heros-et-dragons-fr/rules", "black-hack-fr/md-fr", "cairn-en/rules-1e")


def _write_book(folder: Path, copies: int) -> int:
    """Real rulebook Markdown. Each copy's headings are numbered, so that no vector is reused."""
    files = [file for source in _SOURCES for file in sorted((BOOKS / source).rglob("*.md"))]
    folder.mkdir(parents=True)
    total = 0
    for copy in range(copies):
        room = SIZE
        for number, file in enumerate(files):
            text = file.read_bytes()[:room].decode(errors="ignore")
            room -= len(text.encode())
            if text:
                lines = (
                    f"{line} {copy}" if copy and line.startswith("#") else line for line in text.split("\n")
                )
                total += (folder / f"{copy}-{number}.md").write_bytes("\n".join(lines).encode())
    return total


def _learn(folder: Path, home: Path) -> str:
    command = [sys.executable, "-c", "from gm_assistant.cli import main; main()", "learn", str(folder)]
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, env={**os.environ, "GM_HOME": str(home)}, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"gm learn failed on {folder}")
    megabytes = usage.ru_maxrss // (1024 * 1024 if sys.platform == "darwin" else 1024)
    cpu = usage.ru_utime + usage.ru_stime
    return f"{time.perf_counter() - start:.1f} s ({cpu:.1f} s of CPU), {megabytes} MB"


def import_figures(scratch: Path, sizes: Sequence[int]) -> Iterator[str]:
    for copies in sizes:
        folder, home = scratch / f"book-{copies}", scratch / f"home-{copies}"
        size = _write_book(folder, copies) // 1000
        yield f"importing {size} KB: {_learn(folder, home)}"
        yield f"again, unchanged: {_learn(folder, home)}"
