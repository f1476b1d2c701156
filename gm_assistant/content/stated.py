"""What a file may state of fighters, items and names, beyond what their models check."""

from collections.abc import Collection, Mapping
from typing import Any

from gm_assistant.content.faults import FieldFault, fields_at
from gm_assistant.engine.base import LANGS, Noun
from gm_assistant.engine.state import Fighter
from gm_assistant.engine.system import AnySystem
from gm_assistant.text.folding import fold

LONGEST_NOUN = 100
_PLAYS_OWN = ("out", "tended", "thrown")


def check_name(stated: object) -> None:
    with fields_at("name"):
        name = Noun.model_validate(stated)
        for text in (*(name[lang] for lang in LANGS), *name.aliases):
            if not fold(text):
                raise FieldFault([], "empty")
            if len(text) > LONGEST_NOUN or len(text.strip().splitlines()) > 1:
                raise FieldFault([], "long_name", most=LONGEST_NOUN)


def check_fighter_entry(entry: Mapping[str, Any], system: AnySystem) -> None:
    """A fighter's model also holds what is going on in a fight. The engine trusts those fields."""
    career, fields = system.career, system.fighter_model.model_fields.keys()
    stated = {*career.sheet_fields, *career.scenario_fields} if career else fields
    _check(entry, {*_PLAYS_OWN, *(fields - Fighter.model_fields.keys() - stated)})
    for index, item in enumerate(entry["gear"] if isinstance(entry.get("gear"), list) else ()):
        if isinstance(item, dict):
            with fields_at("gear", index):
                check_item_entry(item, system)


def check_item_entry(entry: Mapping[str, Any], system: AnySystem) -> None:
    _check(entry, system.career.passing_item_fields if system.career else ())


def _check(entry: Mapping[str, Any], refused: Collection[str]) -> None:
    if "name" in entry:
        check_name(entry["name"])
    for field in entry:
        if field in refused:
            raise FieldFault([field], "set_in_play")
