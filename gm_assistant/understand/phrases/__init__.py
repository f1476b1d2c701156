"""Lines that need no interpreter: exact commands, table commands, corrections and called dice."""
