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
    }
)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def fold(text: str) -> str:
    """Lower case with no accents, ligatures, curly apostrophes or runs of spaces."""
    decomposed = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN))
    return " ".join("".join(char for char in decomposed if not unicodedata.combining(char)).split())


def printable(text: str) -> str:
    """The text, composed, without the characters that a terminal would obey or could not encode."""
    return unicodedata.normalize("NFC", _CONTROL.sub("", text))
