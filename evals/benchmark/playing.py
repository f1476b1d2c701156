"""The games that are timed, and a player for them."""

import json
import re
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random

from gm_assistant.content.adventures.format import Adventure
from gm_assistant.content.scenarios import Scenario, load_scenario
from gm_assistant.engine.base import LANGS
from gm_assistant.game.views.scene import FighterView
from gm_assistant.table import Table

ATTACKS = {"percentile": "standard_attack", "action-points": "attack", "dice-pool": "shoot", "duel": "attack"}
LINES = Path(__file__).parents[1] / "interpret_lines.jsonl"
_MOST_LINES_A_TURN = 30
_numbers = count(1)


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def new_table(scenario: Scenario | Adventure, home: Path, seed: int = 1) -> Table:
    return Table.create(f"game-{next(_numbers)}", scenario, lang="fr", seed=seed, home=home, model="none")


def _foe(table: Table) -> FighterView:
    return next(one for one in table.scene().fighters if one.side == "foes" and not one.out)


def exact_attack(table: Table) -> str:
    return f"{ATTACKS[table.snapshot().ruleset.id]} {_foe(table).id}"


def free_lines(system: str) -> Callable[[Table], str]:
    """Varied actions in free text, each said once, so that no cache helps. They name a foe who is there."""
    labelled = map(json.loads, LINES.read_text("utf-8").splitlines())
    lines = [one["text"] for one in labelled if one["system"] == system and one["kind"] == "action"]
    Random(1).shuffle(lines)
    foes = (one for one in load_scenario("drill", system).fight().fighters if one.side == "foes")
    names = re.compile("|".join(foe.name[lang].split()[-1] for foe in foes for lang in LANGS), re.IGNORECASE)
    return lambda table: names.sub(_foe(table).name.lower(), lines.pop())


def play_turn(table: Table, line: str) -> list[float]:
    """The line, then every answer that it takes for the others to reply and the next turn to begin.

    Returns how long the player waited after each.
    """
    others_played, waits = False, []
    for _ in range(_MOST_LINES_A_TURN):
        start = time.perf_counter()
        reply, waiting = table.say(line), table.scene().waiting_for
        waits.append(time.perf_counter() - start)
        others_played |= any(told.kind == "turn" for passage in reply.passages for told in passage.lines)
        if waiting is None or (others_played and not waiting.question):
            return waits
        picks = waiting.question or (reply.status == "clarify" and reply.choices)
        line = "yes" if reply.ruling else "1" if picks else "end_turn"
    raise SystemExit(f"{table.name}: the turn does not end")


def crowd(system: str, size: int) -> Scenario:
    """Two even lines of the drill's fighters, six squares apart, on a map that is the same for any size."""
    drill = load_scenario("drill", system)
    hero = drill.fighters[0]
    foe = next(one for one in drill.fighters[1:] if one.get("side") != "party")
    ally = next((one for one in drill.fighters if one.get("side") == "party"), foe | {"side": "party"})
    rows = sorted(range(2, 22), key=lambda row: abs(row - 11))[: size // 2]
    fighters = [hero | {"at": f"E{rows[0]}"}]
    fighters += [ally | {"id": f"ally_{row}", "at": f"E{row}"} for row in rows[1:]]
    fighters += [foe | {"id": f"foe_{row}", "at": f"K{row}"} for row in rows]
    floor = "\n".join(["#" * 22, *["#" + "." * 20 + "#"] * 20, "#" * 22])
    return drill.model_copy(update={"map": floor, "things": [], "fighters": fighters})


def endless_fight() -> Scenario:
    """In a system where nobody is knocked out or killed by one blow."""
    brawl = crowd("action-points", 4)
    return brawl.model_copy(update={"fighters": [one | {"health": 100_000} for one in brawl.fighters]})
