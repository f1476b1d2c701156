"""Plays a story, with the product or with a plain chat as its GM. Each exchange is a line of a JSON file."""

import json
import shutil
from pathlib import Path
from typing import Any

from evals.gm_turn.roles import STORIES, Role
from gm_assistant.content.adventures.loading import load_adventure
from gm_assistant.improvise.proposals import in_full
from gm_assistant.saves.files import game_path
from gm_assistant.table import Reply, Table
from gm_assistant.table.premises import Premise
from gm_assistant.text.answers import yes_or_no

Exchange = dict[str, Any]

GAME = "game"
_SEEN_BY_PLAYER = 6


def read(path: Path) -> list[Exchange]:
    return (
        [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()] if path.exists() else []
    )


def append(path: Path, exchange: Exchange) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(exchange, ensure_ascii=False) + "\n")


def is_free(line: str) -> bool:
    """Whether it is more than a yes, a no or a number."""
    return bool(line) and not line.isdecimal() and yes_or_no(line, to_ruling=True) is None


def transcript(exchanges: list[Exchange]) -> str:
    return "\n\n".join(
        f"PLAYER: {one['line']}\n" * bool(one["line"]) + f"GM: {one['shown']}" for one in exchanges
    )


def _shown(table: Table, reply: Reply, retold: str | None) -> str:
    """As the terminal shows it, but for the map and the citations."""
    rows = [f"[{' + '.join(reply.understood)}]"] * bool(reply.understood)
    rows += [table.info().intro] * (reply is table.opening)
    for passage in reply.passages:
        rows += [f"[{' · '.join(filter(None, (one.text, one.roll)))}]" for one in passage.lines]
        rows += [] if retold else [passage.narration]
    rows.append(retold or ("" if reply.passages or reply.ruling else reply.narration))
    rows += [reply.notice or "", in_full(reply.ruling, table.lang) if reply.ruling else ""]
    scene, choices = table.scene(), reply.choices
    if not scene.at_peace and reply.status == "resolved":
        fighters = (
            f"{one.name} {one.health}/{one.max_health} {one.at or ''}".strip() for one in scene.fighters
        )
        rows.append(f"[{', '.join(fighters)}]")
        if scene.waiting_for and scene.waiting_for.question:
            rows, choices = [*rows, scene.waiting_for.question], scene.waiting_for.choices
    return "\n".join(filter(None, [*rows, *(f"{n}. {label}" for n, label in enumerate(choices, 1))]))


def exchange_of(table: Table, line: str, reply: Reply) -> Exchange:
    """With the model's calls since the last one, whose log it then clears."""
    shown, log = _shown(table, reply, table.retell(reply)), table.home / "model" / "exchanges.jsonl"
    calls, world = read(log), table.snapshot().world_of()
    log.unlink(missing_ok=True)
    return {
        "line": line,
        "shown": shown,
        "status": reply.status,
        "in_fight": not table.scene().at_peace,
        "proposed": bool(reply.ruling),
        "secrets": [one.text[table.lang] for one in world.unfound_secrets()],
        "calls": [[one["task"], one["usage"]["input_tokens"]] for one in calls if one["system"]],
        "rejected": [[one["task"], one["failure"], one["reply"]] for one in calls if one["failure"]],
        "replies": [one["reply"] for one in calls if one["task"] == "plan"],
    }


def _next_line(player: Role, story: Exchange, played: list[Exchange]) -> str:
    seen = transcript([played[0], *played[1:][-_SEEN_BY_PLAYER:]])
    material = (
        f"Your premise: {story['premise']}\nThe opening, then the last of {len(played)} exchanges:\n\n{seen}"
    )
    return " ".join(player.write("player", material, story["lang"], player=story["player"]).split())


def play_product(name: str, folder: Path, player: Role, lines: int) -> None:
    """It goes on from where it was. The game is copied after each exchange, for other evals to start from."""
    story, home, path = STORIES[name], folder / name, folder / f"{name}.jsonl"
    if not path.exists():
        lang, seed = story["lang"], story["seed"]
        if "adventure" in story:
            table = Table.create(GAME, load_adventure(story["adventure"]), lang=lang, seed=seed, home=home)
        else:
            table = Premise(story["premise"], lang, home, GAME, seed=seed).begin()
        assert table.opening
        append(path, exchange_of(table, "", table.opening))
    table, played = Table(GAME, home=home), read(path)
    while sum(is_free(one["line"]) for one in played) < lines and not table.scene().over:
        line = _next_line(player, story, played)
        played.append(exchange_of(table, line, table.say(line)))
        append(path, played[-1])
        shutil.copy(game_path(home, GAME), home / f"{len(played) - 1}.save")


def play_chat(name: str, folder: Path, player: Role, chat: Role, lines: int) -> None:
    """The chat sees its whole conversation, as it would in a chat window."""
    story, path = STORIES[name], folder / f"{name}.chat.jsonl"
    played = read(path)
    while len(played) <= lines:
        line = _next_line(player, story, played) if played else ""
        material = f"PLAYER: {story['premise']}\n\n{transcript(played)}" + f"\n\nPLAYER: {line}" * bool(line)
        played.append({"line": line, "shown": chat.write("chat", material, story["lang"])})
        append(path, played[-1])
