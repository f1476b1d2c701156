"""Reads a question for the oracle: the odds that it states, and what makes it the same as another."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from gm_assistant.errors import GmError
from gm_assistant.settings import shipped
from gm_assistant.text.folding import fold
from gm_assistant.text.patterns import Patterns
from gm_assistant.text.words import split_line, words_of
from gm_assistant.text.yaml_text import read_yaml

EVEN = 50
# Where odds may stand: in brackets, after the question mark, after a last comma, or before a colon.
_ASIDES = tuple(
    map(
        re.compile,
        (r"[(\[]([^()\[\]]+)[)\]]", r"(?<=\?)([^?]+)$", r"[,;]([^,;?]+)(?=\?*$)", r"^([^,:]+)[,:]"),
    )
)
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?=\w)")
_INVERTED = re.compile(r"\w-(je|tu|ils?|elles?|on|nous|vous)\b", re.IGNORECASE)
_FIGURE = re.compile(r"(-?\d{1,9}(?:[.,]\d+)?) ?(?:%|pour ?cent|per ?cent)?(?: de chances?| chance)?")
_RATIO = re.compile(r"(\d{1,4}|une|one) ?(?:chances? )?(?:sur|in|/) ?([1-9]\d{0,3})")


@cache
def _wording() -> dict[str, Any]:
    document: dict[str, Any] = read_yaml(shipped("knowledge") / "common" / "story" / "asking.yaml")
    return document


def says(cue: str, line: str) -> bool:
    """Whether the line holds that cue of asking.yaml."""
    return bool(re.search(_wording()["cues"][cue], fold(line)))


@cache
def _lists() -> Patterns:
    return Patterns(_wording()["words"])


def spans(name: str, words: Sequence[str]) -> list[tuple[int, ...]]:
    """Where the words hold an entry of that list of asking.yaml."""
    return [hit.at for hit in _lists().find(words) if hit.name == name]


def holds(name: str, text: str) -> bool:
    return bool(spans(name, words_of(text)))


def without(name: str, words: Sequence[str]) -> list[str]:
    taken = {at for span in spans(name, words) for at in span}
    return [word for at, word in enumerate(words) if at not in taken]


def last_question(line: str) -> str:
    """Without the sentences that lead up to it."""
    sentences = _SENTENCE_END.split(_without_odds(line)[0])
    return next((one for one in reversed(sentences) if "?" in one), sentences[-1])


def is_closed(line: str) -> bool:
    """Whether yes or no would answer it."""
    if not (_without_odds(line)[0].rstrip(" !").endswith("?") or says("asks", _without_odds(line)[0])):
        return False
    text = last_question(line)
    choices = [
        one for one in split_line(text) if holds("alternative", one.word) and one.typed.lower() != "où"
    ]
    if choices and not holds("no_alternative", text):
        return False
    # « Quand j'arrive, est-il là ? » is asked in its last part.
    for part in reversed(re.split("[,:;]", text)):
        words = words_of(part)
        telling = without("before_asking", words)
        if spans("asking", telling[:1]) and not (choices and spans("alternative", telling[:1])):
            return False
        if any(span[0] == 0 for span in spans("whether", telling)) or _INVERTED.search(part):
            return True
        if spans("asking_within", words) or spans("asking", telling[-1:]):
            return False
    return True


def asks_for_recap(line: str) -> bool:
    words = words_of(line)
    return bool(spans("recap", words)) and not without("around_recap", without("recap", words))


def chance_in(words: str) -> int | None:
    """The percentage that the words are, whole: "likely", "30 %", "1 in 6"."""
    said = re.sub(_wording()["before_odds"], "", fold(words).replace("_", " ").strip(" .,!"))
    if figure := _FIGURE.fullmatch(said):
        chance = float(figure[1].replace(",", "."))
        chance *= 100 if 0 < chance < 1 and "%" not in said else 1
    elif ratio := _RATIO.fullmatch(said):
        chance = 100 * (int(ratio[1]) if ratio[1].isdigit() else 1) / int(ratio[2])
    else:
        named = _wording()["odds"].items()
        return next(
            (chance for chance, pattern in named if re.fullmatch(pattern, said.replace("-", " "))), None
        )
    if not 1 <= round(chance) <= 99:
        raise GmError("oracle.bad_chance", odds=words.strip()[:40])
    return round(chance)


def split_odds(line: str, odds: str | None = None) -> tuple[str, int]:
    """The question alone, and its chance of a yes. `odds` overrides any that the line states."""
    question, stated = _without_odds(line)
    if not words_of(question):
        raise GmError("oracle.no_question")
    words = odds or stated
    chance = chance_in(words) if words else EVEN
    if chance is None:
        raise GmError("oracle.unknown_odds", odds=(words or "")[:40])
    return question, chance


def _without_odds(line: str) -> tuple[str, str | None]:
    for aside in _ASIDES:
        for match in aside.finditer(line):
            try:
                stated = chance_in(match[1]) is not None
            except GmError:
                stated = "%" in match[1]
            if stated:
                return " ".join(f"{line[: match.start()]} {line[match.end() :]}".split()), match[1]
    return line.strip(), None


def gist(question: str) -> str:
    """The same for « La porte est-elle fermée ? » and « est-ce que la porte est fermee »."""
    words = words_of(question)
    return " ".join([word for word in words if word not in _wording()["empty"].split()] or words)
