"""What stands beside the player's picture, as plain data: the source, the frontier, the roles."""

import ast
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any
from warnings import catch_warnings

import numpy as np

from mazelab.display.runs.parts import RunParts
from mazelab.display.runs.run import Run
from mazelab.display.runs.variables import variables_panel
from mazelab.display.scenes import lasting, lifetimes
from mazelab.recording.trace import NOT_WRITTEN, Source, Trace, timed_changes

_ROLES = {
    "frontier": "frontier",
    "visited": "marks",
    "parents": "parents",
    "costs": "distances so far",
}
_ROLES_AND_MOVES = _ROLES | {"moves": "numbers of moves"}
_ENDS = {"queue": ("front", "back"), "frontier": ("oldest", "newest")}


def side_panel(trace: Trace, run: Run | None, steps: Sequence[int], code: bool) -> dict[str, Any]:
    """With no `run`, there is no picture."""
    roles = _roles(run.parts, trace, code) if run else [_why_no_picture(trace)]
    return {
        "code": _code(trace, steps) if code else None,
        "values": variables_panel(trace, steps) if code else None,
        "frontier": _frontier(trace, steps) if trace.frontier_name else None,
        "roles": [""] if trace.error == NOT_WRITTEN else roles,
        "error": trace.error,
        "stops": np.unique(np.searchsorted(steps, trace.stops)),
    }


def _code(trace: Trace, steps: Sequence[int]) -> dict[str, object]:
    """The lines of each function, and for each moment the function and the line that is lit."""
    shown = [trace.steps[step] for step in steps]
    sources = {source: _numbered_lines(source) for source in {s.source: 0 for s in shown}}
    index = {source: at for at, source in enumerate(sources)}

    @cache
    def lit(source: Source, line: int) -> tuple[int, int]:
        return index[source], max(0, bisect_right(list(sources[source]), line) - 1)

    source, line = zip(*(lit(step.source, step.line) for step in shown), strict=True)
    texts = [
        list(lines.values()) or [f"The source of {each.name} is not available."]
        for each, lines in sources.items()
    ]
    return {"sources": texts, "source": source, "line": line}


def _numbered_lines(source: Source) -> dict[int, str]:
    """The docstring is left out, as room is short."""
    function: list[ast.stmt] = []
    # A method does not parse alone if it has a string with lines at the margin.
    with suppress(SyntaxError), catch_warnings(action="ignore"):
        function = ast.parse("\n".join(source.lines)).body[:1]
    skipped = range(0)
    if function and isinstance(function[0], ast.FunctionDef) and ast.get_docstring(function[0]):
        docstring = function[0].body[0]
        skipped = range(docstring.lineno - 1, docstring.end_lineno or 0)
    numbered = enumerate(source.lines)
    return {source.first_line + at: line for at, line in numbered if at not in skipped}


def _frontier(trace: Trace, steps: Sequence[int]) -> dict[str, Any]:
    """Every entry that some moment shows, oldest first."""
    spells = lasting(
        (bisect_left(steps, number), entry.serial, entry.text if kind == "add" else "")
        for number, (kind, _, entry) in timed_changes(trace, "add", "take")
    )
    texts = [text for _, text, _ in spells if text]
    lives = np.array([life for _, text, life in spells if text], int).reshape(-1, 2)
    first, last = _ENDS.get(trace.frontier_name or "", ("bottom", "top"))
    order = f"from {first} to {last}"
    return {"name": trace.frontier_name, "order": order, "texts": texts} | lifetimes(lives)


def _why_no_picture(trace: Trace) -> str:
    if trace.background:
        return f"There is no picture, because {trace.before.dimensions} are too many to draw."
    return "There is no picture, because the run showed no table, graph or search."


def _roles(parts: RunParts, trace: Trace, in_full: bool) -> list[str]:
    """Which variable is drawn in each role, and what was not found. Every other piece is a name."""
    roles, pieces = trace.roles, [""]
    if trace.background == "discovered":
        drawn, found = len(parts.trace.before), len(trace.before)
        which = (
            f"the first {drawn} of the {found:,} nodes"
            if drawn < found
            else "only the nodes and edges"
        )
        pieces = [f"No graph in the code fits the run. These are {which} that it discovered. "]
    elif trace.background == "table":
        pieces = ["The table is ", trace.before.name, ". "]
    if in_full and any(roles.values()):
        pieces[-1] += "The picture shows "
        for role, name in roles.items():
            pieces += [name, f" as the {_ROLES_AND_MOVES[role]}, "] if name else []
        pieces[-1] = pieces[-1].removesuffix(", ") + ". "
    said = []
    expected = _ROLES if in_full and not trace.carving else ("frontier", "visited")
    found_roles = {"costs" if role == "moves" else role for role, name in roles.items() if name}
    missing = [_ROLES[role] for role in expected if role not in found_roles]
    if missing and (found_roles or trace.background != "table"):  # That may be no search at all.
        said.append(f"No variable was found for: {', '.join(missing)}.")
    if parts.shows_looks and "look" in parts.kinds:
        said.append("The colour shows what was expanded, instead of what was marked.")
    if (adds := trace.changes("add")) and all(change.cell is None for change in adds):
        said.append(
            "The frontier's entries could not be read as cells or nodes, so they are not drawn."
        )
    if "costs" in found_roles and not parts.scene.has_room_for_costs and not parts.labels:
        said.append("The picture is too large to show the distances.")
    pieces[-1] += " ".join(said)
    return pieces
