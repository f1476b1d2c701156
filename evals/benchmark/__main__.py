"""Speed and memory with no language model, against their targets: python -m evals.benchmark"""

import argparse
import compileall
import os
import platform
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import gm_assistant
from evals.benchmark.parts import PARTS, measure, search_models


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    chosen, missed = parser.parse_args().only, 0
    # As pip does for an install, and did for the yardstick's packages.
    compileall.compile_dir(Path(gm_assistant.__file__).parent, quiet=1)
    print(f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}")
    # A process for each part: a child's peak memory starts from its parent's.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        print(fresh.submit(search_models).result())
        for figures in fresh.map(measure, chosen):
            print(*figures, sep="\n", flush=True)
            missed += sum(figure.missed for figure in figures)
    raise SystemExit(f"{missed} missed" if missed else 0)


if __name__ == "__main__":
    main()
