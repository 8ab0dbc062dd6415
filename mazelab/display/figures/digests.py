"""The text that stands in for a figure: its title, and a digest of all that it shows."""

from collections.abc import Iterator

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.category import StrCategoryLocator
from matplotlib.collections import Collection
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, Patch
from matplotlib.text import Text
from matplotlib.ticker import FixedLocator

from mazelab.display.browser.reruns import notebook_shell
from mazelab.display.scenes import digest, one_line


def title_of(figure: Figure) -> str:
    title = figure.get_suptitle() or next((ax.get_title() for ax in figure.axes), "")
    return one_line(title) or "untitled"


def describe(figure: Figure) -> str:
    return f"<Picture {digest(drawn_data(figure))}: {title_of(figure)}>"


def describe_figures_by_digest() -> None:
    """In a notebook, store `describe` as a figure's text, instead of its size in pixels."""
    if shell := notebook_shell():
        formatter = shell.display_formatter.formatters["text/plain"]
        formatter.for_type(Figure, lambda figure, printer, _: printer.text(describe(figure)))


def drawn_data(figure: Figure) -> Iterator[object]:
    """Data, colours, axes and legends. An artist with gid="timing" gives its colours alone."""
    artists: list[Artist] = [*figure.texts]
    legends = [*figure.legends]
    for ax in figure.axes:
        artists += [ax.title, ax.xaxis.label, ax.yaxis.label]
        artists += [inset.xaxis.label for inset in ax.child_axes]  # A maze's colour bar is one.
        if ax.get_label() != "<colorbar>":  # Its range is that of the artist that it explains.
            artists += [*ax.texts, *ax.images, *ax.collections, *ax.patches, *ax.lines]
            legends += filter(None, [ax.get_legend()])
            yield from _axes_of(ax)
    for artist in filter(Artist.get_visible, artists):
        yield from _style_of(artist)
        if artist.get_gid() != "timing":
            yield from _data_of(artist)
    for legend in filter(Artist.get_visible, legends):
        yield [text.get_text() for text in (legend.get_title(), *legend.get_texts())]
        for handle in filter(None, legend.legend_handles):
            yield from _style_of(handle)


def _axes_of(ax: Axes) -> Iterator[object]:
    automatic = ax.get_autoscalex_on(), ax.get_autoscaley_on()
    for axis, auto, margin in zip((ax.xaxis, ax.yaxis), automatic, ax.margins() or (), strict=True):
        yield axis.get_scale(), bool(axis.get_inverted())
        # Automatic limits follow from the data, and would let timings back in.
        yield np.array(margin if auto else axis.get_view_interval())
        if ax.axison and isinstance(axis.get_major_locator(), FixedLocator | StrCategoryLocator):
            yield np.array(axis.get_majorticklocs())
            yield [label.get_text() for label in axis.get_majorticklabels()]


def _data_of(artist: Artist) -> list[object]:
    if hasattr(artist, "drawn"):
        return artist.drawn
    if isinstance(artist, Text):
        return [artist.get_text()]
    if isinstance(artist, Line2D):
        return [artist.get_xydata()]
    if isinstance(artist, AxesImage):
        return [artist.get_array(), _colour_range(artist)]
    if isinstance(artist, Collection):
        shapes = [path.vertices for path in artist.get_paths()]
        return [artist.get_array(), _colour_range(artist), artist.get_offsets(), *shapes]
    if isinstance(artist, Patch) and not isinstance(artist, FancyArrowPatch):  # Those vary by dpi.
        return [artist.get_patch_transform().transform(artist.get_path().vertices)]
    return []


def _colour_range(artist: AxesImage | Collection) -> object:
    if artist.get_array() is None:
        return None
    artist.autoscale_None()  # As drawing would, so that it is the same before and after.
    return np.array(artist.get_clim(), dtype=float)


def _style_of(artist: Artist) -> list[object]:
    if isinstance(artist, AxesImage | Collection) and artist.get_array() is not None:
        return [artist.get_cmap()(np.linspace(0, 1, 9)), type(artist.norm).__name__]
    if isinstance(artist, Collection | Patch):
        return [np.array(artist.get_facecolor()), np.array(artist.get_edgecolor())]
    if isinstance(artist, Line2D):
        colours = artist.get_color(), artist.get_markerfacecolor()
        return [*map(to_hex, colours), artist.get_linestyle(), str(artist.get_marker())]
    return [to_hex(artist.get_color())] if isinstance(artist, Text) else []
