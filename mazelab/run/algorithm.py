"""What is known about a generator or solver, kept apart from its textbook code."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from types import CodeType
from typing import Any

from mazelab.core import Cell
from mazelab.core.inputs import look_up, wrong

OptionCheck = Callable[[str, Any], object]


class TooDeepError(RecursionError, ValueError):
    """An algorithm ran out of call stack: what Python raises then, and also bad input."""


@dataclass(frozen=True)
class Algorithm:
    """A function, with the limits that `generate` and `solve` enforce on its behalf."""

    function: Callable[..., Any]
    grids: tuple[str, ...] = ("square", "hex", "octile")
    masks: bool = True
    tiles: bool = True  # False if it counts rows and columns instead of asking for neighbours.
    options: Mapping[str, OptionCheck] = field(default_factory=dict)
    iterative: str | None = None  # What to use when this one recurses too deep.
    max_recorded_cells: int = 10_000
    compiles: bool = False  # Whether numba takes it over on large mazes.
    default_root: Callable[[Any], Cell] | None = None  # Given a maze; else its first cell is used.
    graphs: bool = True  # False if it needs rows and columns.
    one_way: bool = True  # False if it counts on a way back along every edge.
    negative: bool = True  # False if a negative weight would make it wrong.
    counts_moves: bool = False  # Whether the nearest goal is the fewest moves away, at any cost.
    roles: Mapping[str, str] = field(default_factory=dict)  # To draw, where several would do.

    @property
    def name(self) -> str:
        function = getattr(self.function, "func", self.function)  # Look inside a partial.
        return getattr(function, "__name__", type(function).__name__)

    def checked_options(
        self, arguments: list[str], options: Mapping[str, object]
    ) -> dict[str, Any]:
        """Return clean options, if the function can be called with the arguments and them."""
        checked_function(self.name, self.function, *arguments, **options)
        return {
            name: self.options[name](name, value) if name in self.options else value
            for name, value in options.items()
        }

    def run(self, *arguments: Any, **options: Any) -> Any:
        try:
            return self.function(*arguments, **options)
        except RecursionError:
            pass  # Raising out here leaves a thousand frames out of the traceback.
        raise TooDeepError(self.too_deep)

    @property
    def too_deep(self) -> str:
        """What to say when the call stack runs out."""
        remedy = f'"{self.iterative}"' if self.iterative else '"backtracker" or "dfs"'
        return (
            f"{self.name} went deeper than Python's recursion limit. "
            f"Use an algorithm that keeps its own stack: {remedy}."
        )


def find_algorithm(
    kind: str, wanted: str | Callable[..., object], known: Mapping[str, Algorithm]
) -> Algorithm:
    """The built-in algorithm with that name or function, or else the user's own."""
    if not callable(wanted):
        return look_up(kind, wanted, known)
    return next((each for each in known.values() if each.function is wanted), Algorithm(wanted))


def names_in(code: CodeType) -> Iterator[str]:
    """The globals, attributes and outer variables that a function and its inner ones mention."""
    yield from code.co_names + code.co_freevars
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from names_in(inner)


def checked_function(
    name: str, value: object, /, *arguments: str, **keywords: object
) -> Callable[..., Any]:
    """Return `value`, if it can be called with those arguments and keywords."""
    if not callable(value):
        raise wrong(name, "a function", value, "Pass only its name, with no quotes or brackets.")
    try:
        signature = inspect.signature(value)
        signature.bind(*arguments, **keywords)
    except ValueError:
        pass  # Some built-in functions do not say what they take.
    except TypeError as error:
        call = ", ".join([*arguments, *(f"{each}=..." for each in keywords)])
        raise TypeError(
            f"Cannot call {getattr(value, '__name__', name)}({call}): {error}. "
            f"It takes {', '.join(signature.parameters) or 'no arguments'}."
        ) from None
    return value
