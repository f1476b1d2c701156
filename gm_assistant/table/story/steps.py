"""Turns what a sitting did into a step and a reply, running on into any fight that it has started."""

from gm_assistant.content.adventures.encounters import HERO
from gm_assistant.content.adventures.format import Adventure
from gm_assistant.engine.checkpoint import Checkpoint
from gm_assistant.engine.runner import Runner
from gm_assistant.engine.state import AnyFighter
from gm_assistant.narrate.report import Line, rolls_of
from gm_assistant.saves.records import Setup, Step
from gm_assistant.saves.story import Story
from gm_assistant.story.fights import close_fight, open_fight
from gm_assistant.story.outcomes import Teller
from gm_assistant.story.sitting import Sitting
from gm_assistant.table import steps
from gm_assistant.table.reply import Reply
from gm_assistant.text.messages import message


def sitting_at(setup: Setup, step: Step, faces: list[int] | None = None) -> Sitting:
    assert isinstance(setup.scenario, Adventure) and step.story, "only a story has sittings"
    return Sitting(setup.scenario, step.story, step.checkpoint, setup.lang, faces or ())


def opening(setup: Setup, seed: int) -> tuple[Step, Reply]:
    adventure = setup.scenario
    assert isinstance(adventure, Adventure), "a lone fight has an opening of its own"
    system = adventure.ruleset.system
    party = system.fight_model(fighters=[_hero(setup, adventure)])
    start = Step(checkpoint=Checkpoint(fight=party.snapshot(), seed=seed), story=Story())
    sitting = sitting_at(setup, start)
    if adventure.scenes:
        Teller(sitting).enter(adventure.scenes[0])
    else:
        sitting.report(Line(kind="welcome", text=message("open.welcome", setup.lang)))
    return closed(setup, start, sitting, "")


def _hero(setup: Setup, adventure: Adventure) -> AnyFighter:
    if setup.character is None:
        # With no engine, this one only holds the player's seat.
        seat = {"id": HERO, "name": "", "side": "party", "control": "player", "health": 1}
        return adventure.armoury.fighter(seat)
    hero = setup.character.fighter()
    cast = (entry.get("id") for encounter in adventure.encounters for entry in encounter.fighters)
    if hero.id in (*adventure.parts, *cast):
        hero.id = HERO
    return hero


def after_fight(setup: Setup, step: Step, reply: Reply) -> tuple[Step, Reply]:
    """The step that ended a fight, carried on to the story's next decision."""
    sitting = sitting_at(setup, step)
    sitting.passages, sitting.events = list(reply.passages), list(step.events)
    close_fight(sitting)
    ended, told = closed(setup, step, sitting, step.line)
    own = {field: getattr(step, field) for field in ("speaker", "intents", "corrections", "lesson")}
    said = {field: getattr(reply, field) for field in ("understood", "actions", "accepted")}
    return ended.model_copy(update=own), told.model_copy(update=said)


def closed(setup: Setup, before: Step, sitting: Sitting, line: str) -> tuple[Step, Reply]:
    step = Step(line=line, checkpoint=before.checkpoint, told=before.told)
    while True:
        Teller(sitting).meet()
        fight = open_fight(sitting)
        if fight is None:
            Teller(sitting).meet()
            step.checkpoint = sitting.checkpoint()
            break
        runner = Runner(sitting.system, sitting.checkpoint(fight))
        runner.run_on()
        step, fought = steps.record(setup, step, runner, line, None)
        sitting.passages += fought.passages
        sitting.events += step.events
        if not runner.fight.winner:
            break
        sitting.party, sitting.dice = runner.fight, runner.dice
        close_fight(sitting)
    prose = "\n".join(passage.narration for passage in sitting.passages if passage.narration)
    step.narration = prose or " ".join(one.text for passage in sitting.passages for one in passage.lines)
    step.story, step.events, step.notes = sitting.story, sitting.events, sitting.notes
    rolls = rolls_of(sitting.events)
    return step, Reply(status="resolved", narration=step.narration, passages=sitting.passages, rolls=rolls)
