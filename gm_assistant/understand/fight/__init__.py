"""The interpreter that needs no language model."""

from gm_assistant.understand.fight.interpreter import OfflineInterpreter

__all__ = ["OfflineInterpreter"]
