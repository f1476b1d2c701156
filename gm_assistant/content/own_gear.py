"""A character's gear: catalogue items, altered ones and items of its own, to and from a sheet's entries."""

import re
from collections.abc import Mapping
from typing import Any

from gm_assistant.content.faults import FieldFault, fields_at, unknown
from gm_assistant.content.ruleset import Ruleset
from gm_assistant.content.sheets import Armoury, Entry
from gm_assistant.engine.base import LANGS, Noun
from gm_assistant.engine.state import Item, unused_id
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken

# Leaves room for a number, and a prefix, within the length of an id.
_LONGEST_STEM = 30


def id_for(name: str, otherwise: str) -> str:
    stem = "_".join(re.findall("[a-z0-9]+", fold(name)))[:_LONGEST_STEM]
    return stem if stem[:1].isalpha() else otherwise


def kind_named(word: object, ruleset: Ruleset, own: Mapping[str, Entry]) -> str:
    """The id that `word` stands for: itself, or an item's name in either language."""
    catalogue, wanted = {**ruleset.gear, **own}, fold(str(word))
    if (plain := wanted.replace(" ", "_")) in catalogue:
        return plain
    for kind, entry in catalogue.items():
        names = [Spoken(Noun.model_validate(entry["name"]), lang) for lang in LANGS]
        if any(wanted in (fold(name.full), fold(name.bare)) for name in names):
            return kind
    raise unknown([], word, catalogue)


def read_gear(ruleset: Ruleset, entries: list[Any]) -> tuple[dict[str, Entry], list[Entry]]:
    """The items that the sheet defines, as a catalogue; and each entry as the armoury takes it."""
    own: dict[str, Entry] = {}
    carried: list[Entry] = []
    for index, entry in enumerate(entries):
        with fields_at("gear", index):
            fields = dict(entry) if isinstance(entry, dict) else {"kind": entry}
            if "kind" in fields:
                carried.append(fields | {"kind": kind_named(fields["kind"], ruleset, own)})
                continue
            if "name" not in fields:
                raise FieldFault([], "gear_unnamed")
            with fields_at("name"):
                name = Spoken(Noun.model_validate(fields["name"]), "en").bare
            if not name.strip():
                raise FieldFault(["name"], "empty")
            stem = str(fields.pop("id", None) or id_for(name, "item"))
            same = (kind for kind, known in own.items() if known == fields)
            kind = next(same, None) or unused_id(stem, {*ruleset.gear, *own})
            own[kind] = fields
            carried.append({"kind": kind})
    return own, carried


def written(item: Item, ruleset: Ruleset) -> Entry | str:
    """The shortest entry that `read_gear` turns back into this item."""
    fields = item.model_dump(mode="json", exclude={"id", "kind"})
    name = item.name.model_dump(mode="json", exclude_defaults=True)
    short_name = name["fr"] if name == {"fr": name["en"], "en": name["fr"]} else name
    if item.kind not in ruleset.gear:
        stated = item.model_dump(mode="json", exclude={"id", "kind", "name"}, exclude_defaults=True)
        if stated.get("loaded") == stated.get("magazine"):
            stated.pop("loaded", None)
        return {"id": item.kind or item.id, "name": short_name, **stated}
    usual = Armoury(ruleset, {}, {}).item(item.kind).model_dump(mode="json")
    changes = {key: short_name if key == "name" else new for key, new in fields.items() if new != usual[key]}
    return {"kind": item.kind, **changes} if changes else item.kind
