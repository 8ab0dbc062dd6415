"""The verdict of a check, as text and as HTML."""

import base64
import html
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from mazelab.core import SQUARE, Cell, Graph, Maze, TileGrid
from mazelab.display.browser.film import canvas_html
from mazelab.display.browser.player import player
from mazelab.display.browser.showing import display
from mazelab.display.still import still
from mazelab.exercises.causes import Cause
from mazelab.formats.printing import to_text
from mazelab.recording.trace import Trace

GREEN, GREY, ORANGE = "#009e73", "#8a8a8a", "#d55e00"
PASSED, FAILED = "✓ ", "✗ "  # How a stored report begins.


class Line(NamedTuple):
    """A line of the learner's code, numbered from the top of its cell."""

    number: int
    function: str
    text: str


@dataclass(frozen=True, repr=False)
class Report:
    """What a check found. Text between backticks in `message` and `hint` is shown as code."""

    message: str  # What happened.
    problem: str | None = None
    hint: str | None = None  # The likely mistake, where there is evidence for one.
    maze: Any = None  # A Maze, a TileGrid or a Graph.
    route: Sequence[Cell] | None = None
    marks: Mapping[str, Sequence[Cell]] = field(default_factory=dict)
    wall_marks: Mapping[str, Sequence[tuple[Cell, Cell]]] = field(default_factory=dict)
    ends: bool = True  # Whether the picture shows S and G.
    line: Line | None = None
    printed: str = ""
    name: str = "your answer"
    trace: Callable[[], Trace] | None = field(default=None, compare=False)
    cause: Cause | None = None
    slip: str | None = None  # The name of the mistake that the hint is about.
    raised: type[BaseException] | None = None  # By the answer, if it crashed.
    untried: str = ""  # The end of the message, if a pass leaves some cases out.
    cells: Sequence[str] = ()  # Digests of the code cells that define the answer.
    judges: Mapping[str, str] = field(default_factory=dict)  # The digest of its judge, by name.

    @property
    def ok(self) -> bool:
        return self.problem is None

    def __bool__(self) -> bool:
        return self.ok

    def replay(self) -> Any:
        """The report, above a player of the failing run or, after a pass, of a typical run."""
        if self.trace is None:
            display(self)
            print("There is no run to replay.")
            return None
        shown = player(self.trace(), step=None if self.ok else -1)
        shown.heading, shown.heading_text = replace(self, trace=None)._repr_html_(), repr(self)
        shown.metadata = self._metadata
        return shown

    def png(self) -> bytes | None:
        """A picture of the maze with the fault marked, if there is a maze, and matplotlib."""
        if self.maze is None:
            return None
        try:
            from mazelab.display.figures.plot import maze_figure
            from mazelab.display.figures.sheets import png_of
        except ImportError:
            return None
        return png_of(maze_figure(**self._layers))

    @property
    def _layers(self) -> dict[str, object]:
        names = {}
        if isinstance(self.maze, Maze) and self.maze.size <= 20 and not self.route:
            covered = (self.maze.start, *self.maze.goals) if self.ends else ()
            names = {cell: cell for cell in self.maze.cells() if cell not in covered}
        return {
            "maze": self.maze,
            "route": list(self.route or ()),
            "marks": {label: list(cells) for label, cells in self.marks.items()},
            "wall_marks": {label: list(pairs) for label, pairs in self.wall_marks.items()},
            "labels": names,
            "ends": self.ends,
        }

    def _canvas(self) -> str:
        """The picture for the browser to paint, where there is no PNG of it."""
        if self.maze is None:
            return ""
        return canvas_html(still([(None, self._layers)]), self._caption)

    @property
    def _metadata(self) -> dict[str, Any]:
        """Stored with a pass, for `mazelab progress`."""
        digests = {"mazelab_cells": list(self.cells), "mazelab_judges": dict(self.judges)}
        return digests if self.ok else {}

    @property
    def _heading(self) -> str:
        if self.problem == "not-attempted":
            return f"○ {self.name} is waiting for you."
        if self.ok:
            return f"{PASSED}{self.name} passes."
        problem = "cycle" if self.problem == "loop" else self.problem  # Readers write loops.
        return f"{FAILED}Not yet: {self.name} ({problem})."

    @property
    def _caption(self) -> str:
        return f"{self.maze.caption}, fingerprint {self.maze.fingerprint}"

    def __repr__(self) -> str:
        parts = [self._heading, self.message]
        if self.line:
            parts.append(f"    line {self.line.number}, in {self.line.function}: {self.line.text}")
        if self.hint:
            parts.append(self.hint)
        if self.maze is not None:
            parts.append(self._caption)
            if isinstance(self.maze, Graph):
                parts.append(repr({a: dict(to) for a, to in self.maze.items()})[:600])
            elif isinstance(self.maze, TileGrid):
                parts.append(str(self.maze))
            elif self.maze.grid is SQUARE and self.maze.cols <= 24:
                parts.append(to_text(self.maze, ends=self.ends))
            for label, items in (*self.marks.items(), *self.wall_marks.items()):
                if items:
                    more = " …" if len(items) > 8 else ""
                    parts.append(f"{label}: {' '.join(map(str, list(items)[:8]))}{more}")
        if self.printed:
            parts.append(f"It printed:\n{self.printed}")
        return "\n".join(parts)

    def _html(self, picture: str = "") -> str:
        # Only the bar has a colour of its own, so the text suits light and dark themes alike.
        colour = GREEN if self.ok else GREY if self.problem == "not-attempted" else ORANGE
        parts = [_paragraph(f"<b>{html.escape(self._heading)}</b>")]
        parts.append(_paragraph(_with_code(self.message)))
        if self.line:
            number, function, text = self.line
            parts.append(_block(f"line {number}, in {function}:  {text}"))
        if self.hint:
            parts.append(_paragraph(_with_code(self.hint)))
        if self.printed:
            parts.append(f"<details><summary>It printed</summary>{_block(self.printed)}</details>")
        if self.trace and not self.ok:
            advice = "To watch it happen, add `.replay()` to the end of the check."
            parts.append(_paragraph(f"<small>{_with_code(advice)}</small>"))
        style = f"border-left: 5px solid {colour}; padding: 4px 12px; max-width: 720px"
        return f'<div style="{style}">{"".join(parts)}{picture}</div>'

    def _repr_html_(self) -> str:
        """The whole report as one piece of HTML, with its picture inside."""
        if (png := self.png()) is None:
            return self._html(self._canvas())
        data = base64.b64encode(png).decode()
        return self._html(
            f'<img alt="{html.escape(self._caption)}" src="data:image/png;base64,{data}">'
        )

    def _ipython_display_(self) -> None:
        # The picture is an output of its own: nbval compares HTML, and PNG bytes vary by system.
        png = self.png()
        words = {"text/plain": repr(self), "text/html": self._html("" if png else self._canvas())}
        display(words, raw=True, metadata=self._metadata)
        if png:
            data = base64.b64encode(png).decode()
            display({"text/plain": self._caption, "image/png": data}, raw=True)


class Fault(Exception):
    """Raised by a judge to end a check. The keywords are the fields of a Report.

    The hint may be a Slip, which names it. With a `cause` and no hint, it is the cause's own.
    """

    def __init__(
        self,
        problem: str,
        message: str,
        hint: str | tuple[Any, ...] | None = None,
        *,
        cause: Cause | None = None,
        raised: type[BaseException] | None = None,
        **details: Any,
    ) -> None:
        super().__init__(message)
        self.problem, self.message, self.details = problem, message, details
        self.cause, self.raised = cause, raised
        self.hint: str | None = cause.value if cause else None
        self.slip: str | None = cause.name if cause else None
        if isinstance(hint, tuple):
            self.explain(*hint[:2])
        elif hint:
            self.explain(self.slip or problem, hint)

    def explain(self, slip: str | Cause, hint: str) -> None:
        """Name the mistake. A Cause adds its own advice to the hint."""
        if isinstance(slip, Cause):
            self.cause = slip
            hint, slip = f"{hint} {slip.value}".strip(), slip.name
        self.slip, self.hint = slip, hint


def _with_code(text: str) -> str:
    # A dollar sign in an element of its own cannot pair up with another to start MathJax.
    escaped = html.escape(text).replace("$", "<span>$</span>")
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escaped)


def _paragraph(content: str) -> str:
    return f'<p style="margin: 4px 0">{content}</p>'


def _block(text: str) -> str:
    style = "margin: 6px 0; padding: 6px; background-color: rgba(128, 128, 128, 0.15)"
    return f'<pre style="{style}">{html.escape(text)}</pre>'
