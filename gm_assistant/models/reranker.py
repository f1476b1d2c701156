"""A cross-encoder, which reads a question and a passage together. GM_RERANKER is a hub name or a folder."""

import os
from collections.abc import Sequence

import numpy as np

from gm_assistant.errors import GmError
from gm_assistant.models.encoder import Encoder, load_ahead
from gm_assistant.models.hub import unless_failed_lately
from gm_assistant.progress import SILENT, Progress
from gm_assistant.text.folding import printable

DEFAULT_RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
_MOST_TOKENS = 192


class Reranker:
    def __init__(self, source: str, progress: Progress) -> None:
        self._encoder = Encoder(source, progress)
        self.name = self._encoder.name
        if not (self._encoder.folder / "head.npz").exists():
            raise GmError("embedder.not_a_reranker")
        with np.load(self._encoder.folder / "head.npz") as head:
            self._head = dict(head)

    def score(self, question: str, passages: Sequence[str]) -> list[float]:
        """For each passage, the log-odds that it answers the question."""
        if not passages:
            return []
        pairs = [(printable(question), printable(passage)) for passage in passages]
        first = self._encoder.encode(pairs, _MOST_TOKENS, lambda tokens: tokens[0])
        hidden = np.tanh(first @ self._head["hidden"].T + self._head["hidden_bias"])
        return [float(row[-1]) for row in hidden @ self._head["last"].T + self._head["last_bias"]]


_loaded: dict[str, Reranker | None] = {}


def _setting() -> str:
    return os.environ.get("GM_RERANKER", "").strip() or DEFAULT_RERANKER


def expect_reranker() -> None:
    """`load_reranker` will soon be called."""
    if _setting() not in _loaded:
        load_ahead(_setting())


def load_reranker(progress: Progress = SILENT) -> Reranker | None:
    """The reranker of GM_RERANKER. If it cannot be had: one notice, then None for the rest of the process."""
    setting = _setting()
    if setting.lower() == "none":
        return None
    if setting not in _loaded:
        try:
            with unless_failed_lately(setting):
                _loaded[setting] = Reranker(setting, progress)
        except GmError as error:
            progress.notice("embedder.no_reranker", name=setting, cause=error)
            _loaded[setting] = None
    return _loaded[setting]
