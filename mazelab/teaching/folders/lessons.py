"""The lessons that the package ships."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from mazelab.run.paths import COURSE

FIRST = "00_start_here.ipynb"
CHECKSUMS = Path(__file__).with_name("lessons.sha256")  # Written when lessons are refreshed.


def checksum(content: bytes) -> str:
    """The same whichever line endings git chose."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def unchanged_lessons() -> Iterator[str]:
    """The text of each lesson that is as it was shipped. In a clone, anyone may have edited one."""
    shipped = CHECKSUMS.read_text(encoding="utf-8").split()
    for lesson in sorted(COURSE.glob("*.ipynb")):
        if checksum(lesson.read_bytes()) in shipped:
            yield lesson.read_text(encoding="utf-8")
