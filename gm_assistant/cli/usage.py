"""Typer's own errors quote the arguments that it did not understand. These stay text too."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from typer.core import TyperGroup

from gm_assistant.text.redaction import safe_text


@contextmanager
def _quoting_plainly() -> Iterator[None]:
    try:
        yield
    # Their class is Click's or Typer's own, depending on the version.
    except Exception as error:
        if hasattr(error, "format_message") and hasattr(error, "message"):
            error.message = safe_text(error.message)
        raise


class PlainErrors(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _quoting_plainly():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _quoting_plainly():
            return super().invoke(ctx)
