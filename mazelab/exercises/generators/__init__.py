"""Checks of functions that carve mazes."""
