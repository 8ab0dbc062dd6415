"""Breadth-first search split into methods, with dicts as entries in self.queue."""


class Agent:
    def __init__(self, world):
        self.world = world
        self.queue = []
        self.history = []

    def offer(self, row, col, steps):
        if [row, col] not in self.history:
            self.history.append([row, col])
            self.queue.append({"row": row, "col": col, "steps": steps})

    def expand(self, item):
        for row, col in self.world.exits((item["row"], item["col"])):  # LOOK
            self.offer(row, col, item["steps"] + 1)

    def solve(self, start, goal):
        self.offer(start[0], start[1], 0)
        while self.queue:
            item = self.queue.pop(0)
            if (item["row"], item["col"]) == goal:
                return item["steps"]
            self.expand(item)


def main(maze, start, goal):
    return Agent(maze).solve(start, goal)


KIND = "maze"
TRUTH = {
    "frontier": ["[(e['row'], e['col']) for e in self.queue]"],
    "visited": ["[tuple(c) for c in self.history]"],
    "parents": [],
    "costs": [],
}
