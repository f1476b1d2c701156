"""The parts of an adventure. Their ids share one namespace, which conditions and outcomes refer to."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, cast

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from gm_assistant.content.scenarios import Setting
from gm_assistant.engine.base import Id, Model, Noun, Text
from gm_assistant.engine.careers import Feat, Rest
from gm_assistant.engine.grid import Position, Thing
from gm_assistant.engine.stunts.drafts import EASIEST, HARDEST

# With none, an id holds if it is marked, found, carried, seen, done, won, open or full.
Qualifier = Literal["", "dead", "gone", "with", "failed"]
_TERM = re.compile(r"(not )?(?:(dead|gone|with|failed) )?([a-z][a-z0-9_]*)")


class Term(NamedTuple):
    negated: bool
    qualifier: Qualifier
    id: str


def terms_of(condition: str) -> Iterator[Term]:
    """The condition holds if any of them does."""
    for words in condition.split(" or "):
        match = _TERM.fullmatch(words)
        if match is None:
            raise ValueError(
                f"“{condition}” is not a condition such as “key”, “not dead guard” or “key or rope”"
            )
        yield Term(bool(match[1]), cast(Qualifier, match[2] or ""), match[3])


def _checked(condition: str) -> str:
    list(terms_of(condition))
    return condition


def lowered(value: Any) -> Any:
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def _words(value: Any) -> Any:
    """One word stands for a list of one."""
    return [lowered(word) for word in value] if isinstance(value, list) else [lowered(value)]


def _several(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Ref = Annotated[Id, BeforeValidator(lowered)]
Refs = Annotated[list[Id], BeforeValidator(_words)]
# All of them must hold.
When = Annotated[list[Annotated[str, AfterValidator(_checked)]], BeforeValidator(_words)]


class Outcome(Model):
    """Applied in the order of its fields."""

    when: When = Field(default_factory=list)
    text: Text | None = None
    mark: Refs = Field(default_factory=list)
    unmark: Refs = Field(default_factory=list)
    reveal: Refs = Field(default_factory=list)
    give: Refs = Field(default_factory=list)
    take: Refs = Field(default_factory=list)
    open: Refs = Field(default_factory=list)
    close: Refs = Field(default_factory=list)
    join: Refs = Field(default_factory=list)
    leave: Refs = Field(default_factory=list)
    kill: Refs = Field(default_factory=list)
    hurt: int = Field(default=0, ge=0, le=3)
    rest: Annotated[Rest | None, BeforeValidator(lowered)] = None
    tick: Refs = Field(default_factory=list)
    go: Ref | None = None
    fight: Ref | None = None

    @model_validator(mode="before")
    @classmethod
    def _with_bare_text(cls, value: Any) -> Any:
        """A text may stand for a whole outcome, and `fr` and `en` may stand beside the other fields."""
        if isinstance(value, str):
            return {"text": value}
        if isinstance(value, dict) and "text" not in value and {"fr", "en"} & value.keys():
            text = {lang: value[lang] for lang in ("fr", "en") if lang in value}
            return {key: field for key, field in value.items() if key not in text} | {"text": text}
        return value


# Those whose `when` holds before the first is applied.
Outcomes = Annotated[list[Outcome], BeforeValidator(_several)]


# What a player may do between fights. A feat is also what a test rolls.
Verb = Feat | Literal["look", "talk", "go", "take", "give", "use", "attack", "rest", "wait"]


class Part(Model):
    id: Ref
    name: Noun


class Help(Model):
    """A circumstance that makes a test one step easier."""

    when: When = Field(default_factory=list)
    why: Text


class Test(Model):
    feat: Annotated[Feat, BeforeValidator(lowered)]
    difficulty: int = Field(default=0, ge=EASIEST, le=HARDEST)
    helps: list[Help] = Field(default_factory=list)
    # The stakes as the ruling states them, giving nothing away.
    gain: Text
    risk: Text


class Deed(Model):
    id: Ref
    label: Text
    # Left out: the test's feat, or else `talk` for a topic and `use` in a scene.
    verb: Annotated[Verb | None, BeforeValidator(lowered)] = None
    # The people, things, items or scenes that it concerns, and other words that point to it.
    on: Refs = Field(default_factory=list)
    words: list[str] = Field(default_factory=list)
    # Lines that a player might type for it, in either language.
    says: list[str] = Field(default_factory=list)
    when: When = Field(default_factory=list)
    # Not listed: the player has to think of it.
    hidden: bool = False
    # It can be done more than once.
    again: bool = False
    test: Test | None = None
    success: Outcomes = Field(default_factory=list)
    failure: Outcomes = Field(default_factory=list)


class Feature(Part):
    """A thing in a scene."""

    about: Outcomes = Field(default_factory=list)
    when: When = Field(default_factory=list)
    # Neither listed nor suggested: it answers when the player names it.
    hidden: bool = False


class Exit(Model):
    to: Ref
    label: Text | None = None
    words: list[str] = Field(default_factory=list)
    when: When = Field(default_factory=list)
    # What bars the way while `when` does not hold. With none, the exit is unknown until then.
    barred: Text | None = None
    # What happens on the way.
    then: Outcomes = Field(default_factory=list)


class Person(Part):
    # What anyone can see of them, and how they speak.
    about: Text
    manner: Text | None = None
    when: When = Field(default_factory=list)
    greeting: Outcomes = Field(default_factory=list)
    # Their answers to what they know nothing of.
    shrugs: list[Text] = Field(default_factory=list)
    topics: list[Deed] = Field(default_factory=list)
    # As in a scenario's `fighters`; and the encounter that attacking them starts.
    fighter: dict[str, Any] = Field(default_factory=dict)
    fight: Ref | None = None
    death: Outcomes = Field(default_factory=list)


class Secret(Model):
    id: Ref
    text: Text


class StoryItem(Part):
    """An item that matters to the story and has no use in a fight."""

    about: Text | None = None


class Thread(Model):
    id: Ref
    name: Text


class Clock(Thread):
    size: int = Field(ge=1, le=20)
    hidden: bool = False
    full: Outcomes = Field(default_factory=list)


class Encounter(Model):
    id: Ref
    intro: Outcomes = Field(default_factory=list)
    # With no map, the two sides face each other across open ground.
    map: str = ""
    things: list[Thing] = Field(default_factory=list)
    # The squares of the hero, then of companions.
    party: list[Position] = Field(default_factory=list)
    # One who has a person's id is that person.
    fighters: list[dict[str, Any]] = Field(min_length=1)
    # `hero`, or a fighter's id.
    first: Ref | None = None
    # People who are beaten, not killed, if they fall.
    spared: Refs = Field(default_factory=list)
    victory: Outcomes = Field(default_factory=list)
    defeat: Outcomes = Field(default_factory=list)
    # Left out, these two are a defeat.
    flight: Outcomes = Field(default_factory=list)
    surrender: Outcomes = Field(default_factory=list)


class Stage(Part):
    """A scene. Its `text` is told on every arrival and on looking round; `enter` happens once."""

    text: Outcomes = Field(default_factory=list)
    enter: Outcomes = Field(default_factory=list)
    people: Refs = Field(default_factory=list)
    things: list[Feature] = Field(default_factory=list)
    deeds: list[Deed] = Field(default_factory=list)
    exits: list[Exit] = Field(default_factory=list)
    # Why nobody can rest here.
    restless: Text | None = None
    ending: bool = False
    experience: int = Field(default=3, ge=0, le=10)


class Adventure(Setting):
    """With no scenes, it is open play: the player makes up the places and people."""

    pitch: Text | None = None
    # The ready-made character, as a character sheet.
    hero: dict[str, Any] = Field(default_factory=dict)
    # The first is where it starts.
    scenes: list[Stage]
    people: list[Person] = Field(default_factory=list)
    secrets: list[Secret] = Field(default_factory=list)
    items: list[StoryItem] = Field(default_factory=list)
    threads: list[Thread] = Field(default_factory=list)
    clocks: list[Clock] = Field(default_factory=list)
    encounters: list[Encounter] = Field(default_factory=list)
    # The clock that time taken, a night's rest and a failed improvisation advance.
    pressure: Ref | None = None

    @cached_property
    def parts(self) -> dict[str, Any]:
        """Everything that has an id, except the things of scenes, which are each scene's own."""
        kinds = (
            self.scenes,
            self.people,
            self.secrets,
            self.items,
            self.threads,
            self.clocks,
            self.encounters,
        )
        return {part.id: part for parts in (*kinds, self.deeds()) for part in parts}

    def deeds(self) -> Iterator[Deed]:
        yield from (deed for scene in self.scenes for deed in scene.deeds)
        yield from (deed for person in self.people for deed in person.topics)
