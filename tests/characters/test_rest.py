"""Rest and the end of a fight, by each system's own figures."""

import pytest

from gm_assistant.systems.action_points.bodies import drop
from tests.characters.camp import Camp


def test_a_downed_hero_comes_round_then_breathes_then_is_tended_then_sleeps():
    camp, healths = Camp("duel"), []
    camp.hero.health, camp.hero.out, camp.hero.conditions = 0, "dead", {"hurt_leg": 1, "prone": 2}
    camp.career.leave_fight(camp.fight, camp.hero)
    for step in (("come_round",), ("rest", "breather"), ("rest", "care")):
        camp.do(*step)
        healths.append(camp.hero.health)
    assert (healths, camp.hero.conditions) == ([5, 7, 12], {"hurt_leg": 1})
    camp.do("rest", "night")
    assert (camp.hero.health, camp.hero.conditions) == (20, {})


def test_care_uses_one_dose_of_a_medkit_and_reloads():
    camp = Camp("percentile", gear=["pistol", "medkit"])
    camp.hero.health, camp.hero.item("pistol").loaded, camp.faces = 5, 1, [50, 1]
    camp.do("rest", "care")
    camp.hero.health, camp.hero.tended = camp.hero.health - 1, 1
    camp.do("rest", "care")
    assert (camp.hero.health, camp.hero.item("medkit").doses, camp.hero.item("pistol").loaded) == (13, 2, 12)
    assert camp.character.grown(camp.hero, 2, "A").fighter().item("medkit").doses == 3


@pytest.mark.parametrize(("health", "tended", "potions"), [(12, 0, 1), (7, 12, 0)])
def test_care_takes_a_potion_only_from_one_still_badly_hurt(health, tended, potions):
    camp = Camp("action-points", gear=["sword", "healing_potion"])
    camp.hero.health, camp.hero.tended = health, tended
    camp.do("rest", "care")
    assert sum(item.use == "potion" for item in camp.hero.gear) == potions


def test_ones_own_weapon_is_picked_up_and_the_foes_is_left():
    camp = Camp("action-points")
    sword = camp.hero.item("sword")
    camp.hero.lose(sword)
    drop(camp.fight, sword, (1, 1))
    drop(camp.fight, sword.model_copy(update={"id": "axe", "kind": "axe"}), (1, 1))
    camp.career.leave_fight(camp.fight, camp.hero)
    assert (camp.hero.holding, list(camp.fight.ground)) == (["sword", "shield"], ["dropped_axe"])


@pytest.mark.parametrize(
    ("system", "lying"),
    [("duel", {"dropped": True}), ("dice-pool", {"dropped": True}), ("percentile", {"lies_at": (1, 1)})],
)
def test_a_dropped_or_thrown_weapon_is_back_in_hand_after_the_fight(system, lying):
    camp = Camp(system)
    weapon = camp.hero.gear[0].model_copy()
    camp.hero.gear[0], camp.hero.holding, camp.hero.out = weapon.model_copy(update=lying), [], "fled"
    camp.career.leave_fight(camp.fight, camp.hero)
    assert (camp.hero.held(), camp.hero.out) == ([weapon], None)
    camp.hero.gear, camp.hero.holding, camp.hero.thrown = [], [], [weapon]
    camp.career.leave_fight(camp.fight, camp.hero)
    assert (camp.hero.held(), camp.hero.thrown) == ([weapon], [])
