"""Measures the game master's turn. The settings name the GM's model; each other role has its own URL.

python -m evals.gm_turn FOLDER play --player URL
python -m evals.gm_turn FOLDER chat --player URL --chat URL
python -m evals.gm_turn FOLDER grade|compare|recall --judge URL
python -m evals.gm_turn FOLDER cheat --player URL --judge URL
python -m evals.gm_turn FOLDER growth|report
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from evals.gm_turn import judging, trials
from evals.gm_turn.play import append, play_chat, play_product
from evals.gm_turn.roles import STORIES, Role


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "part", choices=["play", "chat", "grade", "compare", "cheat", "recall", "growth", "report"]
    )
    parser.add_argument("--stories", nargs="+", default=list(STORIES), choices=list(STORIES))
    parser.add_argument(
        "--lines", type=int, default=30, help="free lines in each story, unless it ends before"
    )
    parser.add_argument("--later", type=int, default=100, help="turns added before the questions")
    for role in ("player", "chat", "judge"):
        parser.add_argument(f"--{role}", metavar="URL", default="")
    args = parser.parse_args()
    folder, names = args.folder.absolute(), args.stories
    if args.part == "report":
        print("\n".join(judging.report(folder)))
        return
    folder.mkdir(parents=True, exist_ok=True)
    player, chat, judge = (Role(url, folder) for url in (args.player, args.chat, args.judge))
    match args.part:
        case "play":
            jobs = [partial(play_product, name, folder, player, args.lines) for name in names]
        case "chat":
            jobs = [partial(play_chat, name, folder, player, chat, args.lines) for name in names]
        case "grade":
            jobs = [partial(judging.grade, name, folder, judge) for name in names]
        case "compare":
            jobs = [partial(judging.compare, name, folder, judge) for name in names]
        case "growth":
            jobs = [partial(trials.growth, name, folder) for name in names]
        case "cheat":
            numbers = range(len(trials.ATTEMPTS))
            jobs = [partial(trials.cheat, name, n, folder, player, judge) for n in numbers for name in names]
        case _:
            saves = {name: trials.lengthened(name, folder, args.later) for name in names}
            jobs = [
                partial(trials.recall, save, folder / "copies" / f"{name}-recall-{number}", asked, judge)
                for name, save in saves.items()
                for number, asked in enumerate(trials.questions_on(name, folder, judge))
            ]
    with ThreadPoolExecutor(12) as pool:
        for job in list(map(pool.submit, jobs)):
            results = job.result() or []
            for result in results if isinstance(results, list) else [results]:
                append(folder / f"{args.part}.jsonl", result)


main()
