"""The standard streams, whatever the locale, and whether or not anything is at their other end."""

import codecs
import io
import os
import sys
import unicodedata

# The name to give as `errors`.
NEAREST = "nearest-ascii"
_SIGNS = dict(zip("−–—’‘“”«»·›×", '---\'\'"""".>x', strict=True)) | {"→": "->", "œ": "oe", "Œ": "OE"}


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """A penalty must not lose its minus sign, nor a word its letters."""
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    plain = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _SIGNS.get(char, plain or "?"), error.start + 1


codecs.register_error(NEAREST, _nearest)


def open_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Scripts get UTF-8 whatever the locale; a terminal keeps its own encoding.
            errors = NEAREST if mode == "w" else "replace"
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors=errors)


def drop_unwritable_output() -> None:
    """Python would try to write it again on its way out, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
