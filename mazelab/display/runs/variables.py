"""The running call's variables and the call stack at each moment, as the player is sent them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np

from mazelab.display.runs.layouts import Layout, Layouts
from mazelab.display.runs.sentences import call_text, sentence
from mazelab.recording.guard.objects import MISSING
from mazelab.recording.trace import Trace
from mazelab.recording.values import Call, Held

ABSENT = -1  # In place of the number of a layout.


def _numbering() -> dict[Any, int]:
    """Gives each new key the next number, so that what repeats is sent once."""
    return defaultdict(count().__next__)


def variables_panel(trace: Trace, steps: Sequence[int]) -> dict[str, Any]:
    """Each variable comes with the moments at which it changes, and its layout from each."""
    layouts, rows, sentences, calls = _numbering(), _numbering(), _numbering(), _numbering()
    assigned, lay_out = _assignments(trace), Layouts().of
    changes: dict[str, list[tuple[int, int]]] = defaultdict(list)
    showing: dict[str, tuple[Any, float]] = {}  # The value of each, and until when it looks so.
    said, running, call, due, values = [], [], None, 0.0, {}
    for moment, step in enumerate(steps):
        own = assigned.get(step, ())
        is_stale = trace.running[step] is not call or step > steps[moment - 1] + 1
        call = trace.running[step]
        if is_stale:
            values = call.at(step)
        for name, new in own:
            values[name] = new
        if is_stale or own or step >= due or step in trace.effects:
            now = _opened(values, step)
            for name in showing.keys() - now.keys():
                del showing[name]
                changes[name].append((moment, ABSENT))
            due = math.inf
            for name, value in now.items():
                old, until = showing.get(name, (MISSING, 0))
                if value is not old or step >= until:
                    layout, until = lay_out(value, step)
                    showing[name] = value, until
                    is_set = not is_stale or any(name == each[0] for each in own)
                    sent = _sent(layout, value is not old, is_set, rows)
                    changes[name].append((moment, layouts[sent]))
                if until < due:
                    due = until
        said.append(sentences[sentence(trace, step, own)])
        running.append(calls[call])
    listed: list[Call] = list(calls)
    for each in listed:  # This grows, where a thinned run skips a caller.
        if each.caller and calls[each.caller] == len(listed):
            listed.append(each.caller)
    return {
        "variables": [
            (name, *map(np.array, zip(*each, strict=True))) for name, each in changes.items()
        ],
        "layouts": list(layouts),
        "rows": list(rows),
        "sentences": list(sentences),
        "said": np.array(said),
        "calls": [
            (call_text(each), calls[each.caller] if each.caller else ABSENT) for each in listed
        ],
        "running": np.array(running),
    }


def _assignments(trace: Trace) -> dict[int, list[tuple[str, Any]]]:
    """By step: the name and the new value of each variable that was set."""
    found = defaultdict(list)
    for call in dict.fromkeys(trace.running):
        for name, values in call.values.items():
            for step, new in values:
                found[step].append((name, new))
    return found


def _opened(values: dict[str, Any], step: int) -> dict[str, Any]:
    """An object that wraps containers gives way to its fields, such as `self.queue`."""
    opened: dict[str, Any] = {}
    for name, value in values.items():
        fields = type(value) is Held and value.kind == "object" and value.at(step)
        if fields and any(type(each) is Held and each.kind != "object" for each in fields.values()):
            opened |= {f"{name}.{field}": each for field, each in fields.items()}
        elif value is not MISSING and (name != "self" or fields):
            opened[name] = value
    return opened


def _sent(layout: Layout, is_new: bool, is_set: bool, rows: dict[Any, int]) -> tuple[Any, ...]:
    """A value that was just assigned is lit as a whole. One that only came into view is not."""
    lit = () if layout.form == "text" and is_new else layout.lit
    return (
        layout.caption,
        layout.form,
        tuple(map(rows.__getitem__, layout.rows)),
        lit,
        is_new and is_set,
    )
