"""Dice, grid, state and the contract that every rule system meets. No I/O and no language."""
