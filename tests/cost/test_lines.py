from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autotune.cost.conflicts import cores_on_line
from autotune.cost.lines import alignment_bits, cost_per_row, expected_cost_per_row, row_cost


def by_bytes(start, length):
    per_line = Counter(address // 512 for address in range(start, start + length))
    return len(per_line), sum(size.bit_count() for size in per_line.values())


@given(st.integers(0, 5000), st.integers(1, 3000))
def test_row_cost(start, length):
    assert row_cost(start, length) == by_bytes(start, length)


@pytest.mark.parametrize(
    ("start", "length", "pitch"), [(0, 384, 4096), (256, 512, 1024), (6, 1500, 3008), (32, 96, 160)]
)
def test_mean_cost_of_a_copy(start, length, pitch):
    rows = np.mean([by_bytes(start + row * pitch, length) for row in range(16)], axis=0)
    assert cost_per_row(np.array([start]), np.array([length]), pitch)[:, 0] == pytest.approx(rows)


def test_closed_form_takes_the_worst_placed_core():
    worst = np.max([by_bytes(core * 384, 256) for core in range(4)], axis=0)
    assert expected_cost_per_row(256, alignment_bits(4096), alignment_bits(384)) == tuple(worst)


@given(st.lists(st.tuples(*[st.integers(0, 3)] * 3), min_size=1))
def test_cores_on_line(accesses):
    expected = [len({core for at, core, on in accesses if (at, on) == (moment, line)}) for moment, _, line in accesses]
    assert cores_on_line(*np.array(accesses).T).tolist() == expected
