"""Seeded fuzzing of everything that reads what users write."""
