import argparse
import time

from evals import fit
from evals.fit.embedders import remembering_embedder
from evals.fit.fitting import stamp, why_stale


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m evals.fit", description=fit.__doc__)
    parser.add_argument("names", nargs="*", help=f"among {', '.join(fit.FITTINGS)}; all by default")
    parser.add_argument("--stale", action="store_true", help="skip those that are up to date")
    asked = parser.parse_args()
    if unknown := [name for name in asked.names if name not in fit.FITTINGS]:
        parser.error(f"nothing is named {', '.join(unknown)}")
    for name, fitting in fit.FITTINGS.items():
        if name not in (asked.names or fit.FITTINGS) or (asked.stale and not why_stale(name, fitting)):
            continue
        if missing := [path for path in fitting.needs if not path.exists()]:
            parser.exit(1, f"{name} cannot be fitted without {missing[0]}\n")
        start = time.process_time()
        with remembering_embedder():
            summary = fitting.fit()
        stamp(name, fitting)
        print(f"{name}: {summary} ({time.process_time() - start:.0f} s of CPU)", flush=True)


if __name__ == "__main__":
    main()
