"""The words of a sheet as people write them: any letter case, and names in either language for ids."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from gm_assistant.content.faults import FieldFault
from gm_assistant.content.ruleset import Ruleset
from gm_assistant.content.sheets import Entry
from gm_assistant.engine.base import LANGS, Noun
from gm_assistant.engine.state import Item
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken


def _plain(words: str) -> str:
    return re.sub("[ -]", "_", fold(words))


def _spellings(name: Noun) -> set[str]:
    spoken = [Spoken(name, lang) for lang in LANGS]
    return {_plain(words) for each in spoken for words in (each.full, each.bare)}


def _lowered(value: Any) -> Any:
    """Names keep their case."""
    if isinstance(value, dict):
        return {_plain(key): each if key == "name" else _lowered(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_lowered(entry) for entry in value]
    return value.strip().lower() if isinstance(value, str) else value


@cache
def _ids_by_name(ruleset: Ruleset) -> dict[str, list[str]]:
    gear = {kind: Noun.model_validate(item["name"]) for kind, item in ruleset.gear.items()}
    ids = defaultdict(list)
    for named_id, name in (*ruleset.terms.items(), *gear.items()):
        for spelling in _spellings(name):
            ids[spelling].append(named_id)
    return ids


@cache
def _fits(key: str, field: str, ruleset: Ruleset) -> bool:
    """Whether the field, a table or a list, takes that key."""
    adapter = TypeAdapter[Any](ruleset.system.fighter_model.model_fields[field].annotation)
    for sample in ({key: 1}, [key]):
        with suppress(ValidationError):
            adapter.validate_python(sample)
            return True
    return False


def _id_of(word: str, field: str, ruleset: Ruleset) -> str:
    """Several ids may bear one name. A term that starts with the field's id names one of its entries."""
    word, prefix = _plain(word), f"{field}_"
    named = _ids_by_name(ruleset).get(word, [])
    if named in ([], [word]):
        return word
    own = [term.removeprefix(prefix) for term in named if term.startswith(prefix)]
    kinds = [kind for kind in named if kind in ruleset.gear]
    return next((key for key in (*own, *kinds, word, *named) if _fits(key, field, ruleset)), word)


def spelt_as_ids(fields: Entry, ruleset: Ruleset) -> Entry:
    """Gear and what is held are left to those who know the sheet's own items."""
    sheet: Entry = _lowered(fields)
    for field, value in sheet.items():
        if field in ("gear", "holding") or field not in ruleset.system.fighter_model.model_fields:
            continue
        if isinstance(value, list):
            sheet[field] = [_id_of(each, field, ruleset) if isinstance(each, str) else each for each in value]
        elif isinstance(value, dict):
            sheet[field] = {}
            for word, each in value.items():
                if (key := _id_of(word, field, ruleset)) in sheet[field]:
                    raise FieldFault([field, word], "duplicate", value=key)
                sheet[field][key] = each
    return sheet


def held_ids(words: list[Any], gear: list[Item]) -> list[str]:
    """Ids, from ids or names."""
    held: list[str] = []
    for word in map(str, words):
        free = [item for item in gear if item.id not in held]
        by_id = [item.id for item in free if item.id == word]
        by_name = [item.id for item in free if _plain(word) in {item.kind, *_spellings(item.name)}]
        held.append([*by_id, *by_name, word][0])
    return held
