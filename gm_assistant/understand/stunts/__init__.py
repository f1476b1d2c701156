"""Reads stunts, and what is said about them, with no language model."""

from gm_assistant.understand.stunts.editing import edited
from gm_assistant.understand.stunts.reader import StuntReader
from gm_assistant.understand.stunts.thing_questions import sought, thing_named

__all__ = ["StuntReader", "edited", "sought", "thing_named"]
