"""A `gm` process that we started, and what it has said so far."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]


class Span(NamedTuple):
    """The `nth` time that a phase was entered, after `answers` answers."""

    answers: int
    phase: str
    nth: int


class Process:
    def __init__(self, home: Path, arguments: list[str], settings: dict[str, str], answers: int = 0) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self._popen = subprocess.Popen(
            [sys.executable, "-m", "evals.kills.victim", *arguments, "--json"],
            cwd=ROOT,
            env=os.environ | settings | {"GM_HOME": str(home)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
        )
        # Each whole line of JSON is an acknowledgement.
        self.answers, self.last_answer = answers, {}
        self.complaints = ""
        self.inside: list[tuple[Span, float]] = []
        self.seconds: dict[Span, float] = {}
        self._entered: Counter[tuple[int, str]] = Counter()

    def send(self, *lines: str) -> None:
        self._popen.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self._popen.stdin.flush()

    def listen(self) -> bool:
        """Take in one line of output. False at the end."""
        line = self._popen.stdout.readline().decode()
        if not line.endswith("\n"):
            return False
        if line.startswith("{"):
            self.answers, self.last_answer = self.answers + 1, json.loads(line)
            return True
        at, phase = line[1:].strip().split(" ", 1)
        if line.startswith("+"):
            self._entered[self.answers, phase] += 1
            self.inside.append((Span(self.answers, phase, self._entered[self.answers, phase]), float(at)))
        elif self.inside[-1][0].phase == phase:
            span, since = self.inside.pop()
            self.seconds[span] = float(at) - since
        return True

    def answer(self) -> dict:
        wanted = self.answers + 1
        while self.answers < wanted:
            if not self.listen():
                raise RuntimeError(f"{self._popen.args} ended without answering")
        return self.last_answer

    def kill(self, gently: bool = False) -> None:
        """With no warning (SIGKILL, or TerminateProcess); or gently, by Ctrl-C, which needs POSIX."""
        self._popen.send_signal(signal.SIGINT) if gently else self._popen.kill()
        with self._popen, self._errors:
            self._popen.stdin.close()
            while self.listen():
                pass
            self._errors.seek(0)
            self.complaints = self._errors.read().decode()
