"""Prose with no model: the weightiest events of a passage, each in the sentence least used so far."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any
from zlib import crc32

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.events import Event
from gm_assistant.language.grammar import capitalised
from gm_assistant.narrate.wording import Wording

# An entry of narration.yaml: `weight`, `variants`, and the kinds of event that it is `on`.
Entry = Mapping[str, Any]

# From this weight, such as a fighter's fall, a passage gets room to tell how it came about.
CLIMAX, CLIMAX_SENTENCES = 9, 3
_SUBJECT = re.compile(r"\{(actor|target):The\} (?!et |and )")
_ANOTHER = {"actor": "{target", "target": "{actor"}


@cache
def entries_by_kind(ruleset: Ruleset) -> dict[str, list[tuple[str, Entry]]]:
    by_kind: dict[str, list[tuple[str, Entry]]] = {}
    for name, entry in ruleset.merged("narration.yaml").items():
        for kind in entry.get("on", [name]):
            by_kind.setdefault(kind, []).append((name, entry))
    return by_kind


class Narrator:
    """`told` counts the uses of each sentence. It is saved with the game, and updated here."""

    def __init__(self, wording: Wording, seed: int, told: dict[str, int]) -> None:
        self.wording, self.seed, self.told = wording, seed, told

    def tell(self, events: Sequence[Event], sentences: int) -> str:
        moments: dict[tuple[object, ...], tuple[Event, int, list[str]]] = {}
        for happened in events:
            for name, weight, templates in self.ways_to_tell(happened):
                # Of a burst's several wounds, the last is told.
                key = (name, happened.actor, happened.target)
                moments.pop(key, None)
                moments[key] = (happened, weight, templates)
        in_order = list(moments.values())
        ranked = sorted(range(len(in_order)), key=lambda index: -in_order[index][1])
        if ranked and in_order[ranked[0]][1] >= CLIMAX:
            sentences = max(sentences, CLIMAX_SENTENCES)
        told, subject = [], None
        for happened, _, templates in (in_order[index] for index in sorted(ranked[:sentences])):
            template, subject = self._with_pronoun(self.freshest(templates), happened, subject)
            told.append(capitalised(self.wording.fill(template, happened)))
        return " ".join(told)

    def _with_pronoun(self, template: str, happened: Event, last: str | None) -> tuple[str, str | None]:
        """The template and its subject. A subject that the last sentence had to itself becomes a pronoun."""
        opening = _SUBJECT.match(template)
        if not opening:
            return template, None
        role, rest = opening[1], template[opening.end() :]
        subject: str = getattr(happened, role)
        if subject == last and self.wording.name(subject).gender:
            template = f"{{{role}:{'il' if self.wording.lang == 'fr' else 'he'}}} {rest}"
        return template, None if _ANOTHER[role] in rest else subject

    def ways_to_tell(self, happened: Event) -> Iterator[tuple[str, int, list[str]]]:
        """Each entry that has something to say of the event: its name, weight and fitting sentences."""
        for name, entry in entries_by_kind(self.wording.ruleset).get(happened.kind, ()):
            if templates := self._templates(entry, happened):
                yield name, entry["weight"], templates

    def _templates(self, entry: Entry, happened: Event) -> list[str]:
        facts = {"rule": happened.rule, "style": self._style(happened), **happened.data}
        fitting = [
            variant
            for variant in entry["variants"]
            if all(
                facts.get(fact) in wanted if isinstance(wanted, list) else facts.get(fact) == wanted
                for fact, wanted in variant.get("when", {}).items()
            )
        ]
        specific = [variant for variant in fitting if not variant.get("fallback")]
        return [template for variant in specific or fitting for template in variant[self.wording.lang]]

    def _style(self, happened: Event) -> str:
        return getattr(happened.item, "style", "") if happened.item else "bare"

    def freshest(self, templates: Sequence[str]) -> str:
        template = min(templates, key=lambda text: (self.uses(text), crc32(f"{text}{self.seed}".encode())))
        self.told[_key(template)] = self.uses(template) + 1
        return template

    def uses(self, template: str) -> int:
        return self.told.get(_key(template), 0)


def _key(template: str) -> str:
    return f"{crc32(template.encode()):x}"
