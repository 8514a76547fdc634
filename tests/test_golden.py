"""The commands' outputs for varied jobs stay as recorded. After a deliberate change, run tests/golden/record.py."""

import json

import pytest
from golden import record

from autotune.cost.version import MODEL_VERSION

RECORDED = [json.loads(line) for line in record.OUTPUTS.read_text().splitlines()]


@pytest.mark.parametrize("number", range(record.GOLDEN_JOBS))
def test_outputs_are_as_recorded(autotune, number):
    assert record.kept(record.outputs(number)) == RECORDED[number]


def test_the_recorded_predictions_are_those_of_this_version_of_the_model():
    assert record.predictions_digest(RECORDED) == json.loads(record.VERSIONS.read_text())[str(MODEL_VERSION)]
