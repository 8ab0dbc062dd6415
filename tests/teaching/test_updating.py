"""`mazelab course --update`: a corrected lesson reaches a learner, who loses nothing."""

import errno
import io
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from random import Random

import nbformat
import pytest
from lesson_exercises import ROOT, folded_code, tagged_cells
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_output
from refresh_notebooks import execute
from small_lessons import cell, editing, files_in, notebook, put, sources, write

from mazelab.teaching.folders.backups import BACKUPS
from mazelab.teaching.folders.merging import is_note, merge
from mazelab.teaching.folders.record import RECORD
from mazelab.teaching.folders.stamps import stamp

OURS, MINE = Path("edition/a.ipynb"), Path("my-course/a.ipynb")
STUB = "def area(side):\n    raise NotImplementedError"
ANSWER = "def area(side):\n    return side * side"


@pytest.fixture
def update(course):
    """A class has started on two lessons. Give a function that updates a learner's folder."""
    write(OURS, "# Titel", "side = 3", cell(STUB, "exercise:area"), "print(side)", "# The end")
    write("edition/b.ipynb", "# Secnod")
    put("edition/data/map.txt", b"old")
    assert course("--lessons", "edition").exit_code == 0
    return lambda: course("--update")


def change(path, at, source):
    with editing(path) as cells:
        cells[at].source = source


def test_older_lessons_are_named_and_nothing_changes(update, course):
    change(OURS, 0, "# Title")
    write("edition/c.ipynb", "# New")
    before = files_in("my-course")
    said = course().output
    assert "older lessons: a.ipynb." in said and "--update" in said
    assert files_in("my-course") == before


def test_the_learners_own_work_does_not_make_a_lesson_older(update, course):
    change(MINE, 2, ANSWER)
    before = files_in("my-course")
    assert "older" not in course().output and "up to date" in update().output
    assert files_in("my-course") == before


def test_corrections_arrive_and_answers_additions_and_deletions_stay(update):
    with editing(MINE) as cells:
        cells[2].source = ANSWER
        cells[2].outputs = [new_output("stream", text="mine")]
        cells.insert(3, cell("area(5)"))
        del cells[-1]
    with editing(OURS) as cells:
        cells[0].source = "# Title"
        cells.insert(2, cell("# Exercise"))
    before = MINE.read_bytes()
    said = update().output
    assert sources(MINE) == ["# Title", "side = 3", "# Exercise", ANSWER, "area(5)", "print(side)"]
    assert nbformat.read(MINE, 4).cells[3].outputs[0].text == "mine"
    assert list(files_in(f"my-course/{BACKUPS}").values()) == [before]
    assert "Updated a.ipynb" in said and "cell" not in said.replace(str(Path.cwd()), "")
    assert "up to date" in update().output


def test_a_cell_changed_on_both_sides_stays_the_learners_through_two_updates(update):
    change(MINE, 1, "side = 99")
    for theirs in "side = 4", "side = 5":
        change(OURS, 1, theirs)
        assert 'cell 2 ("side = 99"): you changed it, and so did the lesson' in update().output
        _, mine, folded, stub, *_ = sources(MINE)
        assert (mine, stub) == ("side = 99", STUB)
        assert folded.startswith("<details>") and theirs in folded
    assert len(files_in(f"my-course/{BACKUPS}")) == 2


def test_an_answer_follows_its_exercise_to_a_new_place(update):
    change(MINE, 2, ANSWER)
    with editing(OURS) as cells:
        cells.append(cell(cells.pop(2).source.replace("side", "width"), "exercise:area"))
    update()
    assert sources(MINE)[:5] == ["# Titel", "side = 3", "print(side)", "# The end", ANSWER]


CHECK = "assert area(3) == 9"


@pytest.fixture
def move_exercise(course):
    """The learner has lesson a. Give a function that moves its exercise, and updates."""
    exercise = [cell(STUB, "exercise:area"), cell(CHECK, "check:area")]
    write(OURS, "# A", "power = 2", "unit = 1", *exercise, "# The end")
    write("edition/b.ipynb", "# B", "unit = 1")
    course("--lessons", "edition")

    def move(home):
        write(OURS, "# A", "power = 2", "unit = 1", "# The end")
        write(f"edition/{home}.ipynb", "# B", "unit = 1", *exercise)
        return course("--update").output

    return move


@pytest.mark.parametrize("home", ["b", "new"])
def test_an_answer_follows_its_exercise_to_another_lesson(move_exercise, course, home):
    helper, answer = "def raised(x):\n    return x**power", "area = lambda x: raised(x) * unit"
    with editing(MINE) as cells:
        cells[3].source = answer
        cells[4].outputs = [new_output("stream", text="passed")]
        cells.insert(3, cell(helper))
    said = move_exercise(home)
    moved = Path(f"my-course/{home}.ipynb")
    assert sources(moved) == ["# B", "unit = 1", "power = 2", helper, answer, CHECK]
    assert nbformat.read(moved, 4).cells[-1].outputs[0].text == "passed"
    assert sources(MINE) == ["# A", "power = 2", "unit = 1", helper, "# The end"]
    assert f"Moved your answer to area from a.ipynb to {home}.ipynb" in said
    assert "up to date" in course("--update").output


def test_an_answer_in_a_cell_of_its_own_follows_too(move_exercise):
    with editing(MINE) as cells:
        cells.insert(4, cell(ANSWER))
    move_exercise("new")
    assert sources("my-course/new.ipynb") == ["# B", "unit = 1", STUB, ANSWER, CHECK]


def test_a_moved_answer_also_stays_where_the_learners_code_needs_it(move_exercise):
    with editing(MINE) as cells:
        cells[3].source = ANSWER
        cells.append(cell("print(area(5))"))
    move_exercise("new")
    assert ANSWER in sources("my-course/new.ipynb")
    assert any(source.endswith(ANSWER) for source in sources(MINE))


def test_an_exercise_that_was_not_started_moves_in_silence(move_exercise):
    assert "Moved" not in move_exercise("new")
    assert sources("my-course/new.ipynb") == ["# B", "unit = 1", STUB, CHECK]


def test_a_moved_answer_does_not_replace_one_that_is_there(move_exercise):
    change(MINE, 3, ANSWER)
    theirs = cell("area = lambda side: side**2", "exercise:area")
    write("my-course/new.ipynb", theirs, cell(CHECK, "check:area"))
    move_exercise("new")
    assert sources("my-course/new.ipynb") == [theirs.source, CHECK]
    assert ANSWER in sources(MINE)


def test_a_kept_cell_keeps_the_code_that_it_needs(update):
    change(MINE, 3, "print(side + 1)")
    write(OURS, "# Titel", cell(STUB, "exercise:area"), "# The end")
    said = update().output
    assert "the new lesson does not have it" in said and "needs `side`" in said
    names = {}
    exec("\n".join(sources(MINE)), names)
    assert names["side"] == 3 and "print(side + 1)" in sources(MINE)


def test_a_name_that_is_now_defined_too_late_is_reported(update):
    with editing(MINE) as cells:
        cells.insert(4, cell("area(2)"))
    with editing(OURS) as cells:
        cells.append(cells.pop(2))
    assert "It uses `area`, which no cell above it now defines." in update().output


def test_data_is_updated_unless_the_learner_changed_it(update):
    put("edition/data/map.txt", b"new")
    update()
    assert Path("my-course/data/map.txt").read_bytes() == b"new"
    assert list(files_in(f"my-course/{BACKUPS}").values()) == [b"old"]
    put("edition/data/map.txt", b"newer")
    put("my-course/data/map.txt", b"mine")
    assert "data/map.txt is kept" in update().output
    assert Path("my-course/data/map.txt").read_bytes() == b"mine"


@pytest.mark.parametrize("damage", [b"", b'{"cells": [', b"[]", b"\xff\x00"])
def test_a_damaged_notebook_is_named_and_left_while_the_rest_update(update, damage):
    change(OURS, 0, "# Title")
    change("edition/b.ipynb", 0, "# Second")
    MINE.write_bytes(damage)
    result = update()
    assert result.exit_code != 0 and "Cannot read a.ipynb" in result.output
    assert MINE.read_bytes() == damage and sources("my-course/b.ipynb") == ["# Second"]


def test_a_damaged_edition_changes_nothing(update):
    change(OURS, 0, "# Title")
    put("edition/b.ipynb", b"{")
    before = files_in("my-course")
    assert "b.ipynb is not a readable notebook" in update().output
    assert files_in("my-course") == before


@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")])
@pytest.mark.parametrize("writes", range(7))
def test_stopping_at_any_write_loses_nothing_and_the_next_run_finishes(update, trouble, writes):
    change(MINE, 2, ANSWER)
    change(OURS, 0, "# Title")
    change("edition/b.ipynb", 0, "# Second")
    put("edition/data/map.txt", b"new")
    before, left = files_in("my-course"), iter(range(writes))

    def fsync(_):
        if next(left, None) is None:
            raise trouble

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        result = update()
    assert result.exit_code != 0 and "No work is lost" in result.output
    after = files_in("my-course")
    assert all(content in after.values() for name, content in before.items() if name != RECORD)
    assert not [name for name in after if ".mazelab-" in name]
    assert update().exit_code == 0
    assert sources(MINE)[:3] == ["# Title", "side = 3", ANSWER]
    assert sources("my-course/b.ipynb") == ["# Second"]


@pytest.mark.parametrize("record", [None, b"{", b"[]"])
def test_an_edition_is_never_updated_from_the_stock_course(update, course, record):
    path = Path("my-course", RECORD)
    path.write_bytes(record) if record else path.unlink()
    assert "name it with --lessons" in update().output
    course()
    assert {path.name for path in Path("my-course").glob("*.ipynb")} == {"a.ipynb", "b.ipynb"}


@pytest.mark.parametrize("was_signed", [True, False])
def test_an_update_neither_grants_nor_loses_trust(update, was_signed):
    with editing(MINE) as cells:
        cells[1].outputs = [new_output("display_data", {"text/html": "<script></script>"})]
    notary = NotebookNotary(data_dir=os.environ["JUPYTER_DATA_DIR"])
    if was_signed:
        notary.sign(nbformat.read(MINE, 4))
    change(OURS, 0, "# Title")
    update()
    assert notary.check_signature(nbformat.read(MINE, 4)) == was_signed
    notary.store.close()


def scrambled(cells, rng, author):
    cells = [nbformat.from_dict(each) for each in cells]
    for number in range(rng.randrange(6)):
        at, text = rng.randrange(len(cells)), f"{author}{number} = 0"
        match rng.choice(["edit", "edit", "add", "move", "delete"]):
            case "edit":
                cells[at].source += f"\n{text}"
            case "add":
                cells.insert(at, cell(text))
            case "move":
                cells.insert(rng.randrange(len(cells)), cells.pop(at))
            case "delete":
                del cells[at]
    return cells


@pytest.mark.parametrize("keeps_ids", [True, False])
def test_whatever_both_sides_do_all_that_either_wrote_is_there(keeps_ids):
    for seed in range(150):
        rng = Random(seed)
        old = notebook(*(f"x{n} = {n}" if n % 3 else f"# Part {n}" for n in range(10)))
        stamp(old, edition=True, solutions=True)
        mine, new = (notebook(*scrambled(old.cells, rng, who)) for who in ("mine", "new"))
        mine.metadata = old.metadata
        for number, each in enumerate(mine.cells):
            each.id = each.id if keeps_ids else f"other-{number}"
        stamp(new, edition=True, solutions=True)
        merged, _ = merge(mine, new)
        nbformat.validate(merged)
        live = [each.source for each in merged.cells if not is_note(each)]
        assert all(each.source in live for each in mine.cells if "mine" in each.source), seed
        for written in (each.source for each in new.cells if "new" in each.source):
            assert any(written in each.source for each in merged.cells), seed


def test_a_lesson_too_old_to_update_is_left_whole_and_the_way_on_is_told(update):
    write(MINE, "# An old title", ANSWER)  # With no stamp, and no ids of ours.
    before = MINE.read_bytes()
    said = update().output
    assert "Too old to update" in said and "a.ipynb. Rename" in said and "up to date" not in said
    assert MINE.read_bytes() == before
    MINE.rename(MINE.with_name("old.ipynb"))
    assert "Too old" not in update().output and sources(MINE)[0] == "# Titel"


def unpack(commit, folder, target):
    command = ["git", "-C", ROOT, "archive", f"{commit}:{folder}"]
    archive = shutil.which("git") and subprocess.run(command, capture_output=True).stdout
    if not archive:
        pytest.skip("This needs the project's git history.")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            put(f"{target}/{member.name}", files.extractfile(member).read())


def type_in_solutions(lesson):
    answers = []
    with editing(lesson) as cells:
        for parts in tagged_cells(cells).values():
            answers.append(folded_code(parts["solution"].source))
            parts["exercise"].source = answers[-1]
    return answers


def passes_when_run(path):
    lesson = nbformat.read(path, 4)
    execute(lesson, path.parent)
    outputs = [output for cell in lesson.cells for output in cell.get("outputs", [])]
    return sum(output.get("data", {}).get("text/plain", "").startswith("✓") for output in outputs)


@pytest.mark.slow
def test_a_whole_copy_of_the_released_notebooks_runs_beside_its_old_checks(course):
    unpack("0f64d67", "notebooks", "copy")
    worked = Path("copy/07_solvers.ipynb")
    answers = type_in_solutions(worked)
    assert passes_when_run(worked) == len(answers)


@pytest.mark.slow
def test_a_folder_from_the_release_updates_and_runs(course):
    unpack("0f64d67", "", "release")
    code = "from mazelab.cli import main; main(['course', '--copy-only', '../my-course'])"
    subprocess.run([sys.executable, "-c", code], cwd="release", check=True)
    answers = {path: type_in_solutions(path) for path in Path("my-course").glob("[0-9]*.ipynb")}
    said = course("--update").output
    assert "does not have it" not in said and said.count("Moved your answer") == 3
    course("fresh")
    own = {path: set(sources(path)) for path in Path("my-course").glob("[0-9]*.ipynb")}
    own = {path: cells - set(sources(f"fresh/{path.name}")) for path, cells in own.items()}
    code = [source for cells in own.values() for source in cells if source[0] != "<"]
    assert sorted(code) == sorted(answer for each in answers.values() for answer in each)
    assert passes_when_run(Path("my-course/08_dijkstra_and_a_star.ipynb")) == 4
    assert passes_when_run(Path("my-course/17_shortest_paths.ipynb")) == 3
