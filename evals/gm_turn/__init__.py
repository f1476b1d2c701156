"""The game master's turn, played and judged by models."""
