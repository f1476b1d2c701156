"""The two things that every part of an adventure is written with: conditions and outcomes."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple, cast

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from gm_assistant.engine.base import Id, Model, Text
from gm_assistant.engine.careers import Rest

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
