"""A* with open and closed lists of objects that have .position, .g and .f."""


class Step:
    def __init__(self, position, parent=None, g=0, h=0):
        self.position = position
        self.parent = parent
        self.g = g
        self.f = g + h


def main(maze, start, goal):
    open_list = [Step(start)]
    closed_list = []
    while open_list:
        open_list.sort(key=lambda n: n.f)
        current = open_list.pop(0)
        closed_list.append(current)
        if current.position == goal:
            return current.g
        children = []
        for p in maze.exits(current.position):  # LOOK
            h = abs(p[0] - goal[0]) + abs(p[1] - goal[1])
            children.append(Step(p, current, current.g + maze.cost(current.position, p), h))
        for child in children:
            if any(n.position == child.position for n in closed_list):
                continue
            if any(n.position == child.position and n.g <= child.g for n in open_list):
                continue
            open_list = [n for n in open_list if n.position != child.position]
            open_list.append(child)


KIND = "maze"
TRUTH = {
    "frontier": ["[n.position for n in open_list]"],
    "visited": ["[n.position for n in closed_list]"],
    "parents": [],
    "costs": [],
}
