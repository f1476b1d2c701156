"""Bytes to text, however the file was saved."""

import codecs
import re
import unicodedata
from contextlib import suppress

from gm_assistant.errors import GmError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096
# Byte order marks, the nulls that pad some exports, and the colours of a text saved from a terminal.
_RESIDUE = re.compile(r"[\ufeff\0]|\x1b\[[\d;]{0,20}m")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are invalid in a UTF-8 file come from an editor that wrote Windows-1252."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as-windows", _as_windows)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Latin text in UTF-16 has a zero in every other byte.
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 > odd.count(0) else None


def _narrow(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    valid = sum(not char.isascii() for char in data.decode("utf-8", "ignore"))
    if valid > data.decode("utf-8", "replace").count("\ufffd") / 4:
        return data.decode("utf-8", "as-windows")
    # French from an old Mac: é, è and à sit where Windows has letters that French never uses.
    if sum(map(data.count, b"\x8e\x8f\x88")) > sum(map(data.count, b"\xe9\xe8\xe0")):
        return data.decode("mac-roman")
    return data.decode("cp1252", "replace")


def decode(data: bytes) -> str:
    """Composed characters and Unix line ends."""
    wide = _wide_encoding(data)
    text = data.decode(wide, "replace") if wide else _narrow(data.removeprefix(codecs.BOM_UTF8))
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_CONTROL.findall(sample)) > 2 + len(sample) / 50:
        raise GmError("books.file_binary")
    return unicodedata.normalize("NFC", re.sub("\r\n?|[\u2028\u2029]", "\n", _RESIDUE.sub("", text)))
