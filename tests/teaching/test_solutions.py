import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from mazelab.run.paths import COURSE
from mazelab.teaching.notebook_files import read_notebook
from mazelab.teaching.solutions import without_solutions

HINT = "<details><summary>Hint 1</summary>\n\nThe solution is short.\n\n</details>"


@pytest.mark.parametrize(
    "fold",
    [
        "<details><summary>Solution</summary>\n\nsecret\n\n</details>",
        "<DETAILS open>\n  <summary><b>solution to 2</b></summary>secret</DETAILS>",
        "<details><summary>Solution</summary><details>why</details>secret</details>",
    ],
)
def test_an_untagged_fold_goes_and_the_text_around_it_stays(fold):
    cells = [new_markdown_cell(text) for text in (f"Task\n{fold}\n{HINT}\n{fold}", fold)]
    notebook = new_notebook(cells=cells)
    assert [cell.source for cell in without_solutions(notebook).cells] == [f"Task\n\n{HINT}"]
    assert notebook.cells[1].source == fold


def test_a_fold_that_is_never_closed_goes_too():
    cell = new_markdown_cell("Task\n<details><summary>Solution</summary>secret")
    assert without_solutions(new_notebook(cells=[cell])).cells[0].source == "Task"


def test_a_tagged_cell_goes_whatever_it_holds():
    cell = new_code_cell("secret = 1", metadata={"tags": ["solution:a"]})
    assert not without_solutions(new_notebook(cells=[cell])).cells


def test_a_real_lesson_loses_its_solutions_and_nothing_else():
    lesson = read_notebook(COURSE / "02_prim.ipynb")
    kept = [cell for cell in lesson.cells if "<summary>Solution" not in cell.source]
    assert without_solutions(lesson).cells == kept != lesson.cells
