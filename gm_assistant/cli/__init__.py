"""The `gm` command. Each command imports what it needs when it runs, so that start-up stays quick."""

import atexit
import gc
import os
import sys

from gm_assistant.cli.streams import open_streams, quietly_interruptible

# Loading makes many objects and next to no garbage. At the usual 700, collecting takes a tenth of start-up,
# and stops a turn for 200 ms now and then.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


@quietly_interruptible()
def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # To look for plug-ins, pydantic reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    open_streams()
    from gm_assistant.cli.commands import application

    asked = sys.argv[1] if len(sys.argv) > 1 else None
    try:
        # On Windows, Typer expands `*`, `?` and `%NAME%` in arguments. Only `learn` takes patterns.
        application(asked)(prog_name="gm", windows_expand_args=asked == "learn")
    except OSError as error:
        # Help is printed outside any command.
        from gm_assistant.cli.terminal import Terminal

        Terminal().failed(error)
        sys.exit(1)
