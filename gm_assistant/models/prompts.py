"""Prompts and their size. In prompts/<task>.md, `--- user ---` parts the system and user messages."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from string import Template

from gm_assistant.settings import shipped

LANGUAGES = {"fr": "French", "en": "English"}
_DIVIDER = "\n--- user ---\n"


@dataclass(frozen=True)
class Prompt:
    system: Template
    user: Template

    def fill(self, **values: object) -> tuple[str, str]:
        """The system and user messages. `$name` is replaced once: a value is never a template."""
        return self.system.substitute(values).strip(), self.user.substitute(values).strip()


@cache
def load_prompt(task: str) -> Prompt:
    system, user = (shipped("prompts") / f"{task}.md").read_text(encoding="utf-8").split(_DIVIDER)
    return Prompt(Template(system), Template(user))


# The whole of one request: messages and schema.
MOST_TOKENS = 2500
# What a server's chat template adds around the messages.
FRAME_TOKENS = 20

_PIECE = re.compile(r"[A-Za-z]{1,6}|[\"'(){}\[\]:,.]{1,2}|[^ ]")


def estimate_tokens(text: str) -> int:
    """Close to what tokenisers count in English and French. Rare scripts cost a token a byte."""
    return sum(
        1 if piece < "\u0250" else len(piece.encode(errors="replace")) for piece in _PIECE.findall(text)
    )


def fitting(texts: Iterable[str], room: int) -> list[int]:
    """The positions of the texts that fit in `room` tokens, a line each, the first served first."""
    kept = []
    for position, text in enumerate(texts):
        cost = estimate_tokens(text) + 1
        if cost <= room:
            room -= cost
            kept.append(position)
    return kept
