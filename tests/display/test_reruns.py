"""In a real kernel, a cell that is run again leaves nothing of its earlier widgets behind."""

import pytest
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from nbval_setup import clean_kernels

SETUP = """
import gc, ipywidgets, matplotlib.figure, mazelab as ml
from mazelab.recording.trace import Trace
maze = ml.generate(3, 3, seed=1)
kinds = ipywidgets.Widget, matplotlib.figure.Figure, Trace

def held():
    gc.collect()
    return sum(isinstance(each, kinds) for each in gc.get_objects()), len(Out)
"""


@pytest.fixture(scope="module")
def run():
    """Give a function that runs code as the cell of that name, and returns what it printed."""
    manager = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    with clean_kernels():
        manager.start_kernel()
        client = manager.client()
        client.wait_for_ready(120)

        def run(code, cell=None):
            request = client.session.msg(
                "execute_request", {"code": code, "silent": False}, metadata={"cellId": cell}
            )
            client.shell_channel.send(request)
            printed = ""
            while True:
                message = client.get_iopub_msg(timeout=120)
                assert message["msg_type"] != "error", message["content"]["traceback"]
                printed += message["content"].get("text", "")
                ours = message["parent_header"].get("msg_id") == request["msg_id"]
                if ours and message["content"].get("execution_state") == "idle":
                    return printed.strip()

        try:
            run(SETUP)
            yield run
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)


pytestmark = pytest.mark.xdist_group("reruns")


@pytest.mark.parametrize(
    ("code", "cell"),
    [
        ("ml.player(ml.record_solver(maze))", "a"),
        ("display(ml.race([ml.record_solver(maze)]))", "b"),
        ("ml.explore(size=2)", "c"),
        ("ml.walk(maze)", None),
    ],
)
def test_running_a_cell_again_holds_no_more(run, code, cell):
    counts = []
    for times in 4, 3:  # IPython keeps the last three results as _, __ and ___.
        for _ in range(times):
            run(code + f"  # Edit {_}" * bool(cell), cell)
        counts.append(run("print(held())"))
    assert counts[0] == counts[1]


def test_a_widget_that_is_still_wanted_still_works(run):
    run("kept, shared = [], ipywidgets.IntSlider(3, min=2)")
    make = "kept.append(ml.sliders(lambda n: ml.plot(ml.Maze(n, n)), n=shared)); kept[-1]"
    run(make, "make")
    run("ipywidgets.VBox([kept[0]])", "elsewhere")
    run(make, "make")
    run(make, "make")
    is_open = "print([each.picture.comm is not None for each in kept], shared.comm is not None)"
    assert run(is_open) == "[True, False, True] True"
    run("kept[1]", "later")
    assert run(is_open) == "[True, True, True] True"
