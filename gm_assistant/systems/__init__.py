"""The built-in rule systems. Each imports the engine only."""
