"""Dijkstra whose frontier is a dict of costs, moved to another dict once settled."""


def main(maze, start, goal):
    offers = {start: 0}
    final = {}
    prev = {start: None}
    while offers:
        here = min(offers, key=offers.get)
        final[here] = offers.pop(here)
        if here == goal:
            return final[here]
        for there in maze.exits(here):  # LOOK
            if there in final:
                continue
            price = final[here] + maze.cost(here, there)
            if price < offers.get(there, float("inf")):
                offers[there] = price
                prev[there] = here
    return None


KIND = "maze"
TRUTH = {
    "frontier": ["list(offers)"],
    "visited": ["final.keys()", "prev.keys()"],
    "parents": ["{c: p for c, p in prev.items() if p is not None}"],
    "costs": ["final", "{**final, **offers}", "offers"],
}
