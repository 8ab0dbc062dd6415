"""Run by Pyodide: pack its library and the wheels as bytecode, which starts a second sooner."""

import py_compile
from pathlib import Path
from zipfile import ZipFile, ZipInfo

NO_DOCSTRINGS = 2  # With them, the site would be 2 MB larger.
UNDATED = py_compile.PycInvalidationMode.UNCHECKED_HASH


def pack(sources: list[Path], target: str) -> None:
    with ZipFile(target, "w") as packed:
        for source in map(ZipFile, sources):
            for name in [name for name in source.namelist() if "/tests/" not in name]:
                if name.endswith(".py"):
                    path = source.extract(name, "/tmp")
                    py_compile.compile(path, "/tmp/pyc", name, True, NO_DOCSTRINGS, UNDATED)
                    packed.writestr(ZipInfo(f"{name}c"), Path("/tmp/pyc").read_bytes())
                elif not name.endswith((".pyi", ".h", ".a")):  # For type checkers and compilers.
                    packed.writestr(ZipInfo(name), source.read(name))


pack([Path("node_modules/pyodide/python_stdlib.zip")], "python_stdlib.zip")
pack(sorted(Path().glob("*.whl")), "packages.zip")
