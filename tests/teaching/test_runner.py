"""The site's shell, in an ordinary Python."""

import builtins
import html
import json
import re
import sys

import nbformat
import pytest
from lesson_exercises import NOTEBOOKS

import mazelab as ml
from mazelab.teaching.site.runner.controls import PANELS
from mazelab.teaching.site.runner.output import ROOM
from mazelab.teaching.site.runner.shell import STAND_INS, Shell


@pytest.fixture
def new_page(monkeypatch):
    """Give a function that starts a shell. What that returns runs the last of some cells."""
    for name in STAND_INS:  # So that all that a shell replaces is put back.
        monkeypatch.setattr(ml, name, getattr(ml, name))
    monkeypatch.setattr(builtins, "input", input)
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])

    def start():
        shell = Shell()

        def run(*cells, always=(), **request):
            request, run.pieces = request or {"cells": cells, "always": always}, []
            run.reply = json.loads(shell.handle(json.dumps(request), run.pieces.append))
            return html.unescape(re.sub("(?s)<script.*?</script>|<.*?>", "", "".join(run.pieces)))

        return run

    return start


@pytest.fixture
def run(new_page):
    return new_page()


@pytest.mark.parametrize(
    "cells",
    [
        ["xs = [1]", "xs.append(2)", "print(xs)"],
        ["xs = [1]", "same = xs", "same += [2]", "print(xs)"],
        ["xs = []", "def add(x): xs.append(x)", "add(1)\nadd(2)", "print(xs)"],
        ["def add(to): to.append(2)", "xs = [1]", "add(xs)", "print(xs)"],
        ["def add(to): to.append(2)", "xs = [1]", "print(add(xs))", "print(xs)"],
        ["xs = [1, 2, 3]", "print(xs.pop())", "print(xs)"],
        ["def f(): return g()", "def g(): return n", "n = 1", "n = 2", "print(f())"],
        ["def f():\n    global n\n    n = 2", "n = 1", "f()", "print(n)"],
        ["def f():\n    global n\n    n = 2", "f()", "print(n)"],
        ["total = 1", "for n in 2, 3:\n    total += n", "print(total)"],
        ["best = 5", "for n in 2, 3:\n    best = max(best, n)\nprint(best)"],
        ["n = 1", "if False:\n    n = 2", "print(n)"],
        ["n = 1", "if False:\n    n = 2\nelse:\n    print(n)"],
        ["import random", "random.seed(1)", "print(random.random())"],
        ["from random import random, seed", "seed(1)", "print(random())"],
        ["from math import *", "print(pi)"],
        ["class A: n = 1", "A.n = 2", "print(A().n)"],
        ["n = 1", "print(globals().get('n'))"],
        ["open('a.txt', 'w').write('saved')", "print(open('a.txt').read())"],
    ],
    ids=" | ".join,
)
def test_a_cell_prints_what_it_would_after_all_those_above(
    run, cells, capsys, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    printed, names = run(*cells), {}
    for cell in cells:
        capsys.readouterr()
        exec(cell, names)
    assert printed == capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize("lesson", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_cell_of_a_lesson_can_be_the_first_to_run(new_page, lesson, monkeypatch):
    def missing(*_, **__):
        raise ModuleNotFoundError(name="matplotlib")

    monkeypatch.chdir(lesson.parent)
    for name in "chart", "charts", "animate_figure", "compare", "load_mask":  # As in the browser.
        monkeypatch.setattr(ml, name, missing)
    cells = [cell for cell in nbformat.read(lesson, 4).cells if cell.cell_type == "code"]
    for at, cell in enumerate(cells):
        if stored := "".join(output.get("text", "") for output in cell.outputs):
            run = new_page()
            run(*(each.source for each in cells[: at + 1]))
            printed = "".join(piece[6:-7] for piece in run.pieces if piece.startswith("<samp>"))
            assert "code from above" not in "".join(run.pieces), cell.source
            if not run.reply.get("lacks"):
                assert untimed(html.unescape(printed)) == untimed(stored), cell.source


def untimed(text):
    return re.sub(r" *[\d,.]+ ms", "", text)


def test_what_a_cell_does_not_need_is_not_run_and_what_it_needs_is_not_shown(run):
    above = ["n = 2\nprint('a spoiler')\nn", "1 / 0", "def broken(:", "import no_such_thing"]
    assert run(*above, "n + 1") == "3\n"
    assert run.reply["used"] == [0]
    assert run("import sys; sys.mark = 1", "del __import__('sys').mark", always=[0]) == ""


def test_going_down_the_page_runs_each_statement_once(run):
    cells = ["import random\nn = random.random()\nn", "n", "n"]
    assert run(cells[0]) == run(*cells[:2]) == run(*cells[:2]) == run(*cells)


def test_nothing_is_left_over_from_code_that_has_changed_or_lies_below(run):
    assert run("n = 1", "n += 1\nn") == run("n = 1", "n += 1\nn") == "2\n"
    assert run("n = 5", "n += 1\nn") == "6\n"
    assert "NameError" in run("renamed = 5", "n")
    run("n = 1", "n", "n = 2")
    assert run("n = 1", "n") == "1\n"
    run("n = 1", "%%watch\nn = 2\nextra = 3")
    assert run("n = 1", "%%watch\nn = 2", "n, 'extra' in dir()") == "(2, False)\n"


@pytest.mark.parametrize("broken", ["def f(:", "f = 1 / 0"])
def test_a_broken_cell_above_is_named_and_no_older_value_stands_in(run, broken):
    said = run("def f(): return 'older'", broken, "f()")
    assert "code from above" in said and broken in said and "'older'" not in said
    assert run.reply["failed"] and not run.reply["lacks"]


def test_only_a_library_of_the_notebooks_is_said_to_need_it(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "IPython", None)
    start = "import mazelab as ml\nax = ml.plot(ml.Maze(2, 2))\n%matplotlib inline"
    for cells, lacks in [
        ([start], "IPython"),
        ([start, "ax.set_title('A')"], "matplotlib"),
        ([start, "size = len(ax)", "size"], "matplotlib"),
        ([start, "import colections"], None),
        ([start, "size = len(ax)", "size, misspelt"], "matplotlib"),
        ([start, "misspelt"], None),
    ]:
        run(*cells)
        assert run.reply["failed"] and run.reply["lacks"] == lacks


def test_output_stays_text_and_has_an_end(run):
    assert run("print('<b>')\n'<i>'") == "<b>\n'<i>'\n"
    assert run("5;") == ""
    said = run("for n in range(10**5): print(n)")
    assert said.endswith("is left out.") and len(said) < 2 * ROOM


def test_a_traceback_counts_the_lines_of_the_cell_and_leaves_out_the_package(run):
    said = run("import mazelab as ml", "\nml.generate(0, 2)")
    assert "line 2, in <module>" in said and "rows must be" in said and ".py" not in said


def test_controls_give_the_function_the_values_that_a_notebook_would(run):
    show = "def show(a, b, c, d, e=7): print([a, b, c, d, e])"
    ranges = "a=(0, 9), b=(0, 1, 0.25), c=['<x>', len], d=True, e=(0, 10, 5)"
    assert "[4, 0.5, '<x>', True, 7]" in run(
        f"import mazelab as ml\n{show}\nml.sliders(show, {ranges})"
    )
    moves = [["a", "9"], ["b", "1"], ["c", "1"], ["d", False]]
    assert run(panel=list(PANELS)[-1], moves=moves) == f"[9, 1.0, {len}, False, 7]\n"
    assert "Run this cell again" in run(panel="from before Stop", moves=moves)
