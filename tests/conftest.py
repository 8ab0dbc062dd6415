import sys

import matplotlib
import pytest
from click.testing import CliRunner

from mazelab.cli import main

matplotlib.use("agg")  # Tests open no windows.


@pytest.fixture
def course(tmp_path, monkeypatch):
    """Run `mazelab course --copy-only` in an empty folder, apart from the user's own Jupyter."""
    monkeypatch.chdir(tmp_path)
    runner = CliRunner(env={"JUPYTER_PREFER_ENV_PATH": None})
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter/data"))
    return lambda *words: runner.invoke(main, ["course", "--copy-only", *map(str, words)])


@pytest.fixture(autouse=True)
def close_figures():
    yield
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")
