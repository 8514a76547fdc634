"""What the physics' error may depend on: shares and ratios of a run, never a size, a chip's name or a source.

Each is scaled so that runs which are one unit apart are noticeably unlike.
"""

import numpy as np

from autotune.core.arrays import Flags, Floats, Numbers
from autotune.core.chip import Chip
from autotune.cost import memory
from autotune.cost.counts import Feed, Setup, Traffic
from autotune.cost.lines import LINE_BYTES
from autotune.cost.timing import PIPES, Terms

PIPE_SHARES = tuple(f"{pipe}_share" for pipe in PIPES)
SHARE_UNITS = 3  # from none of the time or the bytes to all
FULL_MULTIPLY_CYCLES = 512  # of a block that fills L0 with ping-pong
PLAIN_MACS_PER_CYCLE = 4096  # of the 16-bit types


def _doublings(ratio: Numbers, least: float, most: float) -> Numbers:
    """Beyond its limits, a ratio changes nothing more."""
    doublings: Numbers = np.minimum(np.maximum(np.log2(ratio), least), most)
    return doublings


def _of_operand(
    name: str, feed: Feed, size_bytes: Numbers, copies: Numbers, requests: Numbers, sharers: Numbers, missed: Numbers
) -> dict[str, Numbers | Flags]:
    is_strided = (feed.row_bytes != feed.pitch_bytes) * (1 - feed.nz)
    return {
        f"{name}_row_over_line": _doublings(feed.row_bytes / LINE_BYTES, -4, 2) / 2,
        f"{name}_requests_per_line": _doublings(requests * LINE_BYTES / size_bytes, 0, 4) / 2 * (1 - feed.nz),
        f"{name}_lines_per_copy": _doublings(size_bytes / copies / LINE_BYTES, 0, 10) / 2,
        f"{name}_sharers": _doublings(sharers, 0, 6) / 2,
        f"{name}_missed": 2 * missed,
        f"{name}_pitch_clash": 2 * np.cbrt(memory.pitch_clash(feed)),
        f"{name}_strided": is_strided,
        f"{name}_nz": feed.nz,
        f"{name}_along_k": feed.along_k,
        f"{name}_slots": feed.slots,
    }


def physical_features(chip: Chip, setup: Setup, traffic: Traffic, terms: Terms) -> dict[str, Floats]:
    work, a, b = traffic.core, setup.a, setup.b
    multiply_cycles = work.padded_macs / setup.macs_per_cycle / work.multiplies
    footprint_bytes = np.maximum(traffic.c_reuse.distance_bytes[0], 1)
    pipes_us = (getattr(terms, f"{pipe}_us") for pipe in PIPES)
    named = {
        **{name: SHARE_UNITS * us / terms.total_us for name, us in zip(PIPE_SHARES, pipes_us, strict=True)},
        **_of_operand("a", a, work.a_bytes, work.a_copies, work.a_requests, traffic.a_sharers, terms.a_missed),
        **_of_operand("b", b, work.b_bytes, work.b_copies, work.b_requests, traffic.b_sharers, terms.b_missed),
        "a_share_of_reads": SHARE_UNITS * work.a_bytes / (work.a_bytes + work.b_bytes),
        "a_copies_over_b": _doublings(work.a_copies / work.b_copies, -2, 2) / 2,
        "footprint_over_l2": _doublings(footprint_bytes / chip.l2_bytes, -3, 3) / 1.5,
        "eviction_share": SHARE_UNITS * (terms.hbm_us - terms.cold_us) / terms.total_us,
        "write_back_share": SHARE_UNITS * memory.hbm_us(chip, terms.written_back_bytes) / terms.total_us,
        "c_requests_per_line": _doublings(work.c_requests * LINE_BYTES / work.c_bytes, 0, 4) / 2,
        "rounds": _doublings(work.tiles, 0, 8) / 3,
        "multiplies_per_tile": _doublings(work.multiplies / work.tiles, 0, 9) / 3,
        "multiply_fill": _doublings(multiply_cycles / FULL_MULTIPLY_CYCLES, -6, 2) / 2,
        "cube_rate": _doublings(setup.macs_per_cycle / PLAIN_MACS_PER_CYCLE, -2, 2),
        "share_of_cores": 2 * np.sqrt(setup.cores / chip.cube_cores),
        "odd_sides": setup.departures.sides,
        "odd_pieces": 2 * setup.departures.pieces,
        "odd_panels": 2 * setup.departures.panels,
        "ping_pong": 2 * setup.ping_pong,
        "exposed_writes": (setup.accumulators < 2) * (1 - setup.unit_flag),
        "adds": setup.adds,
        "adds_to_c": setup.adds * setup.writes_c,
        "prefetches": setup.prefetches,
        "pauses": setup.pauses,
        "cold": b.cold,
        "staggered": 2 * np.minimum(a.lead_share, b.lead_share),
        "row_by_row": np.logical_or(a.row_by_row, b.row_by_row),
        "prepass_operands": setup.vector.prepass_operands,
        "messages": _doublings(1 + setup.vector.messages, 0, 4),
    }
    zeros = np.zeros(len(terms.total_us))
    return {name: zeros + value for name, value in named.items()}
