"""Changing the files of a learner's folder, so that nothing is lost."""

from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from mazelab.formats.writing import replacing

BACKUPS = "mazelab-backups"


class Writer:
    """Writes whole files only, and first copies the old one to a new folder of backups."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.backups: Path | None = None

    def write(self, name: str, content: bytes) -> None:
        if (self.folder / name).exists():
            self.back_up(name)
        write_whole(self.folder / name, content)

    def back_up(self, name: str) -> None:
        self.backups = self.backups or self._new_backups()
        write_whole(self.backups / name, (self.folder / name).read_bytes())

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
