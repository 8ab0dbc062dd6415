"""At every step, the variables of a trace are those of a plain run."""

import ast
import runpy
import sys
from collections import deque
from pathlib import Path
from queue import Queue

import numpy as np
import pytest

import mazelab as ml
from mazelab.recording.replay import Replay
from mazelab.recording.values import Held, Written

from .test_corpus import PROGRAMS, SCRIPTS, call_of, script_of

TRICKY = str(Path(__file__).with_name("tricky.py"))
DEEPEST = 4


def plain(value, depth=0):
    """A copy of a live value, in a form that can be compared."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, int | float | str | None):
        return repr(value)
    value = value.queue if isinstance(value, Queue) else value
    if depth == DEEPEST:
        return "…"
    if isinstance(value, list | tuple | deque):
        return [plain(each, depth + 1) for each in value]
    if isinstance(value, set):
        return sorted(repr(plain(each, depth + 1)) for each in value)
    if type(value).__module__ in ("<run_path>", "__main__"):
        shared = {
            name: each
            for name, each in vars(type(value)).items()
            if type(each) in (list, dict) and name[0] != "_"
        }
        value = shared | vars(value)
    if isinstance(value, dict):
        return [(plain(key, depth + 1), plain(each, depth + 1)) for key, each in value.items()]
    return "other"


def recorded(value, step, depth=0):
    """The same, of a value in a trace."""
    if isinstance(value, Written):
        return "other"
    if not isinstance(value, Held | tuple):
        return plain(value, depth)
    if depth == DEEPEST:
        return "…"
    items = value.at(step).copy() if isinstance(value, Held) else value
    if not isinstance(items, dict):
        return [recorded(each, step, depth + 1) for each in items]
    if value.kind == "set":
        return sorted(repr(recorded(each, step, depth + 1)) for each in items)
    if items.keys() == {"nodes", "adj"}:
        return "other"  # A graph of networkx.
    return [(recorded(k, step, depth + 1), recorded(v, step, depth + 1)) for k, v in items.items()]


def before_each_line(function, arguments):
    """The function, line and variables each time that a plain run comes to a new statement."""
    seen, latest, file = [], {}, function.__code__.co_filename
    starts = {}
    for node in ast.walk(ast.parse(Path(file).read_text(encoding="utf-8"))):
        if isinstance(node, ast.stmt):
            first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
            starts |= dict.fromkeys(range(first, node.end_lineno + 1), node.lineno)

    def tracer(frame, event, _):
        if frame.f_code.co_filename != file:
            return None
        if event == "line" and latest.get(frame) != (line := starts[frame.f_lineno]):
            latest[frame] = line
            names = frame.f_globals | dict(frame.f_locals)
            values = {n: plain(v) for n, v in names.items() if not n.startswith("__")}
            seen.append((frame.f_code.co_name, line, values, set(frame.f_locals)))
        return tracer

    usual = sys.gettrace()
    sys.settrace(tracer)
    try:
        function(*arguments)
    finally:
        sys.settrace(usual)
    return seen


def assert_same_variables(fresh_call):
    function, arguments = fresh_call()
    trace, lines = ml.record(function, *arguments), iter(before_each_line(*fresh_call()))
    compared = 0
    for number, step in enumerate(trace.steps):
        if step.event != "line":
            continue
        call = trace.running[number]
        name = "<module>" if call.name == "your code" else call.name
        _, _, truth, local = next(each for each in lines if each[:2] == (name, step.line))
        found = {n: recorded(v, number - 1) for n, v in call.at(number - 1).items()}
        assert found == {n: truth.get(n) for n in found}, (number, step.line)
        if name != "<module>":
            assert {n for n in local if truth.get(n, "other") != "other"} <= found.keys(), (
                number,
                step.line,
            )
        compared += len(found)
    assert trace.error is None and compared > 10


@pytest.mark.parametrize("number", range(len(runpy.run_path(TRICKY)["PROGRAMS"])))
def test_a_change_is_seen_however_the_line_hides_it(number):
    assert_same_variables(lambda: (runpy.run_path(TRICKY)["PROGRAMS"][number], ()))


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_the_variables_of_a_search(path):
    def fresh_call():
        program, arguments = call_of(path, square=False)
        return program["main"], arguments

    assert_same_variables(fresh_call)


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_the_variables_of_a_script(path):
    assert_same_variables(lambda: (script_of(path), ()))


def test_variables_are_written_as_python_writes_them():
    def keep(degree):
        names, seen, line = {"a": (1,), "b": [2.0, None]}, {3, 1}, deque("x")
        degree[1] += 1
        return names, seen, line, set()

    trace = ml.record(keep, [0, 0, 2])
    assert Replay(trace).seek(1).variables == {"degree": "[0, 0, 2]"}
    assert Replay(trace).seek(-1).variables == {
        "degree": "[0, 1, 2]",
        "names": "{'a': (1,), 'b': [2.0, None]}",
        "seen": "{1, 3}",
        "line": "deque(['x'])",
    }
    assert trace.returned == repr(trace.result)


def test_large_and_endless_values_are_shortened():
    def keep():
        many, word, ring = list(range(1_000)), "a" * 9_999, []
        ring += [ring] * 30
        return many, word, ring

    variables = Replay(ml.record(keep)).seek(-1).variables
    assert variables["many"].startswith("[0, 1, 2, ") and variables["many"].endswith("998, 999]")
    assert all("…" in text and len(text) < 2_000 for text in variables.values())


def test_a_trace_does_not_change_with_the_values_that_it_was_made_from():
    numbers = [[1], [2]]
    trace = ml.record(lambda rows: len(rows), numbers)
    numbers[0].append(3)
    assert Replay(trace).seek(-1).variables == {"rows": "[[1], [2]]"}
