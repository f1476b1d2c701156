"""A game master steps in while a defence is awaited, or between simultaneous blows."""

import pytest

from gm_assistant.engine.corrections import AddFighter, Dismiss, SetHealth, SetOrder, TakeItem
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.runner import Runner
from tests.systems.duel.stage import Ring, foe, hero, twins


def kinds(runner):
    return [happened.kind for happened in runner.events]


def test_an_attacker_removed_before_the_roll_strikes_nobody():
    runner = Ring(hero(), foe(), foe("other", control="player"), first="foe").runner()
    runner = Runner(runner.system, runner.checkpoint())
    runner.correct([Dismiss(fighter="foe", why="fled")])
    assert (kinds(runner)[1], runner.fight["hero"].health, runner.fight["hero"].conditions) == (
        "blow_void",
        20,
        {},
    )


def test_a_defender_disarmed_at_the_prompt_rolls_no_parry():
    ring = Ring().start("foe")
    procedure = ring.system.perform(ring.fight, ring["foe"], ring.action("attack", "hero"))
    next(procedure), next(procedure)
    for item in ("sword", "shield"):
        TakeItem(fighter="hero", item=item).apply(ring.system, ring.fight)
    assert procedure.send(Intent(action="parry")).kind == "chooses_parry"
    ring.run(procedure, [10, 4])
    assert ring["hero"].health == 14


@pytest.mark.rule("group_fights")
def test_a_newcomer_acts_last_then_rolls_initiative_like_anyone():
    ring = Ring().start()
    AddFighter(sheet={"id": "late", "name": "Late", "health": 9}).apply(ring.system, ring.fight)
    ring.wait_out_the_round()
    assert ring.fight.acted == ["hero", "foe", "late"]
    ring.tick([90, 90, 1])
    assert ring.fight.turn == "late"


def test_a_blow_in_suspense_still_lands_when_the_order_is_changed():
    ring = Ring(*twins(health=4))
    ring.tick([30, 30])
    ring.attack("foe", "take_hit", 10, 2)
    ring.tick()
    SetOrder(fighters=["foe"]).apply(ring.system, ring.fight)
    ring.attack("hero", "take_hit", 10, 2)
    ring.tick()
    assert ring.fight.winner == "draw"


def test_a_fighter_slain_by_the_throat_can_be_brought_back():
    ring = Ring(hero(), foe(), foe("other")).start()
    ring.attack("foe", "take_hit", 1, 1, zone="throat")
    SetHealth(fighter="foe", health=5).apply(ring.system, ring.fight)
    ring.tick()
    assert ring.fight.turn == "foe"
