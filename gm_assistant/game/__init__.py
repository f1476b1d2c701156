"""Typed commands, and the one dispatcher that applies them. Nothing here reads free text."""
