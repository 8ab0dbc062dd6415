"""Mazes copied out of a program, in which each row is a list or a string."""

import re

from mazelab.formats.errors import MazeFileError
from mazelab.formats.text.page import MARKS, has_words

_STRING = r""""[^"\n]{2,}+"|'[^'\n]{2,}+'"""
_LIST = r"\[[^\[\]{}]++\]|\{[^\[\]{}]++\}|\([^\[\]{}()]++\)"
_COMMENT = r"(?:#|//).*+"
_BETWEEN = rf"(?:[\s,;+]|{_COMMENT})*+"
_NUMBER_ROW = re.compile(rf"([\d\s,;.{MARKS}-]*+)(?<=[\s,;])(?:#|//)\s*[^\W\d_]{{2}}.*")


def unwrapped(text: str) -> str:
    """The text with the rows of its list of rows, if it has one, each bare on a line."""
    if not any(sign in text for sign in "[{(\"'"):
        return text
    for quotes in '"""', "'''":
        if text.count(quotes) == 2:
            head, inside, tail = text.split(quotes)
            around = (head + tail).strip()
            if 2 * inside.count("\n") > around.count("\n") and "[" not in around:
                return _bare(head, inside.removeprefix("\\"), tail)
    for row in _STRING, _LIST:
        runs = re.finditer(rf"(?:{row})(?:{_BETWEEN}(?:{row}))*+", text)
        run = max(runs, key=lambda run: len(run[0]), default=None)
        if run is None:
            continue
        head, tail = text[: run.start()], text[run.end() :]
        rows = [found[1:-1] for found in re.findall(rf"({row})|{_COMMENT}", run[0]) if found]
        in_a_list = re.search(rf"[\[{{(]{_BETWEEN}\Z", head[-300:])
        if not in_a_list and run[0].count("\n") < len(rows) - 1:
            continue  # These are the values of a table, or tiles drawn with brackets.
        if not _is_most_of(run[0], head, tail, row, min(map(len, rows))):
            continue
        if sum(map((head + tail).count, "[{")) > sum(map((head + tail).count, "]}")):
            raise MazeFileError("A bracket is never closed. The file may be cut short.")
        if row is _STRING:
            rows = [each.removesuffix(r"\n") for each in rows]
        elif in_a_list or rows[1:]:
            rows = [re.sub(r"\s*\n\s*", " ", each) for each in rows]  # NumPy wraps long rows.
            rows = [re.sub(r"'([^'\"])'", r'"\1"', each) for each in rows]  # As CSV quotes them.
        else:
            rows = re.split(r";?[^\S\n]*\n|;", rows[0])  # One flat list, as in MATLAB.
        return _bare(head, "\n".join(rows), tail)
    return text


def _bare(head: str, rows: str, tail: str) -> str:
    """The rows on the lines where they were, without the code that opens and closes them."""
    return head[: head.rfind("\n") + 1] + rows + "\n" + tail.lstrip("]}),; \t\n")


def _is_most_of(run: str, head: str, tail: str, row: str, shortest: int) -> bool:
    """Whether no other row, in brackets or not, could be in the rest of the text."""
    lines = f"{head}\n{tail}".split("\n")
    wordless = (line.strip() for line in lines if not re.search(r"[A-Za-z_]{3}", line))
    others = re.findall(row, head) + re.findall(row, tail)
    just_before = re.findall(row, head.rpartition("\n")[2])
    return (
        len(run) > sum(map(len, wordless))
        and len(run) > 2 * sum(map(len, others))
        and all(len(each) - 2 < shortest for each in just_before if not has_words(each))
    )


def without_comment(line: str) -> str:
    """A row of numbers without the comment after it."""
    found = _NUMBER_ROW.fullmatch(line) if "#" in line or "//" in line else None
    return found[1].rstrip() if found and any(map(str.isdigit, found[1])) else line
