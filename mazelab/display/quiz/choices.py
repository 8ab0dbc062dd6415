"""The moments at which a run chose a place or an edge, and what else it had to choose from."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from mazelab.core import Place
from mazelab.recording.replay import Replay
from mazelab.recording.trace import Entry, Trace, holds_edges, timed_changes

Target = frozenset[Place]  # One place, or the two ends of an edge.
Options = dict[Target, list[Entry]]  # Each with its entries in the frontier, oldest first.
Done = dict[Target, None]  # What was chosen before, in order.


class NoQuiz(ValueError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"This run cannot be a quiz: {reason}. Leave out quiz=True to watch it.")


class Move(Enum):
    REMOVE = "It removes a place from its frontier."
    ENTER = "It goes one place deeper, as depth-first search does."
    JOIN = "It adds an edge to a tree."


class Choice(NamedTuple):
    step: int  # The last one that does not give the choice away.
    chosen: Target
    options: Options
    done: Done
    useless: set[Target]  # An edge that would make a cycle, or a place that will be discarded.


def without_side_searches(trace: Trace) -> Trace:
    """Kruskal's algorithm may recurse, or search, to test an edge. That is not how it chooses."""
    reached, grows_one_tree = set[Place](), True
    for _, cell, other in trace.changes("carve", "join"):
        grows_one_tree &= not reached or cell in reached or other in reached
        reached |= {cell, other}
    if grows_one_tree or holds_edges(trace):
        return trace
    steps = [
        step._replace(changes=tuple(c for c in step.changes if not isinstance(c.detail, Entry)))
        for step in trace.steps
    ]
    return replace(trace, steps=steps, frontier_name=None)


def move_of(trace: Trace) -> Move:
    added = trace.changes("add")
    only_descends = trace.frontier_name == "stack" and not trace.count("take")
    if trace.frontier_name == "call stack" or trace.count("backtrack") or only_descends:
        return Move.ENTER
    if any(change.cell is None for change in added):
        raise NoQuiz("some entries of its frontier are not in the picture")
    if trace.changes("carve", "join") and (not added or holds_edges(trace)):
        return Move.JOIN
    if not added:
        raise NoQuiz("it has no queue, stack or other frontier, and it builds no tree")
    return Move.REMOVE


def choices_in(trace: Trace, move: Move) -> list[Choice]:
    find = {Move.REMOVE: _removals, Move.ENTER: _descents, Move.JOIN: _joins}[move]
    return list(find(trace))


def edges_of(trace: Trace) -> dict[Target, tuple[Place, Place]]:
    """Every edge of a graph, or every wall that a generator could carve."""
    edges: dict[Target, tuple[Place, Place]] = {}
    for a in trace.before.cells():
        for b in _onward(trace, a):
            if a != b:
                edges.setdefault(frozenset([a, b]), (a, b))
    return edges


def _removals(trace: Trace) -> Iterator[Choice]:
    added_at = {change.detail: step for step, change in timed_changes(trace, "add")}
    removed_at = {change.detail: step for step, change in timed_changes(trace, "take")}
    discarded = {change.detail for change in trace.changes("discard")}
    used = {entry: step for entry, step in removed_at.items() if entry not in discarded}
    # Some code expands an entry first, and removes it at the end of its turn.
    found = [
        step
        for step, (_, cell, parent) in timed_changes(trace, "link")
        if parent not in (None, cell)
    ]
    removes_late = bool(found and used) and found[0] < min(used.values())
    state, done, previous = Replay(trace), Done(), 0
    for entry, removal in used.items():
        if removal == previous:
            raise NoQuiz("it removes several entries from its frontier in one step")
        since = max(previous, added_at[entry])
        step = since if removes_late else _before(trace, since, removal, entry.cell, "take")
        options: Options = defaultdict(list)
        useless = set()
        for each in state.seek(step).frontier.values():
            target = frozenset([each.cell])
            is_stale = target in done and each not in used
            if is_stale or (each in discarded and removed_at[each] < removal):
                useless.add(target)
            else:
                options[target].append(each)
        chosen = frozenset([entry.cell])
        yield Choice(step, chosen, options, done.copy(), useless)
        done[chosen] = None
        previous = removal


def _descents(trace: Trace) -> Iterator[Choice]:
    """The options are the new places beside the stack. A lower serial means an earlier turn."""
    if trace.background in ("table", "discovered"):
        raise NoQuiz("it searches depth first, and only its code knows which moves are allowed")
    state, done, previous = Replay(trace), Done(), 0
    for number, (_, cell, _) in timed_changes(trace, "add"):
        chosen = frozenset([cell])
        # Some code calls itself on every neighbour, and only then tests whether that is new.
        if cell not in trace.before or chosen in done:
            continue
        step = _before(trace, previous, number, cell, "backtrack", ("mark", "link", "cost"))
        stack = [entry.cell for entry in state.seek(step).frontier.values()]
        options = _beside(trace, [each for each in stack if frozenset([each]) in done], done)
        if options:  # Or else a new search begins, wherever the code likes.
            yield Choice(step, chosen, options, done.copy(), set())
        done[chosen] = None
        previous = number


def _beside(trace: Trace, stack: list[Place], done: Done) -> Options:
    options: Options = {}
    for origin in reversed(stack):
        for place in _onward(trace, origin):
            if frozenset([place]) not in done:
                options.setdefault(frozenset([place]), [Entry(len(options), place, origin, "")])
    return options


def _joins(trace: Trace) -> Iterator[Choice]:
    """With no frontier, as in Kruskal's algorithm, every edge is an option from the start."""
    edges = edges_of(trace)
    every_edge = [Entry(0, b, a, "") for a, b in edges.values()]
    component = {place: {place} for place in trace.before.cells()}
    additions = [step for step, _ in timed_changes(trace, "add")]
    marks = timed_changes(trace, "mark")
    state, done, previous = Replay(trace), Done(), 0
    for number, (_, cell, other) in timed_changes(trace, "carve", "join"):
        chosen = frozenset([cell, other])
        if chosen not in edges:
            raise NoQuiz(f"it joins {other} to {cell}, which are not neighbours")
        # The last turn is over once its new place is marked, and the edges from there are added.
        marking = [at for at, change in marks if change.cell in next(reversed(done), ())]
        step = max([previous, *(at for at in additions + marking if at < number)])
        options: Options = defaultdict(list)
        useless = {edge for edge, (a, b) in edges.items() if b in component[a]}
        for entry in state.seek(step).frontier.values() if additions else every_edge:
            target = frozenset([entry.origin, entry.cell])
            if target in edges and target not in useless:
                options[target].append(entry)
        yield Choice(step, chosen, options, done.copy(), useless)
        joined = component[cell] | component[other]
        component |= dict.fromkeys(joined, joined)
        done[chosen] = None
        previous = number


def _before(
    trace: Trace, since: int, until: int, place: Place, leaving: str, signs: tuple[str, ...] = ()
) -> int:
    """The step before an entry's `leaving`, or before any sign that `place` comes next."""
    signs += "focus", "look", "carve"
    for number in range(since + 1, until):
        for kind, cell, _ in trace.steps[number].changes:
            if kind == leaving or (cell == place and kind in signs):
                return number - 1
    return until - 1


def _onward(trace: Trace, place: Place) -> list[Place]:
    space = trace.before
    return space.neighbors(place) if trace.carving else space.exits(place)
