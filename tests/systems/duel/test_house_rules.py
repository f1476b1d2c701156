"""Each switch, off its default."""

from tests.systems.duel.stage import Ring, foe, hero


def test_initiative_may_be_rolled_once_even_when_switched_in_mid_fight():
    ring = Ring()
    ring.tick([60, 10])
    ring.fight.rules.reroll_initiative = False
    ring.wait_out_the_round()
    ring["hero"].conditions["quickened"] = 2
    assert [kept.data["margin"] for kept in ring.tick().all("initiative_kept")] == [25, 40]
    assert ring.fight.turn == "foe"


def test_a_parry_may_stop_the_whole_blow_and_the_odds_follow():
    ring = Ring(hero(scores={"strength": 30}), foe(health=99), rules={"parry_stops_all": True}).start()
    odds = ring.system.odds(ring.fight, ring["hero"], ring.action("attack", "foe"))
    assert odds.after_reaction == odds.success * 55 / 100
    assert ring.attack("foe", "parry", 10, 8, 10).success is False
    assert ring["foe"].health == 99


def test_a_wasted_defence_may_go_unrolled():
    ring = Ring(rules={"roll_wasted_defence": False}).start()
    assert len(ring.attack("foe", "parry", 99).rolls) == 1


def test_a_defender_who_is_told_the_zone_defends_accordingly():
    chosen = []
    for zone in ("trunk", "throat"):
        plated = foe(armour={"trunk": 20})
        outcome = Ring(hero(), plated, rules={"zone_announced": True, "roll_wasted_defence": False}).start()
        kinds = outcome.attack("foe", None, 99, zone=zone).kinds
        assert kinds[1] == "announces_zone"
        chosen.append(kinds[2])
    assert chosen[0] == "chooses_take_hit" != chosen[1]


def test_the_throat_the_head_and_the_opening_have_the_table_s_figures():
    rules = {"throat_lethal_loss": 6, "head_factor": 3, "opening_bonus": 5}
    for zone, health in (("throat", 12), ("head", 4)):
        ring = Ring(rules=rules).start()
        ring.attack("foe", "take_hit", 2, 1, zone=zone)
        assert ring["foe"].health == health
    ring = Ring(hero(conditions=["opening"]), foe(), rules=rules).start()
    assert ring.attack("foe", "take_hit", 99).rolls[0].against == 60
