import json
import re
import shutil
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner
from lesson_exercises import ROOT, folded_code, tagged_cells
from nbformat.v4 import new_code_cell
from refresh_notebooks import execute

from mazelab.cli import main
from mazelab.teaching.folders.lessons import FIRST
from mazelab.teaching.folders.progress import ROUTES, Lesson, Status, next_lesson, read_lesson


def progress(*words):
    return CliRunner().invoke(main, ["progress", *map(str, words)])


@pytest.fixture(scope="module")
def worked(tmp_path_factory):
    """Lesson 00's exercises, run in a kernel: the first is right, and the second wrong."""
    notebook = nbformat.read(ROOT / "notebooks" / FIRST, as_version=4)
    right, wrong = tagged_cells(notebook.cells).values()
    right["exercise"].source = f"\n%time pass\n{folded_code(right['solution'].source)}  \n"
    wrong["exercise"].source = "def hiding_place(maze):\n    return maze.goal"
    tagged = [cell for cell in notebook.cells if cell.metadata.get("tags")]
    notebook.cells = [new_code_cell("import mazelab as ml"), *tagged]
    folder = tmp_path_factory.mktemp("worked")
    execute(notebook, folder)
    nbformat.write(notebook, folder / FIRST)
    return folder / FIRST


def edited(path, folder, old, new):
    text = path.read_text("utf-8")
    assert old in text
    (folder / FIRST).write_text(text.replace(old, new), "utf-8")
    return read_lesson(folder / FIRST).exercises


def test_a_fresh_copy_is_not_started_though_its_repairs_show_failing_reports(course, monkeypatch):
    course()
    shown = progress().stdout
    assert shown.count("not started") == len(list(Path("my-course").glob("[0-9]*.ipynb")))
    assert "Next: count_passages, in 00_start_here.ipynb" in shown
    monkeypatch.chdir("my-course")
    assert progress().stdout == shown


def test_it_shows_what_passed_what_was_tried_and_what_is_next(worked):
    before = worked.read_bytes()
    shown = progress(worked.parent).stdout
    assert "1 of 2 passed\n    passed: count_passages\n    tried: hiding_place\n" in shown
    assert "Next: hiding_place, in 00_start_here.ipynb" in shown
    assert worked.read_bytes() == before


def test_a_pass_does_not_outlive_the_code_that_earned_it(worked, tmp_path):
    found = edited(worked, tmp_path, "+= len(maze.exits", "+= len(maze.neighbors")
    assert found["count_passages"] is Status.UNCHECKED


def test_nothing_is_run(worked, tmp_path):
    edited(worked, tmp_path, "return maze.goal", "pass\\nraise SystemExit(7)")
    assert progress(tmp_path).exit_code == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_renamed_copy_from_windows_reads_the_same(worked, tmp_path, encoding):
    (tmp_path / "mine.ipynb").write_text(worked.read_text("utf-8"), encoding, newline="\r\n")
    assert read_lesson(tmp_path / "mine.ipynb").exercises == read_lesson(worked).exercises


NO_SOURCE = {"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": [{"cell_type": "code"}]}


@pytest.mark.parametrize(
    "content",
    [b"", b'{"cells": [', b"[]", b"{}", b"\xff\x00", b"[" * 10**5, json.dumps(NO_SOURCE).encode()],
    ids=range(7),
)
def test_a_damaged_notebook_is_named_and_skipped(worked, tmp_path, content):
    shutil.copy(worked, tmp_path)
    (tmp_path / "01_broken.ipynb").write_bytes(content)
    result = progress(tmp_path)
    assert (result.exit_code, result.stdout) == (0, progress(worked.parent).stdout)
    assert "Skipped 01_broken.ipynb: it is damaged" in result.stderr


def test_a_folder_with_no_lessons_is_named(tmp_path):
    result = progress(tmp_path / "absent")
    assert result.exit_code == 2 and "Found no lessons in" in result.stderr


def test_next_counts_on_from_the_last_lesson_started():
    skipped, done, ahead = (
        Lesson(name, {"a": status})
        for name, status in [
            ("01", Status.NOT_STARTED),
            ("07", Status.PASSED),
            ("08", Status.NOT_STARTED),
        ]
    )
    assert next_lesson([skipped, done, ahead]) == ahead
    assert next_lesson([skipped, done]) == skipped
    assert next_lesson([done]) is None


@pytest.mark.parametrize("page", ["README.md", f"notebooks/{FIRST}"])
def test_the_routes_are_those_that_the_reader_is_shown(page):
    text = (ROOT / page).read_text("utf-8")
    for name, route in ROUTES.items():
        row = re.search(rf"\| {name} \|(.*)\|", text)[1]
        assert sorted({0, *map(int, re.findall(r"\b\d\d\b", row))}) == route
