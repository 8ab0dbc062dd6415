"""A recursive topological sort on its own copy of the graph. Its `stack` is only the output."""

GRAPH = {"wake": ["wash", "eat"], "wash": ["dress"], "eat": ["leave"], "dress": ["leave"]}
GRAPH |= {"pack": ["leave"], "leave": []}
ARGUMENTS = ()


def main(graph):
    after, placed, stack = dict(graph.items()), set(), []

    def place(task):
        placed.add(task)
        for later in after[task]:  # LOOK
            if later not in placed:
                place(later)
        stack.append(task)

    for task in after:
        if task not in placed:
            place(task)
    return stack[::-1]


KIND = "graph"
TRUTH = {"frontier": ["calls: task"], "visited": ["placed"], "parents": [], "costs": []}
