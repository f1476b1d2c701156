"""A system's `characters.yaml`: what ready-made characters and the guided dialogue are made from."""

from functools import cache
from typing import Any

from pydantic import Field

from gm_assistant.content.advancement import advances_of, buy, offer_of
from gm_assistant.content.characters import Character, Gender, career_of, character_from
from gm_assistant.content.knowledge_files import knowledge_in
from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import LANGS, Id, Lang, Model, Text
from gm_assistant.errors import GmError


class Archetype(Model):
    title: Text
    # Where French has another word for a woman.
    feminine: str | None = None
    pitch: Text
    # It leaves unspent what a strength costs.
    sheet: dict[str, Any]
    # The ready-made character.
    name: str
    gender: Gender
    strength: Id
    kit: Id

    def title_for(self, gender: Gender | None, lang: Lang) -> str:
        return self.feminine if self.feminine and (gender, lang) == ("f", "fr") else self.title[lang]


class Strength(Model):
    title: Text
    advances: list[Id]


class Kit(Model):
    title: Text
    gear: list[Any]


class Archetypes(Model):
    archetypes: dict[Id, Archetype] = Field(min_length=1)
    strengths: dict[Id, Strength]
    kits: dict[Id, Kit]

    def make(self, ruleset: Ruleset, archetype_id: str, **answers: Any) -> Character:
        """`answers` may replace the ready-made character's name, gender, strength and kit."""
        archetype = self.archetypes[archetype_id].model_copy(update=answers)
        title = {lang: archetype.title_for(archetype.gender, lang) for lang in LANGS}
        character = character_from(
            {
                "system": ruleset.id,
                "name": archetype.name,
                "gender": archetype.gender,
                "pitch": {lang: f"{title[lang]}. {archetype.pitch[lang]}" for lang in LANGS},
                **archetype.sheet,
                "gear": [*archetype.sheet["gear"], *self.kits[archetype.kit].gear],
            }
        )
        for wanted in self.strengths[archetype.strength].advances:
            offer = offer_of(character, next(each for each in advances_of(character) if each.id == wanted))
            assert offer, f"{archetype_id} cannot take {wanted}"
            character = buy(character, offer)
        return character


@cache
def archetypes_of(ruleset: Ruleset) -> Archetypes:
    career_of(ruleset)
    path = ruleset.folder / "characters.yaml"
    if not path.exists():
        raise GmError("characters.no_career", system=ruleset.id)
    with knowledge_in(path) as document:
        return Archetypes.model_validate(document)
