"""How time and memory are measured, and how a figure is held to its target."""

import gc
import math
import time
import tracemalloc
from collections.abc import Callable, Iterator

Work = Callable[[], object]
Row = dict[str, str]
Rows = Iterator[Row]
Table = list[Row]


def seconds(work: Work, repeats: int = 3, *, tidy: bool = True) -> float:
    """The least CPU time of several runs. Other programs disturb that less than the clock."""
    best = math.inf
    for _ in range(repeats):
        if tidy:
            gc.collect()
        began = time.process_time()
        work()
        best = min(best, time.process_time() - began)
    return best


def in_turns(*works: Work, repeats: int) -> list[float]:
    """The `seconds` of each. They take turns, so that a busy spell slows them alike."""
    rounds = [[seconds(work, 1) for work in works] for _ in range(repeats)]
    return [min(times) for times in zip(*rounds, strict=True)]


def peak_bytes(work: Work) -> int:
    """The most memory that the work held at once. NumPy and numba report theirs too."""
    gc.collect()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def ms(time_taken: float) -> str:
    return f"{time_taken * 1000:,.{1 if time_taken < 0.02 else 0}f} ms"


def verdict(target: str, met: bool) -> Row:
    return {"Target": target, "Result": "pass" if met else "miss"}


NO_TARGET = {"Target": "", "Result": ""}


def ratio_row(work: str, against: str, times: list[float], limit: float | None) -> Row:
    """Our time and a rival's. Ours may be at most `limit` times theirs, if there is a limit."""
    ours, theirs = times
    row = {"Work": work, "Time": ms(ours), "Against": against, "Its time": ms(theirs)}
    row["× as long"] = f"{ours / theirs:.2f}"
    return row | (verdict(f"≤ {limit}", ours <= limit * theirs) if limit else NO_TARGET)
