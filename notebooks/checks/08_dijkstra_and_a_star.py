"""Judges for the ranks and guesses that order a heap."""

from dataclasses import replace
from itertools import product
from numbers import Real

from mazelab.exercises import Answer, Fault, Report, check_solver, judge, show
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.shapes import hall
from mazelab.solvers.heuristics import manhattan


@judge
def short_sighted(solver: Answer) -> Report:
    """solver(maze, start, goal) finds a cheapest route."""
    report = check_solver(solver.function, promise="cheapest")
    if report.problem == "not-cheapest":  # The usual hint would be this exercise's answer.
        return replace(report, hint="Write out the heap by hand. Why does the cheaper way lose?")
    return report


@judge
def portal_guess(guess: Answer) -> str:
    """guess(cell, goal, a, b) is the cost on open ground, where a jump between a and b costs 1."""
    for rows, cols, portals in (
        (1, 4, [((0, 0), (0, 3)), ((0, 2), (0, 0)), ((0, 1), (0, 2))]),
        (3, 4, [((2, 0), (0, 3)), ((0, 1), (2, 2))]),
    ):
        ground = hall(rows, cols)
        for (a, b), cell, goal in product(portals, ground.cells(), ground.cells()):
            ground.start, ground.goal = cell, goal
            _require_tight(guess, ground, a, b)
    return "It is exact on open ground, so no admissible guess could be higher."


def _require_tight(guess: Answer, ground: Maze, a: Cell, b: Cell) -> None:
    cell, goal = ground.start, ground.goal
    got = guess(cell, goal, a, b)
    said = f"`{guess.call}` returned `{show(got)}`"
    if not isinstance(got, Real):
        raise Fault("wrong-type", f"{said}, not a number.")
    walk = manhattan(cell, goal)
    jumps = [manhattan(cell, near) + 1 + manhattan(far, goal) for near, far in ((a, b), (b, a))]
    least = min(walk, *jumps)
    if got == least:
        return
    if float(got) < least:
        problem, message = "too-low", f"{said}, but no trip can cost less than {least}."
        hint = "That is admissible, but a higher guess would save A* some work."
        if got == min(jumps) - 1 and cell != goal:
            hint = "The jump itself costs 1, and the walks to and from the portal count too."
    else:
        problem, message = "too-high", f"{said}, but on open ground the trip costs only {least}."
        if least == walk:
            hint = "Nobody has to use the portal. Here, walking is as good or better."
        elif least == jumps[1]:
            hint = "The cheapest way jumps from `b` to `a`. The portal works in both directions."
        else:
            hint = "The cheapest way walks to `a`, jumps to `b` and walks on."
    raise Fault(problem, message, hint, maze=ground, marks={"portal": [a, b]})
