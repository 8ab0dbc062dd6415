import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from PIL import Image

import mazelab as ml
from mazelab.cli import main

COMMAND = [sys.executable, "-c", "from mazelab.cli import main; main()"]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(words, stdin=None):
    return CliRunner().invoke(main, shlex.split(words), input=stdin, catch_exceptions=False)


def test_generate_prints_the_maze_and_reports_on_standard_error():
    result = run("generate 5 8 --algorithm kruskal --seed 0 --braid 0.5 --solve")
    maze = ml.braid(ml.generate(5, 8, "kruskal", seed=0), 0.5)
    route = ml.solve(maze)
    assert result.stdout == ml.to_text(maze, route=route) + "\n"
    assert re.fullmatch(rf".*seed 0, route of {len(route) - 1} moves, [\d.]+ s\n", result.stderr)


def test_the_reported_seed_repeats_the_maze():
    first = run("generate 6 6")
    seed = re.search(r"seed (\d+)", first.stderr)[1]
    assert run(f"generate 6 6 --seed {seed}").stdout == first.stdout


@pytest.mark.parametrize(("style", "tiles"), [("lines", 1), ("blocks", 2), ("plain", 2)])
def test_generate_pipes_into_solve(style, tiles):
    text = run(f"generate 5 8 --seed 1 --openings --style {style}").stdout
    report = json.loads(run("solve - --json", text).stdout)
    assert report["moves"] == tiles * (len(ml.solve(ml.generate(5, 8, seed=1))) - 1)
    assert report["route"][0] == report["start"]


def test_solve_draws_a_tile_map_as_it_came():
    assert run("solve - --start 0,2 --goal 1,0", "S..\n.#E\n").stdout == "**S\nE# \n"


@pytest.mark.parametrize("text", ["S..\n.#E\n", "S#E\n"])
def test_solve_says_how_the_file_was_read_with_or_without_a_route(text):
    reading = str(ml.load(text).reading)
    assert run("solve -", text).stderr.splitlines()[0] == reading
    assert json.loads(run("solve - --json", text).stdout)["reading"] == reading


def test_a_star_stays_a_star_on_windows(monkeypatch, capsys):
    Path("stars.txt").write_text("S*E\n000\n")
    monkeypatch.setattr(sys, "argv", ["mazelab", "solve", "stars.txt", "--wall", "*", "--json"])
    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    main(standalone_mode=False)
    assert json.loads(capsys.readouterr().out)["moves"] == 4


def test_files_pictures_and_animations():
    Image.new("L", (8, 8)).save("shape.png")
    assert run("generate 3 3 --grid hex --mask shape.png -o a.json --animate a.gif").stdout == ""
    route = ml.solve(ml.load("a.json"))
    assert run("solve a.json").stdout.split() == [f"{row},{col}" for row, col in route]
    assert run("solve a.json --solver dfs -o a.png --animate b.png").exit_code == 0
    assert ml.load("a.png") == ml.load("a.json")
    for name in "a.gif", "b.png":
        with Image.open(name) as animation:
            assert animation.n_frames > 1


@pytest.mark.parametrize(
    ("options", "text", "code", "status"),
    [
        ("", "S#E\n", 3, "no route"),
        ("--solver wall_follower", "S#E\n", 3, "no route"),
        ("--solver wall_follower", "S...#\n.....\n..E..\n.....\n.....", 4, "gave up"),
        ("--diagonals", "S..\n..E\n", 0, "solved"),
    ],
)
def test_exit_codes(options, text, code, status):
    result = run(f"solve - --json {options}", text)
    assert (result.exit_code, json.loads(result.stdout)["status"]) == (code, status)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("generate 5", "Missing argument 'COLS'"),
        ("generate 4.5 5", "not a valid integer"),
        ("generate 0 5", "rows must be 1 or more"),
        ("generate -3 5", "cannot be negative"),
        ("generate 99999 99999", "the limit is"),
        ("generate 5 5 --seed -1", "seed must be 0 or more"),
        ("generate 5 5 -a prims", "Choose from prim"),
        ("generate 5 5 --sed 1", "--seed"),
        ("generate 5 5 --braid nan", "finite"),
        ("generate 5 5 --grid hex", "--output"),
        ("generate 5 5 -o maze.doc", ".json"),
        ("generate 5 5 -o nowhere/maze.txt", "nowhere"),
        ("generate 900 900 --animate a.gif", "record"),
        ("generate 90 90 -a recursive_backtracker --seed 1", "backtracker"),
        ("solve missing.txt", "missing.txt"),
        ("solve -", "empty"),
        ("solve odd.txt", "odd.txt, line 2, column 3: '~'"),
        ("solve odd.txt", "--wall '#'"),
        ("solve odd.txt --wall # --start 0,0", "in a wall"),
        ("solve odd.txt --start one", "ROW,COL"),
        ("slove", "No such command"),
    ],
)
def test_bad_input_gets_one_line_and_exit_code_2(words, message):
    Path("odd.txt").write_text("#####\n#S~E#\n#####")
    result = run(words, "")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.count("\n") == 1
    assert message in result.stderr


def test_advice_is_spelt_as_options_and_the_users_words_are_left_alone():
    Path("wall=x goal=y.txt").write_text("#####\n#S.S#\n#####")
    result = CliRunner().invoke(main, ["solve", "wall=x goal=y.txt"])
    assert "wall=x goal=y.txt, line 2" in result.stderr
    assert "choose with --start ROW,COL." in result.stderr


def test_blocks_survive_a_windows_code_page():
    result = subprocess.run(
        [*COMMAND, "generate", "3", "4", "--seed", "1", "--style", "blocks"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert ml.load(result.stdout, cells=True) == ml.generate(3, 4, seed=1)


def test_a_closed_pipe_is_no_error():
    words, pipe = [*COMMAND, "generate", "3", "4"], subprocess.PIPE
    with subprocess.Popen(words, stdout=pipe, stderr=pipe, text=True) as process:
        process.stdout.close()
        assert re.fullmatch(r"3x4 prim, seed \d+, [\d.]+ s\n", process.stderr.read())
    assert process.returncode == 0


def test_text_commands_load_no_picture_library():
    code = (
        "import sys; from mazelab.cli import main;"
        "main(['generate', '3', '3', '-o', 'a.txt'], standalone_mode=False);"
        "main(['solve', 'a.txt'], standalone_mode=False);"
        "assert not {'matplotlib', 'PIL', 'numba', 'jupyterlab'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
