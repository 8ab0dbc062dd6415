"""The lessons that the package ships, and copying them to a learner's folder."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mazelab.paths import COURSE

FIRST = "00_start_here.ipynb"
CHECKSUMS = Path(__file__).with_name("lessons.sha256")  # Written when lessons are refreshed.


def copy_lessons(folder: Path) -> list[Path]:
    """Copy the lessons and data files that `folder` lacks, and return the new files."""
    copied = []
    for source in sorted([*COURSE.glob("*.ipynb"), *COURSE.glob("data/**/*")]):
        name = source.relative_to(COURSE)
        if source.is_dir() or any(part.startswith(".") for part in name.parts):
            continue
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        content = source.read_bytes()
        with suppress(FileExistsError), target.open("xb") as file:  # Mode x never overwrites.
            file.write(content)
            copied.append(target)
    return copied


def checksum(lesson: Path) -> str:
    """The same whichever line endings git chose."""
    return hashlib.sha256(lesson.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


def unchanged_lessons() -> Iterator[str]:
    """The text of each lesson that is as it was shipped. In a clone, anyone may have edited one."""
    shipped = CHECKSUMS.read_text(encoding="utf-8").split()
    for lesson in sorted(COURSE.glob("*.ipynb")):
        if checksum(lesson) in shipped:
            yield lesson.read_text(encoding="utf-8")
