"""The only fonts here are matplotlib's DejaVu and a tiny one, in which each character is a bar."""

import io
import warnings

import matplotlib as mpl
import numpy as np
import pytest
from click.testing import CliRunner
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, fontManager
from PIL import Image
from pypdf import PdfReader

import mazelab as ml
from mazelab.cli import main
from mazelab.display.figures import fonts, painter
from mazelab.display.figures.digests import describe
from mazelab.display.figures.sheets import offscreen, png_of

pytestmark = pytest.mark.filterwarnings("error")
WORD, MAZE = "迷宫", ml.generate(3, 4, seed=1)


def build_font(path, name, characters):
    """A .ttc of CFF outlines, as Noto Sans CJK is."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo((50, 0))
    for point in (950, 0), (950, 700), (50, 700):
        pen.lineTo(point)
    pen.closePath()
    names = [".notdef", *(f"uni{ord(c):04X}" for c in characters)]
    font = FontBuilder(1000, isTTF=False)
    font.setupGlyphOrder(names)
    font.setupCharacterMap(dict(zip(map(ord, characters), names[1:], strict=True)))
    font.setupCFF(name.replace(" ", ""), {}, {n: pen.getCharString() for n in names}, {})
    font.setupHorizontalMetrics(dict.fromkeys(names, (1000, 50)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": name, "styleName": "Regular", "psName": "Tiny"})
    font.setupOS2(sTypoAscender=800, sTypoDescender=-200)
    font.setupPost()
    font.save(data := io.BytesIO())
    collection = TTCollection()
    collection.fonts = [TTFont(data)]
    collection.save(path)


@pytest.fixture(autouse=True)
def install(tmp_path, monkeypatch):
    """Installs a font where matplotlib's stored list does not know of it."""

    def forget():
        for cached in fonts._installed, painter._glyphs, fontManager._findfont_cached:
            cached.cache_clear()

    def install(name="Tiny Sans", characters=WORD):
        build_font(tmp_path / f"{name}.ttc", name, characters)

    own = [e for e in fontManager.ttflist if e.name in ("DejaVu Sans", fonts.BOXES)]
    monkeypatch.setattr(fontManager, "ttflist", own)
    monkeypatch.setattr(fonts, "findSystemFonts", lambda: map(str, tmp_path.glob("*.ttc")))
    monkeypatch.setattr(fonts, "_warned", False)
    forget()
    yield install
    forget()


def chart_with(word, add):
    ax = ml.chart("Chart")
    add(ax, word)
    return ax


def tighten(figure):
    figure.set_layout_engine(None)
    figure.tight_layout()


def own_axes(word):
    figure = Figure()
    FigureCanvasAgg(figure)
    return ml.plot(MAZE, figure.add_subplot(), title=word, marks={word: [(0, 1)]})


PICTURES = {
    "title": lambda word: ml.plot(MAZE, title=word),
    "heading": lambda word: ml.gallery([MAZE], title=word)[0],
    "label": lambda word: ml.plot(MAZE, labels={(1, 1): word}),
    "legend": lambda word: ml.plot(MAZE, marks={word: [(0, 1)]}),
    "scale": lambda word: ml.plot(MAZE, distances=True, shade_label=word),
    "node": lambda word: ml.plot({word: ["B"]}),
    "axis": lambda word: ml.chart("Chart", word),
    "ticks": lambda word: chart_with(word, lambda ax, word: ax.bar([word], [1])),
    "own legend": lambda word: chart_with(word, lambda ax, word: ax.legend(ax.plot([1]), [word])),
    "tight": lambda word: chart_with(word, lambda ax, word: tighten(ax.set_xlabel(word).figure)),
    "own axes": own_axes,
}


def drawn(picture, word):
    with offscreen():
        return PICTURES[picture](word).figure


@pytest.mark.parametrize("picture", PICTURES)
def test_an_installed_font_draws_the_characters(install, picture, caplog):
    install(characters=WORD + "一")
    settings = dict(mpl.rcParams.copy())
    first, same, shorter = (png_of(drawn(picture, word)) for word in (WORD, "一一", "一"))
    assert first == same != shorter
    assert not caplog.records and dict(mpl.rcParams.copy()) == settings


@pytest.mark.skipif(mpl.__version_info__ < (3, 11), reason="It also warns of each character.")
def test_with_no_font_there_is_one_warning_with_the_remedy():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for picture in PICTURES:
            png_of(drawn(picture, WORD))
    [message] = [str(warning.message) for warning in caught]
    assert WORD in message and "fonts-noto-cjk" in message


def test_text_that_the_usual_font_has_starts_no_search(monkeypatch):
    monkeypatch.setattr(fonts, "findSystemFonts", lambda: pytest.fail("It searched."))
    for picture in "title", "node", "ticks":
        png_of(drawn(picture, "Größe 3×4, λ, Ж"))


def test_the_digest_does_not_depend_on_the_font(install):
    install()
    figure = drawn("title", WORD)
    before = describe(figure)
    png_of(figure)
    assert describe(figure) == before


def test_the_font_with_most_characters_comes_first_and_others_fill_in(install, tmp_path):
    install("A Sans", "迷一")
    install("B Serif", "迷宫二")
    (tmp_path / "damaged.ttc").write_bytes(b"ttcf")
    families = fonts.font_for("迷宫二一", FontProperties()).get_family()
    assert [family.split()[0] for family in families] == ["sans-serif", "B", "A"]


@pytest.mark.parametrize(("word", "region"), [("迷", "SC"), ("迷の", "JP")])
def test_kana_choose_the_japanese_forms(install, word, region):
    for each in "HK", "JP", "SC":
        install(f"Tiny Sans {each}", "迷の")
    assert region in fonts.font_for(word, FontProperties()).get_family()[1]


def test_wide_characters_get_room(install):
    install()
    with offscreen():
        ax = ml.plot(MAZE, title=WORD * 30, marks={WORD * n: [(0, 1)] for n in (4, 5, 3)})
    ax.figure.canvas.draw()
    for artist in ax.title, *ax.figure.legends:
        box = artist.get_window_extent()
        assert 0 < box.x0 < box.x1 < ax.figure.bbox.x1
    assert ax.get_title().replace("\n", "") == WORD * 30


@pytest.mark.parametrize("suffix", ["png", "svg", "pdf"])
def test_saved_pictures(install, tmp_path, suffix):
    install()
    ml.save(MAZE, tmp_path / f"maze.{suffix}", title=WORD)
    assert b"LastResort" not in (tmp_path / f"maze.{suffix}").read_bytes()


def test_text_that_an_animation_sets_later(install, tmp_path):
    install()
    with offscreen():
        ax = ml.chart("")
    text = ax.text(0.5, 0.5, "", size=30)

    def draw(frame):
        text.set_text(frame)
        return [text]

    ml.animate_figure(ax.figure, draw, [WORD, ""]).save(tmp_path / "run.gif")
    with Image.open(tmp_path / "run.gif") as film:
        empty = np.asarray(film.convert("L"), int)
        film.seek(1)
        assert (empty - np.asarray(film.convert("L")) > 100).sum() > 2 * 35 * 27  # Two solid bars.


def test_a_worksheet_has_the_title_or_is_refused(install, tmp_path, caplog):
    path = tmp_path / "sheet.pdf"
    command = ["worksheet", str(path), "-n", "1", "--title", WORD]
    result = CliRunner().invoke(main, command)
    assert result.exit_code == 2 and "fonts-noto-cjk" in result.stderr and not path.exists()
    install()
    fonts._installed.cache_clear()  # As in a new process.
    assert CliRunner().invoke(main, command).exit_code == 0
    assert WORD in PdfReader(path).pages[0].extract_text() and not caplog.records
