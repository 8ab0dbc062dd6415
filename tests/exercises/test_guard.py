"""The guard among its neighbours: other threads, missing packages and a real kernel."""

import subprocess
import sys
import threading

import nbformat
import pytest
from nbclient import NotebookClient

import mazelab as ml
from mazelab.recording.guard import meter
from mazelab.recording.guard.owners import is_learners
from mazelab.run.paths import CHECKS, PACKAGE

BARE = """
import sys, threading
def refuse(self): raise RuntimeError("can't start new thread")
threading.Thread.start = refuse
sys.modules.update(dict.fromkeys(["psutil", "ctypes.util", "jupyterlab", *sys.argv[1:]]))
import mazelab as ml
def swell(maze, rng):
    items = [0]
    while True:
        items += items
def spin(maze, rng):
    while True: pass
maze = ml.generate(300, 300, seed=1)
print(maze.fingerprint, len(ml.solve(maze)), ml.record_generator(4, 4, seed=1).error)
print(*(ml.check_generator(f).problem for f in (ml.generators.prim, swell, spin)))
"""


@pytest.mark.parametrize("also_missing", [[], ["numba"]])
def test_everything_works_with_no_threads_and_no_psutil(also_missing):
    said = subprocess.check_output([sys.executable, "-c", BARE, *also_missing], text=True).split()
    maze = ml.generate(300, 300, seed=1)
    route = str(len(ml.solve(maze)))
    assert said == [maze.fingerprint, route, "None", "None", "never-ends", "never-ends"]


def test_another_thread_prints_as_usual_during_a_check(cell, capsys):
    answer = cell("def f(items, index):\n print('mine')\n meanwhile()")
    begun, done = threading.Lock(), threading.Lock()
    begun.acquire(), done.acquire()

    def callback():
        with begun:
            print("from a widget")
        done.release()

    answer.__globals__["meanwhile"] = lambda: (begun.release(), done.acquire())
    threading.Thread(target=callback, daemon=True).start()
    assert ml.check("swap_pop", answer).printed == "mine"
    assert capsys.readouterr().out == "from a widget\n"


def test_waiting_for_ones_own_thread_or_with_a_timeout_is_allowed(cell):
    source = """
import queue, threading
def f(items, index):
    waiting = queue.Queue()
    try:
        waiting.get(timeout=0.001)
    except queue.Empty:
        items[index], items[-1] = items[-1], items[index]
    threading.Timer(0.001, waiting.put, [items.pop()]).start()
    return waiting.get()
"""
    assert ml.check("swap_pop", cell(source)).ok


def test_the_clock_stops_what_counting_cannot(cell, monkeypatch):
    monkeypatch.setattr(meter, "ASLEEP", 0.01)
    sleeper = cell("import time\ndef f(items, index):\n while True:\n  time.sleep(0.01)")
    report = ml.check("swap_pop", sleeper)
    assert report.problem == "never-ends"
    assert "time limit" in report.message


@pytest.mark.parametrize(
    ("filename", "expected"),
    [
        ("/home/a/.local/lib/python3.11/site-packages/numpy/core.py", False),
        ("/usr/lib/python3/dist-packages/numpy/core.py", False),
        (threading.__file__, False),
        (str(PACKAGE / "maze.py"), False),
        (str(CHECKS / "02_prim.py"), False),
        (f"{PACKAGE}-course/mine.py", True),
        ("/tmp/ipykernel_1/2.py", True),
    ],
)
def test_whose_code_a_file_holds(filename, expected):
    assert is_learners(filename) is expected


def test_exit_in_an_answer_leaves_the_kernel_alive():
    sources = [
        "import mazelab as ml\ndef f(maze, rng): exit()\ndef g(maze, rng): quit()",
        "print(ml.check_generator(f).problem, ml.check_generator(g).problem)",
        "print(ml.record_generator(2, 2, f).error.split(':')[0])",
        "import time; time.sleep(0.3); print(get_ipython().exit_now)",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook).execute()
    said = "".join(output.text for each in notebook.cells for output in each.outputs)
    assert said.split() == ["crashed", "crashed", "SystemExit", "False"]
