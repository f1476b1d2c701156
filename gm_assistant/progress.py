"""How slow work reports to whoever waits for it. The base class stays silent."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Progress:
    """Keys are those of `language.messages`; the listener picks the language."""

    def notice(self, key: str, /, **values: object) -> None:
        """Something that the user should know, though the work goes on."""

    @contextmanager
    def task(
        self, key: str, total: int | None = None, /, **values: object
    ) -> Iterator[Callable[[int], None]]:
        """A piece of work of `total` units. Call what it yields with each number of units done."""
        yield lambda done: None


SILENT = Progress()
