"""The vendor's TCubeTiling as SaveToBuffer writes it: 50 little-endian 32-bit integers."""

import os
import struct
from pathlib import Path
from typing import NamedTuple

from autotune.errors import InputError
from autotune.kernels import buffers
from autotune.problem import MAX_SIZE, Problem
from autotune.textio import read_bytes
from autotune.tiling import CUBE_FIELDS, Tiling, Tilings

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


def check_width(fields: dict[str, int]) -> None:
    """No rule bounds a field that the kernel clips, such as singleCoreM."""
    for name, value in fields.items():
        if abs(value) > MAX_SIZE:
            raise InputError(f"{name} is {value}, which does not fit the tiling's 32 bits")


def tuned_fields(problem: Problem, tiling: Tiling) -> dict[str, int]:
    """The tiling, and the share sizes: the room that Matmul's buffers really take, padding included."""
    t = Tilings.of(tiling)
    return {
        **{name: getattr(tiling, name) for name in CUBE_FIELDS},
        "shareL1Size": int(buffers.l1_bytes(problem, t)[0]),
        "shareL0CSize": int(buffers.accumulator_bytes(t)[0]) * tiling.dbL0C,
    }


def _all_fields(problem: Problem, tiling: Tiling) -> dict[str, int]:
    sizes = {"M": problem.m, "N": problem.n, "Ka": problem.k, "Kb": problem.k, "isBias": int(problem.bias)}
    return dict.fromkeys(FIELDS, 0) | dict.fromkeys(_BATCH_SIDES, 1) | sizes | tuned_fields(problem, tiling)


def pack(problem: Problem, tiling: Tiling) -> bytes:
    """The whole struct for one plain matmul. It does not check the rules."""
    fields = _all_fields(problem, tiling)
    check_width(fields)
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
        return Tiling(**{name: self.fields[name] for name in CUBE_FIELDS})

    def departures(self, problem: Problem) -> dict[str, int]:
        """The fields that `pack` would fill otherwise for this problem, with its values."""
        return {name: value for name, value in _all_fields(problem, self.tiling).items() if value != self.fields[name]}


def is_cube_tiling(path: Path) -> bool:
    """By its name, or by its first field: a core count has high bytes of zero, which no text has."""
    return path.suffix.lower() == ".bin" or (os.path.isfile(path) and read_bytes(path)[1:4] == bytes(3))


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
