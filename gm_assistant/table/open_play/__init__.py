"""The table with no written adventure: open play, and a game with no engine."""
