"""What `explore` shows, and the ranges of its controls."""

from collections.abc import Callable, Iterable
from functools import partial
from numbers import Integral
from typing import Any

from mazelab.analysis import stats
from mazelab.core.inputs import flag, look_up, number_between, whole_number, wrong
from mazelab.run import generate, solve
from mazelab.run.algorithm import find_algorithm
from mazelab.run.braiding import braid
from mazelab.run.registry import GENERATORS

LOOPS_LABEL = "cycles"  # The textbook's word, for the slider whose keyword is `loops`.


def explorer(
    plot: Callable[..., object], algorithms: object, first: dict[str, Any]
) -> tuple[Callable[..., None], dict[str, Any]]:
    """A function and its ranges, for `sliders`. Its defaults are the values in `first`."""
    names = _generators(GENERATORS if algorithms is None else algorithms)

    def show(
        algorithm: str = names[0],
        size: int = 12,
        seed: int = 0,
        bias: float = 0.0,
        loops: float = 0.0,
        route: bool = False,
    ) -> None:
        options: dict[str, Any] = {"bias": bias} if algorithm == "prim" else {}
        maze = braid(generate(size, size * 3 // 2, algorithm, seed=seed, **options), loops)
        best, counts = solve(maze) or [], stats(maze)
        plot(maze, route=best if route else None, width=5.6)
        print(
            f"dead ends {counts.dead_ends} · cycles {counts.loops} · shortest route {len(best) - 1}"
        )
        if bias and not options:
            print("Only prim has a bias.")

    top = max(99, int(first["seed"])) if isinstance(first.get("seed"), Integral) else 99
    ranges = {
        "algorithm": names,
        "size": (2, 40),
        "seed": (0, top),
        "bias": (-1, 1, 0.1),
        "loops": (0, 1, 0.05),
        "route": False,
    }
    defaults = {
        name: _within(look_up("slider", name, ranges), name, value) for name, value in first.items()
    }
    return partial(show, **defaults), ranges


def _generators(algorithms: Any) -> list[Any]:
    several = isinstance(algorithms, Iterable) and not isinstance(algorithms, str)
    names = list(algorithms) if several else [algorithms]
    if not names:
        raise ValueError('There is nothing to explore. Name a generator, such as "prim".')
    for name in names:
        if not isinstance(name, str) and not callable(name):
            advice = "explore makes its own mazes. To explore one of yours, use ml.walk."
            raise wrong("algorithms", 'a list of names, such as ["prim"]', algorithms, advice)
        find_algorithm("generator", name, GENERATORS)
    return names


def _within(choices: Any, name: str, value: object) -> Any:
    """The value, if its control can take it. A slider would stop at its end and say nothing."""
    match choices:
        case bool():
            return flag(name, value)
        case tuple([low, high]):
            return int(number_between(name, whole_number(name, value, low), low, high))
        case tuple([low, high, _]):
            return number_between(name, value, low, high)
    if callable(value) and value in choices:
        return value
    return look_up(name, value, {getattr(each, "__name__", each): each for each in choices})
