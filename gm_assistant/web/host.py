"""What the server keeps between requests. A game's state is not among it: each request reads the journal."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request

from gm_assistant.engine.base import Lang
from gm_assistant.errors import GmError
from gm_assistant.progress import Progress
from gm_assistant.table import Table
from gm_assistant.text.folding import printable

# The games whose interpreter and index stay loaded.
_WARM_GAMES = 8

_heard: ContextVar[tuple[list[str], Lang] | None] = ContextVar("heard", default=None)


class _Relay(Progress):
    """Hands each notice to the request that caused it."""

    def notice(self, key: str, /, **values: object) -> None:
        if listener := _heard.get():
            notices, lang = listener
            notices.append(printable(GmError(key, **values).explain(lang)))


RELAY = _Relay()


@contextmanager
def listening(lang: Lang) -> Iterator[list[str]]:
    notices: list[str] = []
    earlier = _heard.set((notices, lang))
    try:
        yield notices
    finally:
        _heard.reset(earlier)


@dataclass
class _WarmGame:
    # The table whose readers and index are loaded.
    warm: Table | None = None
    prepared: bool = False
    # One line at a time, so that of two requests on the same version the second finds it stale.
    turn: threading.Lock = field(default_factory=threading.Lock)


class Host:
    def __init__(self, home: Path, lang: Lang, model: str | None) -> None:
        self.home, self.lang, self.model = home, lang, model
        self._games = lru_cache(_WARM_GAMES)(lambda name, system: _WarmGame())
        self._preparing = threading.Lock()

    def table(self, name: str) -> Table:
        table = self._fresh(name)
        game = self._game(table)
        game.warm = game.warm or table
        table.warm_from(game.warm)
        return table

    def turn(self, table: Table) -> threading.Lock:
        return self._game(table).turn

    def prepare(self, name: str) -> None:
        """The slow first-time work, on a table of its own, so that no click waits for it."""
        table = self._fresh(name)
        game = self._game(table)
        with self._preparing:
            if not game.prepared:
                table.prepare()
                game.warm, game.prepared = table, True

    def _fresh(self, name: str) -> Table:
        return Table(name, home=self.home, model=self.model, progress=RELAY)

    def _game(self, table: Table) -> _WarmGame:
        return self._games(table.name, table.system)


def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


TheHost = Annotated[Host, Depends(_host)]


def _table(game: str, host: TheHost) -> Table:
    return host.table(game)


TheTable = Annotated[Table, Depends(_table)]


def _lang(host: TheHost, lang: Lang | None = None) -> Lang:
    return lang or host.lang


TheLang = Annotated[Lang, Depends(_lang)]
