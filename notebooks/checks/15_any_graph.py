"""Judges for any graph: a pasted BFS and Dijkstra, a matrix, a lock, and two teams."""

from functools import partial
from itertools import combinations, groupby, pairwise, product
from random import Random
from string import ascii_uppercase
from types import SimpleNamespace
from typing import Any

import mazelab as ml
from mazelab import Graph
from mazelab.exercises import (
    Answer,
    Case,
    Cause,
    Fault,
    Run,
    Slip,
    hint_for,
    judge,
    own_work,
    require_items,
    require_routes,
    require_same,
    require_valid,
    samples,
)

Code = tuple[int, ...]


@judge
@own_work()
def bfs_anywhere(pasted: Any) -> str:
    """pasted(graph, start, goal) finds the fewest moves by `exits` alone. It may be missing."""
    if not isinstance(pasted, Answer):
        message = (
            "No function is called `my_bfs`. Paste your whole function into the cell above, "
            "beginning with `def my_bfs(maze, start, goal):`. Run that cell, and then this one."
        )
        raise Fault("not-attempted", message)
    ring = ["cold", "cord", "card", "ward", "warm", "worm", "word"]
    small = Graph([*pairwise(ring), ("word", "cord"), ("edge", "edgy")])
    searches = [(small, *ends) for ends in [("cold", "card"), *product(small, small)]]
    # Many equal routes, and then as many vertices as the lesson has words.
    layers = [[f"left{depth}", f"right{depth}"] for depth in range(8)]
    ladder = Graph([edge for a, b in pairwise(layers) for edge in product(a, b)])
    tree = Graph([(f"v{n // 4}", f"v{n}") for n in range(1, 1900)])
    searches += (ladder, "left0", "right7"), (tree, "v0", "v1899")
    cases = [Case(*search, form="only exits") for search in searches]
    try:
        with hint_for(
            Cause.UNKNOWN_NAME, "If a line of lesson 07 defines that name, paste it too."
        ):
            require_routes(pasted, cases, "shortest")
    except Fault as fault:
        run, error = pasted.last_run, pasted.last_run.error
        if fault.problem == "not-attempted":
            fault.message = "This `my_bfs` is not written yet. Finish it, or undo the paste."
        elif isinstance(error, AttributeError) and error.obj is run.arguments[0]:
            fault.message = (
                f"It uses `{error.name}`, but the graphs of this lesson have only `exits`."
            )
        raise
    require_valid(pasted, cases[-2:], _expands_little)
    return "It found the fewest moves using only `exits`, on graphs that are not mazes."


def _expands_little(run: Run, graph: Graph, *_: Any) -> None:
    # To ask again at once is only a matter of style.
    if (expansions := len(list(groupby(run.looked)))) > 4 * len(graph):
        raise Fault(
            "too-many-looks",
            f"but made {expansions:,} expansions. BFS expands each vertex only once",
        )


@judge
@own_work()
def dijkstra_anywhere(pasted: Any) -> str:
    """pasted(graph, start, goal) finds a cheapest route in a weighted graph. It may be missing."""
    if not isinstance(pasted, Answer):
        message = (
            "No function is called `my_dijkstra` yet. If you wrote one, paste it into the cell "
            "above, in place of `my_dijkstra = None`. Run that cell, and then this one."
        )
        raise Fault("not-attempted", message)
    try:
        with hint_for(
            Cause.UNKNOWN_NAME, "If a line of lesson 08 defines that name, paste it too."
        ):
            require_routes(pasted, samples.graph_cases(), "cheapest")
    except Fault as fault:
        if fault.problem == "not-attempted":
            fault.message = "This `my_dijkstra` is not written yet. Finish it, or undo the paste."
        raise
    return "It found a cheapest route in every weighted graph that has one."


def _matrix(n: int, edges: list[tuple[int, int]]) -> list[list[int]]:
    return [[int((a, b) in edges or (b, a) in edges) for b in range(n)] for a in range(n)]


def _shares_rows(run: Run) -> bool:
    return len({id(row) for row in run.result}) < len(run.result)


MATRIX_SLIPS = [
    Slip(
        "shared-rows",
        "Its rows are all the same list, so a change to one row appears in every row.",
        when=_shares_rows,
    ),
    Slip(
        "one-direction",
        "Each edge is stored in only one direction. It needs an entry in the rows of both ends.",
        cure=lambda f, n, edges: f(n, edges + [(b, a) for a, b in edges]),
    ),
]


@judge
def to_matrix(convert: Answer) -> str:
    """convert(n, edges) is the adjacency matrix of two-way edges between vertices 0 to n - 1."""
    graphs = [
        (3, [(0, 1)]),
        (2, [(1, 0)]),
        (2, []),
        (1, []),
        (3, [(0, 1), (1, 2), (2, 0)]),
        (5, [(3, 1), (0, 4), (1, 4)]),
    ]
    require_same(convert, [Case(*graph) for graph in graphs], _matrix, "wrong-matrix", MATRIX_SLIPS)
    return "Every matrix had two entries for each edge, and zeros everywhere else."


def _turns(
    code: Code, jammed: Any = (), wrap: Any = lambda digit: digit % 10, turns: Any = (-1, 1)
) -> list[Code]:
    moves = product(enumerate(code), turns)
    codes = [(*code[:at], wrap(digit + turn), *code[at + 1 :]) for (at, digit), turn in moves]
    return [each for each in codes if each not in jammed]


def _code(item: Any) -> Code:
    if not isinstance(item, tuple):
        raise TypeError("each code must be a tuple")
    return item


TURNING = [
    Slip(
        "no-ring",
        "A wheel is a ring: after 9 comes 0, and before 0 comes 9.",
        partial(_turns, wrap=int),
    ),
    Slip(
        "nine-digits",
        "It treats a wheel as a ring of nine digits, 0 to 8. A wheel has ten digits.",
        partial(_turns, wrap=lambda digit: digit % 9),
    ),
    Slip(
        "only-up",
        "It turns each wheel only up. A wheel can also be turned down.",
        partial(_turns, turns=[1]),
    ),
    Slip(
        "keeps-jammed",
        "Its turns are right, but it never leaves out a code. Test each new code against `jammed`.",
        lambda code, jammed: _turns(code),
    ),
]


@judge
def lock_exits(exits: Answer) -> str:
    """exits(code, jammed) lists the codes that one turn of one wheel gives, but for jammed ones."""
    codes = (4,), (2, 6), (0,), (9,), (5, 5), (0, 9), (8, 1, 8), (9, 0, 3, 7, 0)
    cases = [Case(code, set()) for code in codes]
    for code in (4,), (3, 3), (0, 4, 9):
        cases += [*(Case(code, {each}) for each in _turns(code)), Case(code, set(_turns(code)))]
    with hint_for(Cause.LIST_AS_KEY, "A set cannot hold a list. Use `tuple(...)` on it first."):
        require_items(
            exits,
            cases,
            _turns,
            lambda other, code, jammed: (
                "wrong-exits",
                "is jammed" if other in jammed else "is not a code one move away",
            ),
            TURNING,
            item=_code,
            problem="wrong-exits",
            unchanged=True,
        )
    lock: Any = SimpleNamespace(exits=lambda code: sorted(exits(code, {(0, 1), (1, 1), (9, 1)})))
    route = " → ".join(f"{a}{b}" for a, b in ml.solvers.bfs(lock, (0, 0), (0, 2)) or [])
    if not route:
        raise Fault("wrong-exits", "With these exits, BFS finds no way from `(0, 0)` to `(0, 2)`.")
    return f"With your exits, BFS opens a lock whose codes 01, 11 and 91 are jammed: {route}."


def _splits(run: Run, people: list[str], rivals: list[Any]) -> None:
    team, parity = run.result, dict[str, float]()
    for person in people:  # A split works, if any does, in which each move changes the team.
        if person not in parity:
            parity |= {
                each: moves % 2 for each, moves in Case(run.case.maze, person).distances.items()
            }
    possible = all(parity[a] != parity[b] for a, b in rivals)
    shown = parity if team is None else team
    marks = {f"team {n}": [person for person in people if shown.get(person) == n] for n in (0, 1)}
    if team is None:
        if possible:
            raise Fault("missed-split", "but this split works", marks=marks)
        return
    if not set(team.values()) <= {0, 1}:
        raise Fault("wrong-type", "not None or a dict of 0s and 1s")
    if missing := [person for person in people if person not in team]:
        raise Fault("left-out", f"which gives {missing[0]} no team", marks=marks)
    for a, b in rivals:
        if team[a] == team[b]:
            what = f"which puts the rivals {a} and {b} in one team"
            what += "" if possible else ". No split works here"
            raise Fault("rivals-together", what, marks=marks, wall_marks={"clash": [(a, b)]})


SPLITTING = [
    Slip(
        "has-no-rival",
        "That person is in `people`, but in no pair of `rivals`.",
        when=lambda run: isinstance(run.error, KeyError) and not run.case.maze[run.error.args[0]],
    ),
    Slip(
        "one-component",
        "Only the people in one connected component have teams. Start a new search from each "
        "person who has no team yet.",
        when=lambda run: set(run.result) == set(Case(run.case.maze, run.arguments[0][0]).distances),
        problem="left-out",
    ),
    Slip(
        "one-way-rivals",
        "It passes if each pair is also listed in reverse. A pair `(a, b)` must go in "
        "both people's adjacency lists.",
        cure=lambda f, people, rivals: f(people, rivals + [(b, a) for a, b in rivals]),
    ),
]
RIVALRIES = [  # The people, and the pairs of rivals.
    *("AB:AB", "AB:BA", "ABC:AB BC", "ABC:AC BC", "ABC:AB BC CA", "ABCD:AB CD", "ABC:AB", "A:"),
    # Choosing in the order of the people or the pairs fails on the second and third of these.
    *("ABCD:AB BC CD DA", "ABCD:AC BD CD", "ABCD:AB CD BD"),
    *("ABCDE:AB BC CD DE EA", "ABCDE:AB CD DE EC"),
]


def _rivalry(people: list[str], rivals: list[Any]) -> Case:
    lists = {person: [b for a, b in rivals if a == person] for person in people}
    return Case(people, rivals, maze=Graph(lists, directed=False))


@judge
@own_work()
def two_teams(split: Answer) -> str:
    """split(people, rivals) gives everyone a team, 0 or 1, unlike their rivals'; or else None."""
    cases, rng = [], Random(0)
    for people, pairs in (each.split(":") for each in RIVALRIES):
        cases.append(_rivalry(list(people), samples.edges(pairs)))
    for size, clashes in product([5, 6, 7, 8, 10, 12], [0, 0, 1]):
        names = [name + name.lower() for name in ml.shuffled(list(ascii_uppercase[:size]), rng)]
        across = ml.shuffled(list(product(names[::2], names[1::2])), rng)[:size]
        within = ml.shuffled(list(combinations(names[::2], 2)), rng)[:clashes]
        cases.append(
            _rivalry(sorted(names), [ml.choose([(a, b), (b, a)], rng) for a, b in across + within])
        )
    require_valid(split, cases, _splits, SPLITTING)
    return "It split every group that can be split, and returned None for the others."
