import msgspec
import numpy as np
import pytest
from support import errors, job, plan, random_legal, samples, tiling

from autotune.backend import verify as verifying
from autotune.backend.execute import KernelFault, execute
from autotune.backend.layouts import from_nz, to_nz
from autotune.backend.plan import Calls
from autotune.backend.reference import reference
from autotune.backend.verify import verify


def test_reference_example():
    a = np.arange(1, 10, dtype=np.float32).reshape(3, 3)
    assert reference(a, a, np.float32([1, 2, 3])).tolist() == [[31, 38, 45], [67, 83, 99], [103, 128, 153]]


def test_nz_example():
    matrix = np.arange(16).reshape(4, 4)
    assert to_nz(matrix, 2, 2).tolist() == [0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15]
    assert (from_nz(to_nz(matrix[:3, :3], 2, 2), 3, 3, 2) == matrix[:3, :3]).all()


def assert_computes(each, chosen, seed=0):
    p, random = each.problem, np.random.default_rng(seed)
    shapes = (p.m, p.k), (p.k, p.n), p.n
    if p.dtype == "int8":
        a, b, bias = (random.integers(-128, 128, shape) for shape in shapes)
    else:
        a, b, bias = (random.standard_normal(shape).astype(np.float16).astype(float) for shape in shapes)
    computed = execute(plan(each, chosen), a, b, bias if p.bias else None)
    assert computed.shape == (p.m, p.n)
    np.testing.assert_allclose(
        computed, a.astype(float) @ b + bias * p.bias, rtol=0, atol=0 if p.dtype == "int8" else 2e-3
    )


@pytest.mark.parametrize("kernel", ["mdl", "norm", "matmulv3"])
@pytest.mark.parametrize("seed", range(70))
def test_random_legal_tilings_compute_the_product(kernel, seed):
    assert_computes(*random_legal(seed, kernel, largest=300), seed)


@pytest.mark.parametrize(
    ("each", "base", "fields"),
    [
        (job(64, 200, 128), "64x128x128", ""),  # a K tail must not multiply leftovers
        (job(32, 80, 32, dtype="int8", trans_b=True), "32x32x32", ""),
        (job(4, 128, 64, dtype="bf16"), "16x64x64", ""),
        (job(512, 512, 512), "128x256x64", "singleCoreM=128,singleCoreN=256"),
        (job(1, 1, 1, bias=True), "16x16x16", ""),
    ],
)
def test_known_faults_of_other_tools(each, base, fields):
    assert_computes(each, tiling(each, base, fields))


def test_integer_sums_are_exact_beyond_a_float():
    each = job(1, 4097, 1, dtype="int8")
    assert (
        execute(plan(each, tiling(each, "16x16x512")), np.full((1, 4097), 127), np.full((4097, 1), 127)).item()
        == 4097 * 127**2
    )


ILLEGAL = [
    ({}, "64x512x128", "", "L0B"),
    ({}, "512x64x128", "", "L0A"),
    ({}, "256x256x16", "", "L0C"),
    ({}, "128x256x64", "dbL0C=2", "L0C"),
    ({}, "128x256x64", "stepKa=8,stepKb=8", "L1"),
    ({"bias": True}, "64x272x32", "", "bias table"),
    ({"bias": True}, "128x256x64", "stepKa=8,stepKb=4", "L1"),
    ({}, "64x64x64", "stepKa=3,stepKb=2", "differ from the reference"),
    ({"trans_a": True, "trans_b": True}, "64x64x64", "stepKa=2,stepKb=3", "differ from the reference"),
    ({}, "64x64x64", "singleCoreM=128,usedCoreNum=3", "exactly once"),
    ({"dtype": "int8", "b_format": "nz"}, "64x48x64", "", "differ from the reference"),
    ({"mix": True, "a_position": "vecout"}, "64x64x64", "", "UB"),
]


@pytest.mark.parametrize("whole", [True, False])
@pytest.mark.parametrize(("given", "base", "fields", "fault"), ILLEGAL)
def test_the_backend_alone_catches_an_illegal_tiling(given, base, fields, fault, whole, monkeypatch):
    monkeypatch.setattr(verifying, "WHOLE_MACS", 2**40 * whole)
    each = job(512, 1024, 512, **given)
    assert errors(each, tiling(each, base, fields))
    with pytest.raises(KernelFault, match=fault):
        verify(plan(each, tiling(each, base, fields)))


def test_the_backend_reads_wrongly_wherever_the_vendors_scheduler_broke_knest(data):
    broken = [each for each in samples(data / "traffic.csv")[1] if "MDL-KNEST" in errors(each.job, each.tiling)]
    assert len(broken) > 10
    for each in broken:
        with pytest.raises(KernelFault):
            verify(plan(each.job, each.tiling))


@pytest.mark.parametrize("kernel", ["mdl", "norm", "matmulv3"])
@pytest.mark.parametrize("seed", range(25))
def test_legal_tilings_pass_in_parts(kernel, seed, monkeypatch):
    monkeypatch.setattr(verifying, "WHOLE_MACS", 0)
    assert verify(plan(*random_legal(seed, kernel, largest=2500))).scope == "parts"


def test_a_small_problem_is_verified_whole():
    each = job(100, 300, 200)
    assert msgspec.to_builtins(verify(plan(each, tiling(each, "64x64x64")))) == {"scope": "whole", "outputs": 20_000}


@pytest.mark.parametrize(("whole", "order"), [(True, [0, 1, 1]), (False, [0, 0])])
def test_a_piece_that_is_computed_twice_is_caught(whole, order, monkeypatch):
    monkeypatch.setattr(verifying, "WHOLE_MACS", 2**40 * whole)
    each = job(128, 64, 64)
    sound = plan(each, tiling(each, "64x64x64", "singleCoreM=64"))
    with pytest.raises(KernelFault, match="exactly once"):
        verify(sound._replace(calls=Calls(*(column[order] for column in sound.calls))))


def test_a_tile_of_c_takes_room_in_the_ub():
    each = job(64, 64, 64, mix=True, c_position="vecin")
    sound, room_bytes = plan(each, tiling(each, "64x64x64")), each.chip.ub_bytes - 64 * 64 * 2
    verify(sound._replace(ub_reserved_bytes=room_bytes))
    with pytest.raises(KernelFault, match="UB"):
        verify(sound._replace(ub_reserved_bytes=room_bytes + 1))
