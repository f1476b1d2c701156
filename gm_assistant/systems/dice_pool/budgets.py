"""Character creation: what a sheet costs, against what it may spend."""

from gm_assistant.engine.careers import Budget
from gm_assistant.systems.dice_pool.rules import PoolRules
from gm_assistant.systems.dice_pool.state import Character

DEAR_PERKS = ("tactical_positioning", "burst_fire", "marksman")


def budgets(rules: PoolRules, sheet: Character) -> list[Budget]:
    # Points of trait that seniority has granted were not bought: take off those named, or else the dearest.
    granted = sheet.seniority // rules.seniority_per_trait
    named: list[str] = [*sheet.raised[:granted]]
    traits = sorted(max(1, value - named.count(trait)) for trait, value in vars(sheet.traits).items())
    for _ in range(granted - len(named)):
        traits = sorted([*traits[:-1], max(1, traits[-1] - 1)])
    trainings = sum(rules.training_costs[rank] for rank in sheet.trainings.values())
    perks = rules.perk_xp * len(sheet.favourites) + sum(
        copies * (rules.dear_perk_xp if perk in DEAR_PERKS else rules.perk_xp)
        for perk, copies in sheet.perks.items()
    )
    learning = rules.points_per_reasoning * sheet.traits.reasoning
    return [
        Budget("trait_points", sum(rules.trait_costs[value - 1] for value in traits), rules.trait_points),
        Budget("training_points", trainings, rules.training_base + learning),
        Budget(
            "experience", rules.xp_per_rank * sum(sheet.skills.values()) + perks, rules.xp_base + learning
        ),
    ]
