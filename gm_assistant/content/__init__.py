"""Loads rule systems and their knowledge folders: cards, data, wording and scenarios."""
