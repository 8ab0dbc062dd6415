import json
import os
import signal
import subprocess
import sys
import tomllib
import zipfile
from http.client import HTTPConnection
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from course_server import PATIENCE, listening, running_course
from jupyterlab.labapp import LabApp
from small_lessons import files_in, put, sources, write

from mazelab.cli import main
from mazelab.run.paths import CHECKS, COURSE
from mazelab.teaching.folders import handing_out, lessons
from mazelab.teaching.folders.record import RECORD

ROOT = Path(__file__).parents[2]
WHEEL_JUDGE = "from mazelab.exercises import judge\n@judge\ndef in_wheel(value): return 'Found.'"


def request(server, method, path, token=True):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    headers = {"Authorization": f"token {server.info['token']}"} if token else {}
    connection.request(method, path, headers=headers)
    return connection.getresponse()


@pytest.fixture
def launch(tmp_path, monkeypatch, tmp_path_factory):
    """Run the command on two small lessons, up to the launch. Give its result and argv."""
    source = tmp_path / "source"
    for name in "00_a.ipynb", "01_b.ipynb", ".old/00_a.ipynb":
        write(source / name, "# Ours")
    for name in "data/x/y.txt", "data/.junk":
        put(source / name, b"ours\r\n")
    monkeypatch.setattr(handing_out, "COURSE", source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path_factory.mktemp("jupyter")))
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(*words):
        argv = []
        monkeypatch.setattr(LabApp, "launch_instance", argv.extend)
        result = CliRunner(env={"JUPYTER_PREFER_ENV_PATH": None}).invoke(main, ["course", *words])
        return result, argv

    return run


def test_a_checkout_uses_its_own_notebooks():
    assert COURSE.samefile(ROOT / "notebooks")
    assert (COURSE / lessons.FIRST).is_file()


def test_lessons_and_data_are_copied_to_a_folder_that_git_ignores(launch):
    launch()
    files = files_in(Path("my-course"))
    assert set(files) == {"00_a.ipynb", "01_b.ipynb", "data/x/y.txt", RECORD}
    assert files["data/x/y.txt"] == b"ours\r\n" and sources("my-course/00_a.ipynb") == ["# Ours"]
    assert "my-course/" in (ROOT / ".gitignore").read_text().split()


def test_a_second_run_restores_what_is_missing_and_overwrites_nothing(launch):
    folder = Path("a b/élève")
    launch(str(folder))
    expected = files_in(folder) | {"00_a.ipynb": b"mine", "data/x/y.txt": b""}
    (folder / "00_a.ipynb").write_bytes(b"mine")
    (folder / "data/x/y.txt").write_bytes(b"")
    (folder / "01_b.ipynb").unlink()
    result, argv = launch(str(folder))
    assert files_in(folder) == expected
    assert "new files: 1" in result.output and argv


def test_copy_only_starts_no_server(launch):
    result, argv = launch("--copy-only")
    assert result.exit_code == 0 and not argv
    assert Path("my-course/00_a.ipynb").is_file()


def test_older_lessons_still_open(launch):
    launch()
    write("source/00_a.ipynb", "# Corrected")
    result, argv = launch()
    assert "holds older lessons: 00_a.ipynb" in result.output and argv


@pytest.mark.parametrize(
    ("line", "folder", "options"),
    [
        ("--port 9999", "my-course", "--port 9999"),
        ("--port=9999 work", "work", "--port=9999"),
        ("--no-browser work", "work", "--no-browser"),
        ("--port 9999 work --no-browser", "work", "--port 9999 --no-browser"),
        ("work --browser firefox", "work", "--browser firefox"),
        ("--debug 2026 --ServerApp.port 9999", "2026", "--debug --ServerApp.port 9999"),
    ],
)
def test_options_are_passed_on_and_their_values_are_not_folders(launch, line, folder, options):
    _, argv = launch(*line.split())
    assert " ".join(argv).endswith(f" {options}")
    assert f"--ServerApp.root_dir={Path(folder).resolve()}" in argv
    assert {path.name for path in Path().iterdir()} == {"source", folder}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["my", "work"], "Put quotes around"),
        (["source/00_a.ipynb"], "Name a folder"),
        (["--no-solution"], "Did you mean --no-solutions?"),
        (["--lessons", "missing"], "There is no folder"),
        (["--lessons", "source/data"], "There are no notebooks"),
        (["source", "--lessons", "source", "--no-solutions"], "Name another DIR"),
        (["source/data/in", "--lessons", "source"], "into itself"),
    ],
)
def test_a_bad_argument_gets_a_remedy_and_no_server(launch, words, message):
    result, argv = launch(*words)
    assert result.exit_code != 0
    assert message in result.output
    assert not argv


def test_the_command_line_loads_nothing_heavy():
    code = "import sys, mazelab.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"jupyterlab", "jupyter_server", "matplotlib", "ipywidgets"} & set(loaded)


@pytest.mark.slow
def test_the_course_is_served_from_a_wheel_on_loopback_behind_a_token(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    shipped = tmp_path / "site/mazelab/notebooks"
    wanted = [*COURSE.glob("*.ipynb"), *COURSE.glob("data/*"), *CHECKS.glob("*.py")]
    assert files_in(shipped) == {p.relative_to(COURSE).as_posix(): p.read_bytes() for p in wanted}
    (shipped / "checks/99_only_in_the_wheel.py").write_text(WHEEL_JUDGE)
    code = "import mazelab as ml; print(ml.check('in_wheel', 1), ml.check('swap_pop', list.pop))"
    said = subprocess.check_output([sys.executable, "-Xutf8", "-Bc", code], cwd=tmp_path / "site")
    assert b"Found." in said and b"too-many-moves" in said
    write(shipped / "99_only_in_the_wheel.ipynb", "# More")

    with running_course(tmp_path, PYTHONPATH=str(tmp_path / "site")) as server:
        copied = {name for name in files_in(shipped) if not name.startswith("checks/")}
        assert set(files_in(tmp_path / "my-course")) == {*copied, RECORD}
        assert server.info["hostname"] in {"localhost", "127.0.0.1"}
        assert (
            request(server, "GET", "/").headers["Location"].startswith(f"/lab/tree/{lessons.FIRST}")
        )
        lesson = f"/api/contents/{lessons.FIRST}"
        assert request(server, "GET", lesson).status == 200
        assert request(server, "GET", lesson, token=False).status == 403


def test_another_python3_kernel_does_not_displace_ours(tmp_path):
    other = tmp_path / "data/kernels/python3"
    other.mkdir(parents=True)
    spec = {"argv": ["elsewhere"], "display_name": "Other", "language": "python"}
    (other / "kernel.json").write_text(json.dumps(spec))
    with running_course(tmp_path, JUPYTER_PREFER_ENV_PATH="0") as server:
        kernel = json.load(request(server, "GET", "/api/kernelspecs/python3"))
    assert "ipykernel_launcher" in kernel["spec"]["argv"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process.")
def test_ctrl_c_stops_the_server_and_its_kernels(tmp_path):
    with running_course(tmp_path) as server:
        assert request(server, "POST", "/api/kernels").status == 201
        assert list(tmp_path.glob("runtime/kernel-*.json"))
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
    assert not listening(server.port)
    assert not list(tmp_path.glob("runtime/*.json"))


def test_the_conda_environment_has_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    conda = yaml.safe_load((ROOT / "environment.yml").read_bytes())["dependencies"]
    offered = {entry.replace("-base", "") for entry in conda if isinstance(entry, str)}
    needed = [*project["dependencies"], *project["optional-dependencies"]["fast"]]
    # A limit that avoids a compiler is for PyPI's files. conda-forge has builds of its own.
    for_wheels = "argon2-cffi-bindings<26;", "nbconvert<7.18;"
    needed = [each for each in needed if not each.startswith(for_wheels)]
    assert {each.partition(";")[0] for each in needed} <= {*offered, *conda[-1]["pip"]}


def test_a_name_that_the_code_page_lacks_stops_nothing(tmp_path):
    code = "from mazelab.cli import main; main(['course', 'Łódź', '--copy-only'])"
    settings = {"PYTHONIOENCODING": "cp1252", "JUPYTER_DATA_DIR": str(tmp_path)}
    run = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, env=os.environ | settings, capture_output=True
    )
    assert run.returncode == 0 and b"Your lessons are in" in run.stdout, run.stderr


def test_copying_loads_neither_jupyterlab_nor_the_slow_checker_of_iris(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    code = (
        "import sys; from mazelab.cli import main;"
        "main(['course', '--copy-only'], standalone_mode=False);"
        "print([name for name in ('jupyterlab', 'rfc3987_syntax') if sys.modules.get(name)])"
    )
    said = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert said.splitlines()[-1] == "[]"
