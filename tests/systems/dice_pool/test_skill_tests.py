import pytest

from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.intents import Intent
from gm_assistant.errors import GmError
from gm_assistant.systems.dice_pool.clock import budgets
from gm_assistant.systems.dice_pool.skills import DOMAINS, TRAININGS
from tests.systems.dice_pool.stage import Shootout, ally, faces, foe, hero, shifts, with_pool

rule = pytest.mark.rule


def sheet(**fields):
    return Shootout({"id": "hero", "at": "C5", **fields}, foe())


def spent(**fields):
    bout = sheet(**fields)
    return {each.name: (each.spent, each.allowed) for each in budgets(bout.fight.rules, bout["hero"])}


@rule("skill_test", "thresholds")
@pytest.mark.parametrize(
    ("level", "threshold", "total"),
    [
        ((), 9, 3),
        (("easy",), 7, 4),
        (("fairly_simple",), 8, 4),
        (("hard",), 10, 2),
        (("heroic",), 11, 1),
        (("extreme",), 12, 0),
    ],
)
def test_a_twelve_counts_double_below_threshold_twelve_and_a_one_cancels(level, threshold, total):
    outcome = Shootout().do("skill_test", options=("willpower", *level), dice=[12, 10, 9, 8, 5, 1])
    assert (outcome.events[0].data["threshold"], outcome.rolls[0].total) == (threshold, total)


@rule("degrees")
@pytest.mark.parametrize(
    ("dice", "degree", "options"),
    [
        ([9, 4, 1, 1], "critical_failure", None),
        ([9, 5, 5, 5], "failure", None),
        ([9, 9, 5, 5], "bare_success", 0),
        ([9, 9, 9, 5], "full_success", 0),
        ([9, 9, 9, 9], "fast_success", 0),
        ([12, 9, 9, 9], "fast_success", 1),
    ],
)
def test_the_margin_over_the_goal_sets_the_degree(dice, degree, options):
    bout = Shootout()
    data = bout.do("skill_test", options=("lockpicking",), amount=2, dice=dice).events[0].data
    assert (data["degree"], data.get("options")) == (degree, options)
    assert ("hero" in bout.fight.acted) == (degree == "critical_failure")


@rule("d10_pool")
def test_the_d10_option_succeeds_on_seven_and_doubles_a_ten():
    bout = Shootout(rules={"pool_die": 10})
    rolled = bout.do("skill_test", options=("willpower",), dice=[10, 9, 7, 6, 2, 1]).rolls[0]
    assert (rolled.sides, rolled.total) == (10, 3)
    outcome = bout.do("shoot", "foe", options=("head",), dice=[*faces(8, 10, 7), 1, 10, 10, 10, 10])
    assert outcome.all("wounded")[0].data["location"] == "head"


@rule("dice_pool", "trainings_overlap")
def test_the_pool_is_trait_plus_one_training_plus_skill():
    bout = sheet(
        traits={"agility": 3},
        trainings={"firearms_training": 1, "police_training": 2},
        skills={"handguns": 4},
    )
    assert bout["hero"].pool("handguns") == 3 + 2 + 4
    platform = sheet(trainings={"rail_domain": 1, "physical_training": 2})
    assert platform.trial("skill_test", options=("jumping", "rail_domain", "physical_training")).dice == 2 + 2


@rule("imposed_domain")
def test_the_better_of_two_domains_counts_and_an_imposed_one_may_be_untrained():
    bout = sheet(trainings={"law_domain": 1, "technical_domain": 2}, skills={"mechanics": 3})
    assert bout.trial("skill_test", options=("law_domain", "technical_domain")).dice == 2 + 2
    assert bout.trial("skill_test", options=("mechanics", "rail_domain")).dice == 2 + 0 + 3


@rule("combat_trainings")
@pytest.mark.parametrize(
    ("training", "skill", "trait"),
    [
        ("unarmed_training", "brawling", "strength"),
        ("blades_training", "blades", "strength"),
        ("blades_training", "blades", "agility"),
        ("firearms_training", "handguns", "agility"),
        ("firearms_training", "shoulder_arms", "focus"),
        ("firearms_training", "shotguns", "focus"),
        ("police_training", "handguns", "agility"),
        ("police_training", "grenades", "agility"),
        ("military_training", "shoulder_arms", "strength"),
        ("military_training", "grenades", "strength"),
    ],
)
def test_each_combat_training_goes_with_its_trait(training, skill, trait):
    assert sheet(traits={trait: 4}, trainings={training: 1})["hero"].pool(skill) == 5


@rule("trainings", "languages", "domains", "other_domains")
@pytest.mark.parametrize(
    ("field", "trait"),
    [
        ("language_training", "reasoning"),
        ("roguery_training", "agility"),
        ("perception_domain", "focus"),
        ("computing_domain", "reasoning"),
        ("social_domain", "sociability"),
        ("industry_domain", "strength"),
    ],
)
def test_any_training_or_domain_can_be_tested_with_its_trait(field, trait):
    assert (len(TRAININGS), len(DOMAINS)) == (11, 26)
    assert sheet(traits={trait: 4}, trainings={field: 3}).trial("skill_test", options=(field,)).dice == 7


@rule("traits", "training_points", "skills", "perks", "marksman")
def test_a_sheet_is_priced_against_its_three_budgets():
    assert spent(
        traits={"strength": 1, "agility": 4, "reasoning": 3},
        trainings={"law_domain": 1, "medical_domain": 2, "police_training": 3},
        skills={"handguns": 4},
        perks={"quick_initiative": 2, "burst_fire": 1, "tactical_positioning": 1, "marksman": 1},
        favourites=["pistol"],
    ) == {"trait_points": (12, 8), "training_points": (15, 40), "experience": (20 + 10 + 30 + 5, 110)}


@rule("seniority_growth")
@pytest.mark.parametrize(("seniority", "cost"), [(9, 11), (10, 8), (20, 6)])
def test_ten_points_of_seniority_raise_a_trait_for_free(seniority, cost):
    assert spent(traits={"agility": 4}, seniority=seniority, seniority_spent=5)["trait_points"][0] == cost


def test_a_point_buy_sheet_is_audited_as_the_fight_opens_and_the_hero_passes():
    bout = Shootout(hero(point_buy=True), foe(point_buy=True, traits={"build": 4}))
    bout.fight.round = 0
    over = [(e.actor, e.data["budget"]) for e in bout.open_round([5, 5]).all("budget") if e.data["over"]]
    assert over == [("foe", "trait_points")]
    pools = [
        bout["hero"].pool(s)
        for s in (
            "handguns",
            "shoulder_arms",
            "blades",
            "grenades",
            "willpower",
            "resistance",
            "first_aid",
            "lockpicking",
        )
    ]
    assert pools == [8, 8, 8, 8, 6, 6, 6, 4]


@pytest.mark.parametrize(
    "fault", ["skills: {handgun: 2}", "traits: {agility: 5}", "perks: {lucky: 1}", "group: gang"]
)
def test_a_faulty_sheet_names_the_fighter(fault, tmp_path):
    path = tmp_path / "bad.yaml"
    path.write_text(
        f"system: dice-pool\nmap: '...'\nfighters:\n- {{id: a, at: A1}}\n- {{id: b, at: C1, {fault}}}"
    )
    with pytest.raises(GmError) as raised:
        load_scenario(path)
    assert raised.value.values["field"].startswith("fighters[2]")


@rule("opposed_tests")
@pytest.mark.parametrize(("mine", "wins"), [((9, 9), True), ((9,), False)])
def test_the_defender_sets_the_goal_and_loses_ties(mine, wins):
    outcome = Shootout().do(
        "skill_test", "foe", options=("intimidation",), dice=faces(4, 9, 9) + faces(4, *mine)
    )
    assert (outcome.rolls[0].base.label, outcome.rolls[1].against, outcome.success) == ("willpower", 2, wins)


def test_any_test_can_be_opposed_by_the_same_one():
    outcome = Shootout(hero(), ally(), foe()).do(
        "skill_test", "ally", options=("strength", "opposed"), dice=faces(8)
    )
    assert [rolled.base.label for rolled in outcome.rolls] == ["strength", "strength"]


@rule("vigilance")
def test_a_bare_test_uses_the_keenest_sense_and_finds_hidden_foes():
    bout = Shootout(hero(skills={"hearing": 3}), foe(), foe("M2", "lurker", hidden=True))
    outcome = bout.do("skill_test", dice=faces(5, 9))
    assert (outcome.rolls[0].base.label, bout["lurker"].hidden) == ("hearing", False)


@rule("spend_seniority")
def test_seniority_adds_successes_after_the_roll():
    bout = Shootout()
    spend = Intent(action="spend_seniority")
    outcome = bout.do("skill_test", options=("lockpicking",), amount=3, dice=faces(4, 9), choices=[spend])
    assert (outcome.success, shifts(outcome.rolls[0])) == (True, [(2, "successes", "spend_seniority")])
    assert bout["hero"].seniority_left == 1
    assert bout.refused("spend_seniority", amount=2).kind == "too_little_seniority"


def test_a_pool_keeps_one_die():
    assert Shootout(with_pool(3), foe()).trial("shoot", "foe", options=("hip", "unstable")).dice == 1


@rule("chase", "opposed_tests")
def test_the_pursuer_wins_ties_and_catches_up_on_the_third_win():
    bout = Shootout(hero(), foe(conditions=["fleeing"]))
    for wins in (1, 2, 0):
        outcome = bout.turn_of("hero").do("chase", "foe", dice=faces(4, 9, 9) + faces(4, 9, 9))
        assert (outcome.success, bout["foe"].lost) == (True, wins)
    assert bout.fight.metres(bout["hero"], bout["foe"]) == 1
    assert bout.turn_of("foe").refused("escape").kind == "cannot_escape"


def test_a_quarry_must_beat_the_pursuer_three_times_to_get_away():
    bout = Shootout().turn_of("foe")
    assert not bout.do("escape", dice=faces(4, 9) + faces(4, 9)).success
    for _ in range(3):
        bout.turn_of("foe").do("escape", dice=faces(4) + faces(4, 9))
    assert (bout["foe"].out, bout.fight.winner) == ("fled", "party")
    assert Shootout().refused("chase", "foe").kind == "not_fleeing"


@rule("sprinter")
@pytest.mark.parametrize(("perks", "fatigue"), [({}, 2), ({"sprinter": 1}, 1)])
def test_the_first_round_flat_out_costs_a_sprinter_one_rank(perks, fatigue):
    bout = Shootout(hero(perks=perks), foe())
    bout.do("escape", options=("flat_out",), dice=faces(4) + faces(6))
    assert bout["hero"].fatigue == fatigue
    assert bout.turn_of("hero").refused("escape", options=("flat_out",)).kind == "out_of_breath"


@rule("favourite_vehicle", "vehicle_sizes")
def test_a_favourite_vehicle_adds_a_die_and_its_size_is_shown():
    bout = Shootout(hero("saloon", "motorbike", favourites=["saloon"], conditions=["driving"]), foe())
    test = bout.trial("escape")
    assert (test.skill, test.dice) == ("driving", 5)
    assert [bout.system.item_status(item).data["size"] for item in bout["hero"].gear] == [5, 2]


@rule("driving_shooter")
@pytest.mark.parametrize(("perks", "gained"), [({}, 1), ({"driving_shooter": 1}, 0)])
def test_firing_at_the_wheel_loses_ground_without_the_perk(perks, gained):
    bout = Shootout(hero(perks=perks, conditions=["driving"]), foe(conditions=["fleeing"]))
    bout.do("shoot", "foe", dice=faces(6))
    assert bout["foe"].gained == gained


@rule("spend_seniority", "spend_adrenaline")
def test_a_players_character_starts_with_one_adrenaline_and_three_seniority():
    bout = sheet()
    assert [(bout[name].adrenaline, bout[name].seniority) for name in ("hero", "foe")] == [(1, 3), (0, 0)]
