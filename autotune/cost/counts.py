"""What the timing formula takes. Every field is an array with one entry per tiling, or a scalar."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from autotune.core.arrays import Flags, Floats, Numbers

Record = TypeVar("Record", bound=tuple[Any, ...])


class Work(NamedTuple):
    """Counts that add up over calls and cores."""

    multiplies: Numbers
    padded_macs: Numbers
    l0a_bytes: Numbers
    l0b_bytes: Numbers
    tiles: Numbers
    c_bytes: Numbers
    c_lines: Numbers
    c_requests: Numbers
    a_copies: Numbers
    a_bytes: Numbers
    a_lines: Numbers
    a_requests: Numbers
    b_copies: Numbers
    b_bytes: Numbers
    b_lines: Numbers
    b_requests: Numbers


class Reuse(NamedTuple):
    """Accesses to one matrix, in classes (the first axis) by how long ago their data was last touched."""

    distance_bytes: Floats  # distinct bytes touched since; class 0 holds first uses, which follow a whole run
    share: Floats  # of the bytes that a core moves
    chip_bytes: Floats  # distinct bytes of the class: cores in one round fetch a strip once

    def at_once(self) -> "Reuse":
        """As if all data had only just been touched."""
        return self._replace(distance_bytes=0 * self.share)

    def compacted(self) -> "Reuse":
        """With as few classes as hold those that are not empty, which makes the formulas quicker."""
        is_empty = (self.share == 0) & (self.chip_bytes == 0)
        is_empty[0] = False
        order = is_empty.argsort(axis=0, kind="stable")[: np.count_nonzero(~is_empty, axis=0).max()]
        return Reuse(*(np.take_along_axis(column, order, axis=0) for column in self))


class Traffic(NamedTuple):
    """Counts, from closed forms or from the backend's walk."""

    core: Work  # of the busiest core
    a_reuse: Reuse
    b_reuse: Reuse
    c_reuse: Reuse  # class 0 holds first writes, the others additions to data already written
    a_sharers: Numbers  # cores on one 512-byte line at once
    b_sharers: Numbers


class Feed(NamedTuple):
    """How one operand comes from GM to L1."""

    row_bytes: Numbers  # of a full copy
    pitch_bytes: Numbers
    along_k: Flags = False  # rows run along K
    nz: Flags = False
    edge_share: Numbers = 1  # of the partly used lines, those whose rest the core's next tiles do not take
    row_by_row: Flags = False  # each row is a transfer of its own
    cold: Flags = False  # it is not in L2 at the start
    slots: Numbers = 2  # copies that L1 holds at once
    lead_share: Numbers = 1  # of a shared strip's misses, those that the leading core waits for; less if staggered


class VectorWork(NamedTuple):
    """What vector cores do around the cube's work."""

    launched: Flags | Numbers = 0
    prepass_operands: Numbers = 0
    prepass_bytes: Numbers = 0
    prepass_cold: Flags = False  # its operands are not in L2 at the start
    prepass_distance_bytes: Numbers = 0  # since its data's last use, in the run before
    overlapped_loads: Numbers = 0  # per vector core, beside the cube's work
    overlapped_bytes: Numbers = 0
    exposed_loads: Numbers = 0  # per vector core, while the cube waits or after it
    exposed_bytes: Numbers = 0
    messages: Numbers = 0


class Departures(NamedTuple):
    """Sizes that do not fill the buffers' banks evenly. The formulas have no term for them, but the learner may."""

    sides: Numbers = 0  # of the base block: how many are no power of two
    pieces: Numbers = 0  # of a core's piece of C: how many sides are not whole fractals
    panels: Numbers = 0  # of the two in L1: the share whose depth is no power of two


class Setup(NamedTuple):
    """What follows from the tiling and the kernel without any counting."""

    cores: Numbers  # cube cores with work
    macs_per_cycle: Numbers
    a: Feed
    b: Feed
    transposes_fp32: Flags  # B, on its way to L0
    ping_pong: Flags | Numbers  # the share of loads to L0 that go to the half which the cube is not using
    unit_flag: Flags
    accumulators: Numbers
    writes_c: Flags  # the cubes write C itself, not buffers of their own
    runtime_tiling: Flags  # the kernel sets itself up from a run-time tiling
    static_tiling: Flags
    vector: VectorWork
    adds: Flags = False  # the cubes add atomically to sums in GM
    keeps_sums: Flags = False  # the streamed operand is read past L2, so that it cannot evict them
    prefetches: Flags = False  # the kernel makes its own copies, ahead of their use
    pauses: Flags = False  # between the tiles of a call, as the Matmul API's Iterate does
    departures: Departures = Departures()
    idle_cores: Numbers = 0  # launched without cube work; their vector cores still share a pre-pass


def stack(records: Sequence[Record], lengths: Sequence[int] = ()) -> Record:
    """Records of so many tilings each, or of one each, as one record."""
    if len(records) == 1:
        return records[0]
    repeats = lengths or [1] * len(records)

    def joined(values: tuple[Any, ...]) -> Any:
        if isinstance(values[0], tuple):
            return stack(values, repeats)
        is_array = [isinstance(value, np.ndarray) and value.ndim > 0 for value in values]
        if not any(is_array):
            return np.array(values, float).repeat(repeats)
        arrays = [
            value if whole else np.full(rows, value)
            for value, whole, rows in zip(values, is_array, repeats, strict=True)
        ]
        return np.concatenate(arrays, axis=-1, dtype=float)

    return type(records[0])(*map(joined, zip(*records, strict=True)))


def row_of(record: Record, row: int) -> Record:
    """The record of one of its tilings."""

    def own(value: object) -> Any:
        if isinstance(value, tuple):
            return row_of(value, row)
        return value[..., row : row + 1] if isinstance(value, np.ndarray) and value.ndim else value

    return type(record)(*map(own, record))
