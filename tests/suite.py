"""A pytest plugin that leaves out the slow tests unless asked, and shares out the rest."""

import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--slow", action="store_true", help="add the browser, homework and long statistical tests"
    )


@pytest.hookimpl(tryfirst=True)  # Before xdist reads the groups.
def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.path.suffix == ".ipynb":  # A notebook's cells share one kernel, and so one worker.
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
        elif not config.option.slow and item.get_closest_marker("slow"):
            item.add_marker(pytest.mark.skip(reason="add --slow to run it"))
