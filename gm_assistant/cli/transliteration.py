"""Stands in for the characters that a terminal's encoding lacks."""

import codecs
import unicodedata

# The name to give as `errors`.
NEAREST = "nearest-ascii"
_SIGNS = dict(zip("−–—’‘“”«»·›×", '---\'\'"""".>x', strict=True)) | {"→": "->", "œ": "oe", "Œ": "OE"}


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """A penalty must not lose its minus sign, nor a word its letters."""
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    plain = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _SIGNS.get(char, plain or "?"), error.start + 1


codecs.register_error(NEAREST, _nearest)
