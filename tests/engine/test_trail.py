"""A line copies the fight a few times, however many fighters play in it."""

from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.checkpoint import Checkpoint
from gm_assistant.engine.intents import END_TURN, Intent
from gm_assistant.engine.runner import Runner
from gm_assistant.engine.state import Fight


def test_a_pause_after_many_beats_costs_two_snapshots_and_resumes_in_the_same_state(monkeypatch):
    drill = load_scenario("drill", "duel")
    hero, foe = drill.fighters
    # Nothing can hurt the allies, so the foe goes for the player.
    ally = foe | {"side": "party", "armour": dict.fromkeys(("trunk", "arm", "leg", "head", "throat"), 99)}
    allies = [ally | {"id": f"ally_{number}"} for number in range(8)]
    fighters = [hero, *allies, foe | {"health": 500, "armour": ally["armour"], "scores": {"initiative": 1}}]
    system, fight = drill.ruleset.system, drill.model_copy(update={"fighters": fighters}).fight()
    runner = Runner(system, Checkpoint(fight=fight.snapshot(), seed=1))
    runner.run_on()

    snapshot, taken = Fight.snapshot, []
    monkeypatch.setattr(Fight, "snapshot", lambda self: taken.append(self) or snapshot(self))
    runner.play([Intent(action=END_TURN)])
    assert runner.request.question.kind == "defend"
    assert sum(happened.kind == "turn" for happened in runner.events) > 5
    assert len(taken) == 2

    resumed = Runner(system, runner.checkpoint())
    assert (resumed.fight, resumed.rewound) == (runner.fight, False)
