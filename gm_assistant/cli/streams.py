"""The standard streams, whatever the locale, and Ctrl-C. This is loaded first, so it imports little."""

import codecs
import io
import os
import signal
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

# The name to give as `errors`.
NEAREST = "nearest-ascii"
_SIGNS = dict(zip("−–—─’‘“”«»·•›×", '----\'\'"""".*>x', strict=True)) | {"→": "->", "œ": "oe", "Œ": "OE"}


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


INTERRUPTED = 130


@contextmanager
def quietly_interruptible() -> Iterator[None]:
    """For the whole life of the process. Libraries may wrap the interruption in an error of their own."""
    pressed = False

    def interrupt(*_: object) -> None:
        nonlocal pressed
        pressed = True
        # It is lost if it lands in a finaliser or in a library's bare `except`: a second one ends it all.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        sys.unraisablehook = lambda unraisable: None
        raise KeyboardInterrupt

    # A shell starts its background jobs deaf to Ctrl-C, and they stay so.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        try:
            yield
        finally:
            if signal.getsignal(signal.SIGINT) is interrupt:
                signal.signal(signal.SIGINT, signal.SIG_DFL)
    except SystemExit:
        raise
    except BaseException as error:
        if not (pressed or isinstance(error, KeyboardInterrupt)):
            raise
        raise SystemExit(INTERRUPTED) from None
