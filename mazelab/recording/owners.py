"""Whose code a file holds: the learner's, or a library's."""

import os
from functools import cache
from pathlib import Path

from mazelab.paths import CHECKS, PACKAGE

_STANDARD_LIBRARY = Path(os.__file__).parent
# Wherever pip installs, be it an environment or the user's home, it is in a folder so named.
_INSTALLED = {"site-packages", "dist-packages"}
_MAZE_METHODS = {PACKAGE / f"{name}.py" for name in ("maze", "tiles", "grids", "inputs", "graph")}


@cache
def is_learners(filename: str) -> bool:
    path = Path(filename)
    if filename.startswith("<frozen") or _INSTALLED.intersection(path.parts):
        return False
    return not any(map(path.is_relative_to, (PACKAGE, CHECKS, _STANDARD_LIBRARY)))


@cache
def always_ends(filename: str) -> bool:
    """Whether it is a maze's or a graph's own code, which runs very often and has no `while`."""
    return Path(filename) in _MAZE_METHODS
