"""Leaving the folded solutions out of a lesson."""

import re
from copy import deepcopy

from nbformat import NotebookNode

_FOLD_TAG = re.compile(r"<(/?)details\b[^>]*>", re.IGNORECASE)
_FOLD_START = r"(?i)<details\b[^>]*>\s*<summary\b[^>]*>(\s|<\w+>|\*)*"
_SOLUTION = re.compile(_FOLD_START + "Solution")
HINT_OR_SOLUTION = re.compile(_FOLD_START + "(Hint|Solution)")


def without_solutions(notebook: NotebookNode) -> NotebookNode:
    """A copy with no `solution:` cell and no fold headed "Solution". Hints and answers stay."""
    result = deepcopy(notebook)
    cells, result.cells = result.cells, []
    for cell in cells:
        if any(tag.startswith("solution:") for tag in cell.metadata.get("tags", [])):
            continue
        if cell.cell_type == "markdown" and _SOLUTION.search(cell.source):
            cell.source = without_folds(cell.source, _SOLUTION)
            if not cell.source:
                continue
        result.cells.append(cell)
    return result


def without_folds(text: str, start: re.Pattern[str]) -> str:
    while found := start.search(text):
        before, after = text[: found.start()], text[_end_of_fold(text, found.start()) :]
        text = f"{before.rstrip()}\n\n{after.lstrip()}"
    return text.strip()


def _end_of_fold(text: str, start: int) -> int:
    """Folds may hold folds. One that is never closed runs to the end, as in a browser."""
    depth = 0
    for tag in _FOLD_TAG.finditer(text, start):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return tag.end()
    return len(text)
