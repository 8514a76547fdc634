"""The vendor's TCubeTiling as SaveToBuffer writes it: 50 little-endian 32-bit integers."""

import struct
from pathlib import Path
from typing import NamedTuple

from autotune.core.errors import InputError
from autotune.core.problem import MAX_SIZE, Problem
from autotune.core.textio import read_bytes
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.cube import buffers
from autotune.kernels.cube.fields import CUBE_FIELDS
from autotune.kernels.job import Job
from autotune.kernels.kernel import Unpacked

_BATCH_SIDES = ("batchM", "batchN", "singleBatchM", "singleBatchN")
_LAYOUT_AXES = {"A": "B S N G D", "B": "B S N G D", "C": "B S1 N G S2"}
SHARE_FIELDS = ("shareL1Size", "shareL0CSize")
FIELDS = (
    *("usedCoreNum", "M", "N", "Ka", "Kb", "singleCoreM", "singleCoreN", "singleCoreK", "baseM", "baseN", "baseK"),
    *("depthA1", "depthB1", "stepM", "stepN", "isBias", "transLength", "iterateOrder", "shareMode"),
    *(*SHARE_FIELDS, "shareUbSize", *_BATCH_SIDES, "stepKa", "stepKb", "depthAL1CacheUB", "depthBL1CacheUB"),
    *("dbL0A", "dbL0B", "dbL0C"),
    *(f"{matrix}LayoutInfo{axis}" for matrix, axes in _LAYOUT_AXES.items() for axis in axes.split()),
    *("BatchNum", "mxTypePara"),
)
_STRUCT = struct.Struct(f"<{len(FIELDS)}i")
SIZE_BYTES = _STRUCT.size


def tuned_fields(problem: Problem, tiling: Tiling) -> dict[str, int]:
    """The tiling, and the share sizes: the room that Matmul's buffers really take, padding included."""
    t = Tilings.of(tiling)
    return {
        **{name: tiling[name] for name in CUBE_FIELDS},
        "shareL1Size": int(buffers.l1_bytes(problem, t)[0]),
        "shareL0CSize": int(buffers.accumulator_bytes(t)[0]) * tiling.dbL0C,
    }


def _all_fields(problem: Problem, tiling: Tiling) -> dict[str, int]:
    sizes = {"M": problem.m, "N": problem.n, "Ka": problem.k, "Kb": problem.k, "isBias": int(problem.bias)}
    return dict.fromkeys(FIELDS, 0) | dict.fromkeys(_BATCH_SIDES, 1) | sizes | tuned_fields(problem, tiling)


def pack(problem: Problem, tiling: Tiling) -> bytes:
    """The whole struct for one plain matmul. It does not check the rules."""
    fields = _all_fields(problem, tiling)
    for name, value in fields.items():
        if abs(value) > MAX_SIZE:  # no rule bounds a field that the kernel clips, such as singleCoreM
            raise InputError(f"{name} is {value}, which does not fit the tiling's 32 bits")
    return _STRUCT.pack(*fields.values())


class CubeTiling(NamedTuple):
    """A struct as it was read. It holds no types, transposes or template."""

    fields: dict[str, int]

    @property
    def sizes(self) -> tuple[int, int, int]:
        """M, K and N."""
        return self.fields["M"], self.fields["Ka"], self.fields["N"]

    @property
    def bias(self) -> bool:
        return bool(self.fields["isBias"])

    @property
    def tiling(self) -> Tiling:
        return Tiling({name: self.fields[name] for name in CUBE_FIELDS})


def read_cube_tiling(path: Path) -> CubeTiling:
    data = read_bytes(path)
    if len(data) != SIZE_BYTES:
        cause = "it is cut short" if len(data) < SIZE_BYTES else "save the struct alone, without the data around it"
        raise InputError(f"{path} has {len(data):,} bytes and a TCubeTiling has {SIZE_BYTES}; {cause}")
    fields = dict(zip(FIELDS, _STRUCT.unpack(data), strict=True))
    for name, allowed, why in (
        ("isBias", (0, 1), "a TCubeTiling has 0 or 1 there"),
        ("Kb", (fields["Ka"],), f"Ka is {fields['Ka']}, and only a matmul with one K can be judged"),
        ("BatchNum", (0,), "batched matmuls are not supported"),
        ("shareMode", (0,), "a Matmul that shares its buffers has other limits, and is not supported"),
    ):
        if fields[name] not in allowed:
            raise InputError(f"{path}, byte {4 * FIELDS.index(name)}: {name} is {fields[name]}; {why}")
    return CubeTiling(fields)


def _struct_notes(stored: CubeTiling, job: Job) -> list[str]:
    """What was assumed, and what the rules do not see."""
    p = job.problem
    notes = [
        f"A TCubeTiling holds no types, layout or template. Assumed: {p.dtype} -> {p.out_dtype}, "
        f"A stored {'[K,M]' if p.trans_a else '[M,K]'} as {p.a.format.upper()}, "
        f"B stored {'[N,K]' if p.trans_b else '[K,N]'} as {p.b.format.upper()}, "
        f"C as {p.c.format.upper()}, the {job.kernel.name} template."
    ]
    for name, expected in _all_fields(p, stored.tiling).items():
        if stored.fields[name] == expected:
            continue
        if name not in SHARE_FIELDS:
            notes.append(f"{name} is {stored.fields[name]}, where a plain matmul has {expected}; it was not judged.")
        elif stored.fields[name] < expected:
            notes.append(
                f"{name} is {stored.fields[name]:,} and the buffers take {expected:,} bytes: either --dtype is wrong, "
                "or a buffer allocated after Matmul's would overlap them."
            )
    return notes


def unpack(job: Job, path: Path) -> Unpacked:
    stored = read_cube_tiling(path)
    m, k, n = stored.sizes
    try:
        if job.problem.bias and not stored.bias:
            raise InputError("its isBias is 0, so --bias does not apply")
        job = job.with_problem(job.problem.changed(m=m, k=k, n=n, bias=stored.bias))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return Unpacked(job, stored.tiling, _struct_notes(stored, job))
