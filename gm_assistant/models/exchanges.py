"""Token counts, and the record of prompts and replies."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path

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
