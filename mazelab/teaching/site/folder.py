"""Putting a site into a folder that may hold an older one, and files of the user's own."""

import os
from contextlib import suppress
from pathlib import Path

from mazelab.teaching.folders.backups import write_whole
from mazelab.teaching.folders.lessons import checksum

MANIFEST = ".mazelab-site"  # A line for each file that was written: its checksum and its name.
SIGNATURE = b".result > summary {"  # In the style sheet of every page.

Written = set[tuple[str, str]]  # Checksums and names.


def publish(files: dict[str, bytes], folder: Path, lessons: Path) -> None:
    """Write the files, and remove those of the last site that are not among them.

    If that would touch a file that this command did not write, nothing is changed.
    """
    written = _read_manifest(folder) or _recognised(folder, files, lessons)
    wanted = {name: checksum(content) for name, content in files.items()}
    outdated = {name for _, name in written} - set(files)
    present = [name for name in sorted({*files, *outdated}) if (folder / name).exists()]
    found = {name: checksum((folder / name).read_bytes()) for name in present}
    ours = {digest for digest, _ in written}
    users = [name for name in present if found[name] not in ours]
    if in_the_way := [name for name in users if found[name] != wanted.get(name)]:
        raise ValueError(
            f"Nothing was written. {folder} holds files that were edited, or that this command "
            f"did not write: {', '.join(in_the_way)}. Move them away, or name another folder."
        )

    # The user's own copy of a file serves as it is, and stays theirs.
    new = {(digest, name) for name, digest in wanted.items() if name not in users}
    _write_manifest(folder, written | new)  # First, so that an interrupted run can be finished.
    for name in outdated & set(present):
        (folder / name).unlink()
        with suppress(OSError):  # Its folder holds more.
            os.removedirs((folder / name).parent)
    for _, name in new:
        write_whole(folder / name, files[name])
    _write_manifest(folder, new)


def _read_manifest(folder: Path) -> Written:
    if not (folder / MANIFEST).is_file():
        return set()
    lines = os.fsdecode((folder / MANIFEST).read_bytes()).splitlines()
    return {(digest, name) for digest, _, name in (line.partition(" ") for line in lines) if name}


def _write_manifest(folder: Path, written: Written) -> None:
    lines = [f"{digest} {name}\n" for digest, name in sorted(written)]
    write_whole(folder / MANIFEST, os.fsencode("".join(lines)))


def _recognised(folder: Path, files: dict[str, bytes], lessons: Path) -> Written:
    """What a site with no manifest can tell. A hidden file is easily left out of a copy."""
    paths: list[Path] = []
    for page in filter(Path.is_file, folder.glob("*.html")):
        deck = page.with_suffix(".slides.html")
        # With neither a lesson nor slides, it may be a page that the user made from one of ours.
        if (page.name in files or deck.exists()) and SIGNATURE in page.read_bytes():
            paths += filter(Path.exists, [page, deck])
    for copy in folder.glob("data/**/*") if paths else []:
        original = lessons / copy.relative_to(folder)
        if copy.is_file() and original.is_file() and not copy.samefile(original):
            paths.append(copy)
    return {(checksum(path.read_bytes()), path.relative_to(folder).as_posix()) for path in paths}
