"""Keeping machine code on disk. numba trusts its files, and a damaged one can crash Python."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def sealed(folder: Path, name: str) -> Iterator[None]:
    """Delete a function's files unless they are as they were left, and note how they are left."""
    seal = folder / f"{name}.sha256"

    def files() -> list[Path]:
        return sorted(folder.glob(f"*.{name}-*.nb[ic]"))

    found = digest(files())
    if not (intact := seal.is_file() and seal.read_bytes() == found.encode()):
        for file in files():
            file.unlink(missing_ok=True)
    yield
    with suppress(OSError):  # With no seal, the next process compiles again.
        if (left := digest(files())) != found or not intact:
            seal.write_bytes(left.encode())


def digest(files: list[Path]) -> str:
    return hashlib.sha256(b"".join(f.name.encode() + f.read_bytes() for f in files)).hexdigest()
