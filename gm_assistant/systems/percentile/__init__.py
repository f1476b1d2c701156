"""Roll d100 under a characteristic; a turn is one full action or two halves."""

from gm_assistant.systems.percentile.system import Percentile

__all__ = ["Percentile"]
