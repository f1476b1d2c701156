"""Raised and lowered text. A mark is written 5⁽²⁾, which stays apart from its figure however it is folded."""

import re

from gm_assistant.rulebooks.readers.word_lists import word_list
from gm_assistant.text.folding import fold

_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_RAISE, _LOWER = str.maketrans("0123456789", _RAISED), str.maketrans("0123456789", _LOWERED)
_LEVEL = str.maketrans(_RAISED + _LOWERED, "0123456789" * 2)
_ANY = re.compile(f"[{_RAISED}{_LOWERED}]")
_FRACTION = re.compile(f"([{_RAISED}]{{1,3}})(/[{_LOWERED}]{{1,3}}|⁄[0-9{_LOWERED}]{{1,3}})")
_MARK = re.compile(f"(?<![⁽{_RAISED}])[{_RAISED}]+|(?<=[0-9])[{_LOWERED}]+")
_LAST_WORD = re.compile(r"[^\W\d]*$")


def raised(text: str) -> str:
    """What stands for this text when it is set as a superscript."""
    mark = text.strip()
    if not any(map(str.isalnum, mark)) or fold(mark) in word_list("raised_endings"):
        return text
    bare = mark.strip("[]()")
    shown = bare.translate(_RAISE) if re.fullmatch(r"[0-9][0-9, –-]*", bare) else f" ({bare})"
    return text.replace(mark, shown)


def lowered(text: str) -> str:
    return text.translate(_LOWER)


def note_mark(number: int) -> str:
    return f"⁽{str(number).translate(_RAISE)}⁾"


def with_marks_apart(text: str) -> str:
    """Raised digits go in brackets, unless they make a fraction or the square of a unit."""

    def fraction(found: re.Match[str]) -> str:
        whole = found.string[found.start() - 1 : found.start()].isdecimal()
        return " " * whole + f"{found[1]}/{found[2][1:]}".translate(_LEVEL)

    def mark(found: re.Match[str]) -> str:
        word = _LAST_WORD.findall(found.string[max(found.start() - 12, 0) : found.start()])[0]
        if found[0] in ("²", "³") and fold(word) in word_list("units"):
            return found[0]
        return f"⁽{found[0]}⁾" if found[0][0] in _RAISED else f"₍{found[0]}₎"

    return _MARK.sub(mark, _FRACTION.sub(fraction, text)) if _ANY.search(text) else text
