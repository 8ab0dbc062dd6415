"""Costs that are too large for a float to add up."""

from decimal import Decimal
from fractions import Fraction
from math import inf
from typing import Any

from mazelab.core import Graph

EXACT_IN_A_FLOAT = 2**53  # From here on, it skips whole numbers.


class Exact(Fraction):
    """A cost that stays exact when a float is added to it, as the 0.0 that a search begins with."""

    def __add__(self, other: Any) -> Any:
        return other if other == inf else Exact(Fraction(self) + Fraction(other))

    __radd__ = __add__

    def __format__(self, spec: str) -> str:
        return format(Decimal(self.numerator) / self.denominator, spec)

    def __repr__(self) -> str:
        return format(self, "g")


def with_exact_costs(graph: Graph) -> Graph:
    """The graph itself or, if a float could round a route's cost, a copy that loses nothing."""
    if graph.heaviest * len(graph) < EXACT_IN_A_FLOAT:
        return graph
    twin = graph.copy()
    twin._weights = {a: {b: Exact(w) for b, w in to.items()} for a, to in graph.items()}  # type: ignore[misc]
    return twin
