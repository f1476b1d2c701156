import ast
from pathlib import Path

import gm_assistant

ROOT = Path(gm_assistant.__file__).parent
FRONT_ENDS = [
    ROOT / "api.py",
    *(path for name in ("cli", "web", "mcp_server") for path in (ROOT / name).rglob("*.py")),
]
INSIDES = ("game.dispatch", "game.handlers", "game.turn", "game.snapshot", "game.steps", "understand.router")


def reaches_inside(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and any(one in (node.module or "") for one in INSIDES):
            yield node.module
        elif isinstance(node, ast.Attribute):
            private = node.attr.startswith("_") and ast.unparse(node.value).endswith("table")
            if private or node.attr == "snapshot":
                yield node.attr


def test_front_ends_only_send_commands_and_render_views():
    found = {path.name: list(reaches_inside(path.read_text(encoding="utf-8"))) for path in FRONT_ENDS}
    assert {name: uses for name, uses in found.items() if uses} == {}


def test_the_check_sees_each_way_in():
    source = "from gm_assistant.game.turn import Turn\ntable.snapshot()\nself.table._journal"
    assert len(list(reaches_inside(source))) == 3
