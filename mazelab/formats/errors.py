"""Why a file cannot be read, and what to pass so that it can."""

import json
import os
from collections.abc import Callable


def as_python(name: str, value: object) -> str:
    if isinstance(value, str):
        value = json.dumps(value, ensure_ascii=False)
    return f"{name}={'(row, col)' if value is ... else value}"


class MissingFileError(FileNotFoundError):
    """There is no such file."""

    def _render_traceback_(self) -> list[str]:
        return [f"Nothing was loaded. There is no file {os.path.abspath(self.filename)}"]


class MazeFileError(ValueError):
    """A file cannot be read. `load` adds its name; lines and columns count from 1.

    The `advice` has a {} for each of the `keywords` of `load` that it suggests, so that the command
    line can spell them its way. A list gives several values, and `...` a cell of one's choice.
    """

    file = ""

    def __init__(
        self, cause: str, line: int = 0, column: int = 0, advice: str = "", **keywords: object
    ) -> None:
        super().__init__(cause, line, column)
        self.advice, self.keywords = advice, keywords

    def worded(self, spell: Callable[[str, object], str]) -> str:
        cause, line, column = self.args
        spelt = [
            spell(name, value)
            for name, values in self.keywords.items()
            for value in (values if isinstance(values, list) else [values])
        ]
        said = f"{cause} {self.advice.format(*spelt)}".rstrip()
        places = self.file, line and f"line {line}", column and f"column {column}"
        place = ", ".join(filter(None, places))
        return f"{place}: {said}" if place else said

    def __str__(self) -> str:
        return self.worded(as_python)

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows. The fault is in the file, so a traceback would only hide it."""
        return [f"Nothing was loaded. {self}"]
