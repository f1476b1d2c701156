"""Roll d12 against a defence; a turn is a purse of action points, and reactions are counted."""

from gm_assistant.systems.action_points.system import ActionPoints

__all__ = ["ActionPoints"]
