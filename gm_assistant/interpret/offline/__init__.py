"""The interpreter that needs no language model."""

from gm_assistant.interpret.offline.interpreter import OfflineInterpreter

__all__ = ["OfflineInterpreter"]
