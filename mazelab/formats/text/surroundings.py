"""The lines above and below a maze. Each is its size, is plainly no part of it, or is refused."""

import re

import numpy as np

from mazelab.formats.errors import MazeFileError
from mazelab.formats.sketch import Hints, Sketch
from mazelab.formats.text.page import LETTERS, MARKS, has_words

_NUMBERS = re.compile(r"[\s,;]*+\d{1,9}(?:[\s,;x×]++\d{1,9})*+[\s,;]*+")
_NAMES_AN_END = re.compile(r"(?i)\b(start|entr|source|goal|end|exit|finish|target)\w*+\W++\d+\W+\d")
# Also a banner, as in "### Level 1 ###", and an empty row of a spreadsheet.
_RULER = re.compile(r"(\W|_)\1*+|((\W)\3++) \w[\w ]*+\2|[\s,;]*+")


def numbers_in(line: str) -> list[int]:
    """The numbers of a line that holds whole ones and nothing else."""
    return [int(each) for each in re.findall(r"\d+", line)] if _NUMBERS.fullmatch(line) else []


def account_for(lines: list[str], sketch: Sketch, hints: Hints) -> None:
    """Add to a sketch what became of the lines that it was not read from."""
    around = [*range(sketch.lines[0]), *range(sketch.lines[-1] + 1, len(lines))]
    if not any(lines[index] for index in around):
        return
    rows = [lines[index].strip() for index in sketch.lines]
    length = max(map(len, rows))
    alphabet = set("".join(rows))
    remarks, skipped = sketch.remarks, []
    for index in around:
        line = lines[index].strip()
        numbers = numbers_in(line)
        if _is_size(numbers, sketch):
            remarks.append(f"Line {index + 1} gives the size.")
        elif numbers == [*range(sketch.solid.shape[1])]:
            remarks.append(f"Line {index + 1} numbers the columns.")
        elif len(numbers) > 1 and hints.ends_missing(sketch.marks):
            raise MazeFileError(
                f"These numbers are neither a row nor the size, which is "
                f"{len(sketch.solid)} by {sketch.solid.shape[1]}. Rows may be missing.",
                index + 1,
                advice="If they are the start and the goal, pass {} and {}.",
                start=...,
                goal=...,
            )
        elif (not numbers or len(line) == length) and _could_hold_a_row(line, alphabet, length):
            raise MazeFileError(
                "This line could be a row of the maze, with something else in it. "
                "Leave only the row, or remove the line.",
                index + 1,
            )
        elif _NAMES_AN_END.search(line) and hints.ends_missing(sketch.marks):
            sketch.doubts.append(
                f"Line {index + 1} seems to give the start or the goal, and was not used."
            )
        elif any(map(str.isalnum, line)):
            skipped.append(index + 1)
    if skipped:
        listed = ", ".join(map(str, skipped[:4])) + " and more" * (len(skipped) > 4)
        were = f"Lines {listed} were" if skipped[1:] else f"Line {listed} was"
        remarks.append(f"{were} skipped.")


def _is_size(numbers: list[int], sketch: Sketch) -> bool:
    """Whether they count the rows and columns, either way round, of tiles or of cells."""
    tiles = sorted(sketch.solid.shape)
    return sorted(numbers * 2 if len(numbers) == 1 else numbers) in (tiles, [n // 2 for n in tiles])


def _could_hold_a_row(line: str, alphabet: set[str], length: int) -> bool:
    """Whether some stretch of a line is made of what rows are made of, but for a mark or two."""
    if _RULER.fullmatch(line):
        return False
    if len(line) == length and len(set(line)) == 1 < length:
        return True
    if (
        set(line[:length]) <= alphabet | set(MARKS)
        and line[length : length + 1] == " "
        and length > 2
    ):
        return True
    if not (set(line) & alphabet) - set(" \t,;"):
        return False
    if length < 4 and has_words(line) and line[0] not in alphabet - set(MARKS):
        return False  # Any title could hold so short a row.
    # A word is no mark, and breaks any stretch.
    line = LETTERS.sub(lambda word: "\0" * 3 if has_words(word[0]) else word[0], line)
    fitting = np.cumsum([0] + [-length if each == "\0" else each in alphabet for each in line])
    best = (fitting[length:] - fitting[:-length]).max(initial=0)
    return bool(best >= length - min(2, length // 3))
