"""Standard output and standard error: results on one; notices, progress and errors on the other."""

import errno
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

import typer

from gm_assistant.cli.streams import drop_unwritable_output
from gm_assistant.engine.base import Lang
from gm_assistant.errors import GmError
from gm_assistant.progress import Progress
from gm_assistant.settings import locale_lang
from gm_assistant.text.folding import printable
from gm_assistant.text.messages import message

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text


class Terminal(Progress):
    def __init__(self, lang: Lang | None = None) -> None:
        self.lang: Lang = lang or locale_lang()

    @cached_property
    def console(self) -> "Console":
        """Standard output. Markup is off: what users and books wrote is printed as it is."""
        from rich.console import Console

        return Console(markup=False, highlight=False, emoji=False, soft_wrap=not sys.stdout.isatty())

    def indented(self, text: "Text", by: int = 2) -> None:
        from rich.text import Text

        console = self.console
        for line in text.wrap(console, console.width - by) if console.is_terminal else [text]:
            line.rstrip()
            console.print(Text(" " * by).append(line))

    def say(self, key: str, /, **values: object) -> str:
        return printable(message(key, self.lang, **values))

    def json(self, value: Any) -> None:
        print(json.dumps(value), flush=True)

    def result(self, as_json: bool, facts: Any, text: str) -> None:
        """For a script, or for a person."""
        self.json(facts) if as_json else self.console.print(text)

    def warn(self, text: str) -> None:
        print(printable(text), file=sys.stderr, flush=True)

    def notice(self, key: str, /, **values: object) -> None:
        self.warn(GmError(key, **values).explain(self.lang))

    def failed(self, error: OSError) -> None:
        # Whoever closed the pipe has read enough. Windows calls that an invalid argument.
        if error.filename or error.errno not in (errno.EPIPE, errno.EINVAL):
            with suppress(OSError):
                self.warn(GmError.of_machine(error).explain(self.lang))
        drop_unwritable_output()

    @contextmanager
    def waiting(self, key: str) -> Iterator[None]:
        """A spinner, at a terminal only."""
        with self.console.status(self.say(key)) if self.console.is_terminal else nullcontext():
            yield

    @contextmanager
    def task(
        self, key: str, total: int | None = None, /, **values: object
    ) -> Iterator[Callable[[int], None]]:
        label = self.say(key, **values)
        if not sys.stderr.isatty():
            self.warn(f"{label}…")
            yield lambda done: None
            return
        from rich import progress
        from rich.console import Console

        columns = (
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeElapsedColumn(),
        )
        with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(label, total=total)
            yield lambda done: bar.advance(task, done)


@contextmanager
def terminal(lang: Lang | None = None) -> Iterator[Terminal]:
    """Runs a command's body: a user's error, or the machine's, becomes one message and exit status 1."""
    out = Terminal(lang)
    try:
        yield out
        sys.stdout.flush()
    except GmError as error:
        out.warn(error.explain(out.lang))
        raise typer.Exit(1) from error
    except OSError as error:
        out.failed(error)
        raise typer.Exit(1) from error
