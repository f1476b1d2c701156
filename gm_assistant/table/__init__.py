"""A saved game, open for play, and the scenes that are only imagined. Front ends start here."""

from gm_assistant.game.reply import Reply
from gm_assistant.game.views.scene import Scene
from gm_assistant.table.table import Table

__all__ = ["Reply", "Scene", "Table"]
