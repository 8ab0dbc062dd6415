"""Breadth-first search that puts whole paths in a queue.Queue."""

from queue import Queue


def main(maze, start, goal):
    q = Queue()
    q.put([start])
    history = {start}
    while not q.empty():
        path = q.get()
        if path[-1] == goal:
            return path
        neighbours = maze.exits(path[-1])  # LOOK
        for n in neighbours:
            if n not in history:
                history.add(n)
                longer = list(path)
                longer.append(n)
                q.put(longer)
    return None


KIND = "maze"
TRUTH = {
    "frontier": ["[p[-1] for p in q.queue]"],
    "visited": ["history"],
    "parents": [],
    "costs": [],
}
