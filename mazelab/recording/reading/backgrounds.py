"""Choosing what a run is drawn on: the first kind of background that the run bears out."""

from collections import defaultdict
from itertools import combinations
from typing import Any, NamedTuple

from mazelab.core import Graph, GridSpace, Place, TileGrid
from mazelab.recording.reading.frontiers import Fit, Frontier
from mazelab.recording.reading.graphs import GraphFinder, names_of
from mazelab.recording.reading.places import GraphPlaces, GridPlaces, Places, plain
from mazelab.recording.reading.readings import WHOLE, Reading
from mazelab.recording.reading.roles import Program, Roles
from mazelab.recording.reading.variables import Variable
from mazelab.recording.reading.visits import Visits
from mazelab.recording.table import Table
from mazelab.recording.trace import Change, Timed
from mazelab.recording.values import BRIEF, Held, parts


class Background(NamedTuple):
    kind: str  # "maze", "graph", "table" or "discovered".
    roles: Roles
    facts: Timed  # What was seen to be done on it: looks, reads, carves and writes.
    table: Variable | None = None


def given(program: Program, space: Any, carving: bool) -> Background:
    """On a maze or a Graph that the run was handed, or was said to be on."""
    own = None if program.log.operations else _graph(program)  # For the looks at its own copy.
    names = own.roles.places.names if own else None  # type: ignore[union-attr]
    is_maze = isinstance(space, GridSpace)
    places: Places = GridPlaces(space, carving) if is_maze else GraphPlaces(space, names)
    facts = [fact for fact in own.facts if fact[1].cell in space] if own else []
    for step, kind, arguments in program.log.operations:
        cell, *other = arguments if kind == "write" else map(places.find, arguments[::-1])
        if cell is not None or is_maze:
            facts.append((step, Change(kind, cell, *other)))
    return Background("maze" if is_maze else "graph", _roles(program, places, facts), facts)


def found(program: Program) -> Background | None:
    table = _table(program)
    if table and table.roles.fit and table.roles.fit.score > 0:
        return table
    graph = _graph(program)
    if graph and (graph.roles.support > 0 or not table):
        return graph
    discovered = _discovered(program)
    return discovered if discovered and (discovered.roles.visited or not table) else table


def _roles(program: Program, places: Places, facts: Timed) -> Roles:
    """The run is at work where it looks, reads or first carves, and on the tiles that it writes."""
    moments, carved = [], set[Place]()
    for step, (kind, cell, other) in facts:
        if kind == "carve":
            moments += [(step, each) for each in (other, cell) if each not in carved]
            carved.update((other, cell))
        elif kind != "write" or (isinstance(places.space, TileGrid) and not carved):
            moments.append((step, cell))
    return Roles(program, places, moments)


def _search(program: Program) -> Frontier | None:
    """The frontier with the most steps from one entry to another."""
    searches = [each for each in program.frontiers if each.sources and (each.drives or each.forks)]
    return max(searches, key=lambda each: len(each.sources), default=None)


def _graph(program: Program) -> Background | None:
    """Every step of the search must be an edge. With no search, it must be plain to see."""
    log, search = program.log, _search(program)
    steps = [each.take_steps[0] for each in program.frontiers if each.takes and each.drives]
    step = next(iter(search.sources)).added if search else min(steps, default=len(log.steps))
    accepted = []
    for graph, container, names, is_evident in GraphFinder(program, step - 1).candidates():
        places, facts, last = GraphPlaces(graph, names), [], None
        for at, read, keys in log.reads:
            if read is not container or (node := places.find(keys[0])) is None:
                continue
            # A line that changes a row builds the graph, and the items of a row are one look.
            is_built = any(path[:1] == keys[:1] for _, path, _ in log.effects.get(at, ()))
            if not is_built and (len(keys) == 1 or node != last):
                facts.append((at, Change("look", node)))
                last = node
        roles = _roles(program, places, facts)
        is_shown = bool(roles.costs or roles.parents or (is_evident and not search))
        if roles.fit and roles.fit.reading and roles.fit.frontier.sources:
            is_shown = _keeps_to_edges(roles, Visits((at, look.cell) for at, look in facts))
        if is_shown:
            accepted.append(Background("graph", roles, facts))
    return max(accepted, key=_merit_as_graph, default=None)


def _merit_as_graph(found: Background) -> tuple[float, bool, int]:
    """With no search, a spanning tree fits as well as its graph does, but it has fewer edges."""
    graph: Any = found.roles.places.space
    edges = () if found.roles.fit else {frozenset([a, b]) for a in graph for b in graph[a]}
    return found.roles.support, bool(found.facts), len(edges)


def _keeps_to_edges(roles: Any, looks: Visits) -> bool:
    """Whether each entry is an exit of the one that it was found from, which was looked at."""
    (frontier, reading, score), cells = roles.fit, roles.work.cells
    for stay, sources in frontier.sources.items():
        cell, origins = cells[stay], {cells[each] for each in sources} - {None}
        # An empty branch is no step, and a stack may take a node back to finish it later.
        if reading.value(stay.item) is None or (cell in origins and frontier.discipline == "stack"):
            continue
        if not any(roles.places.leads(a, cell) for a in origins):
            return False
        if looks.cells and not any(looks.serve(s, cells[s], frontier.in_place) for s in sources):
            return False
    return score > 0


def _table(program: Program) -> Background | None:
    """The one that is read most by row and column. One with no other role comes first."""
    reads = defaultdict(list)
    for step, container, keys in program.log.reads:
        match keys:
            case (int(row), int(col), *_) | [(int(row), int(col))]:
                reads[container].append((step, (row, col)))
    tables = {}
    for variable in program.variables:
        own = [read for _, value in variable.bindings for read in reads.get(value, ())]
        if own and variable.is_steady and variable.cell_writes:
            rows, cols = zip(*(write.key for write in variable.cell_writes), strict=True)
            tables[variable] = (max(rows) + 1, max(cols) + 1), own
    if not tables:
        return None
    ranked = sorted(tables, key=lambda each: -len(tables[each][1]))
    alike = [each for each in ranked if tables[each][0] == tables[ranked[0]][0]]
    places = GridPlaces(table := Table("", tables[ranked[0]][0]))
    every = sorted({read for each in alike for read in tables[each][1]})
    facts = [(step, Change("read", cell)) for step, cell in every if places.find(cell)]
    roles = _roles(program, places, facts)
    drawn = min(alike, key=lambda each: each.name in roles.names().values())
    table.name = drawn.name
    return Background("table", roles, facts, drawn)


def _discovered(program: Program) -> Background | None:
    """An edge leads from each entry that was worked on to each that this added."""
    search = _search(program)
    if search is None or any(len(sources) > 1 for sources in search.sources.values()):
        return None
    reading = _identity(program, search)
    values = [plain(reading.value(item)) for item in search.items]
    objects = [value for value in dict.fromkeys(values) if getattr(value, "kind", "") == "object"]
    names = names_of(objects) if objects else {}
    node_of = {
        stay: names.get(value, value) for stay, value in zip(search.stays, values, strict=True)
    }
    edges: dict[Place, list[Place]] = {node: [] for node in node_of.values() if _is_node(node)}
    for stay, (source,) in search.sources.items():
        a, b = node_of[source], node_of[stay]
        if a in edges and b in edges and a != b:
            edges[a].append(b)
    if not any(edges.values()):
        return None
    graph = Graph({a: dict.fromkeys(exits, 1) for a, exits in edges.items()}, directed=True)
    roles = Roles(program, GraphPlaces(graph, names), [], Fit(search, reading))
    return Background("discovered", roles, [])


def _identity(program: Program, search: Frontier) -> Reading:
    """The part of an entry that the program itself stores as a key, or else the most telling."""
    stored = set()
    for variable in program.variables:
        if variable.resizes and variable.names is not search.names and variable.kind != "object":
            stored |= {plain(stay.item) for stay in variable.stays[0]}
    last = parts(search.items[-1])
    keys = list(last if type(last) is dict else range(len(last)))[: 2 * BRIEF]
    spans = [tuple(keys[a:b]) for a, b in combinations(range(len(keys) + 1), 2) if b - a > 1]
    readings = [WHOLE, *(Reading((key,)) for key in keys), Reading((-1,)), Reading((-1, -1))]

    def merit(reading: Reading) -> tuple[int, int]:
        values = {plain(reading.value(item)) for item in search.items}
        nodes = {v for v in values if _is_node(v) or getattr(v, "kind", "") == "object"}
        return len(nodes & stored) if len(nodes & stored) > 1 else 0, len(nodes)

    return max([*readings, *(Reading((), span) for span in spans)], key=merit)


def _is_node(value: Any) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_node, value))
    return value is not None and type(value) is not Held
