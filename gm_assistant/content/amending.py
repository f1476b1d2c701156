"""A system's cards as a table's switches have changed them."""

from collections.abc import Iterable
from functools import lru_cache

from gm_assistant.content.cards import Card
from gm_assistant.content.ruleset import Ruleset
from gm_assistant.content.switches import Switch, Value, switches_of
from gm_assistant.engine.base import LANGS, Text
from gm_assistant.text.messages import message

Setting = tuple[Switch, Value]


@lru_cache(maxsize=16)
def amended(ruleset: Ruleset, figures: tuple[tuple[str, Value], ...]) -> Ruleset:
    switches = switches_of(ruleset) if figures else {}
    changed = [(switches[name], value) for name, value in figures if value != switches[name].default]
    if not changed:
        return ruleset
    cards = ruleset.cards_quoting({switch.id: value for switch, value in changed})
    for card_id, printed in ruleset.cards.items():
        card = _reworded(cards[card_id], printed, changed, is_action=card_id in ruleset.system.actions)
        cards[card_id] = card if card == printed else card.model_copy(update={"origin": "table"})
    return ruleset.with_cards(cards)


def _reworded(card: Card, printed: Card, changed: list[Setting], *, is_action: bool) -> Card:
    """A card that quotes a figure has followed it already. One that argues for a reading gives way."""
    title, text = card.title, card.text
    own = [(switch, value) for switch, value in changed if switch.entry.card == card.id]
    if own and (text == printed.text or any(switch.choices for switch, _ in own)):
        text = _sentences(own)
        # An action keeps its name, by which it is offered and typed.
        title = own[0][0].title(own[0][1]) if len(own) == 1 and not is_action else title
    if overriding := [(switch, value) for switch, value in changed if card.id in switch.glossed]:
        ours = _sentences(overriding)
        text = Text(
            **{lang: message("house.overriding", lang, rule=ours[lang], text=text[lang]) for lang in LANGS}
        )
    return card.model_copy(update={"title": title, "text": text})


def _sentences(settings: Iterable[Setting]) -> Text:
    sentences = [switch.sentence(value) for switch, value in settings]
    return Text(**{lang: " ".join(each[lang] for each in sentences) for lang in LANGS})
