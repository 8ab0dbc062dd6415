"""Lines of a table as values, and each value as one character."""

import csv
import re
from collections import Counter
from functools import lru_cache

from mazelab.formats.errors import MazeFileError
from mazelab.formats.sketch import Hints, Sketch
from mazelab.formats.text import legend
from mazelab.formats.text.page import MARKS, Page, has_words

_DELIMITERS = [";", "\t", ",", "|", " ", ""]
_NUMBER = re.compile(r"[+-]?(0|[1-9]\d{0,8})([.,]\d*)?([eE][+-]?\d{1,2})?")
_PLAINLY_VALUES = re.compile(r"(?i)[\d'\"]|true|false")  # Drawings have spaces and bars too.
_MAX_VALUES = 1000
UNDELIMITED = "0123456789.*#Xx" + MARKS  # What a table with no delimiter is made of.
EMPTY, WORD = " ", "\ue000"  # WORD stands for any value that no tile has.


class Symbols(dict[str, str]):
    """One character for each value, so that a table can be read as tile text is."""

    def __init__(self, wall: str | None) -> None:
        self.stand_ins: dict[str, str] = {}
        self.named = [plain(value) for value in re.findall(r"[^\s,;]+|^.$", wall or "")]
        self.any_word = any(each.isalpha() and has_words(each) for each in self.named)

    def __missing__(self, raw: str) -> str:
        value = symbol = plain(raw)
        if len(value) > 1 and not (_NUMBER.fullmatch(value) or (self.any_word and value.isalpha())):
            return WORD
        if len(value) > 1:
            if len(self.stand_ins) > _MAX_VALUES:
                raise MazeFileError(f"It holds more than {_MAX_VALUES:,} different values.")
            symbol = self.stand_ins.setdefault(value, chr(ord(WORD) + 1 + len(self.stand_ins)))
        self[raw] = symbol
        return symbol

    def sketch(self, page: Page, hints: Hints) -> Sketch:
        page.values = {symbol: value for value, symbol in self.stand_ins.items()}
        page.values[legend.BLANK] = " "
        wall = ""
        for value in self.named:  # A value, or else several of one character each, as in "#X".
            is_absent = _NUMBER.fullmatch(value) and not set(value) <= set(page.counts)
            wall += self.stand_ins.get(value, WORD if is_absent else value)
        return legend.read(page, hints._replace(wall=wall or None), "table")


@lru_cache(maxsize=_MAX_VALUES)
def plain(raw: str) -> str:
    """The one spelling of a value: "1" for 1.0, "1,00" and TRUE."""
    value = raw.strip().strip("'").strip()
    if not value:
        return legend.BLANK if " " in raw else EMPTY
    if _NUMBER.fullmatch(value):
        return f"{float(value.replace(',', '.')) + 0:.12g}"
    return {"true": "1", "false": "0"}.get(value.lower(), value)


def split(line: str, delimiter: str) -> list[str]:
    if not delimiter:
        return list(line.strip())
    if delimiter == " ":
        line = line.replace("\t", " ").strip()
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # One value of many thousands of characters.
        return [line]


def delimiter_of(lines: list[str], hints: Hints) -> str | None:
    """The delimiter that makes rows of most of the first lines, or None if none does."""
    sample = [line[:2000] for line in lines[:200] if line.strip()]
    symbols = Symbols(hints.wall)

    def is_row(line: str, delimiter: str) -> bool:
        if not delimiter:
            return set(line.strip()) <= set(UNDELIMITED) and ("0" in line or "1" in line)
        if delimiter in " |" and not (symbols.any_word or _PLAINLY_VALUES.search(line)):
            return False
        values = split(line, delimiter)[: -1 if len(line) == 2000 else None]
        row = "".join(map(symbols.__getitem__, values)).replace(EMPTY, "")
        return len(row) > 1 and WORD not in row

    rows = {each: [line for line in sample if is_row(line, each)] for each in _DELIMITERS}
    best = max(rows, key=lambda each: sum(map(len, rows[each])))
    if not rows[best]:
        return None
    if best in " ":  # Where spaces are floor, they cut the lines into uneven pieces.
        pieces = Counter(len(line.split()) for line in sample if not has_words(line))
        if len(pieces) > 3 and 2 * max(pieces.values()) < pieces.total():
            return None
    rest = (line for line in sample if line not in rows[best] and not has_words(line))
    drawn = sum(len(re.sub(r"[\d\s,;]|^[-=\s]*$", "", line)) for line in rest)
    return best if sum(map(len, rows[best])) > drawn else None
