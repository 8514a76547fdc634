"""Scales, groups and HF32 on the backend, against NumPy in 64 bits."""

import ml_dtypes
import numpy as np
import pytest
from support import job, plan, tiling

from autotune.backend import conversions, verify
from autotune.backend.conversions import Scales, rounded_to_hf32
from autotune.backend.execute import KernelFault, execute
from autotune.kernels.spaces import load_space

SCHEMES = [("token", "bf16"), ("token", "fp16"), ("channel", "bf16"), ("channel", "int8"), ("tensor", "fp16")]
TYPES = {"fp16": np.float16, "bf16": ml_dtypes.bfloat16}


def random_case(seed):
    """A job with tails on every axis, and one of its legal tilings. Groups are empty, of one row, and longer."""
    random, kernel = np.random.default_rng(seed), ["mdl", "norm", "quantmatmul", "groupedmatmul"][seed % 4]
    scale, out_dtype = SCHEMES[seed % len(SCHEMES)]
    m, k, n = (int(size) for size in random.integers(1, 200, 3))
    keys = {"trans_b": seed % 3 == 0, "bias": seed % 7 < 3, "dtype": "int8", "scale": scale, "out_dtype": out_dtype}
    if kernel == "groupedmatmul":
        keys["groups"] = tuple(random.permutation([0, 0, 1, 1, 17, m]).tolist())
        m = sum(keys["groups"])
    each = job(m, k, n, kernel, **keys)
    listed = each.kernel.shortlist(each, load_space("quick")).tilings
    return random, each, listed.row(random.integers(len(listed)))


@pytest.mark.parametrize("seed", range(20))
def test_sums_are_exact_and_scaled_results_are_within_one_rounding(seed):
    random, each, chosen = random_case(seed)
    p = each.problem
    owner = np.repeat(np.arange(len(p.routings[0])), p.routings[0])
    groups = p.group_count or 1
    a, b = random.integers(-128, 128, (p.m, p.k)), random.integers(-128, 128, (groups, p.k, p.n))
    bias = random.integers(-9999, 9999, (groups, p.n)) if p.bias else None
    sums = np.einsum("mk,mkn->mn", a, b[owner]) + (bias[owner] if p.bias else 0)
    assert np.array_equal(execute(plan(each, chosen), a, b, bias), sums)

    channel = random.uniform(1e-4, 3e-3, (groups, 1 if p.scale == "tensor" else p.n)).astype(np.float32)
    token = random.uniform(0.1, 2, p.m).astype(np.float32) if p.scale == "token" else None
    true = sums * channel[owner].astype(float) * (1 if token is None else token[:, None])
    computed = execute(plan(each, chosen), a, b, bias, Scales(channel, token))
    if p.out_dtype == "int8":
        assert np.abs(computed - np.clip(true, -128, 127)).max() <= 0.501 and np.array_equal(computed, computed.round())
    else:
        kind = TYPES[p.out_dtype]
        assert computed == pytest.approx(true, rel=0.51 * float(ml_dtypes.finfo(kind).eps), abs=1e-7)
        assert np.array_equal(computed, computed.astype(kind).astype(np.float32))


@pytest.mark.parametrize("sizes", [(40, 64, 96), (2000, 2048, 2048)], ids=["whole", "parts"])
def test_scales_from_the_wrong_place_fail_the_verification(monkeypatch, sizes):
    each = job(*sizes, dtype="int8", scale="token")
    chosen = tiling(each, "32x32x32", "singleCoreN=" + str(sizes[2] // 2))
    assert each.kernel.verify(each, chosen)

    def shifted(plan, calls, sums, scales):
        return conversions.dequantised(plan, calls, sums, scales._replace(token=np.roll(scales.token, 1)))

    monkeypatch.setattr(verify, "dequantised", shifted)
    with pytest.raises(KernelFault, match="after their scales"):
        each.kernel.verify(each, chosen)


@pytest.mark.parametrize("k", [64, 16384], ids=["whole", "parts"])
def test_a_task_across_two_groups_fails_the_verification(k):
    each = job(64, k, 512, "groupedmatmul", groups=(32, 32))
    right = plan(each, tiling(each, "32x256x64"))
    assert verify.verify(right)
    with pytest.raises(KernelFault, match=r"differ|two groups"):
        verify.verify(right._replace(problem=each.problem.changed(groups=(30, 34))))


def test_hf32_rounds_the_operands_as_fp16_would_within_its_range():
    values = np.random.default_rng(0).uniform(0.01, 100, (2, 32, 32)).astype(np.float32)
    halves = values.astype(np.float16).astype(float)
    assert np.array_equal(rounded_to_hf32(values), halves)
    for hf32, (a, b) in ((True, halves), (False, values.astype(float))):
        each = job(32, 32, 32, dtype="fp32", hf32=hf32)
        assert execute(plan(each, tiling(each, "16x16x16")), *values) == pytest.approx(a @ b, rel=2e-6)
