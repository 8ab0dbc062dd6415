"""The account that a loaded maze gives of how its file was read."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image


class Backdrop(NamedTuple):
    """A picture, and the left, top, right and bottom of the box that the cells divide evenly."""

    image: "Image"
    box: tuple[float, float, float, float]


@dataclass(frozen=True, repr=False)
class Reading:
    """One line on the format, the walls and the ends. `maze.reading` holds it after `load`."""

    sentences: tuple[str, ...]
    doubts: bool = False  # Whether it ends in a doubt, of which `load` warns.
    backdrop: Backdrop | None = None

    def __str__(self) -> str:
        return " ".join(self.sentences)

    def __repr__(self) -> str:
        return "\n".join(self.sentences)
