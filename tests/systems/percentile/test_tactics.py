from gm_assistant.engine.beats import fight_out
from gm_assistant.engine.dice import DiceStream
from tests.kit import Bout
from tests.systems.percentile.stage import Skirmish, foe, gunner, hero

CRATE = {"id": "crate", "name": "crate", "at": "K7", "cover": "solid"}


def decision(*fighters, **fields):
    bout = Skirmish(*fighters, **fields).turn_of("foe")
    return bout.system.decide(bout.fight, bout["foe"])


def test_a_fighter_deals_with_its_situation_first():
    assert decision(hero(), foe(conditions=["prone"])).action == "stand"
    assert decision(hero(), foe("H5")).action == "charge"
    assert decision(hero(), foe("Z5")).action == "run"
    assert decision(hero(), foe("M5", gear=[{"kind": "pistol", "loaded": 0}])).action == "reload"
    assert decision(hero(), foe("M5", profile="gunner")).action == "brace"
    assert decision(hero(), foe(profile="sniper")).items == ("knife",)
    assert decision(hero(health=40), foe(profile="enforcer")).action == "stun"


def test_a_shooter_or_a_psyker_takes_cover_and_keeps_it():
    for profile in ("sniper", "psyker"):
        bout = Skirmish(gunner("pistol"), foe("M5", profile=profile), things=[CRATE])
        for _ in range(3):
            bout.turn_of("foe")
            while bout.fight.turn:
                action = bout.system.decide(bout.fight, bout["foe"])
                dice = {"standard_attack": [99], "focus_power": [1, 1]}.get(action.action, [])
                bout.run(bout.system.perform(bout.fight, bout["foe"], action), dice)
        assert bout.fight.grid.cover(bout["foe"].at, bout["hero"].at), profile


def test_tactics_use_the_range_of_the_system():
    profiles = [
        "hero",
        "trooper",
        "gunner",
        "duellist",
        "cultist",
        "mutant",
        "ganger",
        "enforcer",
        "psyker",
        "sniper",
    ]
    cast = [
        {"id": name, "profile": name, "at": f"{'CO'[n % 2]}{n + 2}", "side": ("party", "foes")[n % 2]}
        for n, name in enumerate(profiles)
    ]
    rules = set()
    for seed in range(25):
        bout = Bout("percentile", *cast, things=[CRATE])
        fight_out(bout.system, bout.fight, DiceStream(seed), lambda happened: rules.add(happened.rule))
    assert len(rules & bout.system.actions.keys()) >= 20, bout.system.actions.keys() - rules
