import errno
import json
import os
import shutil
import subprocess

import matplotlib as mpl
import numpy as np
import pytest
from matplotlib.animation import FFMpegWriter, PillowWriter
from PIL import Image, ImageSequence

import mazelab as ml


@pytest.fixture
def ffmpeg():
    if not (shutil.which("ffmpeg") and shutil.which("ffprobe")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs ffmpeg")


@pytest.fixture
def no_ffmpeg(monkeypatch, tmp_path):
    monkeypatch.setitem(mpl.rcParams, "animation.ffmpeg_path", str(tmp_path / "absent"))


class Bar:
    """A black bar that grows, on a figure of 201×151 pixels."""

    def __init__(self, error=None):
        ax = ml.chart("bar", size=(2.015, 1.515))
        (self.bar,) = ax.bar([0], [5], color="black")
        self.error, self.draws = error, 0
        self.animation = ml.animate_figure(ax.figure, self.draw, [1, 2, 3, 4, 5])
        self.save = self.animation.save

    def draw(self, height):
        self.draws += 1
        if self.error and height == 4:
            raise self.error
        self.bar.set_height(height)
        return [self.bar]

    def displays_as_new(self):
        self.error = None
        return self.animation._repr_mimebundle_() == Bar().animation._repr_mimebundle_()


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def frames_of(file):
    with Image.open(file) as image:
        return [frame.convert("L") for frame in ImageSequence.Iterator(image)]


def ink(image):
    """The left, top, right and bottom of all that is dark."""
    return np.array(image.point(lambda grey: grey < 128).getbbox())


@pytest.mark.sampled
@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.tiff"])
@pytest.mark.parametrize(("size", "margins"), [((1000, 606), (97, 0)), ((806, 900), (0, 147))])
def test_a_size_enlarges_the_picture_sharply_and_centres_it(
    no_ffmpeg, tmp_path, name, size, margins
):
    bar = Bar()
    bar.save(tmp_path / name, size=size)
    bar.save(tmp_path / "small.png")
    large, small = frames_of(tmp_path / name), frames_of(tmp_path / "small.png")
    assert [frame.size for frame in large] == [size] * 5
    assert ink(large[1]) == pytest.approx(4 * ink(small[1]) + margins * 2, abs=8)
    row = np.asarray(large[1])[ink(large[1])[3] - 130, size[0] // 2 :]
    assert row[0] == 0 and np.sum((row > 10) & (row < 200)) <= 2  # The bar's edge is not blurred.
    assert bar.displays_as_new()


@pytest.mark.parametrize("name", ["a.gif", "a.png"])
def test_fps_and_dpi_keep_the_finished_picture_first(tmp_path, name):
    Bar().save(tmp_path / name, None, 4, 200)
    finished, *rest = frames_of(tmp_path / name)
    assert finished.size == (403, 303)
    assert np.mean(finished) < min(map(np.mean, rest))
    with Image.open(tmp_path / name) as image:
        image.seek(1)
        assert image.info["duration"] == 250


def test_draw_may_return_anything(tmp_path):
    ax = ml.chart("count", size=(2, 2))
    ml.animate_figure(ax.figure, ax.set_xlabel, 3).save(tmp_path / "a.gif", fps=60)
    assert len({frame.tobytes() for frame in frames_of(tmp_path / "a.gif")}) == 3


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("options", "sides"),
    [({}, (200, 150)), ({"size": (640, 360), "bitrate": 900}, (640, 360)),
     ({"size": (641, 361)}, (640, 360)), ({"dpi": 200}, (402, 302))],
)  # fmt: skip
def test_an_mp4_is_what_slide_programs_play(ffmpeg, tmp_path, options, sides):
    bar, file = Bar(), tmp_path / "a.mp4"
    bar.save(file, fps=4, **options)
    probe = subprocess.check_output(
        ["ffprobe", "-v", "error", "-show_streams", "-of", "json", file]
    )
    (video,) = json.loads(probe)["streams"]
    facts = [video[key] for key in ("codec_name", "pix_fmt", "r_frame_rate", "width", "height")]
    assert facts == ["h264", "yuv420p", "4/1", *sides]
    decode = ["ffmpeg", "-v", "error", "-i", file, "-f", "rawvideo", "-pix_fmt", "gray", "-"]
    frames = np.frombuffer(subprocess.check_output(decode), np.uint8).reshape(5, *sides[::-1])
    assert all(np.diff(frames.mean(axis=(1, 2))) < 0)
    assert frames[0, : sides[1] // 2].mean() > frames[0, sides[1] // 2 :].mean()  # Right way up.
    assert bar.displays_as_new()


@pytest.mark.parametrize(
    ("name", "options", "error", "message"),
    [
        ("a.mp4", {}, RuntimeError, "apt install ffmpeg"),
        ("a.mp4", {"writer": "ffmpeg"}, RuntimeError, "apt install ffmpeg"),
        ("a.gif", {"writer": FFMpegWriter()}, RuntimeError, "apt install ffmpeg"),
        ("a.mp4", {"writer": "ffmepg"}, ValueError, "Choose from .*html"),
        ("a.doc", {}, ValueError, r"End its name in \.gif.*\.mp4"),
        ("a.gif", {"fps": 0}, ValueError, "fps must be"),
        ("a.gif", {"fsp": 5}, TypeError, "fsp"),
        ("a.gif", {"size": 1080}, TypeError, r"\(width, height\)"),
        ("a.gif", {"size": (6.4, 3.6)}, TypeError, "whole number"),
        ("a.gif", {"size": (16, 9)}, ValueError, "in pixels"),
        ("a.gif", {"size": (10**400, 1080)}, ValueError, "limit is 8192"),
        ("a.html", {"dpi": 5000}, ValueError, "limit is 8192"),
        ("a.gif", {"dpi": float("nan")}, ValueError, "dpi must be"),
        ("a.gif", {"size": (640, 360), "dpi": 100}, ValueError, "only one"),
        ("a.gif", {"size": (640, 360), "savefig_kwargs": {}}, ValueError, "dpi instead"),
    ],
)
def test_refusals_come_before_any_work(no_ffmpeg, tmp_path, name, options, error, message):
    bar = Bar()
    (tmp_path / name).write_bytes(b"old")
    with pytest.raises(error, match=message):
        bar.save(tmp_path / name, **options)
    assert bar.draws == 0
    assert contents(tmp_path) == {tmp_path / name: b"old"}


def test_frames_that_would_fill_the_memory_are_refused(tmp_path):
    animation = ml.animate_figure(ml.chart("").figure, pytest.fail, 500)
    with pytest.raises(ValueError, match=r"limit is 1,000,000,000.*\.mp4"):
        animation.save(tmp_path / "a.gif", size=(1920, 1080))


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"a\.gif"):
        Bar().save(tmp_path / "absent" / "a.gif")


@pytest.mark.sampled
@pytest.mark.parametrize("error", [KeyboardInterrupt, FileNotFoundError])
@pytest.mark.parametrize(
    ("name", "options"),
    [("a.gif", {"dpi": 150}), ("a.gif", {"writer": "pillow"}), ("a.html", {}), ("a.mp4", {}),
     ("a.mp4", {"size": (320, 240)})],
)  # fmt: skip
def test_a_save_that_stops_half_way_changes_nothing(request, tmp_path, name, options, error):
    if name == "a.mp4":
        request.getfixturevalue("ffmpeg")
    (tmp_path / name).write_bytes(b"old")
    bar = Bar(error("from draw"))
    with pytest.raises(error, match="from draw"):
        bar.save(tmp_path / name, **options)
    assert contents(tmp_path) == {tmp_path / name: b"old"}
    assert bar.displays_as_new()


def test_a_failing_ffmpeg_changes_nothing(ffmpeg, tmp_path):
    (tmp_path / "a.mp4").write_bytes(b"old")
    with pytest.raises(subprocess.CalledProcessError):
        Bar().save(tmp_path / "a.mp4", codec="none such")
    assert contents(tmp_path) == {tmp_path / "a.mp4": b"old"}


@pytest.mark.parametrize("saved_before", [False, True])
def test_a_full_disk_leaves_a_page_and_its_frames_as_they_were(monkeypatch, tmp_path, saved_before):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    if saved_before:
        Bar().save(tmp_path / "a.html", dpi=50)
    before = contents(tmp_path)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"No space.*a\.html"):
        Bar().save(tmp_path / "a.html")
    assert contents(tmp_path) == before


def test_a_page_finds_its_frames_and_spares_other_files(tmp_path):
    Bar().save(tmp_path / "a.html", "html", dpi=50)
    (tmp_path / "a_frames/notes.txt").write_text("mine")
    Bar().save(tmp_path / "a.html", writer="html")
    assert '"a_frames/frame"' in (tmp_path / "a.html").read_text()
    frames = [f"frame{number:07}.png" for number in range(5)]
    assert {p.name for p in contents(tmp_path)} == {"a.html", "a_frames", "notes.txt", *frames}
    assert frames_of(tmp_path / "a_frames" / frames[0])[0].width >= 200


@pytest.mark.parametrize("arguments", [("pillow", 5), (PillowWriter(5),), ("ffmpeg", 5, 100, None)])
def test_matplotlibs_arguments_work(no_ffmpeg, tmp_path, arguments):
    seen = []
    Bar().save(tmp_path / "a.gif", *arguments, progress_callback=lambda at, _: seen.append(at))
    assert seen == [0, 1, 2, 3, 4]
    with Image.open(tmp_path / "a.gif") as image:
        assert (image.n_frames, image.info["duration"]) == (5, 200)


@pytest.mark.parametrize("suffix", [".tif", ".TIFF", ".WEBP", ".pdf", ".WEBM", ".HTML"])
def test_any_suffix_works_in_either_case_with_ffmpeg_installed(ffmpeg, tmp_path, suffix):
    Bar().save(path := tmp_path / f"bar{suffix}")
    assert path.name in os.listdir(tmp_path) and path.stat().st_size
    if suffix in (".tif", ".TIFF", ".WEBP"):
        assert len(frames_of(path)) == 5
