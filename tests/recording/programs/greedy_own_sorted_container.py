"""Greedy best-first search with a home-made priority list and misleading names."""


class Ranked:
    def __init__(self):
        self._data = []

    def __len__(self):
        return len(self._data)

    def push(self, item, score):
        self._data.append((item, score))
        self._data.sort(key=lambda pair: -pair[1])

    def pop(self):
        return self._data.pop()[0]


def main(maze, start, goal):
    visit = Ranked()
    visit.push(start, 0)
    path = {start: start}
    while len(visit):
        c = visit.pop()
        if c == goal:
            return path
        for n in maze.exits(c):  # LOOK
            if n not in path:
                path[n] = c
                visit.push(n, abs(n[0] - goal[0]) + abs(n[1] - goal[1]))


KIND = "maze"
TRUTH = {
    "frontier": ["[e[0] for e in visit._data]"],
    "visited": ["path.keys()"],
    "parents": ["{a: b for a, b in path.items() if a != b}"],
    "costs": [],
}
