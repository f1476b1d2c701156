"""Fuzzes the readers of dice, lines, scenarios, adventures, sheets and books. Exits with 1 on a failure.

python -m evals.fuzz [TARGET...] [--seed N] [--seconds S] [--case N] [--keep]
"""

import argparse
import itertools
import reprlib
import tempfile
import time
from collections import Counter
from pathlib import Path

from evals.fuzz.campaign import Failure, run
from evals.fuzz.targets import TARGETS


def _campaign(name: str, options: argparse.Namespace, home: Path) -> bool:
    end = time.monotonic() + options.seconds
    numbers = itertools.takewhile(lambda _: time.monotonic() < end, itertools.count())
    outcomes, kinds = Counter[str](), dict[str, list[Failure]]()
    chosen = numbers if options.case is None else [options.case]
    for case, failure in run(TARGETS[name], options.seed, chosen, home, options.patience):
        outcomes.update(case.outcomes, cases=1)
        if failure:
            kinds.setdefault(failure.kind, []).append(failure)
    print(f"{name}: {', '.join(f'{count} {what}' for what, count in sorted(outcomes.items()))}", flush=True)
    brief = reprlib.Repr()
    brief.maxstring = 200
    for kind, (first, *others) in kinds.items():
        print(f"  {kind} ({1 + len(others)}): {first.case.name}\n    {brief.repr(first.case.inputs[-1:])}")
        print(f"    {first.trace.strip().splitlines()[-1][:200]!a}")
        if options.case is not None:
            print(*map(brief.repr, first.case.inputs), first.trace, sep="\n")
    return not kinds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"among {', '.join(TARGETS)}")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=30, help="for each target")
    parser.add_argument("--patience", type=float, default=5, help="processor seconds for one input")
    parser.add_argument("--case", type=int, help="replay one case, and show its inputs and its traceback")
    parser.add_argument("--keep", action="store_true", help="leave the last case's files on the disk")
    options = parser.parse_args()
    if strange := set(options.targets) - TARGETS.keys():
        parser.error(f"unknown target: {', '.join(strange)}")
    with tempfile.TemporaryDirectory() as folder:
        home = Path(tempfile.mkdtemp(prefix="fuzz-") if options.keep else folder)
        passed = [_campaign(name, options, home) for name in options.targets or TARGETS]
    raise SystemExit(not all(passed))


if __name__ == "__main__":
    main()
