"""Turns what a runner did into a step for the journal and a reply for the player."""

from gm_assistant.content.scenarios import Scenario, Setting
from gm_assistant.engine.checkpoint import Checkpoint
from gm_assistant.engine.events import Event
from gm_assistant.engine.runner import Runner
from gm_assistant.narrate.report import Passage, line_of, passages, rolls_of
from gm_assistant.narrate.templates import Narrator
from gm_assistant.narrate.wording import Wording
from gm_assistant.saves.records import Setup, Step
from gm_assistant.table.reply import Reply

PLAYER_SENTENCES = 3
OTHER_SENTENCES = 2


def opening(setup: Setup, seed: int) -> tuple[Step, Reply]:
    """The first step: the fight run on to the first decision that belongs to a person."""
    scenario = setup.scenario
    assert isinstance(scenario, Scenario), "a story has an opening of its own"
    start = Step(checkpoint=Checkpoint(fight=scenario.fight().snapshot(), seed=seed))
    runner = Runner(setup.scenario.ruleset.system, start.checkpoint)
    runner.run_on()
    return record(setup, start, runner, "", None)


def record(setup: Setup, before: Step, runner: Runner, line: str, speaker: str | None) -> tuple[Step, Reply]:
    fight, wording = runner.fight, Wording(setup.scenario.ruleset, runner.fight, setup.lang)
    step = Step(
        line=line,
        speaker=speaker,
        intents=[intent.plain() for intent in runner.understood],
        events=runner.events,
        checkpoint=runner.checkpoint(),
        story=before.story,
        told=dict(before.told),
        last_intents=dict(before.last_intents),
        last_targets=dict(before.last_targets),
    )
    if speaker:
        _remember(step, speaker, runner)
    narrator = Narrator(wording, runner.dice.seed, step.told, setup.scenario.tone)
    told = []
    for events in passages(runner.events):
        opener = fight.find(events[0].actor) if events[0].kind == "turn" else None
        prose = narrator.tell(events, OTHER_SENTENCES if opener else PLAYER_SENTENCES)
        prose = " ".join(
            filter(None, [prose, *(_scenario_text(setup.scenario, e, narrator) for e in events)])
        )
        told.append(Passage(lines=[line_of(wording, happened) for happened in events], narration=prose))
    prose = " ".join(passage.narration for passage in told if passage.narration)
    step.narration = prose or " ".join(line.text for passage in told for line in passage.lines)
    understood = [wording.intent(intent, speaker) for intent in step.intents]
    reply = Reply(
        status="resolved",
        narration=step.narration or ", ".join(understood),
        understood=understood,
        actions=step.intents,
        passages=told,
        rolls=rolls_of(runner.events),
    )
    return step, reply


def _remember(step: Step, speaker: str, runner: Runner) -> None:
    actions, fight = runner.system.actions, runner.fight
    declared = [i for i in step.intents if i.action in actions and not actions[i.action].reaction]
    if deeds := [intent for intent in declared if intent.action != "end_turn"]:
        step.last_intents[speaker] = deeds
    for intent in step.intents:
        if (target := fight.find(intent.target)) and target.side != fight[speaker].side:
            step.last_targets[speaker] = target.id


def _scenario_text(scenario: Setting, happened: Event, narrator: Narrator) -> str:
    lang = narrator.wording.lang
    if happened.kind == "round" and happened.data["round"] != 1:
        return narrator.once([text[lang] for text in scenario.ambience])
    return ending(scenario, happened, narrator.wording)


def ending(scenario: Setting, happened: Event, wording: Wording) -> str:
    if not isinstance(scenario, Scenario):
        return ""
    endings = {
        "won_by_party": scenario.victory,
        "won_by_foes": scenario.defeat,
        "won_by_draw": scenario.defeat,
    }
    text = endings.get(happened.kind)
    return text[wording.lang] if text else ""
