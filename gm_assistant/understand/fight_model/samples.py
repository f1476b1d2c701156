"""A few lines with known readings, to tell a capable model from a weak one."""

from collections.abc import Iterator
from pathlib import Path

from gm_assistant.content.ruleset import DRILL
from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.base import Lang, Model
from gm_assistant.game.situation import Situation
from gm_assistant.models.calls import OUTAGES
from gm_assistant.models.chat import ChatModel, ModelFailure
from gm_assistant.progress import Progress
from gm_assistant.settings import shipped
from gm_assistant.text.yaml_text import read_yaml
from gm_assistant.understand.readers import Readers
from gm_assistant.understand.reading import Reading


class Sample(Model):
    lang: Lang
    text: str
    kind: str = "action"
    actions: tuple[str, ...] = ()
    target: str | None = None

    def is_read_by(self, reading: Reading) -> bool:
        if self.kind != "action" or reading.kind != "action":
            return self.kind == reading.kind
        actions = tuple(intent.action for intent in reading.intents)
        targets = {intent.target for intent in reading.intents}
        return actions == self.actions and not reading.absent and (not self.target or self.target in targets)


class Samples(Model):
    system: str
    lines: list[Sample]


def load_samples() -> Samples:
    return Samples.model_validate(read_yaml(shipped("knowledge") / "common" / "doctor.yaml"))


def try_samples(model: ChatModel, home: Path, progress: Progress) -> Iterator[bool]:
    """Whether the model alone reads each line right. Raises `ModelFailure` if its server fails."""
    samples = load_samples()
    scenario = load_scenario(DRILL, samples.system)
    ruleset, fight = scenario.ruleset, scenario.fight()
    readers = Readers(ruleset, home, "none", progress)
    for sample in samples.lines:
        situation = Situation(ruleset, fight, fight.fighters[0], sample.lang)
        try:
            yield sample.is_read_by(readers.consult(model, sample.text, situation))
        except ModelFailure as failure:
            if failure.cause in OUTAGES:
                raise
            yield False
