"""The player's own character: its sheet, the fighter that it makes, and its place in a scenario."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import Field

from gm_assistant.content.documents import FORMAT, fields_of, read_document
from gm_assistant.content.faults import FieldFault, faults_of, fields_at, unknown
from gm_assistant.content.ruleset import Ruleset, load_ruleset, system_ids
from gm_assistant.content.scenarios import Scenario
from gm_assistant.content.sheet_words import held_ids, id_for, read_gear, spelt_as_ids, written
from gm_assistant.content.sheets import Armoury, Entry, as_list, check_fighter_entry
from gm_assistant.engine.base import LANGS, Model, Noun, Text
from gm_assistant.engine.careers import AnyCareer
from gm_assistant.engine.state import AnyFight, AnyFighter, Item, unused_id
from gm_assistant.errors import GmError
from gm_assistant.text.folding import fold, printable
from gm_assistant.text.grammar import Spoken

LONGEST_NAME = 40

Gender = Literal["f", "m"]
GENDER_WORDS: dict[Gender, tuple[str, ...]] = {
    "f": ("f", "femme", "feminin", "elle", "woman", "female", "she", "her", "w"),
    "m": ("m", "homme", "masculin", "il", "man", "male", "he", "him", "h"),
}
Points = Annotated[int, Field(ge=0, le=10_000)]

# What any system's sheet may state.
_COMMON_FIELDS = ("profile", "health", "gear", "holding")


def career_of(ruleset: Ruleset) -> AnyCareer:
    if ruleset.system.career is None:
        raise GmError("characters.no_career", system=ruleset.id)
    return ruleset.system.career


def checked_name(name: str) -> str:
    name = " ".join(printable(name).split())
    if len(name) > LONGEST_NAME or not any(char.isalnum() for char in name):
        raise GmError("characters.bad_name", name=name[: 2 * LONGEST_NAME], most=LONGEST_NAME)
    return name


class Character(Model):
    """A hero between adventures: unhurt, with full kits."""

    system: str
    name: str
    gender: Gender | None = None
    pitch: Text | None = None
    # All that was ever earned.
    experience: Points = 0
    # The experience put into each budget.
    spent: dict[str, Points] = Field(default_factory=dict)
    # Titles of those finished, in order.
    adventures: list[str] = Field(default_factory=list)
    # Scores, gear and the rest, as written. In a file they stand beside the fields above.
    sheet: Entry = Field(default_factory=dict)

    @property
    def ruleset(self) -> Ruleset:
        return load_ruleset(self.system)

    @property
    def career(self) -> AnyCareer:
        return career_of(self.ruleset)

    @property
    def unspent(self) -> int:
        return self.experience - sum(self.spent.values())

    def fighter(self) -> AnyFighter:
        ruleset, entry, own = self.ruleset, dict(self.sheet), dict[str, Entry]()
        if "gear" in entry:
            own, entry["gear"] = read_gear(ruleset, as_list(entry["gear"], "gear"))
        for fields in own.values():
            fields.setdefault("style", self.career.usual_styles.get(str(fields.get("use")), ""))
        armoury = Armoury(ruleset, own, {})
        entry |= {"id": id_for(self.name, "hero"), "name": {"fr": self.name, "gender": self.gender}}
        entry |= {"side": "party", "control": "player"}
        if "holding" in entry:
            gear = armoury.fighter(entry | {"holding": []}).gear
            entry["holding"] = held_ids(as_list(entry["holding"], "holding"), gear)
        fighter = armoury.fighter(entry)
        for field, known in self.career.vocabulary(fighter, armoury.gear).items():
            for index, word in enumerate(getattr(fighter, field)):
                if word not in known:
                    raise unknown([field, index], word, known)
        self.career.outfit(fighter)
        return fighter

    def alone(self) -> AnyFight:
        """A fight that holds only this character, for the career to work on."""
        fight: AnyFight = self.ruleset.system.fight_model(fighters=[self.fighter()])
        return fight

    def carrying(self, gear: list[Item], held: list[Item]) -> "Character":
        entries = [written(item, self.ruleset) for item in gear]
        bare = self.with_sheet(gear=entries, holding=[])
        # Ids are given anew, by place in the list.
        ids = {id(old): new.id for old, new in zip(gear, bare.fighter().gear, strict=True)}
        return bare.with_sheet(holding=[ids[id(item)] for item in held])

    def with_sheet(self, **changes: Any) -> "Character":
        return self.model_copy(update={"sheet": self.sheet | changes})

    def grown(self, fighter: AnyFighter, experience: int, adventure: str) -> "Character":
        """After an adventure: the gear now carried, made new, and the supplies that it set out with."""
        career, before, after = self.career, self.fighter(), fighter.model_copy(deep=True)
        for item in after.gear:
            new = self._as_new(item, before)
            for field in career.spent_item_fields:
                setattr(item, field, getattr(new, field))
        carried = Counter(item.kind for item in after.gear)
        for item in filter(career.is_supply, before.gear):
            carried[item.kind] -= 1
            if carried[item.kind] < 0:
                after.gain(item)
        earned = {field: getattr(after, field) for field in career.earned_fields}
        record = {"experience": self.experience + experience, "adventures": [*self.adventures, adventure]}
        return self.carrying(after.gear, after.held()).with_sheet(**earned).model_copy(update=record)

    def _as_new(self, item: Item, before: AnyFighter) -> Item:
        alike: list[Item] = [old for old in before.gear if (old.kind, old.name) == (item.kind, item.name)]
        if alike:
            return next((old for old in alike if old.id == item.id), alike[0])
        return Armoury(self.ruleset, {}, {}).item(item.kind) if item.kind in self.ruleset.gear else item

    def document(self) -> Entry:
        """The fields of its file."""
        fields = self.model_dump(mode="json", exclude={"sheet"}, exclude_none=True)
        if self.pitch and self.pitch.fr == self.pitch.en:
            fields["pitch"] = self.pitch.fr
        return {"format": FORMAT, **{k: v for k, v in fields.items() if v not in ([], {})}, **self.sheet}

    def to_yaml(self) -> str:
        return yaml.dump(
            self.document(), Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None
        )


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def character_from(document: Any, system_id: str | None = None) -> Character:
    """A checked character from the fields of a file. Raises `FieldFault`."""
    fields = {key: value for key, value in fields_of(document).items() if value is not None}
    ruleset = _ruleset_for(fields.pop("system", system_id), system_id)
    own_fields = [name for name in Character.model_fields if name != "sheet"]
    known = (*own_fields, *_COMMON_FIELDS, *career_of(ruleset).sheet_fields)
    head = {key: fields.pop(key) for key in own_fields if key in fields}
    sheet = spelt_as_ids(fields, ruleset)
    _check_known(sheet, known)
    check_fighter_entry(sheet, ruleset.system)
    if isinstance(head.get("name"), int | float):
        head["name"] = str(head["name"])
    if "gender" in head:
        said = fold(str(head["gender"]))
        head["gender"] = next((gender for gender, words in GENDER_WORDS.items() if said in words), said)
    with fields_at():
        character = Character.model_validate(head | {"system": ruleset.id, "sheet": sheet})
        try:
            character.name = checked_name(character.name)
        except GmError as error:
            raise FieldFault(["name"], "bad_name", most=LONGEST_NAME) from error
        fight = character.alone()
    budgets = character.career.budgets(fight, fight.fighters[0])
    with fields_at("spent"):
        _check_known(character.spent, [budget.name for budget in budgets if budget.per_point])
    return character


def _check_known(fields: Iterable[str], known: Collection[str]) -> None:
    for field in fields:
        if field not in known:
            raise unknown([field], field, known)


def _ruleset_for(stated: object, asked: str | None) -> Ruleset:
    if stated is None:
        raise FieldFault(["system"], "system_needed", known=", ".join(system_ids()))
    system_id = re.sub("[ _]", "-", fold(str(stated)))
    if system_id not in system_ids():
        raise unknown(["system"], stated, system_ids())
    if asked and system_id != asked:
        raise FieldFault(["system"], "character_of_other_system", value=system_id, asked=asked)
    return load_ruleset(system_id)


def read_character(path: Path, system_id: str | None = None) -> Character:
    document = read_document(path)
    with faults_of(path):
        return character_from(document, system_id)


def with_character(scenario: Scenario, character: Character) -> Scenario:
    """The scenario with the character in its first fighter's place, and named in its texts."""
    if character.system != scenario.system:
        raise GmError(
            "characters.other_system", name=character.name, system=character.system, asked=scenario.system
        )
    hero, seat = character.fighter(), scenario.fighters[0]
    replaced, *others = scenario.fight().fighters
    hero.id = unused_id(hero.id, {named.id for named in (*others, *scenario.things)})
    entry = hero.model_dump(mode="json", include={"id", "name", "health", *character.career.sheet_fields})
    passing = set(character.career.passing_item_fields)
    entry["gear"] = [item.model_dump(mode="json", exclude=passing) for item in hero.gear]
    entry["holding"] = hero.holding
    entry |= {key: seat[key] for key in ("at", "side", "control", "conditions") if key in seat}
    known = scenario.armoury.gear
    own = {item["kind"]: item for item in entry["gear"] if item["kind"] not in known}

    def renamed(text: Text | None) -> Text | None:
        return text and Text(**{lang: _renamed(text[lang], replaced.name[lang], hero.name) for lang in LANGS})

    return scenario.model_copy(
        update={
            "fighters": [entry, *scenario.fighters[1:]],
            "gear": scenario.gear | own,
            "first": hero.id if scenario.first == replaced.id else scenario.first,
            "ambience": [renamed(text) for text in scenario.ambience],
            **{field: renamed(getattr(scenario, field)) for field in ("intro", "victory", "defeat")},
        }
    )


def _renamed(text: str, old: str, new: Noun) -> str:
    """French elides before a vowel: "d'Aldric", but "de Maëlle"."""
    name = Spoken(new, "fr")
    pattern = rf"\b(?:(?P<de>de |d['’])|(?P<que>que |qu['’]))?{re.escape(old)}\b"
    return re.sub(pattern, lambda found: format(name, found.lastgroup or ""), text)
