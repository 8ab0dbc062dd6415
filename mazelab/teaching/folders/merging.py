"""Bringing a lesson up to date, cell by cell, and keeping the learner's work."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from difflib import SequenceMatcher

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from mazelab.teaching.folders.cell_names import code_of, names_in, undefined
from mazelab.teaching.folders.matching import find_moved, find_origins, find_pairs
from mazelab.teaching.folders.stamps import (
    MARKS,
    Listing,
    State,
    digest,
    handed_out,
    possible_ids,
    roles,
    state,
)

BOTH = "you changed it, and so did the lesson. Yours is kept, with the new version folded below it."
GONE = "you changed it, and the new lesson does not have it. Yours is kept."
DELETED = "you deleted a cell here, and the lesson changed it. The new version is here, folded."
NEEDED = "this code is put in, because a cell below it needs `{}`."
UNDEFINED = "It uses `{}`, which no cell above it now defines."


@dataclass
class Entry:
    cell: NotebookNode
    remark: str = ""  # What to tell the learner about it.
    spare: bool = False  # Left out, unless a later cell cannot run without it.


def merge(
    mine: NotebookNode, new: NotebookNode, carried: Sequence[NotebookNode] = ()
) -> tuple[NotebookNode, list[str]]:
    """The new lesson with the learner's work in it, and what they should be told.

    The `carried` cells are safe in another lesson, so they stay only if this one needs them.
    """
    mine, new = deepcopy(mine), deepcopy(new)
    current = {cell.id for cell in new.cells}
    cells = [c for c in mine.cells if not is_note(c) or c.metadata.mazelab_note in current]
    old = handed_out(mine, new)
    entries = _arranged(cells, old, new.cells)
    moved = {cell.source for cell in carried}
    for entry in entries:
        if entry.remark == GONE and entry.cell.source in moved:
            entry.spare = True
    entries = _with_needed_spares(entries, cells)
    as_ever = {name for version in (cells, new.cells) for _, name in undefined(version)}
    for at, name in undefined([entry.cell for entry in entries]):
        if name not in as_ever:
            entries[at].remark = f"{entries[at].remark} {UNDEFINED.format(name)}".strip()

    new.cells = [entry.cell for entry in entries]
    new.metadata = new.metadata | mine.metadata | {"mazelab": new.metadata.mazelab}
    taken = set[str]()
    for at, cell in enumerate(new.cells):
        while "id" not in cell or cell.id in taken:
            cell.id = "own-" + digest(f"{at} {cell.get('id')} {cell.source}")
        taken.add(cell.id)
    remarks = [
        f"cell {number}{_label(entry.cell)}: {entry.remark}"
        for number, entry in enumerate(entries, 1)
        if entry.remark
    ]
    return new, remarks


def is_note(cell: NotebookNode) -> bool:
    """Whether this is a folded new version, as an update left it."""
    return "mazelab_note" in cell.metadata and cell.get("id") == f"note-{digest(cell.source)}"


def _arranged(mine: list[NotebookNode], old: Listing, new: list[NotebookNode]) -> list[Entry]:
    """The new lesson's order, but what the learner added or moved stays beside its neighbour."""
    origins = find_origins(mine, list(old))
    pairs = find_pairs(mine, origins, new)
    moved = find_moved(origins, list(old))
    slots = _unpaired(new, old, set(origins.values()), set(pairs.values()))
    top: list[Entry] = []
    waiting: list[Entry] = []  # Their neighbour above has gone, so they go with the one below.
    latest = top
    for at, cell in enumerate(mine):
        origin = origins.get(at)
        if at in pairs:
            entries = _paired(cell, origin, old, new[pairs[at]])
        else:
            entries = [_dropped(cell, origin) if origin else Entry(cell)]
        if at in pairs and at not in moved:
            latest = slots[pairs[at]] = [*waiting, *entries]
            waiting = []
        elif waiting or (origin and at not in pairs):
            waiting += entries
        else:
            latest += entries
    return [entry for slot in [top, *slots, waiting] for entry in slot]


def _unpaired(
    new: list[NotebookNode], old: Listing, kept: set[str], paired: set[int]
) -> list[list[Entry]]:
    """A slot for each new cell. One that the learner lacks is added, unless they deleted it."""
    slots = [[Entry(cell, spare=cell.id in old)] for cell in new]
    old_ids = list(old)
    matcher = SequenceMatcher(None, old_ids, [cell.id for cell in new], autojunk=False)
    for kind, a, a_end, b, b_end in matcher.get_opcodes():
        if kind == "replace" and a_end - a == b_end - b and kept.isdisjoint(old_ids[a:a_end]):
            for place in range(b, b_end):
                note = _note(new[place], "a cell that you deleted")
                slots[place] = [Entry(new[place], spare=True), Entry(note, DELETED)]
    return [[] if place in paired else slot for place, slot in enumerate(slots)]


def _paired(cell: NotebookNode, origin: str | None, old: Listing, new: NotebookNode) -> list[Entry]:
    before, now = old.get(origin or "", State()), state(cell)
    unedited, agrees = origin in possible_ids(cell), new.id in possible_ids(cell)
    cell.id = new.id  # From now on, the learner's changes count from the new version.
    if not (unedited or agrees or origin == new.id):
        return [Entry(new, spare=True), Entry(cell, BOTH), Entry(_note(new, "the cell above"))]
    if now.marks == before.marks or not before.marks:
        _copy_marks(new, cell)
    else:
        _set_roles(cell, roles(new))
    if not unedited:
        return [Entry(new, spare=True), Entry(cell)]
    was_run = now.shown != before.shown
    if was_run and agrees:
        return [Entry(cell)]
    if was_run and _is_check(cell) and code_of(cell.source) == code_of(new.source):
        # It asks the same of the answer, which is kept, so its verdict stands.
        new.outputs, new.execution_count = cell.outputs, cell.execution_count
    _copy_marks(cell, new)
    return [Entry(new)]


def _dropped(cell: NotebookNode, origin: str) -> Entry:
    """A cell that the lesson no longer has."""
    if origin in possible_ids(cell):
        return Entry(cell, spare=True)
    # With its exercise gone, it no longer counts as progress, and its judge may be gone too.
    _set_roles(cell, {"raises-exception"} if _is_check(cell) else _solution_tags(cell))
    return Entry(cell, GONE)


def _with_needed_spares(entries: list[Entry], before: list[NotebookNode]) -> list[Entry]:
    """Mixing two versions can leave a name undefined. Put in the nearest spare that defines it."""
    never_defined = {name for _, name in undefined(before)}

    def wanted() -> Iterator[tuple[Entry, str]]:
        places = [place for place, entry in enumerate(entries) if not entry.spare]
        for at, name in undefined([entries[place].cell for place in places]):
            for entry in reversed(entries[: places[at]]):
                if name not in never_defined and name in names_in(entry.cell).defined:
                    yield entry, name

    while found := next(wanted(), None):
        entry, name = found
        source = f"# Put in by the update: a cell below needs `{name}`.\n{entry.cell.source}"
        if entry.cell.source.startswith("%%"):  # A cell magic has to come first.
            source = entry.cell.source
        entry.cell = new_code_cell(source, id=f"needed-{digest(source)}")
        entry.spare, entry.remark = False, NEEDED.format(name)
    return [entry for entry in entries if not entry.spare]


def _note(new: NotebookNode, what: str) -> NotebookNode:
    text = new.source if new.cell_type == "markdown" else f"````python\n{new.source}\n````"
    source = (
        f"<details><summary>Update: the new version of {what}</summary>\n\n{text}\n\n</details>"
    )
    metadata = {"mazelab_note": new.id, "slideshow": {"slide_type": "skip"}}
    note = new_markdown_cell(source, id=f"note-{digest(source)}", metadata=metadata)
    if "attachments" in new:
        note.attachments = new.attachments
    return note


def _is_check(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and any(role.startswith("check:") for role in roles(cell))


def _solution_tags(cell: NotebookNode) -> set[str]:
    return {role for role in roles(cell) if role.startswith("solution:")}


def _copy_marks(source: NotebookNode, target: NotebookNode) -> None:
    for key in MARKS:
        target.metadata.pop(key, None)
        if key in source.metadata:
            target.metadata[key] = source.metadata[key]


def _set_roles(cell: NotebookNode, wanted: set[str]) -> None:
    if roles(cell) != wanted:
        cell.metadata.tags = sorted(set(cell.metadata.get("tags", [])) - roles(cell) | wanted)


def _label(cell: NotebookNode) -> str:
    """Its first line, since JupyterLab does not number every cell."""
    lines = [line.strip() for line in cell.source.splitlines()]
    line = next((line for line in lines if line and not line.startswith("<")), "")
    line = "".join(filter(str.isprintable, line))
    return f' ("{line[:40]}{"..." * (len(line) > 40)}")' if line else ""
