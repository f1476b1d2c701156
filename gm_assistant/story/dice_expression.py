"""Free dice rolls: `2d6+3`, `d%`, `4d6kh3`, `3d6!`, `4dF`."""

import re

from gm_assistant.engine.base import Model
from gm_assistant.engine.dice import MAX_DICE, MAX_NOTATION, MAX_SIDES, DiceStream, NotationError, check_dice
from gm_assistant.errors import GmError
from gm_assistant.text.folding import fold

_TERM = re.compile(
    r"(?P<sign>[+-]) ?(?:(?P<count>\d*) ?d ?(?P<sides>\d+|%|f)(?P<explode>!)?"
    r"(?: ?k(?P<which>[hl]?)(?P<keep>\d+))?|(?P<flat>\d+)) ?",
    re.ASCII,
)


class Throw(Model):
    expression: str
    dice: list[int]
    total: int


def throw(expression: str, stream: DiceStream) -> Throw:
    try:
        return _throw(expression, stream)
    except NotationError as error:
        shown = expression[:40]
        raise GmError(f"table.dice_{error.reason}", value=shown, dice=MAX_DICE, sides=MAX_SIDES) from error


def _throw(expression: str, stream: DiceStream) -> Throw:
    text = fold(expression)
    if len(text) > MAX_NOTATION:
        raise GmError("table.dice_length", most=MAX_NOTATION)
    signed, position = text if text.startswith(("+", "-")) else f"+{text}", 0
    result = Throw(expression=text, dice=[], total=0)
    while position < len(signed):
        term = _TERM.match(signed, position)
        if not term:
            raise NotationError("syntax", expression)
        faces = [] if term["flat"] else _faces(term, stream, MAX_DICE - len(result.dice))
        kept = sorted(faces, reverse=term["which"] != "l")[: int(term["keep"] or len(faces))]
        result.dice += faces
        result.total += (sum(kept) + int(term["flat"] or 0)) * (-1 if term["sign"] == "-" else 1)
        position = term.end()
    return result


def _faces(term: re.Match[str], stream: DiceStream, most: int) -> list[int]:
    fudge = term["sides"] == "f"
    count, sides = int(term["count"] or 1), 3 if fudge else int(term["sides"].replace("%", "100"))
    check_dice(count, sides, term[0])
    if count > most or not 1 <= int(term["keep"] or 1) <= count:
        raise NotationError("count", term[0])
    if term["explode"] and (sides == 1 or fudge):
        raise NotationError("explode", term[0])
    faces: list[int] = []
    while len(faces) < count:
        faces.append(stream.face(sides) - 2 * fudge)
        count += bool(term["explode"]) and faces[-1] == sides
    return faces
