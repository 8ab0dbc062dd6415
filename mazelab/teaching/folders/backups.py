"""Changing the files of a learner's folder, so that nothing is lost."""

from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from mazelab.formats.writing import replacing

BACKUPS = "mazelab-backups"


class Backups:
    """Copies a file that is about to change to a new folder of backups."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.latest: Path | None = None

    def back_up(self, name: str) -> None:
        self.latest = self.latest or self._new_backups()
        write_whole(self.latest / name, (self.folder / name).read_bytes())

    def _new_backups(self) -> Path:
        (self.folder / BACKUPS).mkdir(exist_ok=True)
        today, numbers = datetime.now().date(), count(1)
        while True:
            path = self.folder / BACKUPS / f"{today}_{next(numbers):02}"
            with suppress(FileExistsError):
                path.mkdir()
                return path


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_bytes(content)
