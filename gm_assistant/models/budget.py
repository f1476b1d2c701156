"""Keeps a prompt under a number of tokens, without a tokeniser: each model has its own."""

import re
from collections.abc import Iterable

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
