from itertools import islice

import pytest
from fuzzing import READERS, exit_code, mutations, write_samples


@pytest.fixture
def samples(autotune):
    return write_samples()


@pytest.mark.parametrize("name", READERS)
def test_damaged_input_gives_a_result_or_a_message(samples, name):
    assert exit_code(name, samples[name]) == 0
    codes = {exit_code(name, data) for data in islice(mutations(samples[name], seed=1), 20)}
    assert codes <= {0, 1, 2} and codes != {0}
