"""The part of a text that is the maze, as an array of characters that remembers its place."""

import re
import reprlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mazelab.formats.errors import MazeFileError
from mazelab.formats.sketch import GOALS, MAX_BYTES, STARTS, Flags, Hints, Mark, marked_tiles

MARKS = STARTS + GOALS + (STARTS + GOALS).lower()
ROUTE = "*.·•+oO^vV<>←↑→↓"
LETTERS = re.compile(r"[^\W\d_]{3,}")


def has_words(line: str, drawing: str = "") -> bool:
    """Whether a line holds a word, as opposed to marks and the letters in `drawing`."""
    for word in LETTERS.findall(line):
        letters = set(word.lower()) - set(drawing.lower())
        if len(letters) > 2 and letters - set(MARKS):
            return True
    return False


def find_rows(lines: list[str], is_row: Callable[[str], bool]) -> range:
    """The indices from the first line of the maze to its last, without titles and blank lines."""
    first = next((index for index, line in enumerate(lines) if is_row(line)), None)
    if first is None:
        raise MazeFileError("This is not a maze in any known format.")
    last = next(index for index in reversed(range(len(lines))) if is_row(lines[index]))
    double_spaced = last - first > 1 and not any(lines[first + 1 : last : 2])
    return range(first, last + 1, 2 if double_spaced else 1)


@dataclass
class Page:
    """One character for each place in a drawing, or for each value of a table."""

    codes: NDArray[np.uint32]
    rows: Sequence[int] = ()  # The index of each row's line. An array has none.
    indent: int = 0
    pitch: int = 1  # Columns of text to a column of the page.
    values: dict[str, str] = field(default_factory=dict)  # What stand-in characters stand for.

    @classmethod
    def of(cls, lines: list[str], rows: Sequence[int], indent: int = 0) -> "Page":
        """The lines, padded with spaces to one width."""
        width = max(1, *map(len, lines))
        codes = np.array(lines, f"U{width}").view(np.uint32).reshape(-1, width)
        np.putmask(codes, codes == 0, ord(" "))
        return cls(codes, rows, indent)

    @cached_property
    def counts(self) -> dict[str, int]:
        """How often each character occurs, the commonest first."""
        counts = np.bincount(self.codes.ravel())
        present = sorted(np.flatnonzero(counts).tolist(), key=lambda code: -counts[code])
        return {chr(code): int(counts[code]) for code in present}

    def holds(self, characters: str) -> Flags:
        """True wherever one of the characters stands."""
        wanted = np.zeros(0x110000, dtype=bool)
        wanted[[ord(character) for character in characters]] = True
        return wanted[self.codes]

    def character(self, row: int, col: int) -> str:
        return chr(self.codes[row, col])

    def name(self, character: str) -> str:
        """A character or value, as a sentence shows it."""
        value = self.values.get(character, character)
        return "spaces" if value == " " else reprlib.repr(value)

    def place(self, row: int, col: int) -> tuple[int, int]:
        """The line and column in the file."""
        return (self.rows[row] + 1, self.indent + self.pitch * col + 1) if self.rows else (0, 0)

    def marks(self, marked: Flags) -> list[Mark]:
        return [
            Mark(letter.upper(), tile, *self.place(*tile), f"the mark {letter!r}")
            for tile in marked_tiles(marked)
            for letter in self.character(*tile)
        ]

    def refuse(self, faults: Flags, cause: str, advice: str = "", **keywords: object) -> None:
        """Stop at the first fault, if any. A {} in `cause` stands for the character there."""
        if faults.any():
            row, col = divmod(int(faults.argmax()), faults.shape[1])
            cause = cause.replace("{}", self.name(self.character(row, col)))
            where = "" if self.rows else f"At {row, col}, "
            line, column = self.place(row, col)
            raise MazeFileError(where + cause, line, column, advice, **keywords)

    def refuse_possible_ends(
        self, strays: Flags, marks: list[Mark], hints: Hints, format: str
    ) -> None:
        """A route takes many signs. One or two may stand for an end that nothing else gives."""
        missing = hints.ends_missing(marks)
        if missing and hints.format is None and np.count_nonzero(strays) <= 2:
            ends = " and ".join("{}" for _ in missing)
            self.refuse(
                strays,
                f"{{}} could be floor or mark the {' or the '.join(missing)}.",
                f"Pass {ends}, or {{}} to read it as floor.",
                **dict.fromkeys(missing, ...),
                format=format,
            )


def unindented(lines: list[str], rows: range, limit: int = MAX_BYTES) -> tuple[list[str], int]:
    """Some lines without their common indentation and trailing spaces, and how deep it was."""
    first, *rest = (lines[index].rstrip() for index in rows)
    indent = _indent(rest)
    # A string pasted straight after its opening quotes lacks the indentation of the others.
    if indent and first == first.lstrip() and len(indent + first) == max(map(len, rest)):
        first = indent + first
    indent = _indent([first, *rest])
    for index, line in zip(rows, (first, *rest), strict=True):
        if line and not line.startswith(indent):
            raise MazeFileError("The indentation mixes tabs and spaces.", index + 1, 1)
    drawn = [line[len(indent) :] for line in (first, *rest)]
    if (width := max(map(len, drawn))) * len(rows) > limit:
        raise MazeFileError(
            f"{len(rows):,} lines of up to {width:,} characters are past the limit of "
            f"{limit:,} in all."
        )
    return drawn, len(indent)


def _indent(lines: list[str]) -> str:
    return min((line[: -len(line.lstrip())] for line in lines if line), key=len, default="")
