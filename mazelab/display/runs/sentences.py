"""One short sentence on what a step did. It tells only what was observed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from mazelab.display.runs.layouts import short
from mazelab.recording.guard.objects import MISSING
from mazelab.recording.trace import CELL_NAME, Source, Trace
from mazelab.recording.values import Call, Held, label, parts

LONGEST_NAME = 16  # Letters of the first field of an object, which stands for it.
MOST_SAID = 2  # Items of one change, and changes that one sentence adds to its first.


def sentence(trace: Trace, step: int, assigned: Sequence[tuple[str, Any]]) -> str:
    """`assigned` has the name and the new value of each variable that the step set."""
    event, call = trace.steps[step].event, trace.running[step]
    if event == "start":
        return "Nothing has run yet."
    if event == "call":
        return f"{call_text(call)} begins."
    said = [_returned(trace.running[step - 1], step)] if event == "return" else []
    for kind, cell, other in trace.steps[step].changes:
        if kind == "carve":
            said.append(f"{other} is joined to {cell}")
    for name, keys, held in trace.effects.get(step, ()):
        for key in keys:
            name += f"[{short(key, step)}]"
        said += _effect(name, held, step)
    for name, new in assigned:
        said.append(f"{name} is deleted" if new is MISSING else f"{name} is now {short(new, step)}")
    if trace.exception and step == len(trace.steps) - 1:
        return f"It raises {type(trace.exception).__name__}."
    if not said:
        return _no_change(trace, step)
    *first, last = said[: MOST_SAID + 1]
    whole = f"{', '.join(first)}, and {last}" if first else last
    return whole if whole.endswith("…") else f"{whole}."


def call_text(call: Call) -> str:
    """With its simple arguments written out. A container or a maze goes by its name."""
    if call.caller is None and call.name == CELL_NAME:
        return call.name
    shown = [
        _argument(name, value, call.step)
        for name, value in call.arguments.items()
        if name != "self"
    ]
    return f"{call.name}({', '.join(shown)})"


def _argument(name: str, value: Any, step: int) -> str:
    if type(value) is not Held:
        written = short(value, step)
        return name if written.startswith("<") else written
    return f"{value.name}({label(value, step)[:LONGEST_NAME]})" if value.kind == "object" else name


def _returned(call: Call, step: int) -> str:
    value = "" if call.result is None else f" {short(call.result, step)}"
    return f"{call.name} returns{value}"


def _effect(name: str, held: Held, step: int) -> list[str]:
    update = held.update_at(step)
    if update is None:  # An array's changes are those of its rows.
        said = []
        for at, row in enumerate(parts(held, step)):
            if type(row) is Held and row.update_at(step):
                said += _effect(f"{name}[{at}]", row, step)
        return said
    name, (_, old, new) = name or f"a {held.name}", update.edits[0]
    is_keyed = held.kind in ("dict", "object") or MISSING not in (old, new)
    if (
        is_keyed
        and len(update.edits) <= MOST_SAID
        and not held.is_heap
        and len(update.gained) >= len(update.lost)
    ):
        said = []
        for key, old, new in update.edits:
            part = f"{name}.{key}" if held.kind == "object" else f"{name}[{short(key, step)}]"
            said.append(_changed(part, old, new, step))
        return said
    said = []
    for verb, items in ("loses", update.lost), ("gains", update.gained):
        if items:
            said.append(f"{verb} {_listed(items, step)}")
    return [f"{name} {' and '.join(said) or 'changes'}"]


def _listed(items: list[Any], step: int) -> str:
    if len(items) > MOST_SAID:
        return f"{len(items):,} items"
    return " and ".join([short(item, step) for item in items])


def _changed(name: str, old: Any, new: Any, step: int) -> str:
    if new is MISSING:
        return f"{name} is deleted"
    if {type(old), type(new)} <= {int, float} and old != new:
        verb = "drops" if new < old else "rises"
        return f"{name} {verb} from {short(old, step)} to {short(new, step)}"
    return f"{name} is {'set to' if old is MISSING else 'now'} {short(new, step)}"


def _no_change(trace: Trace, step: int) -> str:
    """A test is known to have held if the line indented under it runs next."""
    _, source, line, depth, _ = trace.steps[step]
    body = _body_of_test(source, line)
    if body is not None and step + 1 < len(trace.steps):
        event, _, next_line, next_depth, _ = trace.steps[step + 1]
        has_raised = next_depth < depth and event == "line"
        if event != "call" and next_depth <= depth and not has_raised:
            return "The condition is true." if next_line == body else "The condition is false."
    return "No variable changes."


@lru_cache(maxsize=1024)
def _body_of_test(source: Source, line: int) -> int | None:
    """If that line is an `if`, an `elif` or a `while`, the number of the next line of code."""
    if not source.lines:
        return None
    index = line - source.first_line
    code = source.lines[min(index, len(source.lines) - 1)].split("#")[0].strip()
    if not code.endswith(":") or code.split()[0] not in ("if", "elif", "while"):
        return None
    later = enumerate(source.lines[index + 1 :], line + 1)
    return next((number for number, text in later if text.strip()[:1] not in ("", "#")), 0)
