import pytest

import mazelab as ml

A, B, C = (0, 0), (0, 1), (0, 2)


def test_route_to_follows_parents_back_to_the_start():
    assert ml.route_to(C, {A: None, B: A, C: B}) == [A, B, C]


@pytest.mark.parametrize(
    ("parent", "cycle"),
    [({A: A, B: A, C: B}, "(0, 0) → (0, 0)"), ({A: B, B: A, C: B}, "(0, 1) → (0, 0) → (0, 1)")],
)
def test_a_cycle_of_parents_is_named_without_the_way_in(parent, cycle):
    with pytest.raises(ValueError) as caught:
        ml.route_to(C, parent)
    assert f"cycle, {cycle}, and" in str(caught.value)


def test_a_long_cycle_is_named_briefly():
    with pytest.raises(ValueError, match=r"\(0, 7\) → … → \(0, 0\)"):
        ml.route_to(A, {(0, col): (0, (col + 1) % 1000) for col in range(1000)})
