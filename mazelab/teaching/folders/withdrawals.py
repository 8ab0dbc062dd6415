"""What was handed out to a folder, and what its edition no longer has."""

from pathlib import Path

from nbformat import NotebookNode

from mazelab.teaching.folders.editions import Edition
from mazelab.teaching.folders.lessons import checksum
from mazelab.teaching.folders.record import Record
from mazelab.teaching.folders.stamps import handed_out, is_untouched, stamp_of

Lessons = dict[str, NotebookNode]


def withdrawn(folder: Path, record: Record, lessons: Lessons, edition: Edition) -> list[str]:
    """The files that can go: the edition has dropped them, and the learner has not changed them."""
    given = _lessons_given(record, lessons, edition)
    # If not, it may be another week's lessons, which are to join those that are here.
    is_newer_copy = record.edition == str(edition.folder) or (
        2 * sum(name in edition.lessons for name in given) >= len(given)
    )
    dropped = [name for name in lessons if name in given and name not in edition.lessons]
    going = [name for name in dropped if is_newer_copy and is_untouched(lessons[name])]
    staying = [lessons[name] for name in lessons if name not in [*going, *edition.lessons]]
    still_used = "".join(cell.source for lesson in staying for cell in lesson.cells)

    for path in sorted([*folder.glob("checks/**/*"), *folder.glob("data/**/*")]):
        name = path.relative_to(folder).as_posix()
        if name in edition.files or name not in record.files or not path.is_file():
            continue
        # Left in place, old judges would compete with the new ones.
        unwanted = name.startswith("checks/") or (is_newer_copy and path.name not in still_used)
        if unwanted and checksum(path.read_bytes()) == record.files[name]:
            going.append(name)
    return going


def _lessons_given(record: Record, lessons: Lessons, edition: Edition) -> list[str]:
    """With no record of their names: the stamped lessons, but for the learner's copies of them."""
    if record.lessons is not None:
        return record.lessons
    current = {cell.id for lesson in edition.lessons.values() for cell in lesson.cells}

    def is_copy(name: str) -> bool:
        cells = handed_out(lessons[name])
        return name not in edition.lessons and 2 * len(current & set(cells)) > len(cells)

    return [name for name in lessons if stamp_of(lessons[name]) and not is_copy(name)]
