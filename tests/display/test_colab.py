"""What Colab asks of a widget, with stand-ins for its module and its requests."""

import sys
from types import SimpleNamespace

import pytest

import mazelab as ml
from mazelab.display.browser import reruns
from mazelab.display.browser.pages import WIDGET_VIEW

MANAGER = {WIDGET_VIEW: {"colab": {"custom_widget_manager": {"url": "manager.js"}}}}


@pytest.fixture
def in_colab(monkeypatch):
    output = SimpleNamespace(
        enable_custom_widget_manager=lambda: None,
        _widgets=SimpleNamespace(_installed_url="manager.js"),
    )
    monkeypatch.setitem(sys.modules, "google.colab.output", output)


def test_a_widget_asks_for_the_manager_that_can_show_it(in_colab):
    for widget in ml.explore(size=2), ml.walk(ml.generate(2, 2, seed=1)):
        bundle, metadata = widget._repr_mimebundle_()
        assert WIDGET_VIEW in bundle and metadata == MANAGER


def test_a_cell_is_known_by_its_id_and_not_its_code(monkeypatch):
    def run(cell, code, number):
        request = {
            "header": {"msg_type": "execute_request", "msg_id": str(number)},
            "metadata": {"colab": {"cell_id": cell}},
            "content": {"code": code},
        }
        history = SimpleNamespace(output_hist={})
        shell = SimpleNamespace(kernel=None, get_parent=lambda: request, history_manager=history)
        monkeypatch.setattr(reruns, "notebook_shell", lambda: shell)
        return ml.walk(ml.generate(2, 2, seed=1))

    made = [run("a", "walk", 1), run("b", "walk", 2), run("a", "edited", 3)]
    assert [widget.comm is not None for widget in made] == [False, True, True]


def test_a_player_that_became_a_widget_asks_for_that_manager_too(in_colab):
    player = ml.player(ml.record_generator(2, 2, seed=1))
    assert player.slider
    assert player._repr_mimebundle_()[1] == MANAGER
