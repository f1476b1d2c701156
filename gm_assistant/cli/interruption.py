"""Ctrl-C ends any command quietly, whenever it comes. This is loaded first, so it imports little."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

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
