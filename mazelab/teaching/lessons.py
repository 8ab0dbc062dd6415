"""Copy the lessons to a learner's folder."""

from contextlib import suppress
from pathlib import Path

from mazelab.paths import COURSE

FIRST = "00_start_here.ipynb"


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
