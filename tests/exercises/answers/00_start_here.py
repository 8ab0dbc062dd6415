ANSWERS = {
    "count_passages": {
        "wrong": [
            ("wrong-count", "counts-twice", "stub"),
            ("wrong-count", "assumes-perfect", ("total // 2", "len(maze.cells()) - 1")),
            ("wrong-count", "IGNORES_WALLS", ("maze.exits", "maze.neighbors")),
            ("wrong-count", "returns-inside-loop", ("    return total", "        return total")),
            ("wrong-count", "returns-nothing", ("return total // 2", "print(total // 2)")),
            (
                "wrong-count",
                "halves-each",
                (")\n    return total // 2", ") // 2\n    return total"),
            ),
        ],
        "right": [
            ("// 2", "/ 2"),
            """
def count_passages(maze):
    return sum(cell < other for cell in maze.cells() for other in maze.exits(cell))
""",
        ],
        "equivalent": {"The total is even, so halving drops the 1.": ["total = 0 -> total = 1"]},
        "hints": {
            "returns-nothing": ["return total // 2 -> dropped"],
            "counts-twice": ["-> return total // 1"],
            "IGNORES_WALLS": ["maze.neighbors"],
        },
    },
    "hiding_place": {
        "wrong": [
            ("wrong-type", "length", ("return best", "return record")),
            ("not-farthest", "last-cell", ("best, record = cell, length", "best = cell")),
            (
                "not-farthest",
                "returns-inside-loop",
                ("    return best", "        return best"),
            ),
            ("crashed", "cell-as-solver", ("goal=cell", "cell")),
            (
                "crashed",
                "changes-maze",
                ("length = len(ml.solve(maze, goal=cell))", "maze.goal = cell"),
            ),
            ("wrong-type", "whole-route", ("return best", "return ml.solve(maze, goal=best)")),
            (
                "not-farthest",
                "compares-lists",
                ("return best", "return max(ml.solve(maze, goal=c) for c in maze.cells())[-1]"),
            ),
            ("not-farthest", "from-the-goal", ("goal=cell", "start=cell")),
            ("not-farthest", "last-cell", "def hiding_place(maze): return maze.goal"),
        ],
        "right": [
            ("length > record", "length >= record"),
            """
import numpy as np

def hiding_place(maze):
    return np.unravel_index(ml.distances(maze).argmax(), maze.shape)
""",
        ],
        "equivalent": {
            "Any cell but the start has a route of two cells or more.": [
                "best, record = (maze.start, 0) -> best, record = (maze.start, 1)",
                "best, record = (maze.start, 0) -> best, record = (maze.start, -1)",
            ],
            "Any of the farthest cells will do.": ["if length > record -> if length >= record"],
        },
        "hints": {
            "returns-nothing": ["return best -> dropped"],
            "last-cell": ["if length > record -> if True"],
            "WRONG_WAY_ROUND": ["if length > record -> if length < record"],
        },
    },
}
