"""By the end, the tree is the longest list of edges. The graph is the list as it was at first."""

roads = [(4, 2, 3), (5, 0, 3), (6, 0, 2), (7, 3, 4), (9, 1, 4), (10, 0, 1)]
leader, tree = [0, 1, 2, 3, 4], []


def find(town):
    while leader[town] != town:
        town = leader[town]
    return town


while len(tree) < 4:
    length, a, b = roads.pop(0)
    if find(a) != find(b):
        leader[find(a)] = find(b)
        tree.append((length, a, b))
# DRAWN: graph 2-3:4 0-3:5 0-2:6 3-4:7 1-4:9 0-1:10;
