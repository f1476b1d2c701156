"""Scores the fact check on true and corrupted narrations: python -m evals.narration FILE... [--misses]"""

import argparse
from collections import defaultdict
from pathlib import Path

from evals.narration.samples import FAITHFUL, FOLDER, samples
from gm_assistant.errors import GmError
from gm_assistant.narrate.fact_check import check_prose


def _share(rejected: list[bool]) -> str:
    return f"{sum(rejected)}/{len(rejected)} {sum(rejected) / len(rejected):4.0%}" if rejected else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="paths, or the names of sets of this folder")
    parser.add_argument("--misses", action="store_true", help="print each narration that was misjudged")
    options = parser.parse_args()
    paths = (path if path.exists() or path.suffix else FOLDER / f"{path}.yaml" for path in options.files)
    try:
        labelled = [sample for path in paths for sample in samples(path)]
    except (OSError, GmError) as error:
        parser.error(str(error))
    groups: dict[str, dict[bool, list[bool]]] = defaultdict(lambda: {False: [], True: []})
    for sample in labelled:
        fault = check_prose(sample.prose, sample.wording, sample.events, sample.hero)
        faithful, wording = sample.label == FAITHFUL, sample.wording
        names = ["all", f"lang {wording.lang}", f"system {wording.ruleset.id}"]
        for name in names if faithful else (*names, f"wrong {sample.label}"):
            groups[name][faithful].append(fault is not None)
        if options.misses and faithful != (fault is None):
            print(f"[{sample.label}; {fault}] {sample.prose}")
    print(f"{'':22}{'corrupted, caught':>20}{'true, rejected':>20}")
    for name, rejected in sorted(groups.items()):
        print(f"{name:22}{_share(rejected[False]):>20}{_share(rejected[True]):>20}")


if __name__ == "__main__":
    main()
