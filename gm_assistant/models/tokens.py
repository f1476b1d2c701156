"""Text to token ids."""

import base64
import json
import shutil
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

_PIECES = "pieces.model"
_GENERAL = "tokenizer.json"
_MARKERS = ["<s>", "<pad>", "</s>", "<unk>"]
_START, _END = _MARKERS.index("<s>"), _MARKERS.index("</s>")


class Tokens(NamedTuple):
    ids: list[int]
    types: list[int]


def save_tokenizer(source: Path, target: Path) -> None:
    """Multilingual vocabularies go to SentencePiece: `tokenizers` takes 300 MB and 2 s to load each one."""
    described = json.loads((source / _GENERAL).read_bytes())
    model, normalizer = described["model"], described.get("normalizer") or {}
    # What may follow the first only squeezes spaces, as SentencePiece does.
    normalizer = (normalizer.get("normalizers") or [normalizer])[0]
    unigram = model.get("type") == "Unigram" and normalizer.get("type") == "Precompiled"
    if not unigram or [piece for piece, _ in model["vocab"][: len(_MARKERS)]] != _MARKERS:
        shutil.copyfile(source / _GENERAL, target / _GENERAL)
        return
    from sentencepiece import sentencepiece_model_pb2

    proto = sentencepiece_model_pb2.ModelProto()  # type: ignore[attr-defined]
    kinds = proto.SentencePiece
    for piece, score in model["vocab"]:
        marker = kinds.UNKNOWN if piece == "<unk>" else kinds.CONTROL
        proto.pieces.add(piece=piece, score=score, type=marker if piece in _MARKERS else kinds.NORMAL)
    proto.normalizer_spec.precompiled_charsmap = base64.b64decode(normalizer["precompiled_charsmap"])
    (target / _PIECES).write_bytes(proto.SerializeToString())


@cache
def _processor(pieces: bytes) -> Any:
    """Models with the same vocabulary share it: a multilingual one takes 0.4 s to load."""
    from sentencepiece import SentencePieceProcessor

    return SentencePieceProcessor(model_proto=pieces)


class Tokenizer:
    def __init__(self, folder: Path) -> None:
        self._pieces: Any = None
        if (folder / _PIECES).exists():
            self._pieces = _processor((folder / _PIECES).read_bytes())
        else:
            import tokenizers

            self._general = tokenizers.Tokenizer.from_file(folder / _GENERAL).compile()

    def encode(self, text: str | tuple[str, str], most: int) -> Tokens:
        """A text or a pair of texts, with its markers, cut to `most` tokens."""
        if self._pieces is None:
            from tokenizers import Truncation

            encoding = self._general.encode(text, padding=None, truncation=Truncation(most))
            return Tokens(encoding.ids, encoding.type_ids)
        if isinstance(text, str):
            body = self._pieces.encode(text)
        else:
            body = [*self._pieces.encode(text[0])[: most // 2], _END, _END, *self._pieces.encode(text[1])]
        ids = [_START, *body[: most - 2], _END]
        return Tokens(ids, [0] * len(ids))
