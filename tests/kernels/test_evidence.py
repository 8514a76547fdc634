import msgspec
import pytest
from support import CHIP, job, predict, tiling

LARGE = (2048, 2048, 2048)


def prediction(sizes, given, base="128x128x64", fields=""):
    each = job(*sizes, **given)
    return predict(each, tiling(each, base, fields), walked=False).forecast().prediction


@pytest.mark.parametrize(
    ("given", "error"),
    [
        ({}, 0.10),
        ({"bias": True}, 0.13),  # the root of 0.10^2 + 0.08^2
        ({"bias": True, "dtype": "int8", "a_format": "nz"}, 0.17),  # the root of 0.10^2 + 3 x 0.08^2
    ],
)
def test_each_gap_adds_to_the_expected_error_in_quadrature(given, error):
    assert prediction(LARGE, given).expected_error == error


@pytest.mark.parametrize(
    ("sizes", "given", "base", "fields", "says"),
    [
        (LARGE, {"chip": msgspec.structs.replace(CHIP, measurements="")}, "128x128x64", "", "has no measurements"),
        (LARGE, {"dtype": "int8"}, "128x128x64", "", "no int8"),
        (LARGE, {"bias": True}, "128x128x64", "", "with a bias"),
        (LARGE, {"c_format": "nz"}, "128x128x64", "", "no NZ"),
        (LARGE, {"mix": True}, "128x128x64", "", "mixed kernels"),
        (LARGE, {"out_dtype": "fp32"}, "128x128x64", "singleCoreK=1024", "split-K"),
        (LARGE, {}, "128x96x64", "", "powers of two"),
        ((2048, 512, 2112), {}, "128x128x64", "", "a short K"),
        ((2048, 2080, 2048), {}, "128x128x64", "", "input rows off"),
        ((128, 128, 128), {}, "128x128x64", "", "under 20 us"),
        ((2**17, 2**17, 2**17), {}, "128x128x64", "", "exceed the chip's memory"),
    ],
)
def test_one_step_outside_the_measurements_is_one_gap(sizes, given, base, fields, says):
    (gap,) = prediction(sizes, given, base, fields).outside_evidence
    assert says in gap
