"""Why a file cannot be read, and what to pass so that it can."""

import json
import os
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


class MissingFileError(FileNotFoundError):
    """There is no such file."""

    def _render_traceback_(self) -> list[str]:
        return [f"Nothing was loaded. There is no file {os.path.abspath(self.filename)}"]


class MazeFileError(ValueError):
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

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows. The fault is in the file, so a traceback would only hide it."""
        return [f"Nothing was loaded. {self}"]
