"""How often a like stunt finds its precedent, and an unlike one does not.

Run from the project's root: python -m evals.precedents [FILE...] [--misses]
Each line of a file is {system, first, second, like}. In the drill, the first stunt is kept as the only
precedent, and the second looks for it.
"""

import argparse
import json
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.base import Text
from gm_assistant.game.situation import Situation
from gm_assistant.progress import SILENT
from gm_assistant.table.opening_scene import OpeningScene
from gm_assistant.understand.stunts import StuntReader
from gm_assistant.understand.stunts.precedents import Precedents


@cache
def drill(system: str, home: Path) -> Situation:
    return OpeningScene(load_scenario("drill", system), "en", home, "none", SILENT).game.situation


def is_found(system: str, first: str, second: str, home: Path) -> bool:
    situation = drill(system, home)
    reader, precedents = StuntReader(situation.ruleset), Precedents(home, situation.ruleset)
    kept = precedents.keep(first, situation, reader.draft(first, situation), Text(fr="", en=""), None)
    found = precedents.find(second, situation, reader.draft(second, situation))
    precedents.delete(kept.id)
    return found is not None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    shipped = sorted(Path(__file__).with_name("precedent_pairs").glob("*.jsonl"))
    parser.add_argument("files", nargs="*", type=Path, default=shipped)
    parser.add_argument("--misses", action="store_true", help="print each pair that is judged wrongly")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        for path in options.files:
            pairs: Counter[bool] = Counter()
            found: Counter[bool] = Counter()
            for pair in map(json.loads, filter(str.strip, path.read_text(encoding="utf-8").splitlines())):
                cited = is_found(pair["system"], pair["first"], pair["second"], Path(home))
                pairs[pair["like"]] += 1
                found[pair["like"]] += cited
                if options.misses and cited != pair["like"]:
                    print(f"  {'lost' if pair['like'] else 'cited'}: {pair['first']} | {pair['second']}")
            like, unlike = (f"{found[kind]}/{pairs[kind]}" for kind in (True, False))
            print(f"{path.name}: like found {like}, unlike cited {unlike}")


if __name__ == "__main__":
    main()
