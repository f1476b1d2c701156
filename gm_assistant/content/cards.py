"""Rule cards: the rulebook in our own words, one rule a card."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from gm_assistant.content.faults import knowledge_in
from gm_assistant.engine.base import Id, Model, Text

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
