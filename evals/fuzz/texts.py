"""Odd text: what keyboards, pastes and mischief put into a line or a name."""

import re
from collections.abc import Sequence
from random import Random
from re import _parser  # type: ignore[attr-defined]
from typing import Any

NUMBERS = (
    *("0", "1", "2", "3", "7", "12", "-1", "00", "99", "100", "101", "1000", "999999", "999999999"),
    *("1e9", "0.5", "1,5", "1/0", "²", "٣", "①", "½", "１２", "9" * 30, "9" * 400),
)
ODD = (
    *("{}", "{0}", "{actor.__class__}", "{", "%s", "%(x)s", "$line", "${", "\\", "\\1", "\\g<9>"),
    *("[bold]", "[/]", "[link=x]", ":smile:", "<b>", "**", "`", "#", "|", "(", ")", "[", "*", "+", "?", "^"),
    *("\x1b[2J", "\x1b]0;x\x07", "\x9b2J", "\u202e", "\u200b", "\u200f", "\ufeff", "\x00", "\r", "\n", "\t"),
    *("\ud800", "\udce9", "\u0301", "\u00a0", "\u2028", "İ", "ß", "ŉ", "ﬁ", "ſ", "K", "ﷺ", "…", "´", "¨"),
    *("🎲", "剣", "سيف", "'", "’", '"', "«", ",", ";", ":", ".", "-", "_", "/", "=", "!", " ", ""),
    *("../x", "/", "C:\\x", "~nobody", "con", "null", "None", "nan", "le", "l'", "the", "et", "and", "not"),
    *("1d6", "0d6", "1d0", "1000d1000000", "1d6+", "d", "A1", "ZZ999", "A0"),
)
_CLASSES = {"CATEGORY_DIGIT": "0123456789", "CATEGORY_SPACE": " ", "CATEGORY_WORD": "aeénrst"}


def garbled(text: str, random: Random, words: Sequence[str] = ODD, longest: int = 2000) -> str:
    """The text after one accident. `longest` is how far a repetition may stretch it."""
    start = random.randint(0, len(text))
    stop = min(len(text), start + random.choice((1, 1, 2, 4, 9, 30)))
    word = random.choice(random.choice((ODD, NUMBERS, words)))
    match random.randrange(9):
        case 0:
            return text[:start] + word + text[start:]
        case 1:
            return text[:start] + text[stop:]
        case 2:
            return text[:start]
        case 3:
            piece = random.choice((text[start:stop], word, f"{word} ")) or " "
            return text[:start] + piece * ((longest - len(text)) // len(piece)) + text[stop:]
        case 4:
            return re.sub(r"\d+", lambda _: random.choice(NUMBERS), text, count=3)
        case 5:
            return random.choice((str.upper, str.title, str.swapcase))(text)
    parts = text.split(" ")
    at = random.randrange(len(parts))
    parts[at : at + random.randrange(2)] = [word]
    return " ".join(parts)


def matching(pattern: str, random: Random, words: Sequence[str]) -> str:
    """A text that the regular expression is likely to match. Its wildcards are filled from `words`."""

    def written(nodes: Any) -> str:
        return "".join(one(str(kind), value) for kind, value in nodes)

    def one(kind: str, value: Any) -> str:
        match kind:
            case "LITERAL":
                return chr(value)
            case "RANGE":
                return chr(random.randint(*value))
            case "CATEGORY":
                return random.choice(_CLASSES.get(str(value), "x"))
            case "IN":
                return written([random.choice(value)])
            case "BRANCH":
                return written(random.choice(value[1]))
            case "SUBPATTERN":
                return written(value[3])
            case "MAX_REPEAT" | "MIN_REPEAT":
                least, most, inner = value
                if most > 2 and re.match(r"\[\((ANY|NOT_LITERAL|IN, \[\(NEGATE)", str(inner)):
                    return " ".join(random.choices(words, k=random.choice((1, 1, 1, 2, 3))))
                if most > 2 and "CATEGORY_DIGIT" in str(inner) and len(inner) == 1 and random.random() < 0.4:
                    return random.choice(NUMBERS)
                return "".join(written(inner) for _ in range(random.randint(least, min(most, least + 1))))
        return ""

    return written(_parser.parse(pattern))
