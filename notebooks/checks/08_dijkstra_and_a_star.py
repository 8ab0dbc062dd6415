"""Judges for searches that take the cheapest first, and for the guesses that guide them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from heapq import heappop, heappush
from itertools import groupby, product
from numbers import Real
from typing import Any

from mazelab.core import Cell, count, hall
from mazelab.core.solvers.heuristics import manhattan
from mazelab.exercises import Answer, Cause, Fault, Report, check_solver, judge, own_work, show
from mazelab.exercises.graph_cases import graph_cases
from mazelab.exercises.solver_cases import Case, open_case, solver_cases
from mazelab.exercises.solver_faults import shown
from mazelab.exercises.wording import described

LESSONS_OWN = "dijkstra", "astar"


@judge
@own_work(*LESSONS_OWN)
def my_dijkstra(solver: Answer) -> Report:
    """solver(maze, start, goal) finds a cheapest route, and looks at nodes in order of cost."""
    for graphs in True, False:
        if not (report := check_solver(solver.function, "cheapest", graphs=graphs)):
            return report
    with solver.while_it_finishes("the order of its looks from there on"):
        for case in *graph_cases(), *solver_cases(False, False):
            _require_order(solver, case, guided=False)
    message = "On graphs and on terrain it found a cheapest route, looking in order of cost."
    return replace(report, message=f"{message} {report.untried}".strip())


@judge
@own_work(*LESSONS_OWN)
def my_astar(solver: Answer) -> Report:
    """solver(maze, start, goal) finds a cheapest route, looking in order of cost plus guess."""
    if not (report := check_solver(solver.function, "cheapest")):
        return report
    with solver.while_it_finishes("the order of its looks from there on"):
        for case in solver_cases(False, False):
            _require_order(solver, case, guided=True)
    room = _room()
    costs, looks = _least_costs(room), len(_looks(solver, room))
    blind = sum(cost < costs[room.goal] for cost in costs.values())
    tally = f"{count(looks, 'look')} where Dijkstra's algorithm needs {blind}"
    if looks >= blind:
        raise _fault("too-many-looks", f"it took {tally}.", solver, room)
    message = f"It found a cheapest route, looking in order of rank. In one room it took {tally}."
    return replace(report, message=f"{message} {report.untried}".strip())


def _room() -> Case:
    """Rough open ground, where no two ways of ranking cells agree by chance."""
    return open_case((2, 4), (4, 0), solver_cases(False, False)[0], rough=True)


def _least_costs(case: Case) -> dict[Any, float]:
    """The cost of reaching each place that can be reached, cheapest first."""
    costs: dict[Any, float] = {}
    heap = [(0.0, case.start)]
    while heap:
        cost, place = heappop(heap)
        if place not in costs:
            costs[place] = cost
            for other in case.maze.exits(place):
                heappush(heap, (cost + case.maze.cost(place, other), other))
    return costs


def _looks(solver: Answer, case: Case) -> list[Any]:
    """Where it looked. Asking twice running, as `graph[a][b]` does, is one look."""
    solver(case.handed(), case.start, case.goal)
    return [place for place, _ in groupby(solver.last_run.looked)]


def _require_order(solver: Answer, case: Case, guided: bool) -> None:
    """Only first looks count, as a heap that skips no stale entry is slower but still right."""
    costs, goal = _least_costs(case), case.goal
    if goal not in costs:
        return
    guesses = {place: manhattan(place, goal) if guided else 0 for place in costs}
    waiting = {place: cost + guesses[place] for place, cost in costs.items()}

    def priced(place: Any) -> str:
        cost, guess = costs[place], guesses[place]
        rank = f"rank {cost:g} + {guess:g} = {cost + guess:g}"
        return f"{place} ({rank if guided else f'cost {cost:g}'})"

    looked = _looks(solver, case)
    for place in dict.fromkeys([*looked, goal]):
        due = min(waiting, key=waiting.__getitem__)
        if due == goal and not guided:
            return  # Textbooks often go on, to settle every node.
        if place not in costs:
            what = f"it looked at {place}, which cannot be reached from the start."
            raise _fault("out-of-order", what, solver, case, marks={"out of reach": [place]})
        if waiting[place] <= waiting[due] + 1e-9:
            if place != goal:  # The goal needs no look, so it waits to the end.
                del waiting[place]
            continue
        if due == goal:
            what = f"it looked at {priced(place)}, though the goal's rank is only {costs[goal]:g}."
        elif place in looked:
            what = f"it looked at {priced(place)} before {priced(due)}."
        else:
            what = f"it stopped at the goal, {priced(goal)}, without a look at {priced(due)}."
        hint = _order_hint(solver) if guided else None
        marks = {"taken too soon": [place], "should come first": [due]}
        raise _fault("out-of-order", what, solver, case, hint, marks=marks)


def _order_hint(solver: Answer) -> str | None:
    room = _room()
    costs, looked = _least_costs(room), dict.fromkeys(room.tried_by(solver).looked)
    cheaper = {cell for cell in costs if costs[cell] < costs[room.goal]}
    order = [costs[cell] for cell in looked]
    if cheaper <= set(looked) and order == sorted(order):
        return (
            "It looks in order of cost alone, as Dijkstra's algorithm does. Choose the next cell "
            "by its cost plus its own guess."
        )
    return None


def _fault(
    problem: str, what: str, solver: Answer, case: Case, hint: str | None = None, **details: Any
) -> Fault:
    message = f"From {case.start} to {case.goal} in {described(case.maze)}, {what}"
    trace = partial(case.recorded, case.tried_by(solver))
    return Fault(problem, message, hint, maze=shown(case), trace=trace, **details)


@judge
@own_work(*LESSONS_OWN, "my_dijkstra", "my_astar")
def short_sighted(solver: Answer) -> Report:
    """solver(maze, start, goal) finds a cheapest route."""
    report = check_solver(solver.function, promise="cheapest")
    if report.hint and report.cause in (Cause.WRONG_ORDER, Cause.IGNORED_OFFER):
        # Keep the step that went wrong. The advice is this exercise's answer, or needs a `best`.
        step = report.hint.removesuffix(report.cause.value)
        hint = _first_offer_hint(solver) if report.cause is Cause.IGNORED_OFFER else None
        return replace(report, message=f"{report.message} {step}".strip(), hint=hint)
    return report


def _first_offer_hint(solver: Answer) -> str | None:
    room = _room()
    costs, looked = _least_costs(room), dict.fromkeys(room.tried_by(solver).looked)
    order = [costs[cell] for cell in looked if cell in costs]
    if order == sorted(order):
        return None
    return (
        "It does not take cells in order of their cost from the start. On terrain, that order "
        "makes every first offer the lowest. Another order, even A*'s, does not."
    )


Trip = tuple[Cell, Cell, Cell, Cell]  # The cell, the goal and the two ends of the portal.
# Each slip is a formula of the walk, and of the two trips by portal without the jump's own cost.
_SLIPS: list[tuple[Callable[[float, float, float], float], str]] = [
    (lambda walk, ab, ba: 0, "A guess of 0 is admissible, but it saves A* no work."),
    (lambda walk, ab, ba: walk, "That is the Manhattan distance, which ignores the portal."),
    (lambda walk, ab, ba: min(ab, ba) + 1, "Nobody has to use the portal. Walking may cost less."),
    (
        lambda walk, ab, ba: min(walk, ab + 1),
        "The portal works in both directions: `b` to `a` too.",
    ),
    (
        lambda walk, ab, ba: min(walk, ba + 1),
        "The portal works in both directions: `a` to `b` too.",
    ),
    (lambda walk, ab, ba: min(walk, ab, ba), "The jump itself costs 1."),
    (lambda walk, ab, ba: min(walk, ab + 1, ba), "The jump itself costs 1, from `b` to `a` too."),
    (lambda walk, ab, ba: min(walk, ab, ba + 1), "The jump itself costs 1, from `a` to `b` too."),
    (
        lambda walk, ab, ba: max(walk, ab + 1, ba + 1),
        "That is the highest of the plans, not the lowest.",
    ),
]


@judge
def portal_guess(guess: Answer) -> str:
    """guess(cell, goal, a, b) is the cost on open ground, where a jump between a and b costs 1."""
    for rows, cols, portals in (
        (1, 4, [((0, 0), (0, 3)), ((0, 2), (0, 0)), ((0, 1), (0, 2))]),
        (3, 4, [((2, 0), (0, 3)), ((0, 1), (2, 2))]),
    ):
        ground = hall(rows, cols)
        for (a, b), cell, goal in product(portals, ground.cells(), ground.cells()):
            got, (walk, ab, ba) = guess(cell, goal, a, b), _plans((cell, goal, a, b))
            said, least = f"`{guess.call}` returned `{show(got)}`", min(walk, ab + 1, ba + 1)
            if not isinstance(got, Real):
                raise Fault("wrong-type", f"{said}, not a number.")
            if got == least:
                continue
            if float(got) < least:
                problem, message = "too-low", f"{said}, but no trip can cost less than {least}."
            else:
                way = "on foot" if least == walk else "through the portal"
                problem, message = (
                    "too-high",
                    f"{said}, but a trip {way} can cost as little as {least}.",
                )
            ground.start, ground.goal = cell, goal
            raise Fault(problem, message, _slip(guess), maze=ground, marks={"portal": [a, b]})
    return "It is exact on open ground, so no admissible guess could be higher."


def _plans(trip: Trip) -> tuple[float, float, float]:
    cell, goal, a, b = trip
    ab, ba = (manhattan(cell, near) + manhattan(far, goal) for near, far in ((a, b), (b, a)))
    return manhattan(cell, goal), ab, ba


def _slip(guess: Answer) -> str | None:
    """The hint for the formula that gives the same as the answer on every trip across a hall."""
    cells = hall(3, 4).cells()
    trips = [(cell, goal, (2, 0), (0, 3)) for cell, goal in product(cells, cells)]
    got = [guess.attempt(*trip).result for trip in trips]
    return next((hint for slip, hint in _SLIPS if got == [slip(*_plans(t)) for t in trips]), None)
