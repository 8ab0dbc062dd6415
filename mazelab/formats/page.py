"""The part of a text that is the maze, as an array of characters that remembers its place."""

import re
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from mazelab.formats.errors import Advice, MazeFileError
from mazelab.formats.sketch import GOALS, MAX_BYTES, STARTS

MARKS = STARTS + GOALS + (STARTS + GOALS).lower()
ROUTE = "*.·•+o^vV<>←↑→↓"


def has_words(line: str, drawing: str = "") -> bool:
    """Whether a line holds a word, as opposed to marks and the letters in `drawing`."""
    words = (set(word.lower()) - set(drawing.lower()) for word in re.findall(r"[^\W\d_]{3,}", line))
    return any(len(letters) > 2 and letters - set(MARKS) for letters in words)


def find_rows(lines: list[str], is_row: Callable[[str], bool]) -> range:
    """The indices from the first line of the maze to its last, without titles and blank lines."""
    first = next((index for index, line in enumerate(lines) if is_row(line)), None)
    if first is None:
        raise MazeFileError("No line of this is a row of a maze in that format.")
    last = next(index for index in reversed(range(len(lines))) if is_row(lines[index]))
    double_spaced = last - first > 1 and not any(lines[first + 1 : last : 2])
    return range(first, last + 1, 2 if double_spaced else 1)


class Page:
    """Some lines of a text, without their common indentation, padded with spaces to one width."""

    def __init__(self, lines: list[str], rows: range, limit: int = MAX_BYTES) -> None:
        first, *rest = (lines[index].rstrip() for index in rows)
        indent = _indent(rest)
        # A string pasted straight after its opening quotes lacks the indentation of the others.
        if indent and first == first.lstrip() and len(indent + first) == max(map(len, rest)):
            first = indent + first
        indent = _indent([first, *rest])
        for index, line in zip(rows, (first, *rest), strict=True):
            if line and not line.startswith(indent):
                raise MazeFileError("The indentation mixes tabs and spaces.", index + 1, 1)
        self.rows, self.indent = rows, len(indent)
        self.lines = [line[self.indent :] for line in (first, *rest)]
        width = max(1, *map(len, self.lines))
        if width * len(rows) > limit:
            raise MazeFileError(
                f"{len(rows):,} lines of up to {width:,} characters are past the limit of "
                f"{limit:,} in all."
            )
        self.codes = np.array(self.lines, f"U{width}").view(np.uint32).reshape(-1, width)
        np.putmask(self.codes, self.codes == 0, ord(" "))

    def holds(self, characters: str) -> NDArray[np.bool_]:
        """True wherever one of the characters stands."""
        wanted = np.zeros(0x110000, dtype=np.bool_)
        wanted[[ord(character) for character in characters]] = True
        return wanted[self.codes]

    def character(self, row: int, col: int) -> str:
        return chr(self.codes[row, col])

    def place(self, row: int, col: int) -> tuple[int, int]:
        """The line and column in the file."""
        return self.rows[row] + 1, self.indent + col + 1

    def refuse(self, faults: NDArray[np.bool_], cause: str, advice: Advice | None = None) -> None:
        """Stop at the first fault, if any. A {} in `cause` stands for the character there."""
        if faults.any():
            row, col = divmod(int(faults.argmax()), faults.shape[1])
            cause = cause.replace("{}", repr(self.character(row, col)))
            raise MazeFileError(cause, *self.place(row, col), advice=advice)


def _indent(lines: list[str]) -> str:
    return min((line[: -len(line.lstrip())] for line in lines if line), key=len, default="")
