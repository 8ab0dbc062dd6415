WALLS = "[(a, b) for a in maze.cells() for b in maze.neighbors(a) if a < b]"
SHUFFLE = "ml.shuffled(walls, rng)"
RELABEL = """for cell in label:
                if label[cell] == old:
                    label[cell] = new"""


def growing(key):
    """One tree from the root, by the frontier wall with the least key."""
    return f"""
def my_kruskal(maze, rng):
    weight = {{frozenset(wall): rng.random() for wall in {WALLS}}}
    tree, frontier = {{maze.root}}, [(maze.root, b) for b in maze.neighbors(maze.root)]
    while frontier:
        a, b = min(frontier, key=lambda wall: {key})
        maze.carve(a, b)
        tree.add(b)
        frontier = [wall for wall in frontier if wall[1] != b]
        frontier += [(b, c) for c in maze.neighbors(b) if c not in tree]
"""


def drawing(pick):
    """A fresh draw of `b`, or of both `a` and `b`, on every turn, until one component is left."""
    return f"""
def my_kruskal(maze, rng):
    cells, walls = maze.cells(), {WALLS}
    component = {{cell: {{cell}} for cell in cells}}
    while len(component[maze.root]) < len(cells):
        a = rng.choice(cells)
        {pick}
        if b in component and b not in component[a]:
            maze.carve(a, b)
            joined = component[a] | component[b]
            component.update(dict.fromkeys(joined, joined))
"""


UNION_FIND = """
def find(leader, item):
    return item if leader[item] == item else find(leader, leader[item])

def union(leader, a, b):
    a, b = find(leader, a), find(leader, b)
    leader[a] = b
    return a != b
"""
WILSON = """
def my_kruskal(maze, rng):
    tree = {maze.root}
    for first in ml.shuffled(maze.cells(), rng):
        way, cell = {}, first
        while cell not in tree:
            way[cell] = rng.choice(maze.neighbors(cell))
            cell = way[cell]
        cell = first
        while cell not in tree:
            maze.carve(cell, way[cell])
            tree.add(cell)
            cell = way[cell]
"""
BORUVKA = f"""{UNION_FIND}
def my_kruskal(maze, rng):
    walls = ml.shuffled({WALLS}, rng)
    leader = {{cell: cell for cell in maze.cells()}}
    while walls:
        lightest = {{find(leader, cell): wall for wall in walls[::-1] for cell in wall}}
        for a, b in sorted(set(lightest.values()), key=walls.index):
            union(leader, a, b)
            maze.carve(a, b)
        walls = [(a, b) for a, b in walls if find(leader, a) != find(leader, b)]
"""
VISITED = f"""
def my_kruskal(maze, rng):
    visited = set()
    for a, b in ml.shuffled({WALLS}, rng):
        if a not in visited or b not in visited:
            maze.carve(a, b)
            visited |= {{a, b}}
"""
BY_CELL = "[(a, b) for a in ml.shuffled(maze.cells(), rng) for b in maze.neighbors(a)]"
BY_HEIGHT_WITHOUT_FIND = """
def flood_level(cells, walls, start, goal):
    leader = {cell: cell for cell in cells}
    for height, a, b in sorted(walls, key=lambda wall: wall[0]):
        union(leader, a, b)
        if leader[start] == leader[goal]:
            return height
"""
ONE_PASS = """
def flood_level(cells, walls, start, goal):
    wet = {start}
    for height, a, b in sorted(walls):
        if a in wet or b in wet:
            wet |= {a, b}
        if goal in wet:
            return height
"""
LAID_TOO_LATE = """
from itertools import combinations
from math import dist

def new_cables(villages, laid):
    leader = {village: village for village in villages}
    pairs = sorted(combinations(villages, 2), key=lambda pair: dist(*pair))
    return [pair for pair in pairs if union(leader, *pair) and pair not in laid]
"""

ANSWERS = {
    "my_kruskal": {
        "equivalent": {
            "A wall has no direction.": [
                "for a, b in ml.shuffled(walls, rng) -> for b, a in ml.shuffled(walls, rng)",
                "walls = [(a, b) for a in maze.cells() for b in maze.neighbors(a) if a < b] -> "
                "walls = [(b, a) for a in maze.cells() for b in maze.neighbors(a) if a < b]",
                "walls = [(a, b) for a in maze.cells() for b in maze.neighbors(a) if a < b] -> "
                "walls = [(a, b) for a in maze.cells() for b in maze.neighbors(a) if a > b]",
                "maze.carve(a, b) -> maze.carve(b, a)",
            ],
            "Either component may get the other's label.": [
                "old, new = (label[a], label[b]) -> new, old = (label[a], label[b])",
                "old, new = (label[a], label[b]) -> old, new = (label[b], label[a])",
            ],
            "Listing each wall twice leaves its first turn random, and its second does nothing.": [
                "walls = [(a, b) for a in maze.cells() for b in maze.neighbors(a) if a < b] -> "
                "walls = [(a, b) for a in maze.cells() for b in maze.neighbors(a)]",
            ],
            "No cell is its own neighbour.": [
                "walls = [(a, b) for a in maze.cells() for b in maze.neighbors(a) if a < b] -> "
                "walls = [(a, b) for a in maze.cells() for b in maze.neighbors(a) if a <= b]",
            ],
        },
        "hints": {
            "another-maze": ["takes maze to be"],
            "global-random": ["takes rng to be random.Random(random.random())"],
            "never-draws": ["takes rng to be random.Random(1)"],
            "never-carves": [
                "if old != new -> dropped",
                "if old != new -> if old == new",
                "maze.carve(a, b) -> dropped",
            ],
            "exits-for-neighbors": ["maze.exits(a)"],
        },
        "wrong": [
            (
                "wrong-order",
                "carved just before",
                growing("weight[frozenset(wall)]"),
            ),
            ("wrong-order", "no passage yet", growing("rng.random()")),
            ("wrong-order", "carved just before", WILSON),
            ("wrong-order", "both had passages", BORUVKA),
            ("wrong-order", "carved just before", (SHUFFLE, BY_CELL)),
            (
                "wrong-order",
                "one row",
                (SHUFFLE, f"sorted({SHUFFLE}, key=lambda w: w[0][0] == w[1][0])"),
            ),
            (
                "wrong-order",
                "no passage yet",
                (SHUFFLE, f"sorted({SHUFFLE}, key=lambda w: w[0][0] // 2)"),
            ),
            ("wrong-order", "picks-a-cell", drawing("b = rng.choice(maze.neighbors(a))")),
            (
                "wrong-order",
                "on the border",
                drawing(
                    "b = rng.choice([c for c in maze.neighbors(a) if c not in component[a]] or [a])"
                ),
            ),
            ("not-random", "never-draws", (SHUFFLE, "walls")),
            ("unreachable", "marks-for-pieces", VISITED),
            ("loop", "relabels-one-cell", (RELABEL, "label[a] = new")),
            ("loop", "relabels-one-cell", (RELABEL, "label[b] = old")),
            ("loop", "label-changes", ("== old", "== label[a]")),
            (
                "borrowed",
                "mazelab's own",
                "def my_kruskal(maze, rng): ml.GENERATORS['kruskal'].function(maze, rng)",
            ),
        ],
        "right": [
            drawing("a, b = rng.choice(walls)"),
            drawing("b = rng.choice([(a[0] + 1, a[1]), (a[0], a[1] + 1)])"),
            (SHUFFLE, "sorted(walls, key=lambda wall: rng.random())"),
            (SHUFFLE, "sorted(walls, key=lambda wall: rng.randint(1, 10))"),
            (SHUFFLE, "(ml.pop_random(walls, rng) for _ in range(len(walls)))"),
            """
def my_kruskal(maze, rng):  # It lets `carve` refuse the border walls.
    walls = [((r, c), b) for r, c in maze.cells() for b in [(r + 1, c), (r, c + 1)]]
    label = {cell: cell for cell in maze.cells()}
    for a, b in ml.shuffled(walls, rng):
        old, new = label[a], label.get(b)
        if old != new:
            try:
                maze.carve(a, b)
            except ValueError:
                continue
            label = {cell: new if each == old else each for cell, each in label.items()}
""",
            f"""
def my_kruskal(maze, rng):
    groups = [{{cell}} for cell in maze.cells()]
    walls = {WALLS}
    rng.shuffle(walls)
    while len(groups) > 1:
        a, b = walls.pop()
        touched = [group for group in groups if a in group or b in group]
        if len(touched) == 2:
            groups.remove(touched[1])
            touched[0] |= touched[1]
            maze.carve(b, a)
""",
            f"""
import heapq

def my_kruskal(maze, rng):
    parent = {{}}

    def top(cell):
        return top(parent[cell]) if cell in parent else cell

    heap = [(rng.random(), a, b) for a, b in {WALLS}]
    heapq.heapify(heap)
    tree = []
    while heap:
        _, a, b = heapq.heappop(heap)
        if top(a) != top(b):
            parent[top(a)] = top(b)
            tree.append((a, b))
    for a, b in tree:
        maze.carve(a, b)
""",
            f"""{UNION_FIND}
def my_kruskal(maze, rng):
    leader = {{cell: cell for cell in maze.cells()}}
    for a, b in ml.shuffled({WALLS}, rng):
        if union(leader, a, b):
            maze.carve(a, b)
""",
            f"""
def my_kruskal(maze, rng):
    for a, b in ml.shuffled({WALLS}, rng):
        seen, todo = {{a}}, [a]
        while todo:
            new = [cell for cell in maze.exits(todo.pop()) if cell not in seen]
            seen.update(new)
            todo += new
        if b not in seen:
            maze.carve(a, b)
""",
        ],
    },
    "flat_union_find": {
        "wrong": [
            ("not-flat", "first-item-only", "stub"),
            ("not-flat", "2 does not point", ("leader[item] = top", "leader[above] = top")),
            ("not-flat", "skips-first-item", ("leader[item] = top", "leader[above] = top")),
            ("wrong-leader", "the leader is 0", ("    return top\n", "")),
            (
                "not-joined",
                "not-joined",
                ("leader[flat_find(leader, a)]", "leader[a]"),
            ),
            ("not-joined", "not-joined", ("leader[flat_find(leader, a)]", "leader[leader[a]]")),
            ("circle", "circle", ("= flat_find(leader, b)", "= b")),
        ],
        "right": [
            """
def flat_find(leader, item):
    if leader[item] != item:
        leader[item] = flat_find(leader, leader[item])
    return leader[item]

def flat_union(leader, a, b):
    low, high = sorted([flat_find(leader, a), flat_find(leader, b)])
    leader[high] = low
""",
        ],
        "hints": {
            "returns-nothing": ["return top -> dropped"],
            "skips-first-item": ["-> while item == top", "leader[item] = top -> dropped"],
        },
    },
    "flood_level": {
        "equivalent": {
            "A dam has no direction.": [
                "for height, a, b in sorted(walls) -> for height, b, a in sorted(walls)",
                "union(leader, a, b) -> union(leader, b, a)",
            ],
        },
        "wrong": [
            ("wrong-level", "unsorted", ("sorted(walls)", "walls")),
            (
                "wrong-level",
                "one-step-up",
                ("find(leader, start) == find(leader, goal)", "leader[start] == leader[goal]"),
            ),
            (
                "wrong-level",
                "dam-beside-goal",
                ("find(leader, start) == find(leader, goal)", "goal in (a, b)"),
            ),
            ("wrong-level", "one-step-up", BY_HEIGHT_WITHOUT_FIND),
            ("wrong-level", "forgets-dry-dams", ONE_PASS),
            ("wrong-level", "returns-inside-loop", ("    return None", "        return None")),
            ("wrong-level", "is `10`", ("return height", "return height, a, b")),
            ("wrong-level", "is `None`", ("return None", "return 0")),
            ("wrong-level", "highest-first", ("sorted(walls)", "sorted(walls, reverse=True)")),
            ("wrong-level", "is `0`", ("return height", "return height or None")),
        ],
        "right": [
            """
def flood_level(cells, walls, start, goal):
    wet, level = {start}, 0
    while goal not in wet:
        shore = [wall for wall in walls if (wall[1] in wet) != (wall[2] in wet)]
        if not shore:
            return None
        height, a, b = min(shore)
        wet |= {a, b}
        level = max(level, height)
    return level
""",
        ],
        "hints": {
            "returns-nothing": ["union(leader, a, b) -> dropped", "return height -> dropped"]
        },
    },
    "new_cables": {
        "equivalent": {
            "A cable has no direction.": [
                "for a, b in laid -> for b, a in laid",
                "for _, a, b in edges -> for _, b, a in edges",
                "union(leader, a, b) -> union(leader, b, a)",
                "if union(leader, a, b) -> if union(leader, b, a)",
                "edges = sorted(((dist(a, b), a, b) for a, b in combinations(villages, 2))) -> "
                "edges = sorted(((dist(a, b), b, a) for a, b in combinations(villages, 2)))",
                "edges = sorted(((dist(a, b), a, b) for a, b in combinations(villages, 2))) -> "
                "edges = sorted(((dist(b, a), a, b) for a, b in combinations(villages, 2)))",
                "edges = sorted(((dist(a, b), a, b) for a, b in combinations(villages, 2))) -> "
                "edges = sorted(((dist(a, b), a, b) for b, a in combinations(villages, 2)))",
                "cables.append((a, b)) -> cables.append((b, a))",
            ],
        },
        "hints": {
            "ignores-laid": ["takes laid to be", "union(leader, a, b) -> dropped"],
            "returns-nothing": ["return cables -> dropped"],
        },
        "wrong": [
            ("needless-cable", "ignores-laid", ("for a, b in laid:", "for a, b in []:")),
            ("not-cheapest", "unsorted", ("edges = sorted(", "edges = list(")),
            ("not-cheapest", "is enough", ("(dist(a, b), a, b)", "(int(dist(a, b)), a, b)")),
            (
                "not-cheapest",
                "is enough",
                ("dist(a, b), a", "abs(a[0] - b[0]) + abs(a[1] - b[1]), a"),
            ),
            (
                "not-cheapest",
                "by-position",
                ("in edges:", "in sorted(edges, key=lambda o: o[1:]):"),
            ),
            (
                "not-cheapest",
                "by-position",
                ("in edges:", "in sorted(edges, key=lambda edge: sorted(edge[1:])):"),
            ),
            ("needless-cable", "laid-too-late", LAID_TOO_LATE),
            ("not-cheapest", "longest-first", ("in edges:", "in edges[::-1]:")),
            ("needless-cable", "returns-laid", ("return cables", "return laid + cables")),
            ("not-connected", "does not connect", ("in edges:", "in edges[: len(villages) - 1]:")),
            ("wrong-type", "pair of villages", ("append((a, b))", "append((dist(a, b), a, b))")),
        ],
        "right": [
            """
import math

def new_cables(villages, laid):
    def price(pair):
        return 0 if pair in laid or pair[::-1] in laid else math.dist(*pair)

    tree, bought = {villages[0]}, set()
    while len(tree) < len(villages):
        pair = min(((a, b) for a in tree for b in villages if b not in tree), key=price)
        tree.add(pair[1])
        if price(pair):
            bought.add(pair)
    return bought
""",
        ],
    },
}
