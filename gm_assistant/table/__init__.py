"""The turn: a line in, a reply out. Every front end calls `Table` and only renders what it returns."""

from gm_assistant.table.reply import Reply
from gm_assistant.table.scene import Scene
from gm_assistant.table.table import Table

__all__ = ["Reply", "Scene", "Table"]
