"""A rule system together with its knowledge folder, and its cards: the rulebook, one rule a card."""

import sys
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import cache, cached_property
from importlib.metadata import entry_points
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

from gm_assistant.content.faults import knowledge_in
from gm_assistant.engine.base import Id, Lang, Model, Noun, Text
from gm_assistant.engine.system import AnySystem, NoSystem
from gm_assistant.errors import GmError
from gm_assistant.settings import shipped
from gm_assistant.text.markdown import literal
from gm_assistant.text.messages import message

# text: the rule as stated. reading: our choice where the text can be read two ways.
# house: our ruling where it is silent. table: the user's own.
Origin = Literal["text", "reading", "house", "table"]


class Card(Model):
    id: Id
    origin: Origin
    section: Text
    title: Text
    text: Text
    # Other names for the rule, in either language.
    aliases: tuple[str, ...] = ()
    # Cards that complete this one.
    see: tuple[Id, ...] = ()


def load_cards(folder: Path, figures: Mapping[str, object]) -> dict[str, Card]:
    """The cards of every file in `folder`, in file order, with `{figure}` placeholders filled in."""
    cards: dict[str, Card] = {}
    for path in sorted(folder.glob("*.yaml")):
        with knowledge_in(path) as chapter:
            for entry in chapter["cards"]:
                text = {
                    lang: " ".join(words.format_map(figures).split()) for lang, words in entry["text"].items()
                }
                card = Card.model_validate({**entry, "section": chapter["section"], "text": text})
                if card.id in cards:
                    raise ValueError(f"the card {card.id} is defined twice")
                cards[card.id] = card
    return cards


ENTRY_POINT_GROUP = "gm_assistant.systems"
DRILL = "drill"
NO_SYSTEM = NoSystem.id
_PARTS = ("", "stunts", "career", "story")


class About(Model):
    name: Text
    summary: Text
    # The scenario that `gm play` starts when none is named.
    showcase: str = DRILL


def names_in(catalogue: Mapping[str, Mapping[str, Any]]) -> dict[str, Noun]:
    """Of gear or of profiles."""
    return {key: Noun.model_validate(entry["name"]) for key, entry in catalogue.items() if "name" in entry}


class Ruleset:
    """Each part is read on first use. What knowledge/common holds is added to every system's."""

    def __init__(self, system: AnySystem) -> None:
        self.system = system
        self.id = system.id
        self.common = shipped("knowledge") / "common"
        self.folder = system.knowledge or shipped("knowledge") / system.id
        # Without the table's own rules. What is trained or indexed is keyed by this one.
        self.printed = self

    @cached_property
    def about(self) -> About:
        with knowledge_in(self.folder / "about.yaml") as document:
            return About.model_validate(document)

    @cached_property
    def gear(self) -> dict[str, dict[str, Any]]:
        """The catalogue, as written: id to the fields of the system's item model."""
        return self.merged("gear.yaml")

    @cached_property
    def gear_names(self) -> dict[str, Noun]:
        return names_in(self.gear)

    @cached_property
    def profiles(self) -> dict[str, dict[str, Any]]:
        """Ready-made fighters, as written: id to the fields of the system's fighter model."""
        return self.merged("profiles.yaml")

    @cached_property
    def cards(self) -> dict[str, Card]:
        return self.cards_quoting({})

    def cards_quoting(self, changed: Mapping[str, object]) -> dict[str, Card]:
        """Cards quote figures by name: `{charge_bonus:+}`, `{gear[sword][damage]}`."""
        figures = {**dict(self.system.rules_model()), **changed, "gear": self.gear, "profiles": self.profiles}
        figures["career"] = self.system.career
        own = load_cards(self.folder / "cards", figures)
        common = load_cards(self.common / "cards", figures)
        return own | {card_id: card for card_id, card in common.items() if card_id not in own}

    def with_cards(self, cards: dict[str, Card]) -> "Ruleset":
        amended = copy(self)
        amended.cards = cards
        return amended

    @cached_property
    def terms(self) -> dict[str, Noun]:
        """Names of options, conditions, scores and other ids that players read or type."""
        return self.merged("terms.yaml", Noun.model_validate)

    @cached_property
    def lines(self) -> dict[str, dict[str, str]]:
        """One template for each kind of event, refusal, question and status note, in each language."""
        return self.merged("lines.yaml")

    @cached_property
    def scenarios(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted((self.folder / "scenarios").glob("*.yaml"))}

    def merged(self, file_name: str, read: Callable[[Any], Any] = lambda entry: entry) -> dict[str, Any]:
        """The common file of that name, overridden by the system's own. Each may come in parts."""
        paths = (folder / part / file_name for folder in (self.common, self.folder) for part in _PARTS)
        entries: dict[str, Any] = {}
        for path in filter(Path.exists, paths):
            with knowledge_in(path) as document:
                entries |= {key: read(entry) for key, entry in (document or {}).items()}
        return entries


def system_ids() -> list[str]:
    return list(_installed(tuple(sys.path)))


@cache
def _installed(path: tuple[str, ...]) -> tuple[str, ...]:
    """This reads the metadata of every package on the path."""
    return tuple(sorted(entry_points(group=ENTRY_POINT_GROUP).names))


@cache
def load_ruleset(system_id: str) -> Ruleset:
    if system_id == NO_SYSTEM:
        return Ruleset(NoSystem())
    for entry_point in entry_points(group=ENTRY_POINT_GROUP, name=system_id):
        try:
            return Ruleset(entry_point.load()())
        except Exception as error:  # A plug-in's code may raise anything.
            raise GmError("content.broken_system", name=system_id, cause=repr(error)) from error
    raise GmError("content.unknown_system", name=system_id, known=", ".join(system_ids()))


def rulebook_page(ruleset: Ruleset, lang: Lang, house_rules: Iterable[Card] = ()) -> str:
    about = ruleset.about
    blocks = [
        f"# {about.name[lang]}",
        about.summary[lang],
        message("report.rulebook", lang, system=ruleset.id),
    ]
    for section, cards in groupby(
        (*house_rules, *ruleset.cards.values()), key=lambda card: card.section[lang]
    ):
        blocks.append(f"## {section}")
        for card in cards:
            mark = "" if card.origin == "text" else f" · *{message(f'report.{card.origin}', lang)}*"
            text = literal(card.text[lang]) if card.origin == "table" else card.text[lang]
            blocks.append(f"**{card.title[lang]}** `{card.id}`{mark}\\\n{text}")
    return "\n\n".join(blocks) + "\n"
