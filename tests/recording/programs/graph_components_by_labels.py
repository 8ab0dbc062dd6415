"""Connected components with a fresh stack for each and a dict of group numbers."""

GRAPH = {
    "a": ["b", "c"],
    "b": ["a", "c"],
    "c": ["a", "b", "d"],
    "d": ["c"],
    "e": ["f", "g"],
    "f": ["e"],
    "g": ["e"],
    "h": [],
}
ARGUMENTS = ()


def main(graph):
    label = {}
    groups = []
    for seed in graph:
        if seed in label:
            continue
        label[seed] = len(groups)
        bag = [seed]
        members = []
        while bag:
            x = bag.pop()
            members.append(x)
            for y in graph[x]:  # LOOK
                if y not in label:
                    label[y] = len(groups)
                    bag.append(y)
        groups.append(members)
    return groups


KIND = "graph"
TRUTH = {
    "frontier": ["bag"],
    "visited": ["label.keys()"],
    "parents": [],
    "costs": [],
}
