import multiprocessing
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from autotune import InputError, matmul
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.kernels.host.cpu import this_cpu
from autotune.kernels.host.kernel import HOST
from autotune.kernels.host.matmul import DTYPES
from autotune.kernels.job import Job
from autotune.kernels.spaces import load_space

CPU = this_cpu()


def whole_numbers(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).integers(-9, 10, shape).astype(np.float32)


def exact(a, b):
    return a.astype(np.int64) @ b.astype(np.int64)


def tiling_for(m, k, n, **pins):
    pins = {"baseM": 3, "baseN": 2 * CPU.lanes, "baseK": 1, **pins}
    return HOST.shortlist(Job(Problem.of(m, k, n, "fp32"), CPU, HOST), load_space(fix=pins)).tilings.row(0)


A, B = whole_numbers(12, 20), whole_numbers(20, 32)
TILING = tiling_for(12, 20, 32)


def test_three_by_three_with_a_bias():
    a = np.arange(1, 10, dtype=np.float32).reshape(3, 3)
    assert matmul(a, a, np.float32([1, 2, 3])).tolist() == [[31, 38, 45], [67, 83, 99], [103, 128, 153]]


@pytest.mark.parametrize("shape", [(1, 1, 1), (1, 300, 64), (64, 300, 1), (48, 1, 48), (16, 700, 96), (192, 260, 192)])
@pytest.mark.parametrize("order", "CF")
def test_the_models_choice_is_as_accurate_as_fp32_allows(shape, order):
    (m, k, n), rng = shape, np.random.default_rng(1)
    a, b = rng.standard_normal((m, k), np.float32), np.asarray(rng.standard_normal((k, n), np.float32), order=order)
    error = np.abs(matmul(a, b) - a.astype(float) @ b.astype(float))
    assert (error <= 1e-6 * (np.abs(a) @ np.abs(b))).all()


@pytest.mark.parametrize("dtype, result", [("fp16", "fp16"), ("bf16", "bf16"), ("int8", "int32")])
def test_sums_are_wide_and_rounded_once(dtype, result):
    a, b, bias = (each.astype(DTYPES[dtype]) for each in (whole_numbers(3, 999), whole_numbers(999, 32), B[0]))
    c = matmul(a, b, bias, tiling_for(3, 999, 32))
    assert c.dtype == DTYPES[result]
    assert (c == (exact(a, b) + B[0]).astype(DTYPES[result])).all()


def misaligned(x):
    return np.frombuffer(b"." + x.tobytes(), x.dtype, offset=1).reshape(x.shape)


VIEWS = {
    "window": lambda x: np.pad(x, 3)[3:-3, 3:-3],
    "transposed window": lambda x: np.pad(x.T.copy(), 3)[3:-3, 3:-3].T,
    "every other": lambda x: x.repeat(2, 0).repeat(2, 1)[::2, ::2],
    "rows reversed": lambda x: x[::-1].copy()[::-1],
    "columns reversed": lambda x: x[:, ::-1].copy()[:, ::-1],
}
INPUT_VIEWS = {**VIEWS, "broadcast": lambda x: np.broadcast_to(x[0], x.shape), "misaligned": misaligned}


@pytest.mark.parametrize("view", INPUT_VIEWS.values(), ids=INPUT_VIEWS)
@pytest.mark.parametrize("m, k, n", [(12, 20, 32), (1, 20, 32), (12, 1, 32), (12, 20, 1)])
def test_inputs_with_any_strides(view, m, k, n):
    a, b, bias = view(A[:m, :k]), view(B[:k, :n]), whole_numbers(2 * n)[::-2]
    for pack in (0, 1):
        assert (matmul(a, b, bias, Tiling(TILING, packA=pack, packB=pack)) == exact(a, b) + bias).all()


def test_transposed_views_are_not_copied():
    a, b = whole_numbers(600, 300).T, whole_numbers(32, 600).T
    tiling, out = tiling_for(300, 600, 32), np.empty((300, 32), np.float32)
    matmul(a, b, tiling=tiling, out=out)
    tracemalloc.start()
    matmul(a, b, tiling=tiling, out=out)
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak_bytes < b.nbytes
    assert (out == exact(a, b)).all()


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
@pytest.mark.parametrize("parts", {1, min(CPU.cores, 2)})
def test_out_with_any_strides_and_nothing_around_it_is_written(view, parts):
    out = view(np.zeros((12, 32), np.float32))
    assert matmul(A, B, out=out, tiling=Tiling(TILING, usedCoreNum=parts, singleCoreK=20 // parts)) is out
    assert (out == exact(A, B)).all()
    out[...] = 0
    assert not out.base.any()


def test_empty_arrays():
    assert matmul(A[:0], B).shape == (0, 32)
    assert matmul(A, B[:, :0]).shape == (12, 0)
    assert (matmul(A[:, :0], B[:0], out=np.ones((12, 32), np.float32)) == 0).all()
    assert (matmul(A[:, :0], B[:0], B[0], TILING) == np.tile(B[0], (12, 1))).all()


SQUARE = whole_numbers(8, 8)


@pytest.mark.parametrize(
    "arguments, message",
    [
        ({"b": B[1:]}, r"\(12, 20\) and b \(19, 32\)"),
        ({"a": A[0]}, r"must be \(M, K\)"),
        ({"a": A.astype(np.float16)}, "a is float16 and b is float32"),
        ({"a": A.astype(float), "b": B.astype(float)}, "a is float64"),
        ({"a": A.astype(">f4"), "b": B.astype(">f4")}, "a is >f4"),
        ({"bias": B[0, 1:]}, r"bias has shape \(31,\)"),
        ({"bias": np.zeros(32)}, "bias is float64"),
        ({"out": np.zeros((12, 31), np.float32)}, "out has shape"),
        ({"out": np.zeros((12, 32), np.int32)}, "out is int32"),
        ({"out": np.broadcast_to(B[0], (12, 32))}, "writeable"),
        ({"out": B[:12]}, "out overlaps b"),
        ({"a": SQUARE, "b": SQUARE.copy(), "out": SQUARE.T}, "out overlaps a"),
        ({"a": A[:8, :8], "b": B[:8, :8], "bias": SQUARE[3], "out": SQUARE}, "out overlaps bias"),
        ({"tiling": TILING.fields()}, "give a Tiling"),
        ({"tiling": Tiling({name: TILING[name] for name in TILING if name != "packA"})}, "made for another chip"),
        ({"tiling": Tiling(TILING, vectorLanes=2 * CPU.lanes)}, "another chip.*vectorLanes"),
        ({"tiling": Tiling(TILING, usedCoreNum=CPU.cores + 1)}, "another chip.*usedCoreNum"),
        ({"tiling": Tiling(TILING, stepM=0)}, "stepM is 0"),
        ({"tiling": Tiling(TILING, baseM=2.5)}, "baseM is 2.5"),
        ({"tiling": Tiling(TILING, stepN=np.int64(77))}, "must be an int"),
        ({"tiling": Tiling(TILING, singleCoreM=4)}, "multiple of baseM"),
        ({"tiling": Tiling(TILING, singleCoreK=1)}, "20 parts"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(InputError, match=message):
        matmul(**{"a": A, "b": B, **arguments})


def threaded_products_are_right(seed):
    a, b = whole_numbers(96, 200, seed=seed), whole_numbers(200, 64, seed=seed)
    tiling, expected = tiling_for(96, 200, 64, usedCoreNum=CPU.cores, singleCoreM=6, packA=1, packB=1), exact(a, b)
    return all((matmul(a, b, tiling=tiling) == expected).all() for _ in range(300))


def test_calls_from_several_threads():
    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(threaded_products_are_right, range(8)))


def in_the_child():
    assert threaded_products_are_right(9)
    assert sum(each.name == "autotune-matmul" for each in threading.enumerate()) == CPU.cores - 1


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_child_forked_amid_calls_gets_workers_of_its_own():
    with ThreadPoolExecutor(1) as threads:
        busy = threads.map(threaded_products_are_right, range(6))
        assert next(busy)
        child = multiprocessing.get_context("fork").Process(target=in_the_child, daemon=True)
        child.start()
        child.join(60)
        assert child.exitcode == 0
        assert all(busy)
