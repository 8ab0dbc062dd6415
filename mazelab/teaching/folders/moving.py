"""Carrying a learner's answer along, when its exercise moves to another lesson."""

from collections.abc import Mapping
from copy import deepcopy

from nbformat import NotebookNode

from mazelab.teaching.folders.cell_names import code_of, names_in
from mazelab.teaching.folders.matching import find_origins
from mazelab.teaching.folders.stamps import digest, handed_out, possible_ids, roles

Lessons = Mapping[str, NotebookNode]


def moves_from(name: str, mine: Lessons, new: Lessons) -> dict[str, str]:
    """Each exercise that has left that lesson, with the one lesson that has it now."""
    moves = {}
    for exercise in sorted(_exercises(mine[name]) - _exercises(new[name])):
        homes = [each for each in new if exercise in _exercises(new[each])]
        if len(homes) == 1:
            moves[exercise] = homes[0]
    return moves


def carry(exercise: str, old: NotebookNode, home: NotebookNode) -> list[NotebookNode]:
    """Copy the learner's work into `home`, unless it has an answer. Give the cells copied."""
    stubs, checks = _tagged(home, f"exercise:{exercise}"), _tagged(home, f"check:{exercise}")
    old_checks = _tagged(old, f"check:{exercise}")
    # Two lessons may have different exercises of one name, but not with the same check.
    codes = [[code_of(cell.source) for cell in cells[:1]] for cells in (checks, old_checks)]
    if not stubs or not checks or (old_checks and codes[0] != codes[1]):
        return []
    place = home.cells.index(stubs[0])
    defined = {name for cell in home.cells[:place] for name in names_in(cell).defined}
    work = _work_on(exercise, old, names_in(checks[0]).needed, defined)
    if not work or stubs[0].id not in possible_ids(stubs[0]):
        return []

    copies = deepcopy(work)
    answers = [cell for cell in copies if f"exercise:{exercise}" in roles(cell)]
    for at, cell in enumerate(copies):
        cell.id = "own-" + digest(f"{exercise} {at} {cell.source}")
        if cell not in answers:
            cell.metadata.pop("tags", None)  # It may answer an exercise that has not moved.
    if answers:
        answers[0].id = stubs[0].id  # From now on, the learner's changes count from this stub.
    home.cells[place : place + 1] = copies if answers else [stubs[0], *copies]
    for check in old_checks[:1]:
        checks[0].outputs, checks[0].execution_count = check.outputs, check.execution_count
    return work


def _work_on(
    exercise: str, lesson: NotebookNode, checked: frozenset[str], defined: set[str]
) -> list[NotebookNode]:
    """The learner's answer, and the cells that it needs where only `defined` is known."""
    origins = find_origins(lesson.cells, list(handed_out(lesson)))
    checks = _tagged(lesson, f"check:{exercise}")
    end = lesson.cells.index(checks[-1]) if checks else len(lesson.cells)
    work, wanted = list[NotebookNode](), set(checked)
    for at, cell in reversed(list(enumerate(lesson.cells[:end]))):
        names = names_in(cell)
        given = names.defined & wanted
        if f"exercise:{exercise}" in roles(cell):
            is_needed = origins.get(at) not in possible_ids(cell)
        else:
            is_needed = bool(given - defined if at in origins else given)
        if is_needed:
            work.insert(0, cell)
            wanted = (wanted - names.defined) | names.needed
    return work


def _tagged(lesson: NotebookNode, role: str) -> list[NotebookNode]:
    return [cell for cell in lesson.cells if cell.cell_type == "code" and role in roles(cell)]


def _exercises(lesson: NotebookNode) -> set[str]:
    tags = {role for cell in lesson.cells for role in roles(cell)}
    return {tag.removeprefix("exercise:") for tag in tags if tag.startswith("exercise:")}
