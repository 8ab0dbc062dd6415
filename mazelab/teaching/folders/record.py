"""A folder's note of where its lessons came from, and of the other files that came with them."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from mazelab.teaching.folders.stamps import stamp_of

RECORD = ".mazelab.json"


@dataclass
class Record:
    edition: str | None = None  # A lecturer's folder: "" if it is not known, None for the course.
    solutions: bool = True
    files: dict[str, str] = field(default_factory=dict)  # Checksums.
    lessons: list[str] | None = None  # Their names, if these are known.

    def as_bytes(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode() + b"\n"


def read_record(folder: Path) -> Record:
    """Raise ValueError if it is damaged."""
    match found := json.loads((folder / RECORD).read_bytes()):
        case {"edition": str() | None as edition, "solutions": bool(kept), "files": dict(files)}:
            names = found.get("lessons")
            return Record(edition, kept, files, names if isinstance(names, list) else None)
    raise ValueError(f"{folder / RECORD} is not a record.")


def recall_record(lessons: Iterable[NotebookNode]) -> Record:
    """What the lessons themselves can tell. A hidden file is easily left out of a zip."""
    stamps = [stamp for stamp in map(stamp_of, lessons) if stamp]
    edition = "" if any(stamp.edition for stamp in stamps) else None
    return Record(edition, all(stamp.solutions for stamp in stamps))
