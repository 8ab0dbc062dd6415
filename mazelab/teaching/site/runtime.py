"""What a runnable site serves besides its pages: Python, its packages and the editor."""

import gzip
import io
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from platformdirs import user_cache_path

from mazelab.run.paths import COURSE, PACKAGE
from mazelab.teaching.folders.backups import write_whole
from mazelab.teaching.folders.editions import read_files
from mazelab.teaching.folders.lessons import checksum

HERE = Path(__file__).parent
PYODIDE = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"
FOR_PYODIDE = "--platform pyemscripten_2026_0_wasm32 --python-version 3.14 --only-binary :all:"
PYODIDE_LICENCE = b"Pyodide is under the Mozilla Public License 2.0: https://pyodide.org\n"
NEEDED = (
    "Nothing was written. The first time, --runnable needs npm (which comes with Node.js, from "
    "https://nodejs.org) and a network that reaches npm and PyPI. Plain `mazelab site` does not."
)

Files = dict[str, bytes]


def libraries() -> Files:
    """Other people's files. They are fetched once for each set of versions, and kept."""
    recipe = read_files(HERE, "libraries")
    version = checksum(b"".join([*recipe.values(), Path(__file__).read_bytes()]))
    kept = user_cache_path("mazelab") / f"site-{version[:12]}.zip"
    if not kept.exists():
        with TemporaryDirectory() as folder:
            shutil.copytree(HERE / "libraries", folder, dirs_exist_ok=True)
            write_whole(kept, _zipped(_fetch(Path(folder))))
    with ZipFile(kept) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def course_archive(edition: Files) -> bytes:
    """The package with its checks but no lessons, and the edition's data and checks."""
    package = read_files(PACKAGE.parent, PACKAGE.name)
    files = {name: data for name, data in package.items() if "/notebooks/" not in name}
    files |= {f"mazelab/notebooks/{n}": data for n, data in read_files(COURSE, "checks").items()}
    files |= {f"course/{name}": data for name, data in edition.items()}
    return _compressed(_zipped(files))


def _fetch(folder: Path) -> Files:
    _run(folder, "npm", "ci --ignore-scripts")
    _run(folder, "npm", "run bundle")
    _run(folder, sys.executable, f"-m pip download --no-deps -r requirements.txt {FOR_PYODIDE}")
    _run(folder, "node", "precompile.mjs")
    modules = folder / "node_modules"
    paths = [*(modules / "pyodide" / name for name in PYODIDE), *folder.glob("*.zip")]
    licences = {path.read_bytes() for path in modules.glob("**/LICENSE")}
    return {f"{path.name}.gzip": _compressed(path.read_bytes()) for path in paths} | {
        "editor.js": (folder / "bundle.js").read_bytes(),
        "licences.txt": b"\n\n".join([PYODIDE_LICENCE, *sorted(licences)]),
    }


def _run(folder: Path, program: str, arguments: str) -> None:
    if not (path := shutil.which(program)):
        raise ValueError(f"There is no {program} on PATH. {NEEDED}")
    done = subprocess.run([path, *arguments.split()], cwd=folder, capture_output=True)
    if done.returncode:
        raise ValueError(f"{done.stderr.decode(errors='replace')}\n{NEEDED}")


def _zipped(files: Files) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return buffer.getvalue()


def _compressed(data: bytes) -> bytes:
    """The page undoes this itself, as many servers compress nothing."""
    return gzip.compress(data, mtime=0)
