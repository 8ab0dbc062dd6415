"""Wrong and right answers to the exercises on shortest paths."""

SYMMETRIC = "The Manhattan distance is the same in both directions."
WALK = "manhattan(cell, goal)"
A_TO_B = "manhattan(cell, a) + 1 + manhattan(b, goal)"
B_TO_A = "manhattan(cell, b) + 1 + manhattan(a, goal)"
LEAST = f"return min({WALK}, {A_TO_B}, {B_TO_A})"
LAST_EDGE = '("B", "G", 6)'
EDGES = "edges = [('S', 'A', {}), ('A', 'B', {}), ('S', 'B', {}), ('B', 'G', {})]"
ESTIMATES = "h = {{'S': {}, 'A': {}, 'B': {}, 'G': 0}}"
OTHER_COSTS = [
    *((2, 1, 4, 6), (0, 1, 4, 6), (1, 2, 4, 6), (1, 0, 4, 6)),
    *((1, 1, 5, 6), (1, 1, 3, 6), (1, 1, 4, 7), (1, 1, 4, 5)),
]
OTHER_ESTIMATES = [(1, 5, 0), (0, 6, 0), (0, 4, 0), (0, 5, 1)]

ANSWERS = {
    "mislead_astar": {
        "wrong": [
            ("not-admissible", "h(A) is 8, but the cheapest", ('"A": 5', '"A": 8')),
            ("not-admissible", "h(G) is 1", ('"G": 0', '"G": 1')),
            ("consistent", "also consistent", ('"A": 5', '"A": 1')),
            ("not-misled", "none-too-early", ('"A": 5', '"A": 2')),
            # In a tie, A comes before B.
            ("not-misled", "S (0 + 0), A (1 + 3), B (2 + 0)", ('"A": 5', '"A": 3')),
            ("not-misled", "needless-node", (LAST_EDGE, f'{LAST_EDGE}, ("A", "G", 5)')),
            ("no-route", "one-way", (LAST_EDGE, '("G", "B", 6)')),
            ("no-route", "The goal must be called", (LAST_EDGE, '("B", "E", 6)')),
            ("no-route", "The start must be called", "def mislead_astar(): return [], {}"),
            ("too-large", "6 nodes", (LAST_EDGE, f'{LAST_EDGE}, ("C", "D", 1)')),
            ("negative", "from B to G is -6", (LAST_EDGE, '("B", "G", -6)')),
            ("negative", "h(B) is -1", ('"B": 0', '"B": -1')),
            ("wrong-type", "`return edges, h`", ("return edges, h", "return edges")),
            ("wrong-type", "list of edges", ("return edges, h", "return h, edges")),
            ("wrong-type", "dict of estimates", ("return edges, h", "return edges, h.get")),
            ("wrong-type", "is not an edge", (LAST_EDGE, '("B", "G")')),
            ("wrong-type", "finite number", (LAST_EDGE, '("B", "G", "6")')),
            ("wrong-type", "finite number", ('"A": 5', '"A": inf')),
            ("wrong-type", "none for S", ('"S": 0, ', "")),
        ],
        "right": [
            """
def mislead_astar():
    edges = [["S", "up", 0.1], ["S", "down", 0.1], ["up", "join", 0.1], ["down", "join", 0.2]]
    edges.append(["join", "G", 0.7])
    return edges, {"S": 0.2, "up": 0.8, "down": 0.1, "join": 0, "G": 0}
""",
            """
def mislead_astar():
    edges = [("S", "B", 1), ("B", "A", 1), ("S", "A", 3), ("A", "G", 1), ("G", "S", 0)]
    return edges, {"S": 0, "A": 0, "B": 2, "G": 0}
""",
        ],
        "equivalent": {
            "h is still admissible, and B is still removed before its cheaper route is found.": [
                *(f"{EDGES.format(1, 1, 4, 6)} -> {EDGES.format(*each)}" for each in OTHER_COSTS),
                *(
                    f"{ESTIMATES.format(0, 5, 0)} -> {ESTIMATES.format(*each)}"
                    for each in OTHER_ESTIMATES
                ),
            ],
        },
        "hints": {"none-too-early": ["[('A', 'S', 1)", "('B', 'S', 4)"]},
    },
    "portal_guess": {
        "wrong": [
            ("too-high", "one-way", ("manhattan(cell, b) + 1 + manhattan(a, goal),", "")),
            ("too-high", "no-walk", ("manhattan(cell, goal),", "")),
            ("too-low", "free-jump", ("+ 1 + manhattan(b, goal)", "+ manhattan(b, goal)")),
            ("too-low", "zero", "def portal_guess(cell, goal, a, b): return 0"),
            (
                "too-high",
                "no-portal",
                "def portal_guess(c, g, a, b): return manhattan(c, g)",
            ),
        ],
        "equivalent": {
            "The order of the arguments of `min` does not matter.": [
                f"{LEAST} -> return min({A_TO_B}, {WALK}, {B_TO_A})",
                f"{LEAST} -> return min({WALK}, {B_TO_A}, {A_TO_B})",
            ],
            SYMMETRIC: [
                f"{LEAST} -> {LEAST.replace(f'({x}, {y})', f'({y}, {x})')}"
                for x, y in [
                    ("cell", "goal"),
                    ("cell", "a"),
                    ("cell", "b"),
                    ("a", "goal"),
                    ("b", "goal"),
                ]
            ],
        },
        "hints": {
            "returns-nothing": [
                "attan(b, goal), manhattan(cell, b) + 1 + manhattan(a, goal)) -> dropped"
            ],
            "highest": ["-> return max("],
            "free-jump": ["manhattan(cell, a) + 0", "manhattan(cell, b) + 0"],
        },
        "right": [
            """
def portal_guess(cell, goal, a, b):
    there = min(manhattan(cell, end) for end in (a, b))
    onward = min(manhattan(end, goal) for end in (a, b))
    return float(min(manhattan(cell, goal), there + 1 + onward))
""",
        ],
    },
    "early_stop": {
        "wrong": [
            ("wrong-cost", "route to C costs 3", "stub"),
            (
                "wrong-cost",
                "route to C costs 2",
                ("new_distance < best.get(b, inf)", "b not in best and new_distance < inf"),
            ),
            ("too-many-rounds", "too many rounds", ("while changed:", "for _ in edges:")),
            (
                "wrong-cost",
                "the cheapest route to",
                ("while changed:", "for _ in range(3):"),
            ),
            ("never-ends", "still running", ("new_distance < best", "new_distance <= best")),
            (
                "borrowed",
                "`bellman_ford`",
                "def early_stop(edges, start): return bellman_ford(edges, start, len(edges))[0]",
            ),
        ],
        "right": [
            """
def early_stop(edges, start):
    best = {vertex: inf for edge in edges for vertex in edge[:2]}
    best[start] = 0
    while True:
        before = dict(best)
        for a, b, weight in edges:
            best[b] = min(best[b], best[a] + weight)
        if best == before:
            return best
""",
            """
def early_stop(edges, start):
    cost = {start: 0}
    while True:
        old = dict(cost)
        for a, b, weight in edges:
            if a in old and old[a] + weight < cost.get(b, inf):
                cost[b] = old[a] + weight
        if cost == old:
            return cost
""",
            """
def early_stop(edges, start):
    best, queue = {start: 0}, deque([start])
    while queue:
        vertex = queue.popleft()
        for a, b, weight in edges:
            if a == vertex and best[a] + weight < best.get(b, inf):
                best[b] = best[a] + weight
                queue.append(b)
    return best
""",
        ],
        "hints": {
            "returns-nothing": ["return best -> dropped"],
            "WRONG_WAY_ROUND": [
                "if new_distance < best.get(b, inf) -> if new_distance > best.get(b, inf)"
            ],
        },
    },
    "can_profit": {
        "equivalent": {
            "Doubling every amount changes no comparison.": [
                "most = {currency: 1 for currency in currencies} -> "
                "most = {currency: 2 for currency in currencies}"
            ],
            "With every edge reversed, each cycle has the same product.": [
                "for a, b, rate in rates -> for b, a, rate in rates"
            ],
        },
        "hints": {
            "returns-nothing": ["return rose -> dropped"],
            "WRONG_WAY_ROUND": ["-> if most[a] * rate < most[b]"],
            "one-rate": ["most[b] = most[a] * rate -> dropped"],
        },
        "wrong": [
            (
                "missed-profit",
                "from-the-first",
                ("currency: 1 for", "currency: int(currency == currencies[0]) for"),
            ),
            (
                "missed-profit",
                "two-trades",
                """
def can_profit(currencies, rates):
    return any((a, b) == (d, c) and r * s > 1 for a, b, r in rates for c, d, s in rates)
""",
            ),
            ("false-profit", "no chain", ("len(currencies)", "len(currencies) - 1")),
            ("false-profit", "one-rate", ("return rose", "return max(most.values()) > 1")),
            ("false-profit", "WRONG_WAY_ROUND", ("rate > most[b]", "rate < most[b]")),
            ("false-profit", "At best, A → B → A turns 1 coin into 0.8", ("* rate >", "+ rate >")),
            (
                "too-slow",
                "9 currencies",
                """
def can_profit(currencies, rates):
    def gains(chain, n):
        return any(
            n * rate > 1 if b == chain[0] else b not in chain and gains([*chain, b], n * rate)
            for a, b, rate in rates
            if a == chain[-1]
        )

    return any(gains([first], 1) for first in currencies)
""",
            ),
        ],
        "right": [
            """
from math import log

def can_profit(currencies, rates):
    edges = [(a, b, -log(rate)) for a, b, rate in rates]
    n = len(currencies)
    return any(
        bellman_ford(edges, first, n - 1)[0] != bellman_ford(edges, first, n)[0]
        for first in currencies
    )
""",
            """
def can_profit(currencies, rates):
    best = {(a, b): 0 for a in currencies for b in currencies}
    best.update({(a, b): rate for a, b, rate in rates})
    for via in currencies:
        for a, b in best:
            best[a, b] = max(best[a, b], best[a, via] * best[via, b])
    return any(best[a, a] > 1 for a in currencies)
""",
        ],
    },
}
