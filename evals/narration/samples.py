"""Labelled narrations: by system, cases of a `step` and, in `fr` and `en`, entries of `label: prose`."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from evals.narration.steps import staged
from gm_assistant.content.ruleset import DRILL
from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.base import LANGS
from gm_assistant.engine.events import Event
from gm_assistant.narrate.wording import Wording
from gm_assistant.text.yaml_text import read_yaml

FOLDER = Path(__file__).parent
FAITHFUL = "faithful"


@dataclass(frozen=True)
class Sample:
    # `faithful`, or the way in which the prose was corrupted.
    label: str
    prose: str
    wording: Wording
    events: list[Event]
    # Who is "you".
    hero: str


def samples(path: Path) -> Iterator[Sample]:
    for system, cases in read_yaml(path).items():
        scenario = load_scenario(DRILL, system)
        for case in cases:
            try:
                fight, events, damage = staged(system, case["step"], case.get("hidden"))
            except LookupError as error:
                print(f"{path.name}: a case of {system} is skipped: {error}", file=sys.stderr)
                continue
            for lang in LANGS:
                wording = Wording(scenario.ruleset, fight, lang)
                for entry in case.get(lang, ()):
                    ((label, text),) = entry.items()
                    prose = text.replace("{damage}", str(damage)).replace("{wrong}", str(damage + 3))
                    yield Sample(label, prose, wording, events, fight.fighters[0].id)
