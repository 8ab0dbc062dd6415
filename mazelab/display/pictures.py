"""Figures as PNG bytes, and as the text that stands in for them."""

import io
import sys

from matplotlib.figure import Figure

from mazelab.display.digests import digest, drawn_data


def png_of(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=figure.dpi, metadata={"Software": None})
    return buffer.getvalue()


def title_of(figure: Figure) -> str:
    title = figure.get_suptitle() or next((ax.get_title() for ax in figure.axes), "")
    return " ".join(title.split()) or "untitled"


def describe(figure: Figure) -> str:
    """The text that stands in for a figure: its title and its digest."""
    return f"<Picture {digest(drawn_data(figure))}: {title_of(figure)}>"


def describe_figures_by_digest() -> None:
    """In a notebook, store `describe` as a figure's text, instead of its size in pixels."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is not None:
        formatter = shell.display_formatter.formatters["text/plain"]
        formatter.for_type(Figure, lambda figure, printer, _: printer.text(describe(figure)))
