"""Wrong and right answers to the exercises on any graph."""

ANSWERS = {
    "to_matrix": {
        "wrong": [
            ("wrong-matrix", "shared-rows", "stub"),
            ("wrong-matrix", "shared-rows", ("[[0] * n for _ in range(n)]", "[[0] * n] * n")),
            ("wrong-matrix", "one-direction", ("        matrix[b][a] = 1\n", "")),
            ("wrong-matrix", "one-direction", ("        matrix[a][b] = 1\n", "")),
        ],
        "right": [
            """
def to_matrix(n, edges):
    return [[(a, b) in edges or (b, a) in edges for b in range(n)] for a in range(n)]
""",
        ],
        "equivalent": {"An edge has no direction.": ["for a, b in edges -> for b, a in edges"]},
        "hints": {
            "returns-nothing": ["return matrix -> dropped"],
            "one-direction": ["matrix[a][b] = 1 -> dropped", "matrix[b][a] = 1 -> dropped"],
        },
    },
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
            ("wrong-exits", "only-up", ("in -1, 1:", "in [1]:")),
            (
                "wrong-exits",
                "keeps-jammed",
                ("if tuple(digits) not in jammed", "if code not in jammed"),
            ),
            ("wrong-exits", "not a code one move away", ("in -1, 1:", "in -1, 0, 1:")),
            ("wrong-exits", "nine-digits", ("% 10", "% 9")),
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
        "hints": {
            "returns-nothing": ["return found -> dropped"],
            "keeps-jammed": ["takes jammed to be as in its first call", "not in jammed -> if True"],
            "nine-digits": ["(digits[wheel] + turn) % 9"],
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
    for component in components(graph, list(graph)):
        for at, person in enumerate(component):
            for rival in graph.exits(person):
                if rival in component[:at]:
                    team[person] = 1 - team[rival]
    return team if all(team[a] != team[b] for a, b in rivals) else None
""",
        ],
    },
}
