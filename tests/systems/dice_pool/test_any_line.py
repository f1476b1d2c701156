"""Lines with any mix of slots and options, legal or not: each is played or refused, and can be worded."""

import random

import pytest

from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.checkpoint import Checkpoint
from gm_assistant.engine.corrections import Dismiss, SetCondition, SetHealth, TakeItem
from gm_assistant.engine.events import Refusal
from gm_assistant.engine.intents import Intent, Place
from gm_assistant.engine.requests import Choice, Roll
from gm_assistant.engine.runner import Runner
from tests.kit import read_aloud

STEPS = 60


def any_intent(chance, system, fight, actor):
    model = chance.choice(system.action_models)
    names = [
        *(f.id for f in fight.known()),
        *(thing.id for thing in fight.grid.things),
        "H6",
        "A1",
        "ZZ99",
        None,
    ]
    place = Place(
        relation=chance.choice(["near", "behind", "away", "cover", "east"]), of=chance.choice(names)
    )
    slots = {
        "target": chance.choice(fight.known()).id,
        "others": (chance.choice(fight.known()).id,),
        "items": tuple(
            item.id for item in chance.sample(actor.gear, min(len(actor.gear), chance.randint(1, 2)))
        ),
        "place": place,
        "amount": chance.choice([-1, 0, 1, 2, 3, 7, 999]),
    }
    filled = {
        slot: value
        for slot, value in slots.items()
        if slot in ("target", *model.takes) and chance.random() < 0.35
    }
    options = [option for option in model.accepts if chance.random() < min(0.3, 1.5 / len(model.accepts))]
    return Intent(action=model.id(), options=tuple(options), **filled)


def any_correction(chance, system, fight):
    fighter = chance.choice(fight.fighters)
    return chance.choice(
        [
            SetHealth(fighter=fighter.id, health=chance.choice([0, 3, 26, 110])),
            SetCondition(fighter=fighter.id, condition=chance.choice(list(system.conditions))),
            TakeItem(fighter=fighter.id, item=chance.choice([*fighter.holding, "grenade"])),
            Dismiss(fighter=fighter.id, why="removed"),
        ]
    )


@pytest.mark.parametrize("seed", range(6))
def test_any_line_is_played_or_refused(seed):
    chance = random.Random(seed)
    scenario = load_scenario(("drill", "night-freight")[seed % 2], "dice-pool")
    system, fight = scenario.ruleset.system, scenario.fight()
    for fighter in chance.sample(fight.fighters, 3):
        fighter.control = "player"
    runner = Runner(system, Checkpoint(fight=fight.snapshot(), seed=seed))
    runner.habits.ask_routine_choices = runner.habits.ask_rolls = seed % 3 == 0
    runner.run_on()
    played = 0
    for _ in range(STEPS):
        saved = runner.checkpoint()
        runner = Runner(system, saved)
        fight, request = runner.fight, runner.request
        assert not runner.rewound
        if fight.winner:
            break
        try:
            if chance.random() < 0.06:
                runner.correct([any_correction(chance, system, fight)])
            elif isinstance(request, Roll):
                runner.play([Intent(action="roll")])
            elif isinstance(request, Choice):
                read_aloud(scenario.ruleset, fight, [request.question])
                runner.play([chance.choice(request.options)])
            else:
                runner.play(
                    [
                        any_intent(chance, system, fight, runner.waiting_for)
                        for _ in range(chance.randint(1, 2))
                    ]
                )
        except Refusal as refusal:
            read_aloud(scenario.ruleset, fight, [refusal.reason])
            runner = Runner(system, saved)
            continue
        played += 1
        notes = [note for fighter in fight.known() for note in system.status(fight, fighter)]
        notes += [
            note for fighter in fight.fighters for item in fighter.gear if (note := system.item_status(item))
        ]
        read_aloud(scenario.ruleset, fight, runner.events + notes)
    assert played
