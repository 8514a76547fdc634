import csv
import tracemalloc

import pytest

from autotune.core.errors import InputError
from autotune.core.problem import Problem
from autotune.files.shape_lists import read_shapes
from autotune.request import ProblemOptions, TargetOptions

CALL = {
    "Name": "up",
    "Type": "MatMulV2",
    "Duration(us)": 10,
    "Accelerator Core": "AI_CORE",
    "Block Num": 12,
    "Input Shapes": "8,320;96,320",
    "Input Data Types": "FLOAT16;FLOAT16",
    "Input Formats": "ND;ND",
    "Output Shapes": "8,96",
    "Output Data Types": "FLOAT16",
    "Output Formats": "ND",
    "aicore_time(us)": "N/A",
    "aic_total_cycles": "N/A",
}
SQUARE = {"Input Shapes": "8,64;64,64", "Output Shapes": "8,64"}
PLAIN = {"Input Shapes": "8,320;320,96"}
LARGE = {"Type": "MatMulV3", "Input Shapes": "4096,64;2048,64", "Output Shapes": "4096,2048"}
SHAPELESS = {"Input Shapes": "N/A", "Output Shapes": "N/A"}


@pytest.fixture
def read(tmp_path):
    def run(*changes, chip="910b3", columns=CALL, whole=False):
        with (path := tmp_path / "p.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, columns, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(CALL | each for each in changes)
        listed = read_shapes(path, ProblemOptions(), TargetOptions(chip=chip), "", lambda shape: None)
        return listed if whole else listed.shapes

    return run


def test_calls_are_merged_by_problem_and_real_operator(read):
    wrapped = {"Type": "MatMulCommon", "Duration(us)": 20, "Input Formats": "FORMAT_ND;NCDHW"}
    shapes = read({}, {"Type": "MatMulV3"}, wrapped, {"Type": "Add"})
    assert {each.job.problem for each in shapes} == {Problem.of(8, 320, 96, trans_b=True)}
    assert [(each.label.profiled_op, each.label.count, each.label.profiled_us) for each in shapes] == [
        ("MatMulV2", 2, 15),
        ("MatMulV3", 1, 10),
    ]


@pytest.mark.parametrize(("others", "trans_b"), [([{}], True), ([PLAIN], False), ([{}, PLAIN], False), ([], False)])
def test_a_square_weight_is_stored_like_all_the_others(read, others, trans_b):
    assert read(SQUARE, *others)[0].job.problem == Problem.of(8, 64, 64, trans_b=trans_b)


@pytest.mark.parametrize(
    ("change", "chip", "message"),
    [
        ({"Block Num": 21}, "910b3", "21 cores, and ascend910b3 has 20. Chips that fit: .*910b2c$"),
        ({"aicore_time(us)": 8, "aic_total_cycles": 12 * 8 * 1650}, "910b3", "1650 MHz.*fit: ascend910b4, .*b4-1$"),
        ({"aicore_time(us)": 8, "aic_total_cycles": 12 * 8 * 1850}, "910b2", "1850 MHz.*910b1$"),
        ({"aicore_time(us)": 8, "aic_total_cycles": 12 * 8 * 900}, "910b3", "No shipped chip fits"),
        (LARGE | {"Block Num": 20}, "910b2", "only 20 cores.*910b3"),
    ],
)
def test_a_profile_of_another_chip_is_refused(read, change, chip, message):
    with pytest.raises(InputError, match=message):
        read({}, change, chip=chip)


def test_few_cores_and_vector_cores_say_nothing_of_the_chip(read):
    clocked = {"aicore_time(us)": "8,125", "aic_total_cycles": 12 * 8125 * 18 // 10}
    assert read({"Accelerator Core": "AI_VECTOR_CORE", "Block Num": 40}, clocked)[0].label.count == 2


def test_the_host_is_not_compared_with_a_card(read):
    assert [(each.label.count, each.label.profiled_us) for each in read({}, chip="host")] == [(1, None)]


def test_calls_without_shapes(read):
    (shape,), profile = read(SHAPELESS, {}, {"Name": "MatMul_7", "Type": "N/A"}, whole=True)
    assert (shape.label.count, profile.time_us) == (1, 30)
    assert [(each.operator, each.time_us) for each in profile.passed_over] == [("MatMulV2", 10), ("unknown", 10)]
    for columns in (CALL, ["Name", "Type", "Duration(us)"]):
        with pytest.raises(InputError, match=r"has no shapes.*level 1"):
            read(SHAPELESS, columns=columns)


def test_a_long_profile_is_not_held_in_memory(read):
    calls, name_bytes = 10_000, 1000
    read({})  # loads the detector's models
    tracemalloc.start()
    (shape,) = read(*[{"Name": "x" * name_bytes}] * calls)
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert shape.label.count == calls
    assert peak_bytes < calls * name_bytes / 4
