"""The readings and figures that a table may switch: fields of a system's `Rules`, listed in house.yaml."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from pydantic import Field, ValidationError

from gm_assistant.content.faults import FieldFault, fields_at
from gm_assistant.content.ruleset import Card, Ruleset
from gm_assistant.engine.base import LANGS, Id, Model, Text
from gm_assistant.engine.state import Rules
from gm_assistant.errors import GmError
from gm_assistant.text.folding import fold
from gm_assistant.text.fuzzy import closest
from gm_assistant.text.messages import message
from gm_assistant.text.words import words_of

Value = bool | int | float | str

# The share of their words that a text rule and a switch have in common when they are about the same thing.
_ALIKE = 0.25
# What may stand between a switch's name and its value.
_LINK = re.compile(r"[ =:,]*(?:(?:a|de|sur|vaut|est|passe a|to|is|at|of) )?")


class _SwitchEntry(Model):
    card: Id
    title: Text
    aliases: tuple[str, ...] = ()
    # The rule in force for each value; or, for a figure, one sentence with `{value}`.
    values: dict[Value, Text] = Field(default_factory=dict)
    text: Text | None = None


def spelt(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def plain_name(name: str) -> str:
    return " ".join(fold(name).replace("_", " ").replace("-", " ").split())


@dataclass(frozen=True)
class Switch:
    id: str
    entry: _SwitchEntry
    rules_model: type[Rules]
    # The stated rules that its card is a reading of.
    glossed: tuple[str, ...]

    @property
    def default(self) -> Value:
        value: Value = self.rules_model.model_fields[self.id].default
        return value

    @property
    def choices(self) -> dict[str, Text]:
        """Empty for a figure."""
        return {spelt(value): text for value, text in self.entry.values.items()}

    @property
    def names(self) -> list[str]:
        entry = self.entry
        return [plain_name(name) for name in (self.id, entry.title.fr, entry.title.en, *entry.aliases)]

    def title(self, value: Value) -> Text:
        """The title of a yes or no states the yes."""
        title = self.entry.title
        if value is not False:
            return title
        return Text(**{lang: message("house.denied", lang, title=title[lang]) for lang in LANGS})

    def sentence(self, value: Value) -> Text:
        text = self.choices.get(spelt(value)) or self.entry.text
        assert text, "a checked value has its sentence"
        return Text(**{lang: " ".join(text[lang].format(value=value).split()) for lang in LANGS})

    def checked(self, value: Value) -> Value:
        """The value as the engine takes it, from the way that it was typed or stored."""
        typed = fold(spelt(value))
        if isinstance(self.default, bool):
            typed = _truths().get(typed, typed)
        if self.choices and not self.entry.text:
            listed = {plain_name(choice): choice for choice in self.choices}
            if typed not in self.choices and plain_name(typed) not in listed:
                known = ", ".join(self.choices)
                raise GmError("house.bad_choice", name=self.id, value=str(value)[:60], known=known)
            typed = typed if typed in self.choices else listed[plain_name(typed)]
        try:
            with fields_at():
                rules = self._validated(typed)
        except FieldFault as fault:
            raise GmError("house.bad_figure", name=self.id, problem=fault.problem) from fault
        checked: Value = getattr(rules, self.id)
        return checked

    def takes(self, value: Value) -> bool:
        try:
            self.checked(value)
        except GmError:
            return False
        return True

    def _validated(self, typed: str) -> Rules:
        try:
            return self.rules_model.model_validate({self.id: typed})
        except ValidationError:
            # A literal number is not read from its digits.
            for value in self.entry.values:
                if spelt(value) == typed:
                    return self.rules_model.model_validate({self.id: value})
            raise


@cache
def _truths() -> dict[str, str]:
    return {
        fold(word): truth
        for truth in ("true", "false")
        for lang in LANGS
        for word in message(f"house.words_for_{truth}", lang).split(", ")
    }


@cache
def switches_of(ruleset: Ruleset) -> dict[str, Switch]:
    entries: dict[str, Any] = ruleset.merged("house.yaml")
    switches = {}
    for name, fields in entries.items():
        entry = _SwitchEntry.model_validate(fields)
        reading = ruleset.cards[entry.card]
        linked = (card for card in ruleset.cards.values() if card.id in reading.see or reading.id in card.see)
        glossed = tuple(card.id for card in linked if card.origin == "text" and entry.values)
        switches[name] = Switch(name, entry, ruleset.system.rules_model, glossed)
    return switches


def switch_named(ruleset: Ruleset, name: str) -> Switch:
    """By its id, its title in either language, or an alias that no other switch has."""
    switches, wanted = switches_of(ruleset), plain_name(name)
    named = [switch for switch in switches.values() if wanted in switch.names]
    named = [switch for switch in named if switch.names[0] == wanted] or named
    if len(named) == 1:
        return named[0]
    close = [switch.id for switch in named] or closest(name.lower(), switches)
    known = ", ".join(close or switches) or "—"
    raise GmError("house.no_such_switch", name=name[:60], system=ruleset.id, known=known)


def setting_in(ruleset: Ruleset, text: str) -> tuple[str, str] | None:
    """The switch and the value that a line gives, when it says nothing more.

    After a switch's id or an equals sign a wrong value is still a value, so that it is refused and not
    filed as a text rule.
    """
    folded = fold(text).strip(' .!«»"“”')
    for switch in switches_of(ruleset).values():
        if same := [value for value, said in switch.choices.items() if folded in _sentences(said)]:
            return switch.id, same[0]
        if isinstance(switch.default, bool) and folded in _sentences(switch.entry.title):
            return switch.id, "true"
    for gap in reversed(list(re.finditer(r"[ =:,]+", folded))):
        name, link = folded[: gap.start()], _LINK.match(folded, gap.start())
        assert link, "it may be empty"
        value = folded[link.end() :]
        try:
            switch = switch_named(ruleset, name)
        except GmError:
            continue
        if "=" in link[0] or ("_" in name and " " not in value) or switch.takes(value):
            return switch.id, value
    return None


def setting_like(ruleset: Ruleset, text: str) -> str | None:
    """`name = value` for the switch that a text rule seems to be about, since the engine could apply that."""
    said, best, most = _roots(text), None, _ALIKE
    for switch in switches_of(ruleset).values():
        others = {value: each for value, each in switch.choices.items() if value != spelt(switch.default)}
        for value, sentence in (others or {"…": switch.entry.title}).items():
            for roots in (_roots(each[lang]) for each in (sentence, switch.entry.title) for lang in LANGS):
                likeness = len(said & roots) / max(len(said | roots), 1)
                if len(said & roots) > 1 and likeness > most:
                    best, most = f"{switch.id} = {value}", likeness
    return best


def _roots(text: str) -> set[str]:
    return {word[:5] for word in words_of(text) if len(word) > 3 and word.isalpha()}


def _sentences(text: Text) -> list[str]:
    return [fold(text[lang]).strip(" .") for lang in LANGS]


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
        text = _joined_sentences(own)
        # An action keeps its name, by which it is offered and typed.
        title = own[0][0].title(own[0][1]) if len(own) == 1 and not is_action else title
    if overriding := [(switch, value) for switch, value in changed if card.id in switch.glossed]:
        ours = _joined_sentences(overriding)
        text = Text(
            **{lang: message("house.overriding", lang, rule=ours[lang], text=text[lang]) for lang in LANGS}
        )
    return card.model_copy(update={"title": title, "text": text})


def _joined_sentences(settings: Iterable[Setting]) -> Text:
    sentences = [switch.sentence(value) for switch, value in settings]
    return Text(**{lang: " ".join(each[lang] for each in sentences) for lang in LANGS})
