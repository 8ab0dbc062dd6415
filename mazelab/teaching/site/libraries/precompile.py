"""Run by Pyodide: pack its library and the wheels as bytecode, which starts a second sooner."""

import os
import py_compile
import site
from pathlib import Path
from zipfile import ZipFile, ZipInfo

STANDARD_LIBRARY = Path("node_modules/pyodide/python_stdlib.zip")
NO_DOCSTRINGS = 2  # With them, the site would be 2 MB larger.
UNDATED = py_compile.PycInvalidationMode.UNCHECKED_HASH


def pack(sources: list[Path], target: str, home: Path) -> None:
    """Code must know its home, for the recorder to tell it from the reader's."""
    with ZipFile(target, "w") as packed:
        for source in map(ZipFile, sources):
            for name in [name for name in source.namelist() if "/tests/" not in name]:
                if name.endswith(".py"):
                    path, known_as = source.extract(name, "/tmp"), str(home / name)
                    py_compile.compile(path, "/tmp/pyc", known_as, True, NO_DOCSTRINGS, UNDATED)
                    packed.writestr(ZipInfo(f"{name}c"), Path("/tmp/pyc").read_bytes())
                elif not name.endswith((".pyi", ".h", ".a")):  # For type checkers and compilers.
                    packed.writestr(ZipInfo(name), source.read(name))


pack([STANDARD_LIBRARY], STANDARD_LIBRARY.name, Path(os.__file__).parent)
pack(sorted(Path().glob("*.whl")), "packages.zip", Path(site.getsitepackages()[0]))
