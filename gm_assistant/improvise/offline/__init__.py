"""Reads stunts, and what is said about them, with no language model."""

from gm_assistant.improvise.offline.editing import edited
from gm_assistant.improvise.offline.reader import StuntReader
from gm_assistant.improvise.offline.seeking import sought, thing_named

__all__ = ["StuntReader", "edited", "sought", "thing_named"]
