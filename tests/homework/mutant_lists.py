"""For each task: the mutants that deserve full marks, and those of which each hint is true."""

LISTS = {}
