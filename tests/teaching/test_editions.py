"""The path that docs/editions.md describes, with its own judge."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner
from lesson_exercises import ROOT, tagged_cells
from refresh_notebooks import execute, refresh
from small_lessons import cell, editing, files_in, put, sources, write

import mazelab as ml
from mazelab.cli import main
from mazelab.paths import COURSE
from mazelab.teaching.lessons import FIRST

MANUAL = (ROOT / "docs/editions.md").read_text(encoding="utf-8")
[JUDGE] = re.findall(r"```python\n(.*?)```", MANUAL, re.S)
RIGHT = "def count_corridors(maze):\n    return sum(len(maze.exits(c)) == 2 for c in maze.cells())"
EXERCISE = {
    "exercise": "def count_corridors(maze):\n    raise NotImplementedError",
    "check": 'ml.check("count_corridors", count_corridors)',
    "hints": "<details><summary>Hint 1</summary>\n\nCount the exits.\n\n</details>",
    "solution": f"<details><summary>Solution</summary>\n\n```python\n{RIGHT}\n```\n\n</details>",
}


def nbval(folder):
    command = [sys.executable, "-m", "pytest", "-c", "pyproject.toml", "-n0", folder.absolute()]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")


@pytest.mark.slow
def test_copy_edit_add_an_exercise_validate_hand_out_and_correct(course):
    edition, mine = Path("edition"), Path("my-course", FIRST)
    course(edition)
    for path in set(edition.glob("*.ipynb")) - {edition / FIRST}:
        path.unlink()
    put("edition/checks/corridors.py", JUDGE.encode())
    with editing(edition / FIRST) as cells:
        cells[1].source = cells[1].source.replace("seed=7", "seed=8")
        cells += [cell(source, f"{role}:count_corridors") for role, source in EXERCISE.items()]
    assert "Cell outputs differ" in nbval(edition).stdout
    refresh(edition / FIRST)
    assert (result := nbval(edition)).returncode == 0, result.stdout

    course("week-1", "--lessons", edition, "--no-solutions")
    course("--lessons", "week-1")
    assert EXERCISE["hints"] in sources(mine) and "Solution<" not in "".join(sources(mine))
    lesson = nbformat.read(mine, 4)
    tagged_cells(lesson.cells)["count_corridors"]["exercise"].source = RIGHT
    execute(lesson, mine.parent)
    nbformat.write(lesson, mine)

    with editing(edition / FIRST) as cells:
        cells[0].source = "# Corrected"
    course("week-1", "--lessons", edition, "--no-solutions", "--update")
    course("--update")
    assert sources(mine)[0] == "# Corrected" and RIGHT in sources(mine)
    assert "Solution<" not in "".join(sources(mine))
    assert "passed: count_corridors" in CliRunner().invoke(main, ["progress"]).output


def test_no_solutions_keeps_every_hint_and_is_remembered(course):
    course("--no-solutions")
    Path("my-course", FIRST).unlink()
    course()
    for path in COURSE.glob("*.ipynb"):
        ours, theirs = "".join(sources(path)), "".join(sources(f"my-course/{path.name}"))
        assert "<summary>Solution" not in theirs
        assert theirs.count("<summary>Hint") == ours.count("<summary>Hint")


def test_a_folder_that_already_has_solutions_is_not_passed_off_as_having_none(course):
    write("edition/a.ipynb", "# A", EXERCISE["solution"])
    course("--lessons", "edition")
    assert "holds lessons with their solutions" in course("--no-solutions").output
    assert "backups hold the solutions" in course("--no-solutions", "--update").output
    assert sources("my-course/a.ipynb") == ["# A"]


def test_only_notebooks_data_and_checks_go_out(course):
    write("edition/a.ipynb", "# A")
    for name in "data/a.txt", "checks/a.py", "checks/__pycache__/a.pyc", "marks.csv", ".git/HEAD":
        put(f"edition/{name}", b"")
    assert "checks/: marks.csv" in course("--lessons", "edition").output
    assert set(files_in("my-course")) == {"a.ipynb", "data/a.txt", "checks/a.py", ".mazelab.json"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_judge_in_checks_is_found_and_follows_its_edits(course, encoding):
    for wording in "this maze has", "there are":
        text = JUDGE.replace("this maze has", wording).replace("\n", "\r\n")
        put("checks/mine.py", text.encode(encoding))
        assert f"but {wording} 0" in str(ml.check("count_corridors", lambda maze: -1))


def test_a_broken_or_doubled_judge_is_not_blamed_on_the_learner(course):
    put("checks/one.py", f"{JUDGE}\n)".encode())
    with pytest.raises(ValueError, match=r"one\.py.*not in your answer"):
        ml.check("count_corridors", len)
    put("checks/two.py", JUDGE.encode())
    with pytest.raises(ValueError, match="both have a judge"):
        ml.check("count_corridors", len)
