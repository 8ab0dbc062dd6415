"""A lecturer's judges, in `checks/` beside the notebooks. Only a file that is asked for is run."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from mazelab.exercises.dependence import judge_digest
from mazelab.run.paths import CHECKS

MODULES = "mazelab.edition.checks."
# A pattern and not a parse, so that a file with a syntax error is still found, and reported.
_JUDGE = re.compile(r"^@(?:\w+\.)*judge\b.*?^def\s+(\w+)", re.MULTILINE | re.DOTALL)


def declared_judges() -> dict[str, list[Path]]:
    """The files that define each name. A kernel starts in its notebook's folder."""
    found = defaultdict(list)
    for path in sorted(Path("checks").glob("[!.]*.py")):
        with suppress(OSError):
            text, ours = _text(path), CHECKS / path.name
            if not (ours.is_file() and _text(ours) == text):
                for name in dict.fromkeys(_JUDGE.findall(text)):
                    found[name].append(path)
    return dict(found)


def digests_in(name: str, checks: Path) -> Iterator[str]:
    """A digest of each judge of that name in a folder of checks."""
    for path in sorted(checks.glob("[!.]*.py")):
        with suppress(OSError):
            if name in _JUDGE.findall(text := _text(path)):
                yield judge_digest(name, text)


def current_digest(name: str, folder: Path) -> str:
    """Of the judge that a notebook in the folder would get. It is empty if no file has one."""
    return next(digests_in(name, folder / "checks"), "") or next(digests_in(name, CHECKS), "")


def load_judge(name: str, paths: list[Path]) -> Any:
    path, *others = paths
    if others:
        raise ValueError(f'{path} and {others[0]} both have a judge called "{name}". Rename one.')
    try:
        return getattr(_run(path.absolute(), path.read_bytes()), name)
    except Exception as error:
        raise ValueError(
            f"Cannot load {path} ({type(error).__name__}: {error}). The fault is in that file, "
            "not in your answer. Mend it, or tell its author."
        ) from error


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", errors="replace")


@cache  # By content too, so that an edit takes effect with no restart.
def _run(path: Path, source: bytes) -> ModuleType:
    module = sys.modules[MODULES + path.stem] = ModuleType(MODULES + path.stem)
    module.__file__ = str(path)
    exec(compile(source, path, "exec"), vars(module))
    return module
