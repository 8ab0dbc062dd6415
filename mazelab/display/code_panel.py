"""The player's side panel, as HTML: counts, the source with a line lit, and the frontier."""

import ast
from functools import lru_cache
from html import escape

from mazelab.display.run_view import RunView
from mazelab.display.widget import warning
from mazelab.recording.trace import Source, Step

MOST_LINES, MOST_ENTRIES = 22, 8
_CODE = "font:12px/1.35 var(--jp-code-font-family,monospace)"
_LIT = "background:#f7cb6b;color:#1f2933"
_ROLES = {"frontier": "frontier", "visited": "marks", "parents": "parents", "costs": "best costs"}
_ENDS = {"queue": ("front", "back"), "frontier": ("oldest", "newest")}


def counts_html(view: RunView) -> str:
    counts = [f"{name} <b>{count:,}</b>" for name, count in view.counts().items()]
    line = " · ".join(counts + [f"<b>{escape(view.outcome())}</b>"] * view.replay.finished)
    error = view.trace.error if view.replay.finished else None
    return f'<div style="line-height:1.6">{line}</div>{warning(error) if error else ""}'


def source_html(step: Step) -> str:
    lines = _numbered_lines(step.source)
    if not lines:
        return f"<i>The source of {escape(step.source.name)} is not available.</i>"
    lit = max((index for index, (number, _) in enumerate(lines) if number <= step.line), default=0)
    first = max(0, min(lit - MOST_LINES // 2, len(lines) - MOST_LINES))
    shown = "".join(
        _line_html(text, index == lit)
        for index, (_, text) in enumerate(lines[first : first + MOST_LINES], first)
    )
    box = "white-space:pre-wrap;overflow-wrap:anywhere;border:1px solid #8886;margin:4px 0"
    return f'<div class="mazelab-source" style="{_CODE};{box}">{shown}</div>'


def frontier_html(view: RunView) -> str:
    name, entries = view.trace.frontier_name, list(view.replay.frontier.values())
    if name is None:
        return ""
    chip = "border:1px solid #e69f00;border-radius:3px;padding:0 3px;white-space:nowrap"
    hidden = len(entries) - MOST_ENTRIES
    shown = entries[:3] + entries[3 - MOST_ENTRIES :] if hidden > 0 else entries
    chips = [f'<span style="{chip}">{escape(entry.text)}</span>' for entry in shown]
    if hidden > 0:
        chips.insert(3, f"… {hidden:,} more …")
    first, last = _ENDS.get(name, ("bottom", "top"))
    body = (
        f'<div style="{_CODE};line-height:1.7;min-height:3.4em">{" ".join(chips) or "empty"}</div>'
    )
    return f'<div style="line-height:1.6"><b>{name}</b>, from {first} to {last}</div>{body}'


def roles_html(view: RunView, in_full: bool) -> str:
    """Which variable is drawn in each role, and what could not be found."""
    trace, roles = view.trace, view.trace.roles
    found = [
        f"<code>{escape(name)}</code> as the {_ROLES[role]}" for role, name in roles.items() if name
    ]
    expected = _ROLES if in_full and not trace.carving else ("frontier", "visited")
    missing = [_ROLES[role] for role in expected if not roles.get(role)]
    said = [f"The picture shows {', '.join(found)}."] if found and in_full else []
    if missing:
        said.append(f"No variable was found for: {', '.join(missing)}.")
    if view.shows_looks and "look" in view.kinds:
        said.append("What it has looked at is coloured instead of marks.")
    if (adds := trace.changes("add")) and all(change.cell is None for change in adds):
        said.append("The frontier's entries could not be read as places, so they are not drawn.")
    if roles.get("costs") and not view.shows_costs and not view.labels:
        said.append("The picture is too large to show the costs.")
    style = "font-size:12px;line-height:1.4;margin-top:4px"
    return f'<div class="mazelab-roles" style="{style}">{" ".join(said)}</div>' if said else ""


def _line_html(text: str, lit: bool) -> str:
    """A long line wraps to a little more than its own indent."""
    hang = len(text) - len(text.lstrip()) + 6
    style = f"padding:0 6px 0 {hang + 1}ch;text-indent:-{hang}ch;{_LIT if lit else ''}"
    return f'<div style="{style}">{text or " "}</div>'


@lru_cache(maxsize=64)
def _numbered_lines(source: Source) -> list[tuple[int, str]]:
    """Escaped lines with their numbers. The docstring is left out, as room is short."""
    function = ast.parse("\n".join(source.lines)).body[:1]
    skipped = range(0)
    if function and isinstance(function[0], ast.FunctionDef) and ast.get_docstring(function[0]):
        docstring = function[0].body[0]
        skipped = range(docstring.lineno - 1, docstring.end_lineno or 0)
    numbered = enumerate(source.lines)
    return [(source.first_line + at, escape(line)) for at, line in numbered if at not in skipped]
