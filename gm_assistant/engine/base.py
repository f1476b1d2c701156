"""The base model, and the bilingual names that the engine carries without reading them."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator

Lang = Literal["fr", "en"]
LANGS: tuple[Lang, ...] = ("fr", "en")

Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=48)]


class Model(BaseModel):
    # Deferred schemas keep start-up quick: a command builds only the models that it uses.
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Text(Model):
    """A text in both languages. A plain string, or a single language, serves for both."""

    fr: str
    en: str

    @model_validator(mode="before")
    @classmethod
    def _fill_languages(cls, value: Any) -> Any:
        if isinstance(value, str):
            return {"fr": value, "en": value}
        if isinstance(value, dict) and ("fr" in value) != ("en" in value):
            only = value.get("fr", value.get("en"))
            return {"fr": only, "en": only, **value}
        return value

    @classmethod
    def of(cls, words: str) -> Self:
        """Words that a player or a model wrote, which serve for both languages."""
        return cls(fr=words, en=words)

    @classmethod
    def if_any(cls, words: str) -> Self | None:
        return cls.of(words) if words else None

    def __getitem__(self, lang: Lang) -> str:
        return self.fr if lang == "fr" else self.en


class Noun(Text):
    """A name with its article ("le cultiste", "the cultist"), or a proper name with none."""

    gender: Literal["m", "f"] | None = None
    aliases: tuple[str, ...] = ()


class Named(Model):
    id: Id
    name: Noun
