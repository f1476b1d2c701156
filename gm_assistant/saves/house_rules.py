"""The table's own rules: switches, which the engine obeys, and text rules, which are cited."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

from gm_assistant.content.ruleset import Card, Ruleset
from gm_assistant.content.scenarios import SettingT
from gm_assistant.content.switches import Switch, Value, amended, switch_named, switches_of
from gm_assistant.engine.base import LANGS, Model, Text
from gm_assistant.errors import GmError
from gm_assistant.saves.database import Database
from gm_assistant.text.folding import fold, printable
from gm_assistant.text.messages import message

APPLICATION_ID = int.from_bytes(b"GMhr")
MIGRATIONS = (
    """
    CREATE TABLE switches (name TEXT PRIMARY KEY, setting TEXT NOT NULL);
    CREATE TABLE texts (number INTEGER PRIMARY KEY AUTOINCREMENT, rule TEXT NOT NULL);
    """,
)
# A rule and its title fit in one answer.
LONGEST_RULE = 600
CARD_PREFIX = "house_"
_RULE_ID = re.compile(r"(?:house[_ ]|h|#|n[o°] ?)?([0-9]{1,9})")


class _StoredSwitch(Model):
    value: Value


class _StoredRule(Model):
    text: str


class TextRule(Model):
    # `H3`; a number is never used twice.
    id: str
    text: str

    @property
    def card(self) -> Card:
        title = Text(**{lang: message("house.text_title", lang, id=self.id) for lang in LANGS})
        return _card(self.id[1:], title, Text(fr=self.text, en=self.text))


def _card(name: str, title: Text, text: Text, **more: tuple[str, ...]) -> Card:
    section = Text(**{lang: message("house.section", lang) for lang in LANGS})
    return Card(id=CARD_PREFIX + name, origin="table", section=section, title=title, text=text, **more)


def _switch_card(switch: Switch, value: Value) -> Card:
    entry = switch.entry
    return _card(
        switch.id,
        switch.title(value),
        switch.sentence(value),
        aliases=entry.aliases,
        see=(entry.card, *switch.glossed),
    )


def rule_number(name: str) -> int | None:
    """The number in `H3`, `house_3` or `3`."""
    found = _RULE_ID.fullmatch(fold(name))
    return int(found[1]) if found else None


class TextRules:
    """Nothing is kept in memory, so a change made by another process counts from the next line."""

    def __init__(self, home: Path, stem: str) -> None:
        self._file = Database(home / "house" / f"{stem}.sqlite", APPLICATION_ID, MIGRATIONS)

    @staticmethod
    def of_book(home: Path, name: str) -> "TextRules":
        """They outlive the book, so importing it again brings them back."""
        return TextRules(home, f"book-{hashlib.sha256(fold(name).encode()).hexdigest()[:16]}")

    def texts(self) -> list[TextRule]:
        if not self._file.exists():
            return []
        with self._file.reading() as db:
            rows = db.execute("SELECT number, rule FROM texts ORDER BY number")
            return [TextRule(id=f"H{n}", text=_StoredRule.model_validate_json(rule).text) for n, rule in rows]

    def add(self, text: str) -> TextRule:
        """A rule that is already there is not added twice."""
        text = " ".join(printable(text).split())
        if not any(char.isalpha() for char in text):
            raise GmError("house.empty_rule")
        if len(text) > LONGEST_RULE:
            raise GmError("house.long_rule", length=len(text), most=LONGEST_RULE)
        with self._file.writing() as db:
            if same := [rule for rule in self.texts() if fold(rule.text) == fold(text)]:
                return same[0]
            added = db.execute(
                "INSERT INTO texts (rule) VALUES (?)", (_StoredRule(text=text).model_dump_json(),)
            )
            return TextRule(id=f"H{added.lastrowid}", text=text)

    def remove(self, rule_id: str) -> TextRule:
        number, rules = rule_number(rule_id), {rule.id: rule for rule in self.texts()}
        if f"H{number}" not in rules:
            raise GmError("house.no_such_rule", name=rule_id[:60], known=", ".join(rules) or "—")
        with self._file.writing() as db:
            db.execute("DELETE FROM texts WHERE number = ?", (number,))
        return rules[f"H{number}"]

    def cards(self) -> dict[str, Card]:
        return {card.id: card for card in (rule.card for rule in self.texts())}


class HouseRules(TextRules):
    def __init__(self, home: Path, ruleset: Ruleset) -> None:
        super().__init__(home, ruleset.id)
        self.ruleset = ruleset.printed

    @property
    def switches(self) -> dict[str, Switch]:
        return switches_of(self.ruleset)

    def figures(self) -> dict[str, Value]:
        """The switches set. One that this release does not offer stays in the file, unused."""
        if not self._file.exists():
            return {}
        with self._file.reading() as db:
            rows = db.execute("SELECT name, setting FROM switches ORDER BY name")
            stored = {name: _StoredSwitch.model_validate_json(setting).value for name, setting in rows}
        figures = {}
        for name, value in stored.items():
            with suppress(KeyError, GmError):
                figures[name] = self.switches[name].checked(value)
        return figures

    def set(self, name: str, value: Value) -> tuple[Switch, Value]:
        switch = switch_named(self.ruleset, name)
        setting = _StoredSwitch(value=switch.checked(value))
        with self._file.writing() as db:
            db.execute(
                "INSERT OR REPLACE INTO switches VALUES (?, ?)", (switch.id, setting.model_dump_json())
            )
        return switch, setting.value

    def unset(self, name: str) -> Switch:
        switch = switch_named(self.ruleset, name)
        if self._file.exists():
            with self._file.writing() as db:
                db.execute("DELETE FROM switches WHERE name = ?", (switch.id,))
        return switch

    def cards(self) -> dict[str, Card]:
        """One for each switch set, then one for each text rule."""
        switched = (_switch_card(self.switches[name], value) for name, value in self.figures().items())
        return {card.id: card for card in switched} | super().cards()

    def in_force(self) -> Ruleset:
        """The system, with each card that a switch changes saying the table's rule."""
        return amended(self.ruleset, tuple(self.figures().items()))

    def applied_to(self, scenario: SettingT) -> SettingT:
        """The scenario as this table plays it: a switch wins over the scenario's own `rules`."""
        figures = self.figures()
        if not figures:
            return scenario
        return scenario.under(amended(self.ruleset, tuple(figures.items())), figures)
