"""A reply's rolls, opened: each modifier in words, beside the rule that it comes from."""

from gm_assistant.engine.base import Model
from gm_assistant.narrate.report import Citation, ModifierReport, RollReport, cite
from gm_assistant.narrate.wording import Wording


class Term(Model):
    value: int
    label: str
    # None if the card has gone since the roll.
    rule: Citation | None


class Throw(Model):
    dice: list[int]
    sides: int
    total: int
    against: int | None
    success: bool | None
    base: Term | None
    modifiers: list[Term]


def throw_of(wording: Wording, roll: RollReport) -> Throw:
    return Throw(
        **roll.model_dump(include={"dice", "sides", "total", "against", "success"}),
        base=_term(wording, roll.base) if roll.base else None,
        modifiers=[_term(wording, modifier) for modifier in roll.modifiers],
    )


def _term(wording: Wording, modifier: ModifierReport) -> Term:
    name = (wording.term(modifier.label) if modifier.label else wording.title(modifier.rule)).bare
    return Term(
        value=modifier.value,
        label=f"{wording.term(modifier.unit)} {name}" if modifier.unit else name,
        rule=cite(wording, [modifier.rule])[0] if modifier.rule in wording.ruleset.cards else None,
    )
