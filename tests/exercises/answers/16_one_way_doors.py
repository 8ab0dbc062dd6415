COUNTING = """
def my_kahn(graph):
    needs = dict.fromkeys(graph, 0)
    for node in graph:
        for other in graph[node]:
            needs[other] += 1
"""

DEPTH_FIRST = """
def my_kahn(graph):
    doors, state, order = {doors}, {{}}, []

    def visit(node):
        if node in state:
            return state[node] == "finished"
        state[node] = "open"
        if not all(visit(other) for other in doors[node]):
            return False
        state[node] = "finished"
        order.append(node)
        return True

    return order[::-1] if all(visit(node) for node in graph) else None
"""

BACKWARD = "{b: [a for a, exits in graph.items() if b in exits] for b in graph}"

REACH = """
def reach(graph, start):
    found, stack = {start}, [start]
    while stack:
        new = set(graph[stack.pop()]) - found
        found |= new
        stack += new
    return found
"""

ANSWERS = {
    "my_kahn": {
        "equivalent": {
            "Any node whose count is 0 may go next, so a stack serves as well as a queue.": [
                "node = queue.popleft() -> node = queue.pop()"
            ],
        },
        "wrong": [
            ("missed-cycle", "no-test-for-cycle", (" if len(order) == len(graph) else None", "")),
            ("false-cycle", "one-source", ("== 0])", "== 0][:1])")),
            ("wrong-order", "A before B", ("return order if", "return order[::-1] if")),
            ("false-cycle", "has no cycle", ("needs[other] += 1", "needs[other] += 2")),
            ("wrong-kind", "for the last time", DEPTH_FIRST.format(doors="graph")),
            (
                "wrong-kind",
                "a call for each node",
                DEPTH_FIRST.format(doors=BACKWARD).replace("order[::-1]", "order"),
            ),
            (
                "wrong-kind",
                "for the last time",
                DEPTH_FIRST.format(doors="graph").replace(
                    "for node in graph", f"for node in sorted(graph, key={BACKWARD}.get)"
                ),  # It begins at the nodes that need nothing.
            ),
            ("wrong-kind", "a call for each node", DEPTH_FIRST.format(doors="dict(graph.items())")),
            (
                "wrong-kind",
                "for the last time",
                """
def my_kahn(graph):
    opened, order = set(), []
    for root in graph:
        stack = [] if root in opened else [root]
        while stack:
            opened.add(stack[-1])
            exits = graph[stack[-1]]
            if any(other in stack for other in exits):
                return None
            new = [other for other in exits if other not in opened]
            if new:
                stack.append(new[0])
            else:
                order.append(stack.pop())
    return order[::-1]
""",
            ),
            (
                "wrong-order",
                "an edge leads from",
                COUNTING
                + """
    order = [node for node in graph if needs[node] == 0]
    for node in order:  # Breadth first: a node joins at its first edge, not its last.
        order += [other for other in graph[node] if other not in order]
    return order
""",
            ),
            (
                "not-linear",
                "8 times as many nodes",
                COUNTING
                + """
    order = []
    while needs:
        ready = [node for node in needs if needs[node] == 0]
        if not ready:
            return None
        order.append(ready[0])
        del needs[ready[0]]
        for other in graph[ready[0]]:
            needs[other] -= 1
    return order
""",
            ),
            (
                "changed-graph",
                "must not change",
                ("for other in graph[node]:", "for other in graph.pop(node):"),
            ),
            (
                "borrowed",
                "`dfs_times`",
                "def my_kahn(graph): return list(dfs_times(graph)[1])[::-1]",
            ),
            (
                "borrowed",
                "networkx",
                """
import networkx as nx

def my_kahn(graph):
    return list(nx.topological_sort(nx.DiGraph(dict(graph))))
""",
            ),
        ],
        "right": [
            ("queue.popleft()", "queue.pop()"),
            ("in graph[node]:", "in reversed(graph.exits(node)):"),
            ("if len(order) == len(graph)", "if not back_edges(graph)"),
            COUNTING
            + """
    import heapq
    heap, order = sorted(node for node in graph if not needs[node]), []
    while heap:
        order.append(heapq.heappop(heap))
        for other in graph[order[-1]]:
            needs[other] -= 1
            if not needs[other]:
                heapq.heappush(heap, other)
    return None if any(needs.values()) else order
""",
            COUNTING
            + """
    ready, order = {node for node in graph if not needs[node]}, []
    while ready:  # A whole round at a time
        order += sorted(ready)
        later = [other for node in ready for other in graph[node]]
        for other in later:
            needs[other] -= 1
        ready = {other for other in later if not needs[other]}
    return tuple(order) if len(order) == len(graph) else None
""",
            COUNTING
            + """
    order = []

    def take(node):
        order.append(node)
        for other in graph[node]:
            needs[other] -= 1
            if needs[other] == 0:
                take(other)

    for node in [node for node in graph if needs[node] == 0]:
        take(node)
    return order if len(order) == len(graph) else None
""",
            """
def my_kahn(graph):  # It removes the edges from a copy.
    out = {node: list(graph[node]) for node in set(graph)}
    into = {node: set() for node in graph}
    for node in out:
        for other in out[node]:
            into[other].add(node)
    order = [node for node in graph if not into[node]]
    for node in order:
        while out[node]:
            other = out[node].pop()
            into[other].remove(node)
            if not into[other]:
                order.append(other)
    return None if any(out.values()) else order
""",
        ],
        "hints": {
            "returns-nothing": [
                "return order if len(order) == len(graph) else None -> dropped",
                "order.append(node) -> dropped",
                "needs = dict.fromkeys(graph, 0) -> needs = dict.fromkeys(graph, 1)",
                "-> queue = deque([node for node in graph if needs[node] == -1])",
            ]
        },
    },
    "find_cycle": {
        "wrong": [
            ("not-a-cycle", "not-a-cycle", "stub"),
            ("too-much-work", "10 times the work", ("finished.add(path.pop())", "path.pop()")),
            ("not-a-cycle", "no edge leads from", ("(node) :]", "(node) :][::-1]")),
            (
                "missed-cycle",
                "never-finds",
                ("path.append(node)", "path.append(node); finished.add(node)"),
            ),
            ("repeated", "more than once", ("(node) :]", "(node) :] + [node]")),
            ("missed-cycle", "back to", ("for node in graph:", "for node in list(graph)[:1]:")),
        ],
        "right": [
            ("path[path.index(node) :]", "path[path.index(node) + 1 :] + [node]"),
            ("for node in graph:", "for node in sorted(graph, reverse=True):"),
            """
def find_cycle(graph):
    for node, other in back_edges(graph):
        routes = {other: [other]}
        queue = deque([other])
        while node not in routes:
            here = queue.popleft()
            for there in graph[here]:
                if there not in routes:
                    routes[there] = routes[here] + [there]
                    queue.append(there)
        return tuple(routes[node])
""",
        ],
        "hints": {
            "never-finds": [
                "if node in finished -> if True",
                "if node in finished -> if node not in finished",
                "return cycle -> dropped",
                "return cycle -> dropped #2",
            ]
        },
    },
    "team_time": {
        "equivalent": {
            "The larger of two numbers is the same in either order.": [
                "begins[other] = max(begins[other], begins[job] + minutes[job]) -> "
                "begins[other] = max(begins[job] + minutes[job], begins[other])"
            ],
        },
        "wrong": [
            ("wrong-time", "slowest chain", ("in kahn(graph)", "in dfs_times(graph)[0]")),
            (
                "wrong-time",
                "slowest chain",
                """
def team_time(graph, minutes):  # Breadth first, so a job may be passed on too soon.
    queue = [job for job, before in reverse(graph).items() if not before]
    ends = dict(minutes)
    for job in queue:
        for other in graph[job]:
            ends[other] = max(ends[other], ends[job] + minutes[other])
            if other not in queue:
                queue.append(other)
    return max(ends.values())
""",
            ),
            (
                "changed-minutes",
                "only read the minutes",
                """
def team_time(graph, minutes):
    before = reverse(graph)
    for job in kahn(graph):
        minutes[job] += max([0] + [minutes[other] for other in before[job]])
    return max(minutes.values())
""",
            ),
            ("wrong-time", "order-of-keys", ("in kahn(graph)", "in graph")),
            ("wrong-time", "latest-start", (" + minutes[job] for job", " for job")),
            ("wrong-time", "slowest chain", ("in kahn(graph)", "in sorted(graph)")),
            ("wrong-time", "slowest chain", ("max(begins[other], begins[job]", "(begins[job]")),
            (
                "wrong-time",
                "ends at",
                "def team_time(graph, minutes): return sum(minutes.values())",
            ),
            (
                "too-much-work",
                "10 times the work",
                """
def team_time(graph, minutes):
    def rest(job):
        return minutes[job] + max(map(rest, graph[job]), default=0)

    return max(map(rest, graph))
""",
            ),
        ],
        "right": [
            ("kahn(graph)", "dfs_order(graph)"),
            """
from functools import cache

def team_time(graph, minutes):
    @cache
    def rest(job):
        return minutes[job] + max(map(rest, graph[job]), default=0)

    return max(map(rest, graph))
""",
            """
def team_time(graph, minutes):
    before, ends = reverse(graph), {}
    for job in kahn(graph):
        ends[job] = minutes[job] + max([0.0] + [ends[other] for other in before[job]])
    return max(ends.values())
""",
        ],
        "hints": {
            "returns-nothing": [
                "return max((begins[job] + minutes[job] for job in graph)) -> dropped"
            ]
        },
    },
    "best_start": {
        "wrong": [
            ("bad-start", "answer is `None`", "def best_start(graph): return dfs_order(graph)[0]"),
            ("bad-start", "never-tests", ("len(reached) == len(graph)", "reached")),
            ("bad-start", "reached from B", "def best_start(graph): return dfs_order(graph)[-1]"),
            ("missed-start", "every room can be reached", ("dfs_order(graph)", "list(graph)")),
            (
                "missed-start",
                "no-door-in",
                """
def best_start(graph):
    sources = [room for room, doors in reverse(graph).items() if not doors]
    return sources[0] if len(sources) == 1 else None
""",
            ),
            (
                "not-linear",
                "8 times as many nodes",
                REACH
                + """
def best_start(graph):
    return next((room for room in graph if len(reach(graph, room)) == len(graph)), None)
""",
            ),
            (
                "not-linear",
                "8 times as many nodes",
                REACH
                + """
def best_start(graph):
    failed = set()
    for room in graph:
        if room not in failed:
            found = reach(graph, room)
            if len(found) == len(graph):
                return room
            failed |= found
""",
            ),
        ],
        "right": [
            """
def best_start(graph):
    leader = leaders(graph)
    entered = {leader[b] for a in graph for b in graph[a] if leader[a] != leader[b]}
    rooms = [room for room in graph if leader[room] not in entered]
    return rooms[-1] if len({leader[room] for room in rooms}) == 1 else None
""",
            REACH
            + """
def best_start(graph):
    finished = dfs_times(graph)[1]
    last = max(finished, key=finished.get)
    return last if reach(graph, last) == set(graph) else None
""",
        ],
        "hints": {
            "returns-nothing": ["return first if len(reached) == len(graph) else None -> dropped"]
        },
    },
}
