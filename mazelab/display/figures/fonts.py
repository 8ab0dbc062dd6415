"""Fonts for the characters that matplotlib's own font lacks, such as Chinese.

matplotlib takes each character from the first family in a text's list that has it. So we add
installed fonts to the list, but only for a text that needs them. No setting is changed.
"""

import unicodedata
import warnings
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.font_manager import (
    FontEntry,
    FontProperties,
    findSystemFonts,
    fontManager,
    get_font,
    weight_dict,
)
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text
from matplotlib.ticker import ScalarFormatter

# matplotlib's font of boxes. If a text asks for it by name, there is no warning for each box.
BOXES = "Last Resort High-Efficiency"
_REGIONS = {"HIRAGANA": "JP", "KATAKANA": "JP", "HANGUL": "KR"}
_warned = False


class FallbackFigure(Figure):
    """A figure that finds fonts as it is drawn, and so also for text that is added later."""

    def draw(self, renderer: Any) -> None:
        fit_fonts(self)
        super().draw(renderer)

    def draw_artist(self, a: Artist) -> None:
        fit_fonts(a)
        super().draw_artist(a)

    def tight_layout(self, **options: Any) -> None:
        fit_fonts(self)
        super().tight_layout(**options)


def fit_fonts(artist: Artist) -> None:
    """Give every text in an artist the fonts that it needs."""
    for text in _texts(artist):
        if not text.get_text().isascii():
            text.set_fontproperties(font_for(text.get_text(), text.get_fontproperties()))


def font_for(text: str, font: FontProperties) -> FontProperties:
    """`font`, with more families if the text needs them. The first time that none will do, warn."""
    global _warned
    families, missing = _cover(text, font)
    if missing and not _warned:
        _warned = True
        message = f"The picture shows boxes in place of text. {_advice(missing)}"
        warnings.warn_explicit(message, UserWarning, "mazelab", 0)  # No line of code is at fault.
    if missing and BOXES in fontManager.get_font_names():
        families.append(BOXES)
    font = font.copy()
    font.set_family(families)
    return font


def require_font(text: str, font: FontProperties) -> None:
    """Refuse a text that would be drawn with boxes."""
    if missing := _cover(text, font)[1]:
        raise ValueError(_advice(missing))


def _advice(missing: str) -> str:
    return (
        f"No installed font can draw {missing[:8]!r}. Install one that has these characters, such "
        "as a Noto font (for Chinese, Japanese or Korean: Noto Sans CJK, or fonts-noto-cjk on "
        "Debian and Ubuntu). Then run the command again, or restart the notebook's kernel."
    )


def _texts(artist: Artist) -> Iterator[Text]:
    """Like `findobj`, but that would make ticks for every hidden axis, which is slow."""
    if isinstance(artist, Text):
        yield artist
    elif isinstance(artist, Axis):
        if isinstance(artist.axes, Axes) and artist.axes.axison:
            yield artist.label
            if not isinstance(artist.get_major_formatter(), ScalarFormatter):
                yield from artist.get_majorticklabels()
    else:
        for child in artist.get_children():
            yield from _texts(child)


def _cover(text: str, font: FontProperties) -> tuple[list[str], str]:
    """The families with which to draw a text, and the characters that none of them has."""
    families = [family for family in font.get_family() if family != BOXES]
    missing = [
        c for c in dict.fromkeys(text) if not c.isascii() and unicodedata.category(c) != "Cf"
    ]
    for family in families if missing else []:
        one = font.copy()
        one.set_family(family)
        with suppress(ValueError):  # There is no such family.
            face = get_font(fontManager.findfont(one, fallback_to_default=False))
            missing = [c for c in missing if not face.get_char_index(ord(c))]
    while missing:
        best = min(
            _installed(), key=lambda entry: _rank(entry, missing, _weight(font.get_weight()))
        )
        left = [c for c in missing if not _has(best, c)]
        if left == missing:
            break
        families.append(_own_family(best, _weight(font.get_weight())))
        missing = left
    return families, "".join(missing)


def _rank(entry: FontEntry, wanted: list[str], weight: int) -> tuple[Any, ...]:
    """Lowest for the font that has most of the characters, and then looks most like our own."""
    return (
        -sum(_has(entry, character) for character in wanted),
        entry.style != "normal",
        "Sans" not in entry.name or "Mono" in entry.name,
        _region("".join(wanted)) not in entry.name.split(),
        abs(_weight(entry.weight) - weight),
        entry.name,
        entry.fname,
    )


@cache
def _region(text: str) -> str:
    """Chinese characters differ a little by country, and a font's name says which forms it has."""
    scripts = (unicodedata.name(character, "?").split()[0] for character in text)
    return next((_REGIONS[script] for script in scripts if script in _REGIONS), "SC")


def _weight(weight: str | int) -> int:
    return weight_dict[weight] if isinstance(weight, str) else weight


def _own_family(entry: FontEntry, weight: int) -> str:
    """A family of this one font. In its real family, matplotlib might pick a member that lacks
    the characters, or complain that none is bold."""
    name = f"{entry.name} {entry.style} {entry.weight} as {weight}"
    if (alone := replace(entry, name=name, weight=weight)) not in fontManager.ttflist:
        fontManager.ttflist.append(alone)
    return name


@cache
def _installed() -> list[FontEntry]:
    """Every font, with those installed since matplotlib made its list, which it never renews."""
    for path in set(findSystemFonts()) - {entry.fname for entry in fontManager.ttflist}:
        with suppress(Exception):  # A damaged or bitmap font fails in many ways.
            fontManager.addfont(path)
    return [e for e in fontManager.ttflist if "lastresort" not in e.name.lower().replace(" ", "")]


def _has(entry: FontEntry, character: str) -> bool:
    codes = _codes(entry.fname, getattr(entry, "index", 0))
    at = bisect_left(codes, ord(character))
    return at < len(codes) and codes[at] == ord(character)


@cache
def _codes(path: str, face: int) -> "array[int]":
    """A font's characters, in order. Before 3.11, matplotlib sees only a .ttc's first face."""
    try:
        font = FT2Font(path, face_index=face) if face else FT2Font(path)
    except (OSError, RuntimeError):  # It has been removed since matplotlib listed it.
        return array("L")
    return array("L", sorted(font.get_charmap()) if font.scalable else [])
