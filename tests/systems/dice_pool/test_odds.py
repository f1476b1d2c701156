import pytest

from tests.systems.dice_pool.stage import Shootout, foe, with_pool, wound

# Rolls that come after the answer is known.
AFTERMATH = ("hit_location", "precise_spots", "pain", "willpower_test", "reliability", "fall")
PIT = {"id": "pit", "name": "the pit", "at": "E6", "properties": ["drop_3"]}
FEEBLE = dict.fromkeys(("strength", "agility", "build", "focus", "reasoning", "sociability"), 1)


@pytest.mark.parametrize(
    ("action", "gear", "slots"),
    [
        ("shoot", "pistol", {"options": ("left_leg",)}),
        ("shoot", "pistol", {"options": ("two_guns",)}),
        ("aimed_shot", "pistol", {}),
        ("aimed_shot", "pistol", {"options": ("exclusive", "head"), "amount": 1}),
        ("aimed_shot", "pistol", {"options": ("exclusive", "chest"), "amount": 0}),
        ("short_burst", "submachine_gun", {}),
        ("full_burst", "submachine_gun", {}),
        ("suppressing_fire", "pistol", {}),
        ("barrage", "pistol", {}),
        ("throw_grenade", "grenade", {}),
        ("improvise", "pistol", {}),
        ("skill_test", "pistol", {"options": ("intimidation", "hard")}),
        ("chase", "pistol", {}),
        ("escape", "pistol", {}),
    ],
)
def test_odds_at_range_match_brute_force(action, gear, slots):
    shooter = with_pool(3, gear, gear, traits=FEEBLE)
    target = foe(
        traits=FEEBLE, least_pool=0, role="extra", default_stance="aggressive", conditions=["fleeing"]
    )
    target["trainings"] = {"military_training": 0}
    if action == "suppressing_fire":
        # Already down, so that no d100 follows each throw.
        target["default_stance"] = "hidden"
    compare(Shootout(shooter, target), action, "foe", **slots)


@pytest.mark.parametrize(
    ("action", "target"),
    [
        ("melee_attack", "foe"),
        ("fall", "foe"),
        ("first_aid", "hero"),
        ("medicine", "hero"),
        ("take_stimulant", None),
    ],
)
@pytest.mark.parametrize("die", [12, 10])
def test_other_odds_match_brute_force_on_either_die(action, target, die):
    sheet = {"traits": FEEBLE, "trainings": {"medical_domain": 1}, "wounds": [wound("head", 5)]}
    actor = with_pool(3, "knife", "stimulant", **sheet, skills={"blades": 1})
    rival = foe("D5", traits=FEEBLE, least_pool=0, role="extra")
    compare(Shootout(actor, rival, things=[PIT], rules={"pool_die": die}), action, target)


def compare(bout, action, target, **slots):
    odds = bout.system.odds(bout.fight, bout["hero"], bout.action(action, target, **slots))
    assert 0 < odds.success < 1
    assert odds.success == bout.brute_force(action, target, fixed=AFTERMATH, **slots)


def test_an_action_without_a_test_has_no_odds():
    bout = Shootout()
    assert bout.system.odds(bout.fight, bout["hero"], bout.action("move")) is None
