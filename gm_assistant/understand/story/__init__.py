"""Reads a line typed between fights, with no model: its clauses, then the wish that each one states."""
