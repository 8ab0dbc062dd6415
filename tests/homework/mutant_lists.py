"""For each task: the mutants that deserve full marks, and those of which each hint is true."""


def edits(line, old, *news):
    """The names of the mutants that put each of `news` for `old` in a line."""
    return [f"{line} -> {line.replace(old, new)}" for new in news]


EITHER_WAY = "A wall or passage is the same from either side."
UNDECIDED = "undecided = [(a, b) for a in maze.cells() for b in maze.neighbors(a) if a < b]"
INDICES = "i, j = (index[group[a]], index[group[b]])"
BRIDGE = "maze.carve(tree[0], mirror(tree[0]))"
FIRST_STATE = "heap = [(0, 0, (start, (0, 0)), None)]"
TURNED = "turned = moves > 0 and move != heading"
COMPONENTS = (
    "components = len(leader) - sum((join(a, b) for a, b in set(maze.passages()) - set(falls)))"
)
HAS_NO_VALUE = "if any((result[other] in ('cycle', 'blocked') for other in uses[cell]))"
HAS_CONFLICT = "if any((limit[event][event] < 0 for event in events))"
MOST = "limit[a][b] = min(limit[a][b], most)"
LEAST = "limit[b][a] = min(limit[b][a], -least)"
DETOUR = "limit[a][middle] + limit[middle][b]"

LISTS = {
    "bury": {
        "equivalent": {
            "Only membership of `ends` is tested.": [
                "ends = (maze.start, maze.goal) -> ends = (maze.goal, maze.start)"
            ],
        },
    },
    "cut_loops": {
        "equivalent": {
            EITHER_WAY: [
                *edits("for a, b in maze.passages()", "a, b", "b, a"),
                *edits("maze.build(a, b)", "a, b", "b, a"),
            ],
        },
    },
    "butterfly": {
        "equivalent": {
            EITHER_WAY: [
                f"{BRIDGE} -> maze.carve(mirror(tree[0]), tree[0])",
                "maze.carve(tree[row - 1], tree[row]) -> maze.carve(tree[row], tree[row - 1])",
                "maze.carve(inside, outside) -> maze.carve(outside, inside)",
                "maze.carve(mirror(inside), mirror(outside)) -> "
                "maze.carve(mirror(outside), mirror(inside))",
            ],
            "The list has one item, so its first is its last.": [
                *edits(BRIDGE, "tree[0],", "tree[-1],"),
                *edits(BRIDGE, "tree[0])", "tree[-1])"),
            ],
        },
        "hints": {
            "global-random": ["takes rng to be random.Random(random.random())"],
            "never-draws": ["takes rng to be random.Random(1)"],
        },
    },
    "exit_signs": {
        "equivalent": {
            "The doors all cost 0, so by cost they are a heap already.": [
                "heapq.heapify(heap) -> dropped"
            ],
            "Every cost changes by the same amount.": edits(
                "heap = [(0, door, door) for door in doors]", "0", "1", "-1"
            ),
        },
    },
    "trolley": {
        "equivalent": {
            "Every route's moves or turns change by the same amount.": [
                *edits(FIRST_STATE, "[(0, 0,", "[(1, 0,", "[(0, 1,", "[(0, -1,"),
                *edits(TURNED, "moves > 0 and ", "", "moves >= 0 and ", "moves > -1 and "),
            ],
            "The first move is never a turn, whatever the first heading.": edits(
                FIRST_STATE, "(0, 0))", "(1, 0))", "(-1, 0))", "(0, 1))", "(0, -1))"
            ),
            "Headings are only compared with each other.": [
                "move = (other[0] - cell[0], other[1] - cell[1]) -> "
                "move = (other[1] - cell[1], other[0] - cell[0])"
            ],
            "Doubling every count of moves keeps their order.": edits(
                "heapq.heappush(heap, (moves + 1, turns + turned, (other, move), state))", "1", "2"
            ),
        },
        "hints": {
            "OWN_ENDS": [
                "trolley takes start to be maze.start",
                "trolley takes goal to be maze.goal",
            ],
            "ignores-an-end": [
                "trolley takes start to be (0, 0)",
                "trolley takes goal to be maze.cells()[-1]",
                "if cell == goal -> if True",
                "(0, 0, ((0, 0), start), None)",
            ],
            "returns-nothing": [
                "if state in parent -> if True",
                "if state in parent -> if state not in parent",
                "ml.route_to(state, parent)] -> dropped",
            ],
            "IGNORES_WALLS": ["-> for other in maze.neighbors(cell)"],
        },
    },
    "cave_in": {
        "equivalent": {
            "Joining two components is the same in either order.": [
                *edits("for a, b in reversed(falls)", "a, b", "b, a"),
                *edits("a, b = (find(a), find(b))", "a, b", "b, a"),
                *edits("a, b = (find(a), find(b))", "find(a), find(b)", "find(b), find(a)"),
                *edits("components -= join(a, b)", "a, b", "b, a"),
                *edits(COMPONENTS, "join(a, b)", "join(b, a)"),
                *edits(COMPONENTS, "for a, b", "for b, a"),
            ],
            "Path halving only saves work, and a thousand falls are quick without it.": [
                "leader[cell] = leader[leader[cell]] -> dropped"
            ],
        },
    },
    "thicket": {
        "equivalent": {
            EITHER_WAY: ["maze.carve(hub, other) -> maze.carve(other, hub)"],
            "A random fraction breaks ties whether it is added or taken away.": edits(
                "hub = max(tips, key=lambda cell: len(fresh[cell]) + rng.random())", "+", "-"
            ),
        },
        "hints": {
            "another-maze": ["takes maze to be"],
            "global-random": ["takes rng to be random.Random(random.random())"],
            "never-carves": [
                "reach(rng.choice(maze.cells())) -> dropped",
                "tips.append(cell) -> dropped",
                "maze.carve(hub, other) -> dropped",
            ],
        },
    },
    "catalogue": {
        "equivalent": {
            EITHER_WAY: [
                *edits("for a, b in walls", "a, b", "b, a"),
                *edits("a, b = undecided.pop()", "a, b", "b, a"),
                *edits("maze.carve(a, b)", "a, b", "b, a"),
                *edits(UNDECIDED, "(a, b)", "(b, a)"),
                *edits(INDICES, "i, j", "j, i"),
                f"{INDICES} -> i, j = (index[group[b]], index[group[a]])",
            ],
            "Each wall is still listed once, and the pages may come in any order.": edits(
                UNDECIDED, "<", "<=", ">"
            ),
        },
    },
    "orders": {
        "equivalent": {
            "Either robot can chase the other.": [
                "hunter, quarry = sorted(robots)[:2] -> quarry, hunter = sorted(robots)[:2]"
            ],
        },
    },
    "heights": {
        "equivalent": {
            "Searching a component again gives the same heights.": ["continue -> dropped"],
            "The lowest height is subtracted at the end.": edits(
                "height = {first: 0}", "0", "1", "-1"
            ),
            "Any order of search gives the same heights.": edits(
                "place = queue.popleft()", "popleft", "pop"
            ),
        },
        "hints": {
            "returns-nothing": ["return result -> dropped"],
            "not-from-lowest": ["-> lowest = max(", "-> result[place] = height[place] + lowest"],
            "same-sign": ["height[place] - rise"],
            "upside-down": ["-> for b, a, rise in readings"],
            "one-direction": ["append((b, rise)) -> dropped", "append((a, -rise)) -> dropped"],
        },
    },
    "evaluate": {
        "equivalent": {
            "Only membership of the pair is tested.": edits(
                HAS_NO_VALUE, "'cycle', 'blocked'", "'blocked', 'cycle'"
            ),
        },
        "hints": {
            "returns-nothing": ["return result -> dropped"],
            "DICT_FOR_SET": ["seen, result = (set(), {}) ->"],
            "self-loop": ["or cell in uses[cell] -> if len(component) > 1"],
            "WRONG_WAY_ROUND": ["-> if len(component) < 1"],
        },
    },
    "windows": {
        "equivalent": {
            "`min` takes its arguments in either order.": [
                *edits(MOST, "limit[a][b], most", "most, limit[a][b]"),
                *edits(LEAST, "limit[b][a], -least", "-least, limit[b][a]"),
                f"limit[a][b] = min(limit[a][b], {DETOUR}) -> "
                f"limit[a][b] = min({DETOUR}, limit[a][b])",
            ],
            "When a negative cycle's last event is `middle`, its negative total is doubled.": edits(
                HAS_CONFLICT, "0", "-1"
            ),
        },
        "hints": {
            "always-none": [
                "for event in events} -> dropped",
                "-> limit[event][event] = -1",
                f"{HAS_CONFLICT} -> if True",
                *edits(HAS_CONFLICT, "< 0", "<= 0", "< 1"),
            ],
            "one-direction": [
                f"{MOST} -> dropped",
                f"{LEAST} -> dropped",
                *edits(MOST, "min", "max"),
                *edits(LEAST, "min", "max"),
            ],
            "swapped": ["-> return {event: (limit[first][event], -limit[event][first])"],
            "WRONG_WAY_ROUND": edits(HAS_CONFLICT, "<", ">"),
        },
    },
}
