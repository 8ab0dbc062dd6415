# ruff: noqa: E501  (The tables hold one case a line.)
"""Code that would hang, swell, shout or inject, and what the report makes of it."""

import builtins
import sys
import threading

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

import mazelab as ml

HAZARDS = {
    "one line": ("while True: pass", "never-ends", "line 2, in f: while True"),
    "bare except": ("while True:\n try:\n  n = 1\n  while n: n += 1\n except: pass", "never-ends", "still running"),
    "one line in a bare except": ("while True:\n try:\n  while True: pass\n except: pass", "never-ends", "still running"),
    "keeps the error": ("kept = []\nwhile True:\n try:\n  while True:\n   n = 1\n except BaseException as e: kept.append(e)", "never-ends", "still running"),
    "inner loop": ("for n in range(3):\n while n < 5:\n  m = n", "never-ends", "line 3"),
    "recursion": ("f(maze, rng)", "never-ends", "calling itself"),
    "swelling": ("items = []\nwhile True:\n items.append([0] * 10_000)", "never-ends", "still running"),
    "growing": ("items = [0]\nfor item in items:\n items.append(item)", "never-ends", "`items` kept growing"),
    "doubling": ("items = [0]\nwhile True:\n items += items", "never-ends", "`items` kept growing"),
    "flood": ("while True:\n print('again')", "never-ends", "again\nagain"),
    "comprehension": ("[n for n in iter(int, 1) if n]", "never-ends", "still running"),
    "generator": ("sum(n for n in iter(int, 1))", "never-ends", "still running"),
    "inside a library": ("import itertools\nmax(map(rng.choice, itertools.repeat([1])))", "never-ends", "still running"),
    "inside the maze": ("max(iter(maze.cells, None))", "never-ends", "still running"),
    "empty queue": ("import queue\nqueue.Queue().get()", "never-ends", "from an empty queue"),
    "empty heap": ("import queue\nqueue.PriorityQueue().get()", "never-ends", "from an empty queue"),
    "empty simple queue": ("import queue\nqueue.SimpleQueue().get()", "never-ends", "from an empty queue"),
    "full queue": ("import queue\nq = queue.Queue(1)\nq.put(1)\nq.put(2)", "never-ends", "waits for another thread"),
    "quit": ("import site\nsite._sitebuiltins.Quitter('exit', '')()", "crashed", "use `return`"),
    "parent cycle": ("ml.route_to((0, 0), {(0, 0): (0, 0)})", "crashed", "(0, 0) → (0, 0)"),
    "input": ("input('size?')", "crashed", "does not work here"),
    "exit": ("sys.exit(1)", "crashed", "use `return`"),
    "crash": ("n = 0\n[1 / n for _ in 'a']", "crashed", "line 3, in f: [1 / n"),
    "stub": ("raise NotImplementedError", "not-attempted", "waiting for you"),
}  # fmt: skip


def process_state():
    hooks = sys.gettrace(), sys.getprofile(), builtins.input, sys.stdout, sys.stderr
    return *hooks, sys.getrecursionlimit(), threading.active_count()


def defined(cell, body):
    return cell("def f(maze, rng):\n" + "".join(f" {line}\n" for line in body.splitlines()))


@pytest.mark.parametrize("name", HAZARDS)
def test_check_withstands(cell, capsys, name):
    body, problem, fragment = HAZARDS[name]
    before = process_state()
    report = ml.check_generator(defined(cell, body))
    assert report.problem == problem, report
    assert fragment in repr(report)
    assert len(repr(report)) < 1_000
    assert capsys.readouterr().out == ""
    assert process_state() == before


@pytest.mark.sampled
@pytest.mark.parametrize("name", [name for name in HAZARDS if name != "stub"])
def test_recording_withstands(cell, capsys, name):
    trace = ml.record_generator(2, 2, defined(cell, HAZARDS[name][0]))
    assert trace.error
    assert len(capsys.readouterr().out) < 3_000


def test_waiting_for_the_processor_is_not_an_endless_loop(cell):
    patient = cell("import time\ndef f(items, index):\n time.sleep(1.5)\n return 'z'")
    assert ml.check("swap_pop", patient).problem == "wrong-item"


def test_wrong_signature(cell):
    report = ml.check_solver(cell("def f(maze): pass"))
    assert report.problem == "crashed"
    assert "defined as `f(maze)`" in report.message


def test_learners_text_stays_text(cell):
    body = "print('<img src=x>', object())\nraise ValueError('<script>$a$ `<b>`' + repr(f))"
    report = ml.check_generator(defined(cell, body))
    page = report._repr_html_()
    assert "&lt;script&gt;<span>$</span>" in page
    assert not any(text in page for text in ("<script", "<img src=x", "<code><b>"))
    assert "0x" not in repr(report)


def test_notebook_gets_text_and_a_separate_picture(cell):
    report = ml.check_generator(defined(cell, "pass"))
    InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    try:
        with capture_output() as captured:
            report._ipython_display_()
    finally:
        InteractiveShell.clear_instance()
    words, picture = (output.data for output in captured.outputs)
    assert "base64" not in words["text/html"]
    assert "image/png" in picture
    assert report.maze.fingerprint in picture["text/plain"]
