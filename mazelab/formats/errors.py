"""Why a file cannot be read, and what to pass so that it can."""

import json
from collections.abc import Callable

# The name of a keyword of `load`, and a value to suggest. `...` stands for a cell of one's choice.
Keyword = tuple[str, object]


def as_python(name: str, value: object) -> str:
    if isinstance(value, str):
        value = json.dumps(value, ensure_ascii=False)
    return f"{name}={'(row, col)' if value is ... else value}"


class Advice:
    """A sentence with a {} for each keyword, so that the command line can spell them its way."""

    def __init__(self, sentence: str, *keywords: Keyword) -> None:
        self.sentence, self.keywords = sentence, keywords


class Brief(Exception):
    """The fault is in the user's file, so a notebook shows the message and no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [f"Cannot load the maze. {self}"]


class MissingFileError(Brief, FileNotFoundError):
    """There is no such file."""


class MazeFileError(Brief, ValueError):
    """A file cannot be read. `load` adds its name; lines and columns count from 1."""

    def __init__(
        self,
        cause: str,
        line: int = 0,
        column: int = 0,
        file: str = "",
        advice: Advice | None = None,
    ) -> None:
        super().__init__(cause, line, column, file)
        self.advice = advice

    def worded(self, spell: Callable[[str, object], str]) -> str:
        cause, line, column, file = self.args
        if self.advice:
            keywords = (spell(*keyword) for keyword in self.advice.keywords)
            cause += " " + self.advice.sentence.format(*keywords)
        place = ", ".join(
            filter(None, [file, line and f"line {line}", column and f"column {column}"])
        )
        return f"{place}: {cause}" if place else cause

    def __str__(self) -> str:
        return self.worded(as_python)
