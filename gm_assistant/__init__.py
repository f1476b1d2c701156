"""A tabletop game master that never cheats: language proposes, the engine decides."""
