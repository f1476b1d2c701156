"""A model call: its token counts, its record, its failure, and the pause that follows an outage."""

import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from gm_assistant.errors import GmError
from gm_assistant.progress import Progress
from gm_assistant.text.redaction import without_secrets

MOST_BYTES = 2_000_000


@dataclass
class Usage:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0.0

    def add(self, other: "Usage") -> None:
        self.calls += other.calls
        self.input_tokens += other.input_tokens
        self.output_tokens += other.output_tokens
        self.seconds += other.seconds


@dataclass
class Exchange:
    model: str
    task: str
    system: str
    user: str
    reply: str = ""
    failure: str | None = None
    usage: Usage = field(default_factory=Usage)
    at: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))


def keep(exchange: Exchange, path: Path) -> None:
    """Append a JSON line. A full file replaces the one before it. A turn never fails for its record."""
    line = without_secrets(json.dumps(asdict(exchange), ensure_ascii=False))
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MOST_BYTES:
            path.replace(path.with_suffix(".old.jsonl"))
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(line + "\n")


# The server is at fault, not one reply: the next call would fail too.
OUTAGES = frozenset({"timeout", "unreachable", "key_refused", "not_found", "rate_limit", "server"})
# Told what was wrong, the model may do better.
REPAIRABLE = frozenset({"invalid", "not_json", "misfit"})
FIRST_PAUSE = 60.0
LONGEST_PAUSE = 900.0


class ModelFailure(GmError):
    """Its key is `model.<cause>`."""

    def __init__(self, cause: str, /, *, reply: str = "", **values: object) -> None:
        super().__init__(f"model.{cause}", **values)
        self.cause = cause
        # What the model wrote, where it wrote something.
        self.reply = reply
        # The user has heard of this fault already.
        self.known = False

    def announce(self, progress: Progress) -> None:
        """Say that the work goes on without the model, unless that has been said."""
        if not self.known:
            progress.notice("model.paused" if self.cause in OUTAGES else "model.set_aside", cause=self)


class Pause:
    """Keeps callers away from a failing server, twice as long after each new failure.

    A timeout is slow to discover, so it also leaves `marker` for the commands that follow.
    """

    def __init__(self, marker: Path) -> None:
        self._marker = marker
        self._length = self._until = 0.0
        self._failure: ModelFailure | None = None

    def reason(self) -> ModelFailure | None:
        """Why the server should be left alone now, if it should."""
        if time.time() < self._until:
            return self._failure
        with suppress(OSError, ValueError):
            if 0 <= time.time() - self._marker.stat().st_mtime < 2 * FIRST_PAUSE:
                return ModelFailure("timeout", seconds=f"{float(self._marker.read_bytes()):g}")
        return None

    def begin(self, failure: ModelFailure) -> None:
        self._length = min(2 * self._length or FIRST_PAUSE, LONGEST_PAUSE)
        self._until, self._failure = time.time() + self._length, failure
        if failure.cause == "timeout":
            with suppress(OSError):
                self._marker.parent.mkdir(parents=True, exist_ok=True)
                self._marker.write_text(str(failure.values["seconds"]), encoding="utf-8")

    def end(self) -> None:
        self._length = self._until = 0.0
        with suppress(OSError):
            self._marker.unlink()
