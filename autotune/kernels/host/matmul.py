"""Runs a host tiling on NumPy arrays."""

import threading
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import ml_dtypes
import numpy as np
from numpy.typing import ArrayLike, NDArray

from autotune.core.dtype import ACCUMULATOR_BYTES, DType
from autotune.core.errors import InputError
from autotune.core.problem import MAX_SIZE, Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.host import rules
from autotune.kernels.host.cpu import this_cpu
from autotune.kernels.host.kernel import HOST
from autotune.kernels.host.plan import Program, build
from autotune.kernels.host.threads import POOL
from autotune.kernels.job import Job

Matrix: TypeAlias = NDArray[Any]  # of any type in DTYPES; NumPy's stubs do not know bfloat16
NumpyType: TypeAlias = np.dtype[Any]

DTYPES: dict[str, NumpyType] = {
    "fp32": np.dtype(np.float32),
    "fp16": np.dtype(np.float16),
    "bf16": np.dtype(ml_dtypes.bfloat16),
    "int8": np.dtype(np.int8),
    "int32": np.dtype(np.int32),
}
_NAMES = {dtype: name for name, dtype in DTYPES.items()}

# An array's shape, strides and dtype. Every call makes some, and a plain tuple is the quickest to make.
Layout: TypeAlias = tuple[tuple[int, ...], tuple[int, ...], NumpyType]


class _Call(NamedTuple):
    """All that follows from the layouts and the tiling, worked out once."""

    shape: tuple[int, int]
    accumulator: NumpyType
    result: NumpyType
    program: Program | None = None  # None where there is nothing to multiply
    copies_a: bool = False
    copies_b: bool = False
    writes_out: bool = False  # the tiles store straight into the result


class _Workspace(threading.local):
    """Kept between calls: fresh pages would cost more than packing into them."""

    memory: NDArray[np.uint8] = np.empty(0, np.uint8)


_WORKSPACE = _Workspace()


def _check_layouts(a: Layout, b: Layout, bias: Layout | None, out: Layout | None) -> DType:
    """Returns the inputs' type."""
    (a_shape, _, dtype), (b_shape, _, b_dtype) = a, b
    if len(a_shape) != 2 or len(b_shape) != 2 or a_shape[1] != b_shape[0]:
        raise InputError(f"a has shape {a_shape} and b {b_shape}; they must be (M, K) and (K, N)")
    if dtype != b_dtype or _NAMES.get(dtype) not in rules.OUTPUT_TYPES:
        raise InputError(f"a is {dtype} and b is {b_dtype}; both must be float32, float16, bfloat16 or int8, and alike")
    name = DType[_NAMES[dtype]]
    for role, layout, shape, dtypes in (
        ("bias", bias, b_shape[1:], dict.fromkeys((DTYPES[name.accumulator], dtype))),
        ("out", out, (a_shape[0], b_shape[1]), [DTYPES[each] for each in rules.OUTPUT_TYPES[name]]),
    ):
        if layout is None:
            continue
        given_shape, _, given_dtype = layout
        if given_shape != shape:
            raise InputError(f"{role} has shape {given_shape} and must have {shape}")
        if given_dtype not in dtypes:
            raise InputError(f"{role} is {given_dtype}; for {dtype} inputs it must be {' or '.join(map(str, dtypes))}")
    return name


def _readable(layout: Layout) -> tuple[tuple[int, ...], bool, bool]:
    """The strides that an operand is read with, whether that is transposed, and whether it must first be copied."""
    (rows, cols), (row_stride, col_stride), dtype = layout
    by_rows, by_cols = col_stride == dtype.itemsize and cols > 1, row_stride == dtype.itemsize and rows > 1
    if by_rows or by_cols:
        return (row_stride, col_stride), not by_rows, False
    return (cols * dtype.itemsize, dtype.itemsize), False, True


def _own_tiling(tiling: Tiling) -> Tiling:
    if missing := [field for field in HOST.fields if field not in tiling]:
        raise InputError(f"the tiling was made for another chip: it has no {missing[0]}. Tune with the chip host")
    for field, value in tiling.items():
        if not isinstance(value, int) or abs(value) > MAX_SIZE:
            raise InputError(f"{field} is {value!r} and must be an int of at most 32 bits")
    return HOST.tiling(tiling)


@lru_cache(maxsize=1024)
def _tiling_for(problem: Problem, given: Tiling | None) -> Tiling:
    """The model's choice; or the caller's, with an operand packed where these arrays cannot be read in place."""
    job = Job(problem, this_cpu(), HOST)
    if given is None:
        return HOST.complete(job, {})
    if reasons := [finding.message for finding in HOST.findings(job, given) if finding.rule != "IN-PLACE"]:
        raise InputError(f"the tiling was made for another chip or problem: {'; '.join(reasons)}")
    needs = rules.must_pack(this_cpu(), problem, Tilings.of(given))
    return Tiling(given, **{field: 1 for field, needed in needs.items() if needed.all()})


@lru_cache(maxsize=1024)
def _prepare(a: Layout, b: Layout, bias: Layout | None, out: Layout | None, tiling: Tiling | None) -> _Call:
    dtype = _check_layouts(a, b, bias, out)
    (m, k), n = a[0], b[0][1]
    call = _Call((m, n), DTYPES[dtype.accumulator], DTYPES[rules.OUTPUT_TYPES[dtype][0]])
    tiling = None if tiling is None else _own_tiling(tiling)
    if not m * k * n:
        return call
    (a_strides, trans_a, copies_a), (b_strides, trans_b, copies_b) = _readable(a), _readable(b)
    problem = Problem.of(m, k, n, dtype, trans_a=trans_a, trans_b=trans_b)
    tiling = _tiling_for(problem, tiling)
    _, (row_stride, col_stride), out_dtype = out or ((), (n * call.result.itemsize, call.result.itemsize), call.result)
    has_rows = col_stride == out_dtype.itemsize and row_stride >= n * col_stride
    is_narrow = has_rows and out_dtype != call.accumulator
    # The partial sums of a split K are laid out like C, so then C must have no gaps.
    holds_sums = has_rows and not is_narrow and (row_stride == n * ACCUMULATOR_BYTES or tiling.singleCoreK >= k)
    c_row_bytes = row_stride if holds_sums else n * ACCUMULATOR_BYTES
    problem = problem.changed(out_dtype=_NAMES[out_dtype])
    program = build(this_cpu(), problem, tiling, a_strides, b_strides, c_row_bytes, row_stride if is_narrow else 0)
    writes_out = holds_sums or not program.needs_sums
    return call._replace(program=program, copies_a=copies_a, copies_b=copies_b, writes_out=writes_out)


def _check_out(out: Matrix, **inputs: Matrix | None) -> None:
    if not isinstance(out, np.ndarray) or not out.flags.writeable:
        raise InputError("out must be a writeable NumPy array")
    for name, array in inputs.items():
        if array is not None and np.shares_memory(out, array):
            raise InputError(f"out overlaps {name}, which would be overwritten while it is read")


def _run(program: Program, a: Matrix, b: Matrix, bias: Matrix | None, c: Matrix, out: Matrix) -> None:
    if len(workspace := _WORKSPACE.memory) < program.workspace_bytes:
        workspace = _WORKSPACE.memory = np.empty(program.workspace_bytes, np.uint8)
    partials = np.empty((program.k_parts - 1, *c.shape), c.dtype) if program.k_parts > 1 else None
    bias_id, partials_id = 0 if bias is None else id(bias), 0 if partials is None else id(partials)
    POOL.share((id(program.words), id(a), id(b), id(c), bias_id, partials_id, id(out), id(workspace)), program.threads)
    if partials is not None:
        with np.errstate(all="ignore"):  # as silent as the kernel is about infinities
            for partial in partials:
                c += partial


def matmul(
    a: ArrayLike, b: ArrayLike, bias: ArrayLike | None = None, tiling: Tiling | None = None, out: Matrix | None = None
) -> Matrix:
    """a[M,K] @ b[K,N] + bias[N], with `tiling` from `tune(..., chip="host")` or else the model's choice.

    a and b are both float32, float16, bfloat16 or int8, with any strides. Sums are float32 (int32 for int8). The
    result has the inputs' type (int32 for int8), or that of `out`. Raises InputError for anything that does not fit.
    """
    a, b, bias_layout, out_layout = np.asarray(a), np.asarray(b), None, None
    if bias is not None:
        bias = np.asarray(bias)
        bias_layout = bias.shape, (), bias.dtype
    if out is not None:
        _check_out(out, a=a, b=b, bias=bias)
        out_layout = out.shape, out.strides, out.dtype
    if tiling is not None and not isinstance(tiling, Tiling):
        raise InputError(f"tiling is a {type(tiling).__name__}; give a Tiling, such as tune(...).tiling")
    call = _prepare((a.shape, a.strides, a.dtype), (b.shape, b.strides, b.dtype), bias_layout, out_layout, tiling)

    program = call.program
    out = np.empty(call.shape, call.result) if out is None else out
    c = out if call.writes_out else np.empty(call.shape, call.accumulator)
    if program is None:
        c[...] = 0 if bias is None else bias
    else:
        bias = None if bias is None else np.ascontiguousarray(bias, call.accumulator)
        _run(program, a.copy() if call.copies_a else a, b.copy() if call.copies_b else b, bias, c, out)
    if c is not out and not (program and program.narrows):
        out[...] = c
    return out
