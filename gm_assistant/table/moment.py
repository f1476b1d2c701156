"""A game as it stands after one step: what a line is read against, and played from."""

from functools import cached_property

from gm_assistant.content.adventures.format import Adventure
from gm_assistant.engine.requests import Choice
from gm_assistant.engine.runner import Runner
from gm_assistant.engine.state import AnyFighter
from gm_assistant.game.situation import Situation
from gm_assistant.narrate.wording import Wording
from gm_assistant.saves.notebook import Notebook
from gm_assistant.saves.records import Setup, Step
from gm_assistant.story.wishes import suggestions
from gm_assistant.story.world import World
from gm_assistant.table.open_play.scene import furnish
from gm_assistant.table.scene import Scene, Waiting, scene_of
from gm_assistant.table.story.scene import story_view
from gm_assistant.text.folding import printable
from gm_assistant.text.messages import message


class Moment:
    def __init__(self, setup: Setup, step: Step, notebook: Notebook | None = None) -> None:
        self._notebook = notebook
        self.setup, self.step, self.lang = setup, step, setup.lang
        self.scenario = setup.scenario
        self.ruleset = self.scenario.ruleset
        self.system = self.ruleset.system
        # Read afresh, so that a house rule counts from the next line on.
        self._rules = self.system.rules_model.model_validate(self.scenario.rules)
        # For looking only: lines are played on a runner of their own, which a refusal may spoil.
        self.runner = self.fresh_runner()
        self.fight = self.runner.fight
        self.wording = Wording(self.ruleset, self.fight, self.lang)

    def fresh_runner(self) -> Runner:
        return Runner(self.system, self.step.checkpoint, self._rules)

    def at_next_action(self) -> "Moment":
        """This moment; or, at a prompt that acting would skip, a rehearsal of the turn that follows it.

        The rehearsal has dice of its own, so it gives nothing away.
        """
        if self.choice is None or self.choice.implied is None:
            return self
        runner = Runner(self.system, self.step.checkpoint.model_copy(update={"seed": 0}), self._rules)
        runner.play([self.choice.implied])
        return Moment(self.setup, self.step.model_copy(update={"checkpoint": runner.checkpoint()}))

    @property
    def at_peace(self) -> bool:
        """Whether it is a story, between fights."""
        return self.step.story is not None and self.step.story.encounter is None

    @property
    def is_open(self) -> bool:
        """Whether it is open play, with or without an engine."""
        return isinstance(self.scenario, Adventure) and not self.scenario.scenes

    @property
    def has_engine(self) -> bool:
        return self.system.career is not None

    @property
    def books(self) -> list[str]:
        return list(dict.fromkeys([*self.setup.books, *(self.step.story.books if self.step.story else ())]))

    @property
    def world(self) -> World | None:
        story, adventure = self.step.story, self.scenario
        return World(adventure, story, self.fight) if story and isinstance(adventure, Adventure) else None

    @property
    def speaker(self) -> AnyFighter:
        """Whoever the table waits for; once the fight is over, the first fighter."""
        speaker: AnyFighter = self.runner.waiting_for or self.fight.fighters[0]
        return speaker

    @property
    def choice(self) -> Choice | None:
        return self.runner.request if isinstance(self.runner.request, Choice) else None

    @property
    def on_turn(self) -> bool:
        """Whether the speaker may declare an action."""
        return self.runner.waiting_for is not None and self.runner.request is None

    @cached_property
    def situation(self) -> Situation:
        speaker = self.speaker
        last_intents = tuple(self.step.last_intents.get(speaker.id, ()))
        last_target = self.step.last_targets.get(speaker.id)
        return Situation(self.ruleset, self.fight, speaker, self.lang, self.choice, last_intents, last_target)

    @cached_property
    def scene(self) -> Scene:
        scene, world = scene_of(self.scenario, self.runner, self.wording), self.world
        if world is None:
            return scene
        scene.story = story_view(world, self.lang)
        if not world.adventure.scenes:
            furnish(scene, world, self._notebook)
        elif self.at_peace and not world.story.over:
            listed = list(suggestions(world, self.lang))
            options, labels = [one.id for one in listed], [one.label for one in listed]
            scene.over, scene.waiting_for = (
                False,
                Waiting(fighter=world.hero.id, options=options, choices=labels),
            )
        return scene

    def say(self, key: str, /, **values: object) -> str:
        return printable(message(f"table.{key}", self.lang, **values))
