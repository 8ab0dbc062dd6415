"""Depth-first search with a home-made stack of nodes that have .state and .parent."""


class Node:
    def __init__(self, state, parent):
        self.state, self.parent = state, parent


class Pile:
    def __init__(self):
        self.things = []

    def put(self, node):
        self.things.append(node)

    def has(self, state):
        return any(n.state == state for n in self.things)

    def take(self):
        top = self.things[-1]
        self.things = self.things[:-1]
        return top


def main(maze, start, goal):
    s, explored = Pile(), set()
    s.put(Node(start, None))
    while s.things:
        node = s.take()
        if node.state == goal:
            return node
        explored.add(node.state)
        for state in maze.exits(node.state):  # LOOK
            if state not in explored and not s.has(state):
                s.put(Node(state, node))


KIND = "maze"
TRUTH = {
    "frontier": ["[n.state for n in s.things]"],
    "visited": ["explored"],
    "parents": [],
    "costs": [],
}
