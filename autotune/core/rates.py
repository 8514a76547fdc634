"""The cost model's constants: what each means, where a fit starts, and the range that micro-benchmarks allow."""

from typing import Annotated, Any, NamedTuple

import msgspec


class Prior(NamedTuple):
    start: float
    low: float
    high: float
    unit: str
    meaning: str


def _rate(*prior: Any, least: float = 1e-6, most: float = 1e6) -> msgspec.Meta:
    """Beyond `least` and `most`, the formulas would give no time."""
    return msgspec.Meta(ge=least, le=most, extra={"prior": Prior(*prior)})


# fmt: off
class Rates(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    launch_us: Annotated[float, _rate(1.5, 0.5, 3.0, "us", "Starting a kernel on one core")]
    launch_per_core_us: Annotated[float, _rate(0.05, 0.005, 0.12, "us", "Starting each further core")]
    vector_launch_us: Annotated[float, _rate(5, 1, 12, "us", "More, where vector cores run too")]
    runtime_tiling_us: Annotated[float, _rate(2.0, 1.5, 2.8, "us", "Reading a run-time tiling in the Matmul API")]
    scalar_step_cycles: Annotated[float, _rate(130, 60, 250, "cycles", "Scalar work per multiply")]
    scalar_copy_cycles: Annotated[float, _rate(150, 100, 200, "cycles", "Scalar work per copy or tile")]
    tile_pause_us: Annotated[float, _rate(0.2, 0.05, 0.6, "us", "Going on to a call's next tile in the Matmul API")]
    cube_start_cycles: Annotated[float, _rate(30, 5, 65, "cycles", "Starting a multiply")]
    load_start_cycles: Annotated[float, _rate(50, 28, 110, "cycles", "Starting a step's two L1 to L0 loads")]
    fp32_transpose_loss: Annotated[float, _rate(0.3, 0.1, 0.9, "share", "More time to load a plain fp32 B into L0")]
    handover_cycles: Annotated[float, _rate(130, 30, 300, "cycles", "Passing an L0 buffer to the cube and back")]
    copy_start_us: Annotated[float, _rate(0.12, 0.09, 0.18, "us", "Starting a GM to L1 transfer")]
    copy_bytes_per_cycle: Annotated[float, _rate(135, 100, 160, "B/cycle", "One core's GM to L1 rate, among 20")]
    lone_core_gain: Annotated[float, _rate(0.15, 0.06, 0.25, "share", "Less time for a core that is alone", most=0.9)]
    nz_copy_gain: Annotated[float, _rate(0.2, 0.08, 0.35, "share", "Less time for bytes that are NZ", most=0.9)]
    request_cycles: Annotated[float, _rate(3.3, 2, 5, "cycles", "One request for a piece of a line")]
    tiny_row_cycles: Annotated[float, _rate(16, 10, 24, "cycles", "A contiguous 32-byte row in a long copy")]
    sharer_slowdown: Annotated[float, _rate(0.008, 0.003, 0.015, "share", "Slowing per other core on the line")]
    conflict_cycles: Annotated[float, _rate(30, 10, 150, "cycles", "Wait per other core when a copy returns to a line")]
    odd_row_cycles: Annotated[float, _rate(0.4, 0.1, 1.5, "cycles", "Wait per other core and request of unmerged rows")]
    queue_slack: Annotated[float, _rate(0.4, 0.05, 1.2, "share", "Work in L0 that hides a wait in the copy queue")]
    prefetch_gain: Annotated[float, _rate(0.5, 0.1, 1, "share", "Stalls that prefetching spares", most=1)]
    hbm_tb_per_s: Annotated[float, _rate(1.5, 1.3, 1.75, "TB/s", "The chip's rate from HBM")]
    miss_bunching: Annotated[float, _rate(0.7, 0.2, 1, "exponent", "How far misses fall together", most=1)]
    miss_ns_per_kb: Annotated[float, _rate(3.5, 1.5, 9, "ns/kB", "One core's wait for data that misses L2")]
    hbm_queueing: Annotated[float, _rate(0.3, 0.05, 0.8, "share", "Share of all cores' reading that one waits for")]
    hbm_knee: Annotated[float, _rate(12, 6, 24, "exponent", "How suddenly HBM becomes the limit", least=0.1)]
    l2_reach: Annotated[float, _rate(1.0, 0.6, 1.3, "L2 sizes", "Reuse distance at which half of the reads miss")]
    l2_sharpness: Annotated[float, _rate(10, 3, 20, "exponent", "How suddenly reads start to miss")]
    dirty_reach: Annotated[float, _rate(1.2, 0.6, 2, "L2 sizes", "Distance at which half of the writes go to HBM")]
    dirty_sharpness: Annotated[float, _rate(3, 1.5, 10, "exponent", "How suddenly writes start to go to HBM")]
    write_back_cost: Annotated[float, _rate(2, 1, 4.5, "reads", "HBM time of a written byte")]
    pitch_hbm_loss: Annotated[float, _rate(0.4, 0.1, 1.5, "share", "More HBM time at a pitch of 64 KiB multiples")]
    write_start_us: Annotated[float, _rate(0.2, 0.05, 0.35, "us", "Starting a tile's write")]
    write_bytes_per_cycle: Annotated[float, _rate(115, 80, 180, "B/cycle", "One core's L0C to GM rate")]
    write_request_cycles: Annotated[float, _rate(6, 2, 20, "cycles", "Each request of a write beyond whole lines")]
    partial_line_cost: Annotated[float, _rate(2, 0.3, 5, "bytes", "Cost of an unused byte of a line that is added to")]
    partial_write_ns: Annotated[float, _rate(0.5, 0.15, 1.5, "ns", "The whole chip's time for a line's second piece")]
    unit_flag_exposed: Annotated[float, _rate(0.4, 0.1, 0.9, "share", "Share of a write that the unit flag leaves")]
    prepass_us: Annotated[float, _rate(5, 1, 15, "us", "Starting one operand's ND to NZ pre-pass")]
    prepass_bytes_per_cycle: Annotated[float, _rate(30, 15, 60, "B/cycle", "Its rate per pair of vector cores")]
    sum_load_us: Annotated[float, _rate(0.55, 0.2, 1, "us", "Starting one load of a split-K part on a vector core")]
    vector_bytes_per_cycle: Annotated[float, _rate(100, 50, 180, "B/cycle", "One vector core's GM to UB rate")]
    message_us: Annotated[float, _rate(1.5, 0.5, 3, "us", "One message between a vector core and its cube")]
# fmt: on


PRIORS: dict[str, Prior] = {name: hint.__metadata__[0].extra["prior"] for name, hint in Rates.__annotations__.items()}
