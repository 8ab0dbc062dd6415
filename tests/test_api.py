"""The public names, as an editor and a reader of `help` meet them."""

import doctest
import inspect

import jedi
import pytest

import mazelab as ml
from mazelab import exercises
from mazelab.run.paths import PACKAGE

PUBLIC = {name: getattr(module, name) for module in (ml, exercises) for name in module.__all__}
FUNCTIONS = [name for name, value in PUBLIC.items() if inspect.isfunction(value)]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_public_function_has_an_example_that_works(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    function = PUBLIC[name]
    names = dict(vars(inspect.getmodule(function)))
    (example,) = doctest.DocTestFinder().find(function, name, globs=names)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(example)
    assert attempted and not failed


def test_an_editor_finds_every_name_where_python_does():
    project = jedi.Project(PACKAGE.parent)
    for name in ml.__all__:
        script = jedi.Script(
            f"import mazelab as ml\nml.{name}",
            project=project,
            environment=jedi.InterpreterEnvironment(),
        )
        (found,) = script.goto(follow_imports=True)
        assert found.name == name
        if name in FUNCTIONS:
            assert found.module_name == PUBLIC[name].__module__
            assert found.get_signatures()
