"""Wrong and right answers to the six problems in plain Python."""

RECURSIVE_ISLANDS = """
def count_islands(chart):
    grid = [list(row) for row in chart]

    def sink(r, c):
        if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]) or grid[r][c] != "#":
            return 0
        grid[r][c] = "."
        sink(r + 1, c)
        sink(r, c + 1)
        sink(r - 1, c)
        sink(r, c - 1)
        return 1

    return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
"""
NEWS_BY_DAYS = """
def days_to_tell(n, pairs, first):
    know, days = {first}, 0
    while len(know) < n:
        new = {b for a, b in pairs if a in know} - know
        if not new:
            return -1
        know |= new
        days += 1
    return days
"""
NEWS_IN_LISTS = """
def days_to_tell(n, pairs, first):
    lists = [[] for _ in range(n + 1)]
    for a, b in pairs:
        lists[a].append(b)
    day = [inf] * (n + 1)

    def tell(member, today):
        if today < day[member]:
            day[member] = today
            for other in lists[member]:
                tell(other, today + 1)

    tell(first, 0)
    last = max(day[1:])
    return -1 if last == inf else last
"""
CRANE_WITHOUT_MARKS = """
def crane_moves(train, wanted):
    queue = deque([(train, 0)])
    while queue:
        now, moves = queue.popleft()
        if now == wanted:
            return moves
        queue += (now[1] + now[0] + now[2:], moves + 1), (now[1:] + now[0], moves + 1)
    return -1
"""
STREETS_BY_BFS = """
def fewest_reversals(streets):
    queue, seen = [(0, 0)], {0}
    for a, paid in queue:
        if a == len(streets) - 1:
            return paid
        for b in range(len(streets)):
            if b not in seen and (streets[a][b] or streets[b][a]):
                seen.add(b)
                queue.append((b, paid + 1 - streets[a][b]))
    return -1
"""
STREETS_BY_DIJKSTRA = """
import heapq

def fewest_reversals(streets):
    heap, done = [(0, 0)], set()
    while heap:
        paid, a = heapq.heappop(heap)
        if a == len(streets) - 1:
            return paid
        if a not in done:
            done.add(a)
            for b in range(len(streets)):
                if streets[a][b]:
                    heapq.heappush(heap, (paid, b))
                if streets[b][a]:
                    heapq.heappush(heap, (paid + 1, b))
    return -1
"""
FLOOD_BY_MINUTES = """
def escape_time(cave):
    cells = {(r, c): x for r, row in enumerate(cave) for c, x in enumerate(row) if x != "#"}

    def spread(group):
        sides = (0, 1), (1, 0), (0, -1), (-1, 0)
        return {(r + dr, c + dc) for r, c in group for dr, dc in sides} & set(cells)

    water = {cell for cell in cells if cells[cell] == "W"}
    you = {cell for cell in cells if cells[cell] == "S"}
    for minute in range(1, len(cells)):
        water |= spread(water)
        you = spread(you) - water
        if any(cells[cell] == "G" for cell in you):
            return minute
    return -1
"""
ROBOT_BY_MOST_CHARGE = """
def robot_moves(plan, capacity):
    start = next((r, row.find("S")) for r, row in enumerate(plan) if "S" in row)
    most = {start: capacity}
    queue = deque([(start, capacity, 0)])
    while queue:
        (row, col), charge, moves = queue.popleft()
        for r, c in neighbors(plan, row, col):
            if charge > 0 and plan[r][c] != "#":
                if plan[r][c] == "G":
                    return moves + 1
                left = capacity if plan[r][c] == "C" else charge - 1
                if left > most.get((r, c), -1):
                    most[r, c] = left
                    queue.append(((r, c), left, moves + 1))
    return -1
"""


def wrong(fact, code):
    return "wrong-answer", fact, code


ANSWERS = {
    "count_islands": {
        "equivalent": {
            "The loops never return to this cell, and the search marks it from a neighbour.": [
                "seen.add((row, col)) -> dropped"
            ],
            "All the rows have the same length.": [
                "for col in range(len(chart[0])) -> for col in range(len(chart[-1]))"
            ],
        },
        "hints": {
            "returns-nothing": ["return islands -> dropped"],
            "one-too-many": ["-> islands = 1"],
            "counts-cells": [
                "-> if chart[row][col] == '#'",
                "(r, c) not in seen -> dropped",
                "-> if chart[r][c] != '#'",
            ],
            "grid-limits": ["len(chart[1])"],
            "finds-no-land": [
                "(row, col) not in seen -> dropped",
                "(row, col) in seen",
                "islands += 1 -> dropped",
                "islands += 0",
            ],
            "never-marks": ["(r, c) not in seen -> if chart[r][c] == '#'"],
        },
        "wrong": [
            wrong("counts-cells", ("while stack:", "while False:")),
            wrong("grid-limits", RECURSIVE_ISLANDS.replace("r < 0 or c < 0", "r < -1 or c < -1")),
            wrong(
                "right-and-down",
                RECURSIVE_ISLANDS.replace("sink(r - 1, c)", "").replace("sink(r, c - 1)", ""),
            ),
            wrong(
                "corners-join",
                RECURSIVE_ISLANDS.replace(
                    "sink(r + 1, c)", "[sink(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]"
                ),
            ),
            ("crashed", "only-squares", ("range(len(chart[0]))", "range(len(chart))")),
            ("crashed", "grid-limits", RECURSIVE_ISLANDS.replace("r >= len", "r > len")),
            ("crashed", "writes-to-a-string", RECURSIVE_ISLANDS.replace("list(row)", "row")),
            ("never-ends", "never-marks", RECURSIVE_ISLANDS.replace('grid[r][c] = "."', "")),
            wrong("one-side-missing", RECURSIVE_ISLANDS.replace("sink(r - 1, c)", "")),
            wrong("one-side-missing", RECURSIVE_ISLANDS.replace("sink(r, c - 1)", "")),
            wrong("finds-no-land", RECURSIVE_ISLANDS.replace('"#"', '"1"')),
            wrong("counts-water", RECURSIVE_ISLANDS.replace('"."', '"x"').replace('"#"', '"."')),
        ],
        "right": [
            RECURSIVE_ISLANDS,
            RECURSIVE_ISLANDS.replace("grid = [", "grid = chart[:] = ["),
            """
def count_islands(chart):
    land = [(r, c) for r, row in enumerate(chart) for c, x in enumerate(row) if x == "#"]
    leader = {cell: cell for cell in land}

    def find(cell):
        while leader[cell] != cell:
            cell = leader[cell]
        return cell

    for r, c in land:
        for other in (r + 1, c), (r, c + 1):
            if other in leader:
                leader[find(other)] = find((r, c))
    return len({find(cell) for cell in land})
""",
        ],
    },
    "days_to_tell": {
        "equivalent": {
            "An extra list is never used.": [
                "writes_to = {member: [] for member in range(1, n + 1)} -> "
                "writes_to = {member: [] for member in range(0, n + 1)}",
                "writes_to = {member: [] for member in range(1, n + 1)} -> "
                "writes_to = {member: [] for member in range(1, n + 2)}",
            ]
        },
        "hints": {
            "no-minus-one": ["return -1 -> "],
            "backward": ["-> for b, a in pairs"],
            "WRONG_WAY_ROUND": ["-> if len(day) > n"],
            "one-too-many": ["{first: 1}"],
            "starts-at-1": ["takes first to be as in its first call"],
            "stack": ["queue.pop()"],
        },
        "wrong": [
            wrong("both-ways", (".append(b)", ".append(b); writes_to[b].append(a)")),
            wrong("backward", ("for a, b in pairs", "for b, a in pairs")),
            wrong("no-minus-one", ("len(day) < n", "False")),
            wrong("one-too-many", NEWS_BY_DAYS.replace("{first}, 0", "{first}, 1")),
            wrong("counts-members", NEWS_BY_DAYS.replace("days += 1", "days += len(new)")),
            wrong("stack", ("popleft", "pop")),
            wrong("one-pair-each", (".append(b)", " = [b]")),
            wrong("starts-at-1", NEWS_BY_DAYS.replace("{first}", "{1}")),
            ("crashed", "numbers-from-0", ("range(1, n + 1)", "range(n)")),
        ],
        "right": [NEWS_BY_DAYS, NEWS_IN_LISTS],
    },
    "crane_moves": {
        "equivalent": {
            "The order of the edges changes no distance.": [
                "for other in (swapped, carried) -> for other in (carried, swapped)"
            ]
        },
        "hints": {
            "no-minus-one": ["return -1 -> "],
            "one-too-many": ["{train: 1}"],
            "stack": ["queue.pop()"],
        },
        "wrong": [
            wrong("backward", ("now[1:] + now[0]", "now[-1] + now[:-1]")),
            wrong("both-ways", ("swapped, carried:", "swapped, carried, now[-1] + now[:-1]:")),
            wrong("no-minus-one", ("return -1", "return None")),
            wrong("one-too-many", ("{train: 0}", "{train: 1}")),
            wrong("stack", ("popleft", "pop")),
            wrong("already-there", ("now == wanted", "now == wanted and distance[now] > 0")),
            ("never-ends", "crane_moves('AB', 'AC')", CRANE_WITHOUT_MARKS),
        ],
        "right": [
            """
def crane_moves(train, wanted):
    if sorted(train) != sorted(wanted):
        return -1
    level, moves = {tuple(train)}, 0
    while tuple(wanted) not in level:
        level = {new for a, b, *rest in level for new in [(b, a, *rest), (b, *rest, a)]}
        moves += 1
    return moves
""",
            """
def crane_moves(train, wanted):
    queue, done = [(wanted, 0)], []
    while queue:
        now, moves = queue.pop(0)
        if now == train:
            return moves
        if now not in done:
            done.append(now)
            queue += (now[1::-1] + now[2:], moves + 1), (now[-1] + now[:-1], moves + 1)
    return -1
""",
        ],
    },
    "fewest_reversals": {
        "hints": {
            "no-minus-one": ["return -1 -> "],
            "one-too-many": ["{0: 1}"],
            "WRONG_WAY_ROUND": ["cost > distance"],
            "counts-streets": ["-> cost = 1 if"],
            "builds-streets": ["streets[b][a] -> if True"],
        },
        "wrong": [
            wrong("backward", ("0 if streets[a][b]", "0 if streets[b][a]")),
            wrong("counts-streets", ("0 if streets[a][b] else 1", "1")),
            wrong(
                "never-lowers", ("distance[a] + cost < distance.get(b, inf)", "b not in distance")
            ),
            wrong("plain-bfs", STREETS_BY_BFS),
            wrong("builds-streets", STREETS_BY_DIJKSTRA.replace("if streets[b][a]", "else")),
            wrong("the right answer is `0`", ("appendleft", "append")),
            wrong("the right answer is `1`", (" or streets[b][a]", "")),
            wrong("no-minus-one", ("return -1", "return inf")),
        ],
        "right": [
            STREETS_BY_DIJKSTRA,
            """
def fewest_reversals(streets):
    n = len(streets)
    cost = [
        [0 if a == b or streets[a][b] else 1 if streets[b][a] else inf for b in range(n)]
        for a in range(n)
    ]
    for via in range(n):
        for a in range(n):
            for b in range(n):
                cost[a][b] = min(cost[a][b], cost[a][via] + cost[via][b])
    return cost[0][-1] if cost[0][-1] < inf else -1
""",
        ],
    },
    "escape_time": {
        "equivalent": {
            "All the rows have the same length.": [
                "for col in range(len(cave[0])) -> for col in range(len(cave[-1]))"
            ]
        },
        "hints": {
            "no-minus-one": ["return -1 -> "],
            "same-minute": ["+ 1 <= flooded", "+ 0 < flooded"],
            "WRONG_WAY_ROUND": ["+ 1 > flooded"],
            "one-too-many": ["-> minute[row, col] = 1"],
            "grid-limits": ["len(cave[1])"],
        },
        "wrong": [
            wrong("same-minute", ("+ 1 < flooded", "+ 1 <= flooded")),
            wrong("still-water", FLOOD_BY_MINUTES.replace("water |= spread(water)", "")),
            wrong("one-source", ("== letter:", "== letter and not minute:")),
            wrong("never-flooded", ("(r, c), inf)", '(r, c), inf if letter == "W" else -1)')),
            wrong("wet-rock", ('cave[r][c] != "#"', '(letter == "W" or cave[r][c] != "#")')),
            wrong("dry-ladder", ('!= "#"', 'not in ("#G" if letter == "W" else "#")')),
            wrong("one-too-many", FLOOD_BY_MINUTES.replace("return minute", "return minute + 1")),
        ],
        "right": [
            FLOOD_BY_MINUTES,
            """
def escape_time(cave):
    grid = [list(row) for row in cave]
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    queue = deque((r, c, who, 0) for who in "WS" for r, c in cells if grid[r][c] == who)
    while queue:
        row, col, who, minute = queue.popleft()
        for r, c in neighbors(grid, row, col):
            if who == "S" and grid[r][c] == "G":
                return minute + 1
            if grid[r][c] not in ("#", "W", who):
                grid[r][c] = who
                queue.append((r, c, who, minute + 1))
    return -1
""",
        ],
    },
    "robot_moves": {
        "hints": {
            "no-minus-one": ["return -1 -> "],
            "one-too-many": ["capacity] = 1"],
            "one-move-less": ["-> if charge == 1"],
            "one-move-more": ["-> if charge == -1"],
            "endless-battery": ["charge - 0", "charge + 1", "continue -> dropped"],
            "through-walls": ["-> if other not in distance"],
            "stack": ["queue.pop()"],
        },
        "wrong": [
            wrong(
                "marks-cells",
                ROBOT_BY_MOST_CHARGE.replace("left > most.get((r, c), -1)", "(r, c) not in most"),
            ),
            wrong("never-charges", ('capacity if plan[r][c] == "C" else ', "")),
            wrong("endless-battery", ("charge - 1", "charge")),
            wrong("one-move-more", ("charge == 0", "charge < 0")),
            wrong("one-move-less", ROBOT_BY_MOST_CHARGE.replace("charge > 0", "charge > 1")),
            wrong("stack", ("popleft", "pop")),
            wrong("through-walls", ('plan[r][c] != "#" and ', "")),
            ("never-ends", "kept growing", (" and other not in distance", "")),
        ],
        "right": [
            ROBOT_BY_MOST_CHARGE,
            """
import heapq

def robot_moves(plan, capacity):
    cells = {(r, c): x for r, row in enumerate(plan) for c, x in enumerate(row) if x != "#"}
    heap, done = [(0, cell, 0) for cell in cells if cells[cell] == "S"], set()
    while heap:
        moves, (r, c), used = heapq.heappop(heap)
        if cells[r, c] == "G":
            return moves
        if cells[r, c] == "C":
            used = 0
        if used < capacity and (r, c, used) not in done:
            done.add((r, c, used))
            for other in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if other in cells:
                    heapq.heappush(heap, (moves + 1, other, used + 1))
    return -1
""",
        ],
    },
}
