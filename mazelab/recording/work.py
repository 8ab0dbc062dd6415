"""The search itself, as a list of the cells that it handled, without the setting up before it."""

import math

from mazelab.core import Place
from mazelab.recording.frontiers import Frontier, moment
from mazelab.recording.visits import Visit, Visits


class Work(Visits):
    """The visits, and the frontier's comings and goings where those can be read."""

    def __init__(self, visits: Visits, frontier: Frontier | None) -> None:
        self.visits, self.has_frontier = visits, bool(frontier and frontier.readable)
        self.is_plain = not frontier or frontier.is_plain  # Whether it writes (row, col).
        self.worked: set[Place] = set(visits.of)
        self.start: Place = next(iter(visits.of), None)
        super().__init__(self._joined(frontier) if frontier and self.has_frontier else visits.all)
        self.begins = self.firsts[0] if self.all else 0

    def _joined(self, frontier: Frontier) -> list[Visit]:
        cells, visits = frontier.cells, self.visits
        moves = [
            (moment((stay, added))[0], cells[stay])
            for stay, added in frontier.events()
            if cells[stay] is not None and not (added and frontier.is_pool)
        ]
        # Looks that come well before the frontier's second move only copy the graph.
        begun = next((step for step, _ in moves if step > moves[0][0]), 0)
        if frontier.discipline == "queue" and frontier.takes:  # Kahn's is filled beforehand.
            begun = max(begun, frontier.takes[0].taken or 0)
        kept = visits.all[max(0, visits.between(begun, math.inf).start - 2) :]
        self.start = cells[frontier.stays[0]]
        self.worked = {visit.cell for visit in kept} or {cells[stay] for stay in frontier.takes}
        ends = dict.fromkeys((step, visit.cell) for visit in kept for step in visit[:2])
        ordered = sorted([*ends, *moves], key=lambda each: each[0])
        return [Visit(step, step, cell) for step, cell in ordered]
