"""A pytest plugin that leaves out the slow tests unless asked, and shares out the rest."""

from collections import defaultdict
from itertools import count

import pytest

SAMPLE = 6  # Of the cases of a test that is marked `sampled`, one in so many always runs.


def pytest_addoption(parser):
    parser.addoption(
        "--slow",
        action="store_true",
        help="add the browser, homework and long tests, and every case",
    )


@pytest.hookimpl(tryfirst=True)  # Before xdist reads the groups.
def pytest_collection_modifyitems(config, items):
    cases = defaultdict(count)
    for item in items:
        if item.path.suffix == ".ipynb":  # A notebook's cells share one kernel, and so one worker.
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
            continue
        is_repeat = item.get_closest_marker("sampled") and next(cases[item.function]) % SAMPLE
        if not config.option.slow and (is_repeat or item.get_closest_marker("slow")):
            item.add_marker(pytest.mark.skip(reason="add --slow to run it"))
