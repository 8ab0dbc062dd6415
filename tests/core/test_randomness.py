from collections import Counter
from random import Random

import pytest

import mazelab as ml


def test_pop_random_removes_exactly_what_it_returns():
    items, rng = list(range(20)), Random(0)
    assert sorted(ml.pop_random(items, rng) for _ in range(20)) == list(range(20))
    assert items == []


def test_shuffled_is_even_and_leaves_its_input_alone():
    items, rng = [1, 2, 3], Random(0)
    orders = Counter(tuple(ml.shuffled(items, rng)) for _ in range(6000))
    assert (len(orders), items) == (6, [1, 2, 3])
    assert all(900 < count < 1100 for count in orders.values())


def test_choose_is_even():
    rng = Random(0)
    counts = Counter(ml.choose(["a", "b", "c"], rng) for _ in range(3000))
    assert all(900 < counts[item] < 1100 for item in "abc")


@pytest.mark.parametrize("pick", [ml.pop_random, ml.choose])
def test_picking_from_nothing_says_so(pick):
    with pytest.raises(ValueError, match="The list is empty"):
        pick([], Random(0))
