"""What the timing formula takes. Every field is an array with one entry per tiling, or a scalar."""

from typing import Any, NamedTuple, TypeVar

import numpy as np

from autotune.core.arrays import Array

Record = TypeVar("Record", bound=tuple)


class Work(NamedTuple):
    """Counts that add up over calls and cores."""

    multiplies: Array
    padded_macs: Array
    l0a_bytes: Array
    l0b_bytes: Array
    tiles: Array
    c_bytes: Array
    c_lines: Array
    a_copies: Array
    a_bytes: Array
    a_lines: Array
    a_requests: Array
    b_copies: Array
    b_bytes: Array
    b_lines: Array
    b_requests: Array


class Reuse(NamedTuple):
    """Accesses to one matrix, in classes (the first axis) by how long ago their data was last touched."""

    distance_bytes: Array  # distinct bytes touched since; class 0 holds first uses, which follow a whole run
    share: Array  # of the bytes that a core moves
    chip_bytes: Array  # distinct bytes of the class: cores in one round fetch a strip once


class Traffic(NamedTuple):
    """Counts, from closed forms or from the backend's walk."""

    core: Work  # of the busiest core
    a_reuse: Reuse
    b_reuse: Reuse
    c_reuse: Reuse  # class 0 holds first writes, the others additions to data already written
    a_sharers: Array  # cores on one 512-byte line at once
    b_sharers: Array


class Feed(NamedTuple):
    """How one operand comes from GM to L1."""

    row_bytes: Array  # of a full copy
    pitch_bytes: Array
    along_k: Array  # rows run along K
    nz: Array
    edge_share: Array  # of the partly used lines, those whose rest the same core does not take with its next tiles
    row_by_row: Array  # each row is a transfer of its own
    cold: Array  # it is not in L2 at the start
    slots: Array  # copies that L1 holds at once
    lead_share: Array  # of a shared strip's misses that the leading core waits for: 1 unless K starts are staggered


class VectorWork(NamedTuple):
    """What vector cores do around the cube's work."""

    launched: Array = 0
    prepass_operands: Array = 0
    prepass_bytes: Array = 0
    prepass_distance_bytes: Array = 0
    overlapped_loads: Array = 0  # per vector core, beside the cube's work
    overlapped_bytes: Array = 0
    exposed_loads: Array = 0  # per vector core, while the cube waits or after it
    exposed_bytes: Array = 0
    messages: Array = 0


class Setup(NamedTuple):
    """What follows from the tiling and the kernel without any counting."""

    cores: Array  # cube cores with work
    macs_per_cycle: Array
    a: Feed
    b: Feed
    transposes_fp32: Array  # B, on its way to L0
    ping_pong: Array
    unit_flag: Array
    accumulators: Array
    writes_c: Array  # the cubes write C itself, not buffers of their own
    runtime_tiling: Array  # 1 where the Matmul API sets itself up from a run-time tiling
    static_tiling: Array
    unmeasured_traits: Array
    vector: VectorWork


def stack(records: list[Record]) -> Record:
    """Records of one tiling each, as one record."""
    first: Any = records[0]
    if isinstance(first, Reuse):
        return Reuse(*(np.concatenate(column, axis=1) for column in zip(*records, strict=True)))  # type: ignore[return-value]
    if isinstance(first, tuple):
        return type(first)(*(stack(list(column)) for column in zip(*records, strict=True)))  # type: ignore[return-value]
    return np.hstack(records).astype(float)  # type: ignore[return-value]
