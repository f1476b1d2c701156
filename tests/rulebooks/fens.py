"""One small book of our own, as it is split today and as the first release stored it."""

from pathlib import Path

import pytest

from gm_assistant.rulebooks.catalogue import BookPassage
from tests.rulebooks.samples import passages_of

FENS = Path(__file__).parent / "early_import" / "book.md"


def _stored():
    lines = FENS.with_name("passages.jsonl").read_text(encoding="utf-8").splitlines()
    return [BookPassage.from_json(line) for line in lines]


either_import = pytest.mark.parametrize(
    "passages", [passages_of(FENS.read_bytes(), ".md"), _stored()], ids=["today", "first release"]
)
