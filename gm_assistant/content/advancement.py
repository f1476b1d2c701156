"""A character's budgets, and what its experience can buy."""

from dataclasses import dataclass, replace
from math import ceil, floor

from gm_assistant.content.characters import Character
from gm_assistant.content.sheets import Armoury
from gm_assistant.engine.careers import Advance, Budget
from gm_assistant.errors import GmError


@dataclass(frozen=True, slots=True)
class PricedAdvance:
    advance: Advance
    # In experience; 0 where points are left over from creation, or seniority pays.
    price: int
    # The figure raised; None for what is learnt.
    before: int | None
    # The character who has bought it.
    outcome: Character


def budgets_of(character: Character) -> list[Budget]:
    """With what experience has added to each."""
    fight = character.alone()
    return [
        replace(
            budget, allowed=budget.allowed + floor(character.spent.get(budget.name, 0) * budget.per_point)
        )
        for budget in character.career.budgets(fight, fight.fighters[0])
    ]


def overspent(character: Character) -> list[Budget]:
    """For warnings: such a sheet still plays."""
    experience = Budget("experience_points", sum(character.spent.values()), character.experience)
    return [budget for budget in (*budgets_of(character), experience) if budget.spent > budget.allowed]


def advances_of(character: Character) -> list[Advance]:
    fight = character.alone()
    return list(character.career.advances(fight, fight.fighters[0]))


def offers_to(character: Character) -> list[PricedAdvance]:
    """Every advance that experience can pay for, now or later, the cheapest first."""
    offers = (offer_of(character, advance) for advance in advances_of(character))
    return sorted(filter(None, offers), key=lambda offer: offer.price)


def offer_of(character: Character, advance: Advance) -> PricedAdvance | None:
    """None for an advance that no experience can buy."""
    try:
        before, outcome = _applied(character, advance)
        budgets = zip(budgets_of(character), budgets_of(outcome), strict=True)
    except ValueError:
        # The figure is already at the most that a sheet can hold.
        return None
    spent = dict(character.spent)
    for old, new in budgets:
        # An excess that was already there is not charged again.
        short = new.spent - new.allowed - max(0, old.spent - old.allowed)
        if short <= 0:
            continue
        if not new.per_point:
            return None
        added = floor(spent.get(new.name, 0) * new.per_point) + short
        spent[new.name] = ceil(added / new.per_point)
    outcome = outcome.model_copy(update={"spent": spent})
    return PricedAdvance(advance, character.unspent - outcome.unspent, before, outcome)


def buy(character: Character, offer: PricedAdvance) -> Character:
    if offer.price > max(0, character.unspent):
        raise GmError("characters.too_dear", price=offer.price, name=character.name, left=character.unspent)
    return offer.outcome


def _applied(character: Character, advance: Advance) -> tuple[int | None, Character]:
    fighter, field, key = character.fighter(), advance.field, advance.key
    if field == "gear":
        learnt = Armoury(character.ruleset, {}, {}).item(key)
        return None, character.carrying([*fighter.gear, learnt], fighter.held())
    if advance.noted_in:
        character = character.with_sheet(**{advance.noted_in: [*getattr(fighter, advance.noted_in), key]})
    value = getattr(fighter, field)
    if isinstance(value, list):
        return None, character.with_sheet(**{field: [*value, key]})
    if isinstance(value, bool):
        return None, character.with_sheet(**{field: True})
    if key is None:
        return value, character.with_sheet(**{field: value + advance.by})
    before = dict(value).get(key, 0)
    return before, character.with_sheet(
        **{field: character.sheet.get(field, {}) | {key: before + advance.by}}
    )
