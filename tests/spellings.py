"""The ways in which keyboards give one line."""

import unicodedata


def spellings(line):
    """As written, with its accents apart, with none, and with curly apostrophes."""
    apart = unicodedata.normalize("NFD", line)
    bare = apart.replace("œ", "oe").encode("ascii", "ignore").decode()
    return line, apart, bare, line.replace("'", "’")
