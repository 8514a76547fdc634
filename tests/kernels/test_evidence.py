import msgspec
import pytest
from support import CHIP, job, predict, tiling

LARGE = (2048, 2048, 2048)
STEPS = "stepKa=8,stepKb=4"


def prediction(sizes, given, base="128x128x64", fields=""):
    each = job(*sizes, **given)
    return predict(each, tiling(each, base, fields), walked=False).forecast().prediction


def test_the_expected_error_grows_away_from_the_measurements():
    measured_kind = prediction((4096, 4096, 4096), {"kernel": "matmulv3", "l2": "warm"}, "128x256x64", STEPS)
    assert measured_kind.expected_error < 0.02 and not measured_kind.outside_evidence
    unlike = prediction((300, 500, 700), {"dtype": "int8", "a_format": "nz", "mix": True})
    assert unlike.expected_error > 4 * measured_kind.expected_error


@pytest.mark.parametrize(
    ("sizes", "given", "base", "fields", "says"),
    [
        (LARGE, {"chip": msgspec.structs.replace(CHIP, measurements="")}, "128x128x64", "", "has no measurements"),
        (LARGE, {"dtype": "int8"}, "128x128x64", "", "no int8"),
        (LARGE, {"c_format": "nz"}, "128x128x64", "", "no NZ"),
        (LARGE, {"mix": True}, "128x128x64", "", "mixed kernels"),
        (LARGE, {"out_dtype": "fp32"}, "128x128x64", "singleCoreK=1024", "split-K"),
        (LARGE, {}, "48x80x16", "", "no measured run is much like"),
        ((2048, 512, 2112), {}, "128x128x64", "", "a short K"),
        ((2048, 2080, 2048), {}, "128x128x64", "", "input rows off"),
        ((128, 128, 128), {}, "128x128x64", "", "under 15 us"),
        ((2**17, 2**17, 2**17), {}, "128x128x64", "", "exceed the chip's memory"),
    ],
)
def test_one_step_outside_the_measurements_is_named(sizes, given, base, fields, says):
    assert says in prediction(sizes, given, base, fields).outside_evidence[-1 if "memory" in says else 0]
