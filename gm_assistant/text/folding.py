"""One spelling for text that people type in many."""

import re
import unicodedata

_PLAIN = str.maketrans(
    {
        "œ": "oe",
        "æ": "ae",
        "’": "'",
        "‘": "'",
        "ʼ": "'",
        "`": "'",
        "´": "'",
        "−": "-",
        "–": "-",
        "—": "-",
        "‑": "-",
        # Decomposed as it stands, 1½ would be 11/2.
        **{char: " " + unicodedata.normalize("NFKD", char).replace("⁄", "/") for char in "¼½¾⅓⅔⅕⅙⅛⅜⅝⅞"},
        # Each of these two decomposes into a whole sentence: its first letter will do.
        "\ufdfa": "\u0635",
        "\ufdfb": "\u062c",
    }
)
_ESCAPED = re.compile("[\udc80-\udcff]+")
# C0 and C1 controls; marks of direction; the byte order mark and zero-width space; lone surrogates.
_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\u200b\ud800-\udfff]"
)


def fold(text: str) -> str:
    """Lower case with no accents, ligatures, curly apostrophes or runs of spaces."""
    if text.isascii():
        return " ".join(text.lower().replace("`", "'").split())
    decomposed = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN))
    return " ".join("".join(char for char in decomposed if not unicodedata.combining(char)).split())


def unescaped(text: str) -> str:
    """Under an ASCII locale, Python hands over the UTF-8 of arguments and file names as escaped bytes."""
    return _ESCAPED.sub(lambda run: run[0].encode(errors="surrogateescape").decode(errors="ignore"), text)


def printable(text: str) -> str:
    """The text, composed, without the characters that a terminal would obey or could not encode."""
    return unicodedata.normalize("NFC", _CONTROL.sub("", unescaped(text)))
