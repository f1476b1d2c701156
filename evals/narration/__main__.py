"""Scores the fact check on true and corrupted narrations: python -m evals.narration [held-out] [--misses]"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from evals.narration.steps import staged
from gm_assistant.content.ruleset import DRILL
from gm_assistant.content.scenarios import load_scenario
from gm_assistant.language.yaml_text import read_yaml
from gm_assistant.narrate.fact_check import Fault, check_prose
from gm_assistant.narrate.wording import Wording

FOLDER = Path(__file__).parent
FAITHFUL = "faithful"


@dataclass(frozen=True)
class Verdict:
    system: str
    lang: str
    style: str
    # `faithful`, or the way in which the prose was corrupted.
    label: str
    prose: str
    fault: Fault | None

    @property
    def wrong(self) -> bool:
        return (self.label == FAITHFUL) != (self.fault is None)


def verdicts(name: str) -> Iterator[Verdict]:
    for system, cases in read_yaml(FOLDER / f"{name}.yaml").items():
        scenario = load_scenario(DRILL, system)
        for case in cases:
            fight, events, damage = staged(system, case["step"], case.get("hidden"))
            for lang in ("fr", "en"):
                wording = Wording(scenario.ruleset, fight, lang)
                setting = " ".join(text[lang] for text in (scenario.title, scenario.intro) if text)
                for entry in case.get(lang, ()):
                    ((label, text),) = entry.items()
                    prose = text.format(damage=damage, wrong=damage + 3)
                    yield Verdict(
                        system,
                        lang,
                        case.get("style", "mixed"),
                        label,
                        prose,
                        check_prose(prose, wording, events, setting),
                    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "set", nargs="?", default="held-out", choices=sorted(p.stem for p in FOLDER.glob("*.yaml"))
    )
    parser.add_argument("--misses", action="store_true", help="print each narration that was misjudged")
    options = parser.parse_args()
    groups: dict[str, list[Verdict]] = defaultdict(list)
    for verdict in verdicts(options.set):
        for group in (
            "all",
            f"lang {verdict.lang}",
            f"style {verdict.style}",
            f"system {verdict.system}",
            f"wrong {verdict.label}",
        ):
            groups[group].append(verdict)
        if options.misses and verdict.wrong:
            print(f"[{verdict.label}; {verdict.fault}] {verdict.prose}")
    groups.pop(f"wrong {FAITHFUL}")
    print(f"{'':22}{'corrupted, caught':>20}{'true, rejected':>20}")
    for group, judged in sorted(groups.items()):
        cells = []
        for faithful in (False, True):
            rejected = [v.fault is not None for v in judged if (v.label == FAITHFUL) == faithful]
            cells.append(
                f"{sum(rejected)}/{len(rejected)} {sum(rejected) / len(rejected):4.0%}" if rejected else ""
            )
        print(f"{group:22}{cells[0]:>20}{cells[1]:>20}")


if __name__ == "__main__":
    main()
