"""Wrong and right answers to the exercises on any graph."""

ANSWERS = {
    "lock_exits": {
        "equivalent": {
            "Both turns are still made, and the order of exits is free.": [
                "for turn in (-1, 1) -> for turn in (1, -1)",
                "digits[wheel] = (digits[wheel] + turn) % 10 -> "
                "digits[wheel] = (digits[wheel] - turn) % 10",
            ]
        },
        "wrong": [
            (
                "wrong-exits",
                "no-ring",
                ("(digits[wheel] + turn) % 10", "digits[wheel] + turn"),
            ),
            ("wrong-exits", "leaves out `(3,)`", ("in -1, 1:", "in [1]:")),
            (
                "wrong-exits",
                "is jammed",
                ("if tuple(digits) not in jammed", "if code not in jammed"),
            ),
            ("wrong-exits", "not a code one move away", ("in -1, 1:", "in -1, 0, 1:")),
            ("wrong-type", "must be a tuple", ("append(tuple(digits))", "append(digits)")),
            ("crashed", "LIST_AS_KEY", ("if tuple(digits) not", "if digits not")),
            ("wrong-exits", "leaves out", ("range(len(code))", "range(min(3, len(code)))")),
        ],
        "right": [
            """
def lock_exits(code, jammed):
    near = {
        code[:i] + (digit,) + code[i + 1 :]
        for i in range(len(code))
        for digit in range(10)
        if abs(digit - code[i]) in (1, 9)
    }
    return near - jammed
""",
        ],
        "hints": {"returns-nothing": ["return found -> dropped"]},
    },
    "early_stop": {
        "wrong": [
            ("wrong-cost", "cost of C is 3", "stub"),
            (
                "wrong-cost",
                "cost of C is 2",
                ("offer < best.get(b, inf)", "b not in best and offer < inf"),
            ),
            ("too-many-rounds", "too many rounds", ("while changed:", "for _ in edges:")),
            (
                "wrong-cost",
                "the least cost of",
                ("while changed:", "for _ in range(3):"),
            ),
            ("never-ends", "still going", ("offer < best", "offer <= best")),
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
            "WRONG_WAY_ROUND": ["if offer < best.get(b, inf) -> if offer > best.get(b, inf)"],
        },
    },
    "two_teams": {
        "equivalent": {
            "Rivalry has no direction.": ["for a, b in rivals -> for b, a in rivals"],
            "The two teams may be swapped.": ["team[first] = 0 -> team[first] = 1"],
            "Each team is forced, whatever the order of the search.": [
                "person = queue.popleft() -> person = queue.pop()"
            ],
        },
        "hints": {
            "returns-nothing": ["return team -> dropped"],
            "one-way-rivals": ["lists[a].append(b) -> dropped", "lists[b].append(a) -> dropped"],
        },
        "wrong": [
            (
                "left-out",
                "one-component",
                ("for first in people:", "for first in people[:1]:"),
            ),
            ("missed-split", "one-way-rivals", ("        lists[b].append(a)\n", "")),
            (
                "crashed",
                "has-no-rival",
                ("[] for person in people}", "[] for pair in rivals for person in pair}"),
            ),
            ("rivals-together", "No split works", ("return None", "pass")),
            (
                "missed-split",
                "this split works",
                """
def two_teams(people, rivals):
    team = {}
    for person in people:
        taken = {team.get(a if b == person else b) for a, b in rivals if person in (a, b)}
        if {0, 1} <= taken:
            return None
        team[person] = int(0 in taken)
    return team
""",
            ),
            (
                "borrowed",
                "networkx",
                "def two_teams(people, rivals): return nx.bipartite.color(nx.Graph(rivals))",
            ),
        ],
        "right": [
            """
def two_teams(people, rivals):
    side = {}

    def place(person, team):
        if person in side:
            return side[person] == team
        side[person] = team
        others = [a if b == person else b for a, b in rivals if person in (a, b)]
        return all(place(other, not team) for other in others)

    return side if all(p in side or place(p, True) for p in people[::-1]) else None
""",
            """
def two_teams(people, rivals):
    graph = ml.Graph(rivals)
    team = dict.fromkeys(people, 0)
    for piece in components(graph, list(graph)):
        for at, person in enumerate(piece):
            for rival in graph.exits(person):
                if rival in piece[:at]:
                    team[person] = 1 - team[rival]
    return team if all(team[a] != team[b] for a, b in rivals) else None
""",
        ],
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
