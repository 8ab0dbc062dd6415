"""Checks of functions that find routes."""
