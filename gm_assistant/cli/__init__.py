"""The `gm` command. Each command imports what it needs when it runs, so that start-up stays quick."""

import io
import sys

from gm_assistant.cli.app import app


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Scripts get UTF-8 whatever the locale; a terminal keeps its own encoding.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    app(prog_name="gm")
