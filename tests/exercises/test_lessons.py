"""Runs each lesson's own check cells on its stubs, its folded solutions and the listed answers."""

import ast
import re

import nbformat
import pytest
from lesson_exercises import (
    NOTEBOOKS,
    ROLES,
    ROOT,
    checked,
    lesson_exercises,
    listed_answers,
    read_exercises,
    says,
    tagged_cells,
)


def documented_exercise():
    """The example in the manual, so that it stays true."""
    text = (ROOT / "docs" / "exercises.md").read_text(encoding="utf-8")
    cells = []
    tagged_block = r"Tag `(\S+)`:\n\n(`{3,})(\w+)\n(.*?)\n\2\n"
    for tag, _, kind, source in re.findall(tagged_block, text, re.S):
        new = nbformat.v4.new_code_cell if kind == "python" else nbformat.v4.new_markdown_cell
        cells.append(new(source, metadata={"tags": [tag]}))
    names = {}
    exec(re.search(r"```python\n(ANSWERS = .*?)```", text, re.S)[1], names)
    setup = nbformat.v4.new_code_cell("import mazelab as ml")
    (exercise,) = read_exercises("manual", [setup, *cells], names["ANSWERS"])
    return exercise


def written_out(exercise, answer):
    """An answer is whole code, "stub", or an (old, new) edit to the folded solution."""
    if answer == "stub":
        return exercise.cells["exercise"].source
    if isinstance(answer, str):
        return answer
    old, new = answer
    assert exercise.solution.count(old) == 1, f"{old!r} must occur once in the solution."
    return exercise.solution.replace(old, new)


EXERCISES = [documented_exercise(), *(e for path in NOTEBOOKS for e in lesson_exercises(path))]
each_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda e: f"{e.lesson}-{e.name}")


def each_answer(kind):
    return pytest.mark.parametrize(
        ("exercise", "answer"),
        [
            pytest.param(exercise, answer, id=f"{exercise.lesson}-{exercise.name}-{number}")
            for exercise in EXERCISES
            for number, answer in enumerate(exercise.answers.get(kind, []), start=1)
        ],
    )


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.stem)
def test_lesson_has_exercises_and_tags_every_check(notebook):
    cells = nbformat.read(notebook, as_version=4).cells
    tagged = tagged_cells(cells)
    assert len(tagged) >= 2
    assert set(listed_answers(notebook)) == set(tagged)
    stubs = [cell for cell in cells if cell.cell_type == "code"]
    stubs = [cell for cell in stubs if "raise NotImplementedError" in cell.source]
    assert all(any(cell is each.get("exercise") for each in tagged.values()) for cell in stubs)


@each_exercise
def test_exercise_has_all_its_parts(exercise):
    assert list(exercise.cells) == ROLES
    assert [cell.cell_type for cell in exercise.cells.values()] == ["code"] * 2 + ["markdown"] * 2
    assert exercise.cells["hints"].source.count("<details>") >= 2, "Hints come in stages."
    assert len(exercise.answers.get("wrong", [])) >= 2
    assert len(exercise.answers.get("right", [])) >= 1


@each_exercise
def test_untouched_exercise_does_not_pass(exercise):
    stub = exercise.cells["exercise"].source
    report = checked(exercise, stub)
    assert not report.ok
    if "raise NotImplementedError" in stub:
        assert report.problem == "not-attempted", report


@each_exercise
def test_folded_solution_passes(exercise):
    report = checked(exercise, exercise.solution)
    assert report.ok, report


@pytest.mark.sampled
@each_answer("right")
def test_another_style_passes(exercise, answer):
    code = written_out(exercise, answer)
    assert ast.dump(ast.parse(code)) != ast.dump(ast.parse(exercise.solution))
    report = checked(exercise, code)
    assert report.ok, report


@pytest.mark.sampled
@each_answer("wrong")
def test_wrong_answer_is_diagnosed(exercise, answer):
    problem, fragment, code = answer
    report = checked(exercise, written_out(exercise, code))
    assert report.problem == problem, report
    assert fragment
    assert says(report, fragment), report
    assert report.maze is None or report.png().startswith(b"\x89PNG")
