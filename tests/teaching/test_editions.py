"""The path that docs/editions.md describes, with its own judge."""

import json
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
from mazelab.run.paths import COURSE
from mazelab.teaching.folders.lessons import FIRST
from mazelab.teaching.folders.record import RECORD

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
    result = course("--no-solutions")
    assert result.exit_code == 2 and "holds lessons with their solutions" in result.output
    assert course("--no-solutions", "--update").exit_code == 0
    assert sources("my-course/a.ipynb") == ["# A"]
    assert b"Solution<" not in b"".join(files_in("my-course").values())


@pytest.mark.parametrize("name", ["copy.ipynb", ".ipynb_checkpoints/a-checkpoint.ipynb"])
def test_a_solution_in_a_file_that_is_not_ours_to_change_is_an_error(course, name):
    write("edition/a.ipynb", "# A", EXERCISE["solution"])
    course("--lessons", "edition")
    put(f"my-course/{name}", Path("my-course/a.ipynb").read_bytes())
    result = course("--no-solutions", "--update")
    assert result.exit_code == 2 and f"your work: {name}." in result.output
    Path("my-course", name).unlink()
    assert course("--no-solutions").exit_code == 0


@pytest.fixture
def shrinking(course):
    """An edition that was handed out, and has since lost a lesson and its data."""
    write("edition/a.ipynb", "# A")
    write("edition/exam.ipynb", "# Exam", "open('data/exam.txt')")
    put("edition/data/exam.txt", b"questions")
    course("--lessons", "edition")
    Path("edition/exam.ipynb").unlink()
    Path("edition/data/exam.txt").unlink()


@pytest.mark.parametrize("names_are_recorded", [True, False])
def test_what_an_edition_has_lost_does_not_go_out(shrinking, course, names_are_recorded):
    if not names_are_recorded:
        record = json.loads(Path("my-course", RECORD).read_bytes())
        del record["lessons"]
        put(f"my-course/{RECORD}", json.dumps(record).encode())
    put("my-course/copy.ipynb", Path("my-course/a.ipynb").read_bytes())
    assert "exam.ipynb, data/exam.txt" in course().output
    assert "Removed exam.ipynb" in course("--update").output
    assert set(files_in("my-course")) == {"a.ipynb", "copy.ipynb", RECORD}


def test_a_withdrawn_lesson_that_holds_work_stays_with_its_data(shrinking, course):
    with editing("my-course/exam.ipynb") as cells:
        cells.append(cell("mine = 1"))
    assert "Not changed" in course("--update").output
    assert set(files_in("my-course")) == {"a.ipynb", "exam.ipynb", "data/exam.txt", RECORD}


def test_where_someone_has_worked_what_is_removed_is_backed_up(shrinking, course):
    with editing("my-course/a.ipynb") as cells:
        cells.append(cell("mine = 1"))
    course("--update")
    assert not Path("my-course/data/exam.txt").exists()
    assert b"questions" in files_in("my-course/mazelab-backups").values()


def test_another_weeks_lessons_join_those_that_are_there(shrinking, course):
    write("week-2/b.ipynb", "# B")
    course("--lessons", "week-2", "--update")
    assert {"a.ipynb", "exam.ipynb", "data/exam.txt", "b.ipynb"} <= set(files_in("my-course"))


@pytest.mark.skipif(sys.platform == "win32", reason="A link needs special rights there.")
@pytest.mark.parametrize("name", ["data/map.txt", "b.ipynb"])
def test_a_dead_link_is_blamed_on_the_edition(course, name):
    write("edition/a.ipynb", "# A")
    Path("edition/data").mkdir()
    Path("edition", name).symlink_to("nowhere")
    said = course("--lessons", "edition").output
    assert f"{name}: it is a link that leads nowhere" in said and "DIR" not in said


def test_only_notebooks_data_and_checks_go_out(course):
    write("edition/a.ipynb", "# A")
    for name in "data/a.txt", "checks/a.py", "checks/__pycache__/a.pyc", "marks.csv", ".git/HEAD":
        put(f"edition/{name}", b"")
    assert "are copied: marks.csv" in course("--lessons", "edition").output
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
