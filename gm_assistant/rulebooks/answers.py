"""What the library hands back."""

from typing import Literal, NamedTuple

from pydantic import Field

from gm_assistant.content.ruleset import Origin
from gm_assistant.engine.base import Lang, Model

LONGEST_QUESTION = 1000
MOST_CHARACTERS = 700
MOST_QUOTED = 1500
SOURCE_COUNT = 5
PATH_SEPARATOR = " › "


class _Quoted(Model):
    book: str
    section: str
    page: int | None = None
    origin: Origin
    text: str
    # What `Library.open` takes: `percentile/charge` for a card, `My book#12` for a passage.
    ref: str
    file: str | None = None


class Source(_Quoted):
    card: str | None = None
    # Whether the answer rests on it, or it is only near the question.
    cited: bool = False


class Answer(Model):
    question: str
    lang: Lang
    answered: bool
    answer: str
    # The nearest passages, best first, even when there is no answer.
    sources: list[Source]
    # The user's own copy of the system's text, where it speaks of the rule that a card answered.
    original: Source | None = None
    by: Literal["extract", "model"] = "extract"
    # The text that settles the question, whole. Its tables are Markdown's pipe tables.
    quoted: str = ""
    # What a follow-up leans on: pass it as `after` with the next question.
    thread: str = ""


class Extract(NamedTuple):
    """What cards or books say on a question, word for word. With nothing cited, they do not settle it."""

    # From 0 to 1: how likely it is that they do.
    chance: float
    answer: str = ""
    quoted: str = ""
    cited: tuple[Source, ...] = ()


class Asker(Model):
    """The character on whose behalf a question is asked in a game, in the words of that game."""

    name: str
    holds: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    # Whether those are the words of an engine's cards, and not the player's own.
    has_cards: bool = Field(default=False, exclude=True)


class Section(_Quoted):
    """A citation opened: the whole section or table, or a card and those that complete it."""

    see: tuple[Source, ...] = ()


class Book(Model):
    name: str
    system: str | None = None
    passages: int
    files: list[str]
    # Changes when any passage does.
    edition: str
    # Of the files as they were last read in full; an import that finds the same has nothing to do.
    fingerprint: str = ""


class Skipped(Model):
    file: str
    cause: str


class Import(Model):
    book: Book
    changed: bool
    skipped: list[Skipped]
    # What was left out of the files that were read, or is in doubt in them.
    remarks: tuple[Skipped, ...] = ()
