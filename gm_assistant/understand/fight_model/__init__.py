"""Reads a line with a chat model: the prompt, the reply's schema, and its validation."""
