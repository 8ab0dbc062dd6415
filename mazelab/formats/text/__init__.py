"""Mazes written in characters: drawings, tables and the files of other programs."""
