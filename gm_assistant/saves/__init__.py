"""Saved games: one SQLite journal each."""
