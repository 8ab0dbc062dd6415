"""Putting lessons into a learner's folder, and bringing them up to date."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from nbformat import NotebookNode

from mazelab.run.paths import COURSE
from mazelab.teaching.folders.backups import Backups, write_whole
from mazelab.teaching.folders.editions import Edition, read_edition
from mazelab.teaching.folders.lessons import checksum
from mazelab.teaching.folders.merging import merge
from mazelab.teaching.folders.moving import carry, moves_from
from mazelab.teaching.folders.record import RECORD, Record, read_record, recall_record
from mazelab.teaching.folders.stamps import handed_out, is_untouched, listing, stamp_of
from mazelab.teaching.folders.trust import sign_if_safe
from mazelab.teaching.folders.withdrawals import withdrawn
from mazelab.teaching.notebook_files import notebook_bytes, read_notebook
from mazelab.teaching.solutions import without_solutions


class CourseFolder:
    """A learner's folder. `say` is told of each thing as it is done, in case the rest fails."""

    def __init__(self, path: Path, say: Callable[[str], None]) -> None:
        self.path, self.say, self.backups = path, say, Backups(path)
        self.lessons: dict[str, NotebookNode] = {}
        self.unreadable: list[str] = []
        self.mixed_versions = False  # Whether an update left old and new cells side by side.
        for file in sorted(path.glob("[!.]*.ipynb")):
            try:
                self.lessons[file.name] = read_notebook(file)
            except (OSError, ValueError):
                self.unreadable.append(file.name)
        self.record = recall_record(self.lessons.values())
        self.record_is_damaged = False
        try:
            with suppress(FileNotFoundError, NotADirectoryError):
                self.record = read_record(path)
        except (ValueError, RecursionError):
            self.record_is_damaged = True
            say(f"{path / RECORD} is damaged. It holds none of your work, and is not used.")

    @cached_property
    def holds_work(self) -> bool:
        """If not, it may be for handing out, and a backup would send out what was taken away."""
        return bool(self.unreadable) or not all(map(is_untouched, self.lessons.values()))

    def source(self, lessons: Path | None, solutions: bool) -> Edition:
        """The edition that is named, or else the one that the folder was made from."""
        solutions = solutions and self.record.solutions
        if not lessons and self.record.edition is None:
            return read_edition(COURSE, own=False, solutions=solutions)
        if not lessons:
            lessons = Path(self.record.edition or "")
            if not (lessons.is_absolute() and lessons.is_dir()) or self.is_at(lessons):
                raise SourceMissing(
                    "These lessons are a lecturer's edition, and its folder is not on this "
                    "computer. Get the newest copy, and name it with --lessons FOLDER."
                )
        if any(self.path.is_relative_to(lessons / name) for name in ("data", "checks")):
            raise ValueError(f"Cannot hand out {lessons} into itself. Name another DIR.")
        return read_edition(lessons, own=True, solutions=solutions)

    def older(self, edition: Edition) -> list[str]:
        """The files that the edition has changed since they were handed out."""
        files = [name for name in edition.files if self._is_older(name, edition)]
        return self._older_lessons(edition) + files + self._withdrawn(edition)

    def receive(self, edition: Edition) -> int:
        """Update what is older and copy what is missing. Return how many files were missing."""
        for name in self._withdrawn(edition):
            self._remove(name)
        # This comes early, so that an interrupted copy is finished from the same edition.
        origin = str(edition.folder) if edition.own else None
        self._save(replace(self.record, edition=origin, solutions=edition.solutions))
        missing = [n for n in [*edition.files, *edition.lessons] if not (self.path / n).exists()]
        self._receive_files(edition, missing)
        for name, lesson in edition.lessons.items():
            if name in missing:
                write_whole(self.path / name, notebook_bytes(lesson))
                sign_if_safe(lesson)
        older = self._older_lessons(edition)
        moves = {name: moves_from(name, self.lessons, edition.lessons) for name in older}
        # An answer reaches its new lesson before it leaves the old, so that it is never lost.
        for name in sorted(older, key=lambda name: bool(moves[name])):
            carried = [cell for move in moves[name].items() for cell in self._carry(name, *move)]
            self._update_lesson(name, edition.lessons[name], carried)
        return len(missing)

    def strays(self, edition: Edition) -> list[str]:
        """Lessons that were handed out, and that have since been renamed, copied or withdrawn."""
        return [n for n in self.lessons if stamp_of(self.lessons[n]) and n not in edition.lessons]

    def unknown(self, edition: Edition) -> list[str]:
        """Lessons in which nothing tells the learner's changes from the edition's."""
        here = [name for name in edition.lessons if name in self.lessons]
        return [name for name in here if not handed_out(self.lessons[name], edition.lessons[name])]

    def with_solutions(self) -> list[str]:
        """The notebooks that hold a solution, among backups and JupyterLab's checkpoints too."""
        names = []
        for path in sorted(self.path.rglob("*.ipynb")):
            with suppress(OSError, ValueError):
                notebook = read_notebook(path)
                if without_solutions(notebook) != notebook:
                    names.append(path.relative_to(self.path).as_posix())
        return names

    def first_lesson(self, edition: Edition | None = None) -> str | None:
        stamped = [name for name, lesson in self.lessons.items() if stamp_of(lesson)]
        names = [*(edition.lessons if edition else stamped), *self.lessons]
        return next((name for name in names if (self.path / name).is_file()), None)

    def is_at(self, folder: Path) -> bool:
        return self.path.exists() and folder.exists() and self.path.samefile(folder)

    def _older_lessons(self, edition: Edition) -> list[str]:
        return [
            name
            for name, new in edition.lessons.items()
            if name in self.lessons
            and [*handed_out(self.lessons[name], new).items()] not in ([], [*listing(new).items()])
        ]

    def _carry(self, name: str, exercise: str, home: str) -> list[NotebookNode]:
        if home in self.unreadable:
            return []
        lesson = read_notebook(self.path / home)
        before = deepcopy(lesson)
        carried = carry(exercise, self.lessons[name], lesson)
        if carried:
            if home in self.lessons:
                self.backups.back_up(home)
                self.lessons[home] = lesson
            write_whole(self.path / home, notebook_bytes(lesson))
            sign_if_safe(lesson, before, self.lessons[name])
            self.say(f"Moved your answer to {exercise} from {name} to {home}, with its exercise")
        return carried

    def _update_lesson(self, name: str, new: NotebookNode, carried: list[NotebookNode]) -> None:
        merged, remarks = merge(self.lessons[name], new, carried)
        if self.holds_work:
            self.backups.back_up(name)
        write_whole(self.path / name, notebook_bytes(merged))
        self.mixed_versions |= bool(remarks)
        self.say("\n    ".join([f"Updated {name}", *remarks]))
        sign_if_safe(merged, self.lessons[name])

    def _receive_files(self, edition: Edition, missing: list[str]) -> None:
        for name, content in edition.files.items():
            if name in missing:
                write_whole(self.path / name, content)
            elif self._is_older(name, edition):
                self._update_file(name, edition)
        checksums = {name: checksum(content) for name, content in edition.files.items()}
        self._save(replace(self.record, files=checksums, lessons=list(edition.lessons)))

    def _withdrawn(self, edition: Edition) -> list[str]:
        return withdrawn(self.path, self.record, self.lessons, edition)

    def _remove(self, name: str) -> None:
        if self.holds_work:
            self.backups.back_up(name)
        (self.path / name).unlink()
        self.lessons.pop(name, None)
        self.say(f"Removed {name}, which the lessons no longer have")

    def _checksum_here(self, name: str) -> str | None:
        path = self.path / name
        return checksum(path.read_bytes()) if path.is_file() else None

    def _is_older(self, name: str, edition: Edition) -> bool:
        here, new = self._checksum_here(name), checksum(edition.files[name])
        return here not in (None, new) and self.record.files.get(name) != new

    def _update_file(self, name: str, edition: Edition) -> None:
        if self._checksum_here(name) == self.record.files.get(name):
            self.backups.back_up(name)
            write_whole(self.path / name, edition.files[name])
            self.say(f"Updated {name}")
        else:
            self.say(
                f"{name} is kept, because it may hold changes of yours. To use the new version, "
                f"rename your file and run this again. It is {edition.folder / name}"
            )

    def _save(self, record: Record) -> None:
        if self.record_is_damaged:
            self.backups.back_up(RECORD)
        if self.record_is_damaged or record != self.record or not (self.path / RECORD).exists():
            write_whole(self.path / RECORD, record.as_bytes())
        self.record, self.record_is_damaged = record, False


class SourceMissing(ValueError):
    """The folder was handed out somewhere else."""
