"""The checks that suit any prose, of a fight or not: its form, its language, and its figures."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from gm_assistant.engine.base import LANGS, Lang
from gm_assistant.narrate.fact_check.cast import Cast
from gm_assistant.narrate.fact_check.clauses import sentences_of
from gm_assistant.narrate.fact_check.words import Words, words_for
from gm_assistant.text.folding import fold

# The prompt asks for four sentences at most, but a terse style has many short ones.
MOST_SENTENCES = 12
MOST_CHARACTERS = 1200
_NOT_PROSE = re.compile(r"[{}<>\[\]#|`]|\*\*|^[-•]|https?:|→|[^.!?…»\"”]$")


@dataclass(frozen=True)
class Fault:
    # form, language, hidden, stranger, number, actor, outcome or fall.
    check: str
    words: str = ""

    def __str__(self) -> str:
        return f"{self.check}: {self.words}" if self.words else self.check


def check_surface(
    prose: str, cast: Cast, *, damage: Collection[int] = (), figures: Collection[int] = ()
) -> Fault | None:
    """Form, language, who is named, and numbers: `damage` and `figures` are those that prose may give."""
    if not prose or len(prose) > MOST_CHARACTERS:
        return Fault("form")
    marked = cast.marked(prose)
    sentences = sentences_of(marked)
    long = [sentence for sentence in sentences if " " in sentence]
    if not 0 < len(sentences) <= MOST_SENTENCES or len(set(long)) < len(long) or _NOT_PROSE.search(marked):
        return Fault("form")
    if any(_foreign(sentence, cast.words.lang) for sentence in sentences_of(fold(prose))):
        return Fault("language")
    if cast.hidden(prose):
        return Fault("hidden")
    if stranger := cast.stranger(prose):
        return Fault("stranger", stranger)
    if number := _wrong_number(marked, cast.words, damage, figures):
        return Fault("number", number)
    return None


def _foreign(sentence: str, lang: Lang) -> bool:
    for part in (sentence, *re.split("[,;:]", sentence)):
        votes = {other: len(words_for(other)["small_words"].findall(part)) for other in LANGS}
        own = votes.pop(lang)
        if max(votes.values()) > own + 1 or (not own and len(part.split()) > 14):
            return True
    return False


def _wrong_number(text: str, words: Words, damage: Collection[int], figures: Collection[int]) -> str | None:
    spelt = dict(entry.split("=") for entry in words.listed("numbers"))
    for match in re.finditer(rf"(?<![\w-])(?:(\d{{1,9}})|((?:{'|'.join(spelt)})(?:-\w+)*))(?!\w) ?", text):
        parts = [] if match[1] else [match[2]] if match[2] in spelt else match[2].split("-")
        value = int(match[1]) if match[1] else sum(int(spelt.get(part, 0)) for part in parts)
        rest = text[match.end() :]
        if words["damage_units"].match(rest):
            wrong = value not in damage
        else:
            # A small count in words is colour: "two steps", "three shots".
            wrong = value not in figures and bool(
                match[1] or (value > 4 and words["count_units"].match(rest))
            )
        if wrong:
            return match[0].strip()
    return None
