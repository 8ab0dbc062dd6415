"""Judges in files: the course's, and a lecturer's in `checks/`. Each is run only when asked for."""

import hashlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from mazelab.exercises.judging.dependence import judge_digest
from mazelab.run.paths import CHECKS

MODULES = "mazelab.checks."
# A pattern and not a parse, so that a file with a syntax error is still found, and reported.
_JUDGE = re.compile(r"^@(?:\w+\.)*judge\b.*?^def\s+(\w+)", re.MULTILINE | re.DOTALL)
# A learner's copy of `notebooks/` holds the checks of its day, which need the library of its day.
_RELEASED = Path(__file__).with_name("released_checks.sha256")


@cache
def course_judges() -> dict[str, list[Path]]:
    return _declared(_files(CHECKS))


def declared_judges(folder: Path) -> dict[str, list[Path]]:
    """The files that define each name, for a notebook in that folder."""
    return course_judges() | _declared(_own_files(folder / "checks"))


def digests_in(name: str, checks: Path) -> list[str]:
    """A digest of each judge of that name in a folder of checks."""
    return [judge_digest(name, text) for _, text in _files(checks) if name in _JUDGE.findall(text)]


def current_digest(name: str, folder: Path) -> str:
    """Of the judge that a notebook in the folder would get. It is empty if no file has one."""
    paths = declared_judges(folder).get(name)
    return judge_digest(name, _text(paths[0])) if paths else ""


def load_judge(name: str, paths: list[Path]) -> Any:
    path, *others = paths
    if others:
        raise ValueError(f'{path} and {others[0]} both have a judge called "{name}". Rename one.')
    try:
        return getattr(_run(path.absolute(), path.read_bytes()), name)
    except Exception as error:
        raise ValueError(
            f"Cannot load {path} ({type(error).__name__}: {error}). The problem is in that file, "
            "not in your answer. Fix it, or tell its author."
        ) from error


def _declared(files: Iterable[tuple[Path, str]]) -> dict[str, list[Path]]:
    found = defaultdict(list)
    for path, text in files:
        for name in dict.fromkeys(_JUDGE.findall(text)):
            found[name].append(path)
    return dict(found)


def _files(checks: Path) -> Iterator[tuple[Path, str]]:
    for path in sorted(checks.glob("[!.]*.py")):
        with suppress(OSError):
            yield path, _text(path)


def _own_files(checks: Path) -> Iterator[tuple[Path, str]]:
    """Those that are not plain copies of the course's, today's or a release's."""
    released = _text(_RELEASED).split()
    for path, text in _files(checks):
        ours = CHECKS / path.name
        is_current = ours.is_file() and _text(ours) == text
        is_released = hashlib.sha256(text.encode()).hexdigest() in released
        if not (is_current or is_released):
            yield path, text


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", errors="replace")


@cache  # By content too, so that an edit takes effect with no restart.
def _run(path: Path, source: bytes) -> ModuleType:
    module = sys.modules[MODULES + path.stem] = ModuleType(MODULES + path.stem)
    module.__file__ = str(path)
    exec(compile(source, path, "exec"), vars(module))
    return module
