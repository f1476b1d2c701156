"""How well stat blocks are read from real books."""
