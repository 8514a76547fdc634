"""Both sides of each threshold of MatMulV3, aclnn and the bank. The values are worked from the vendor's conditions."""

from types import SimpleNamespace

import msgspec
import numpy as np
import pytest
from exporting import edited, result, save
from support import CHIP, errors, job, random_legal, tiling

from autotune.core.chip import load_chip
from autotune.core.problem import Problem
from autotune.core.tiling import Tilings
from autotune.kernels.beam import Shortlist
from autotune.kernels.matmulv3.aclnn import bypass, casts_to_nz
from autotune.kernels.matmulv3.bank_rules import EVERY_SIZE_RULES, SIZED_RULES
from autotune.kernels.matmulv3.installable import _good_across_key
from autotune.kernels.matmulv3.modes import converted

CHIP_24 = load_chip("910b2")
MODE_2 = "tilingEnable=2,iterateOrder=1,singleCoreM=256,"
BLOCKS_15 = "stepM=3,stepKa=3,stepKb=3,depthA1=9,depthB1=6,singleCoreK=384,singleCoreN="
BLOCKS_16 = "stepM=2,stepKa=4,stepKb=4,depthA1=8,depthB1=8,singleCoreK=512,singleCoreN="
STEP_N_2 = "stepN=2,stepKa=2,stepKb=2,depthA1=4,depthB1=8,singleCoreK=256,singleCoreN="


@pytest.mark.parametrize(
    ("n", "given", "fields", "broken"),
    [
        (24575, {}, BLOCKS_15 + "24575", []),  # half of a 192 KiB UB is 24,576 fp32 values
        (24576, {}, BLOCKS_15 + "24576", ["S3"]),
        (256, {"bias": True}, BLOCKS_15 + "256", []),
        (256, {"bias": True}, BLOCKS_16 + "256", ["S5", "L1"]),
        (256, {}, STEP_N_2 + "256,l2IterateOrder=1", []),
        (256, {}, STEP_N_2 + "256,l2IterateOrder=0", ["S4"]),
        (256, {"b_format": "nz"}, BLOCKS_15 + "256", ["K1"]),
    ],
)
def test_the_edges_of_single_core_split_k(n, given, fields, broken):
    each = job(256, 1024, n, "matmulv3", **given)
    assert errors(each, tiling(each, "128x128x128", MODE_2 + fields)) == broken


@pytest.mark.parametrize(
    ("sizes", "given", "expected"),
    [
        ((64, 192, 256), {}, ""),  # rows of 384 bytes are exempt
        ((64, 160, 256), {}, "A"),
        ((64, 256, 160), {}, "B"),
        ((160, 256, 256), {"trans_a": True}, "A"),
        ((64, 160, 256), {"trans_b": True}, "AB"),
        ((64, 160, 256), {"a_format": "nz"}, ""),
        ((64, 65408, 256), {}, ""),
        ((64, 65536, 256), {}, "A"),
        ((64, 65534, 256), {"dtype": "fp32"}, ""),
        ((64, 65535, 256), {"dtype": "fp32"}, "A"),
        ((8192, 20, 256), {"dtype": "fp32"}, ""),
        ((8193, 20, 256), {"dtype": "fp32"}, "A"),
        ((8193, 94, 256), {"dtype": "fp32"}, "A"),  # 376 bytes, and even
        ((8193, 95, 256), {"dtype": "fp32"}, ""),
        ((4097, 6656, 16384), {}, "B"),
        ((4097, 6528, 16384), {}, ""),
        ((4096, 6656, 16384), {}, ""),
        ((4096, 6656, 16384), {"chip": CHIP_24}, "B"),
        ((4480, 16384, 7168), {"trans_b": True, "chip": CHIP_24}, "B"),
        ((4481, 16384, 7168), {"trans_b": True, "chip": CHIP_24}, ""),
        ((4480, 16384, 7168), {"trans_b": True, "chip": CHIP}, ""),
    ],
)
def test_which_operands_the_prepass_rewrites(sizes, given, expected):
    assert converted(job(*sizes, "matmulv3", **given)) == ("A" in expected, "B" in expected)


def test_aclnn_leaves_a_long_k_as_it_is():
    assert [casts_to_nz(Problem.of(64, k, 100)) for k in (27391, 27392)] == [True, False]


def test_with_a_bias_k_of_1_reaches_the_operator():
    assert [bool(bypass(Problem.of(256, 1, 256, bias=bias))) for bias in (False, True)] == [True, False]


@pytest.mark.parametrize(
    ("here_us", "at_corners_us", "kept"),
    [([100, 101, 102], [106, 104, 100], [101, 102]), ([100, 110], [120, 100], [110])],
)
def test_a_candidate_may_lose_5_percent_across_its_key_unless_all_lose_more(here_us, at_corners_us, kept):
    kernel = SimpleNamespace(ranked_us=lambda job, t: np.array(at_corners_us))
    listed = Shortlist(Tilings(baseM=here_us), np.array(here_us), len(here_us), {}, ())
    each = msgspec.structs.replace(job(100, 512, 512), kernel=kernel)
    assert _good_across_key(each, listed).estimates_us.tolist() == kept


@pytest.mark.parametrize(("profiled_us", "code"), [(10.1, 0), (10.0, 1)])
def test_an_entry_must_beat_the_profile_and_not_just_equal_it(autotune, profiled_us, code):
    save(edited(result(256, 512, 512, kernel="matmulv3"), predicted_us=10.0, profiled_us=profiled_us))
    assert autotune("export in.yaml --format bank -o kb --all").code == code


@pytest.mark.parametrize("seed", range(8))
def test_the_rules_that_are_checked_at_one_size_of_a_key_read_no_size(seed):
    each, chosen = random_legal(seed, "matmulv3")
    sizeless = each.with_problem(msgspec.structs.replace(each.problem, m=None, k=None, n=None))
    for rule in set(EVERY_SIZE_RULES) - set(SIZED_RULES):
        assert rule.limits(sizeless, Tilings.of(chosen)) is not None  # arithmetic on a size would raise
