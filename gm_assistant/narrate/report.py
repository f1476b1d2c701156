"""The mechanical account of a step: what happened, each roll in full, and the rules behind it."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from gm_assistant.content.ruleset import Origin
from gm_assistant.engine.base import Model
from gm_assistant.engine.events import Event, Modifier, Rolled
from gm_assistant.narrate.wording import Wording

# Events that open a new passage of the account.
HEADINGS = ("round", "turn")


class Citation(Model):
    id: str
    title: str
    origin: Origin


class Line(Model):
    kind: str
    text: str
    roll: str | None = None
    success: bool | None = None
    # The event's own rule, then those of its modifiers.
    rules: list[Citation] = Field(default_factory=list)


class Passage(Model):
    """One fighter's turn, or the opening of a round: the exact account, then its prose."""

    lines: list[Line]
    narration: str = ""
    # Written by an adventure's author or by the player, so no model retells it.
    authored: bool = False


class ModifierReport(Model):
    value: int
    rule: str
    label: str | None = None
    unit: str | None = None


class RollReport(Model):
    actor: str | None
    rule: str
    dice: list[int]
    sides: int
    total: int
    against: int | None
    success: bool | None
    # The score that the modifiers apply to, where they change the target.
    base: ModifierReport | None = None
    modifiers: list[ModifierReport]
    thrown_by: Literal["player", "engine"]


def cite(wording: Wording, card_ids: Iterable[str]) -> list[Citation]:
    cards = (wording.ruleset.cards[card_id] for card_id in dict.fromkeys(card_ids))
    return [Citation(id=card.id, title=card.title[wording.lang], origin=card.origin) for card in cards]


def line_of(wording: Wording, happened: Event) -> Line:
    rolled = happened.roll
    return Line(
        kind=happened.kind,
        text=wording.line(happened),
        roll=wording.roll(rolled) if rolled else None,
        success=rolled.success if rolled else None,
        rules=cite(
            wording, [happened.rule, *(modifier.rule for modifier in (rolled.modifiers if rolled else ()))]
        ),
    )


def rolls_of(events: Iterable[Event]) -> list[RollReport]:
    return [_roll_report(happened, happened.roll) for happened in events if happened.roll]


def _modifier_report(modifier: Modifier) -> ModifierReport:
    return ModifierReport.model_validate(modifier, from_attributes=True)


def _roll_report(happened: Event, rolled: Rolled) -> RollReport:
    return RollReport(
        actor=rolled.fighter,
        rule=happened.rule,
        dice=rolled.dice,
        sides=rolled.sides,
        total=rolled.total,
        against=rolled.against,
        success=rolled.success,
        base=_modifier_report(rolled.base) if rolled.base else None,
        modifiers=list(map(_modifier_report, rolled.modifiers)),
        thrown_by="player" if rolled.by_hand else "engine",
    )


def passages(events: Iterable[Event]) -> list[list[Event]]:
    """The events, cut before each heading."""
    cut: list[list[Event]] = []
    for happened in events:
        if not cut or happened.kind in HEADINGS:
            cut.append([])
        cut[-1].append(happened)
    return cut
