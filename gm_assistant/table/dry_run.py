"""Reads lines in a system's drill scene, each on its own, and plays none."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from gm_assistant.content.ruleset import DRILL
from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.base import Lang, Model
from gm_assistant.engine.intents import Intent
from gm_assistant.progress import Progress
from gm_assistant.saves.records import Setup
from gm_assistant.table.exchange import MAX_LINE, tidied
from gm_assistant.table.moment import Moment
from gm_assistant.table.offers import ways_to_complete
from gm_assistant.table.staff import Staff
from gm_assistant.table.steps import opening
from gm_assistant.understand.phrases.called_dice import split_dice
from gm_assistant.understand.phrases.exact import exact_command


class Guess(Model):
    kind: Literal["action", "question", "unclear"]
    actions: list[Intent] = Field(default_factory=list)
    # False where play would ask first.
    sure: bool = False
    understood: list[str] = Field(default_factory=list)
    absent: str | None = None


class DryRun:
    def __init__(
        self, system: str | None, lang: Lang, home: Path, model: str | None, progress: Progress
    ) -> None:
        setup = Setup(scenario=load_scenario(DRILL, system), lang=lang)
        self.moment = Moment(setup, opening(setup, seed=0)[0]).at_next_action()
        self.staff = Staff(self.moment.ruleset, home, model, progress)
        self.staff.check()

    def guess(self, line: str) -> Guess:
        moment, line = self.moment, tidied(line)
        if len(line) > MAX_LINE or not (line := split_dice(line)[0]):
            return Guess(kind="unclear")
        reading = exact_command(line, moment.situation) or self.staff.interpreter.read(line, moment.situation)
        if reading.kind != "action":
            return Guess(kind=reading.kind, sure=reading.sure and reading.kind == "question")
        versions = [reading.intents] if reading.absent else ways_to_complete(moment, reading)
        actions = [intent.plain() for intent in (versions[0] if len(versions) == 1 else reading.intents)]
        return Guess(
            kind="action",
            actions=actions,
            sure=reading.sure and len(versions) == 1,
            understood=[
                moment.wording.intent(intent, reading.actor or moment.speaker.id) for intent in actions
            ],
            absent=reading.absent,
        )
