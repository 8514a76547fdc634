"""Each effect alone, on counts and a chip with round numbers, against a time worked out from what the rates mean."""

import msgspec
import numpy as np
import pytest
from pytest import approx
from support import CHIP

from autotune.core.rates import Rates
from autotune.cost.counts import Feed, Reuse, Setup, Traffic, VectorWork, Work
from autotune.cost.elementwise import access_patterns
from autotune.cost.timing import timing

MB = 10**6
L2_BYTES = 100 * MB
FAR_BYTES = 1000 * L2_BYTES

# Nothing costs time but moving bytes and multiplying, until a test gives it a rate.
IDEAL_RATES = dict.fromkeys(Rates.__struct_fields__, 0) | {
    **dict.fromkeys(("copy_bytes_per_cycle", "write_bytes_per_cycle", "vector_bytes_per_cycle"), 100),
    **dict.fromkeys(("hbm_tb_per_s", "l2_reach", "dirty_reach", "write_back_cost"), 1),
    **dict.fromkeys(("l2_sharpness", "dirty_sharpness"), 10),
    "prepass_bytes_per_cycle": 50,
    "hbm_knee": 1000,
}
# So, at 1 GHz: the cube takes 100 us, the copies of A and of B 10 us each, and the four writes 10 us each.
WORK = Work(
    multiplies=100,
    padded_macs=10**8,
    l0a_bytes=0,
    l0b_bytes=0,
    tiles=4,
    c_bytes=4 * MB,
    c_lines=4 * MB / 512,
    c_requests=4 * MB / 512,
    **{f"{operand}_copies": 100 for operand in "ab"},
    **{f"{operand}_bytes": MB for operand in "ab"},
    **{f"{operand}_{count}": MB / 512 for operand in "ab" for count in ("lines", "requests")},
)
FEED = Feed(row_bytes=1024, pitch_bytes=1536, along_k=True)
SETUP = Setup(
    cores=10,
    macs_per_cycle=1000,
    a=FEED,
    b=FEED,
    transposes_fp32=False,
    ping_pong=True,
    unit_flag=False,
    accumulators=2,
    writes_c=True,
    runtime_tiling=False,
    static_tiling=False,
    vector=VectorWork(),
)


def reuse(distance_bytes=0):
    """10 MB over all cores: a quarter is used for the first time, and the rest after this distance."""
    share = np.array([[0.25], [0.75]])
    return Reuse(np.array([[0.0], [distance_bytes]]), share, 10 * MB * share)


def terms(**changes):
    """Takes any rates, and any fields of Work, Setup and Traffic."""

    def changed(record):
        return record._replace(**{name: changes.pop(name) for name in record._fields if name in changes})

    setup, traffic = changed(SETUP), changed(Traffic(changed(WORK), reuse(), reuse(), reuse(), 1, 1))
    rates = Rates(**IDEAL_RATES | changes)
    chip = msgspec.structs.replace(CHIP, freq_mhz=1000, l2_bytes=L2_BYTES, hbm_share=1, rates=rates)
    return timing(chip, setup, traffic)


def added_us(term="total_us", **changes):
    return getattr(terms(**changes), term) - getattr(terms(), term)


def test_only_the_first_copies_and_the_last_write_stick_out_of_a_full_pipeline():
    assert terms().total_us == approx(0.1 + 0.1 + 100 + 10)


def test_one_accumulator_exposes_the_writes_between_tiles_and_the_unit_flag_hides_part():
    assert added_us(accumulators=1) == approx(3 * 10)
    assert added_us(accumulators=1, unit_flag=True, unit_flag_exposed=0.4) == approx(3 * 4)


def test_without_ping_pong_loads_and_multiplies_take_turns():
    loads = {"l0a_bytes": 20_000 * CHIP.l0a_bytes_per_cycle, "handover_cycles": 50}
    assert terms(**loads, ping_pong=False).total_us - terms(**loads).total_us == approx(20 + 100 * 0.05)


def test_transposing_fp32_slows_the_loads_of_b():
    loads = {"l0b_bytes": 20_000 * CHIP.l0b_bytes_per_cycle, "fp32_transpose_loss": 0.5}
    assert [terms(**loads, transposes_fp32=flag).l1_to_l0_us for flag in (False, True)] == approx([20, 30])


def test_scalar_work_limits_short_multiplies():
    assert added_us(scalar_step_cycles=3000) == approx(300 - 100)


def test_launch_grows_with_each_further_core_and_with_what_is_started():
    rates = {"launch_us": 2, "launch_per_core_us": 0.1, "vector_launch_us": 5, "runtime_tiling_us": 3}
    assert added_us(**rates, cores=1) == approx(2)
    assert added_us(**rates, cores=11) == approx(3)
    assert added_us(**rates, cores=1, runtime_tiling=True, vector=VectorWork(launched=True)) == approx(10)


@pytest.mark.parametrize(("distance_bytes", "missed"), [(MB, 0), (L2_BYTES, 0.5), (FAR_BYTES, 1)])
def test_reads_miss_l2_beyond_its_reach(distance_bytes, missed):
    found = terms(a_reuse=reuse(distance_bytes), miss_ns_per_kb=4)
    assert found.hbm_bytes == approx(missed * 7.5 * MB, abs=1)
    assert found.hbm_us == approx(missed * 7.5, abs=1e-6)
    assert found.gm_to_l1_us == approx(20 + missed * 750 * 0.004)  # this core reads 750 kB again


def test_a_cold_operand_misses_at_its_first_use_only():
    assert terms(a=FEED._replace(cold=True)).hbm_bytes == approx(2.5 * MB)


def test_a_miss_across_k_fetches_whole_lines():
    half_lines = {"a_lines": MB / 256, "a_reuse": reuse(FAR_BYTES)}
    assert terms(**half_lines).hbm_bytes == approx(7.5 * MB)
    assert terms(**half_lines, a=FEED._replace(along_k=False)).hbm_bytes == approx(15 * MB)


def test_misses_queue_for_hbm():
    assert added_us("gm_to_l1_us", a_reuse=reuse(FAR_BYTES), hbm_queueing=0.4) == approx(0.4 * 7.5, rel=0.01)


def test_a_slow_hbm_sets_the_time():
    last_multiply_and_write_us = 1 + 10
    assert terms(a_reuse=reuse(FAR_BYTES), hbm_tb_per_s=0.01).total_us == approx(750 + last_multiply_and_write_us)


@pytest.mark.parametrize(
    ("pitch_bytes", "nz", "slowdown"),
    [(65536, False, 1.6), (3 * 65536, False, 1.6), (65568, False, 1), (65536, True, 1)],
)
def test_rows_64_kib_apart_crowd_the_same_hbm_channels(pitch_bytes, nz, slowdown):
    feed = FEED._replace(pitch_bytes=pitch_bytes, nz=nz)
    assert terms(a=feed, a_reuse=reuse(FAR_BYTES), pitch_hbm_loss=0.6).hbm_us == approx(7.5 * slowdown)


def test_writes_that_leave_l2_take_hbm_time():
    found = terms(c_reuse=reuse(FAR_BYTES), write_back_cost=2)
    assert (found.hbm_bytes, found.hbm_us) == (approx(7.5 * MB), approx(15))


def test_each_other_core_on_a_line_slows_a_copy():
    assert added_us("gm_to_l1_us", sharer_slowdown=0.01) == 0
    assert added_us("gm_to_l1_us", sharer_slowdown=0.01, a_sharers=6) == approx(5 * 0.01 * 10)


def test_a_copy_that_returns_to_a_shared_line_waits_for_each_other_core():
    narrow = FEED._replace(row_bytes=64, pitch_bytes=256)
    assert added_us("gm_to_l1_us", a=narrow, a_sharers=3, conflict_cycles=30) == approx(100 * 2 * 0.03)


def test_many_small_requests_limit_a_copy_unless_its_rows_merge():
    requests = {"a_requests": MB / 64, "request_cycles": 2}
    assert added_us("gm_to_l1_us", **requests, a=FEED._replace(row_bytes=64)) == approx(31.25 - 10)
    assert added_us("gm_to_l1_us", **requests, a=FEED._replace(row_bytes=64, pitch_bytes=64)) == approx(0)


def test_a_copy_row_by_row_starts_a_transfer_for_each_row():
    by_row = FEED._replace(row_bytes=1000, row_by_row=True)
    assert added_us("gm_to_l1_us", copy_start_us=0.1) == approx((100 + 100) * 0.1)
    assert added_us("gm_to_l1_us", copy_start_us=0.1, a=by_row) == approx((1000 + 100) * 0.1)


def test_writes_pay_for_each_request_beyond_whole_lines():
    assert terms(write_request_cycles=2).write_out_us == approx(40)
    assert terms(write_request_cycles=2, c_requests=WORK.c_requests + 5000).write_out_us == approx(40 + 10)


def test_only_additions_pay_for_the_unused_part_of_their_lines():
    half_lines = {"partial_line_cost": 2, "c_lines": 2 * WORK.c_lines, "c_requests": 2 * WORK.c_lines}
    assert terms(**half_lines).write_out_us == approx(40)
    assert terms(**half_lines, adds=True).write_out_us == approx(40 + 2 * 40)


def test_tiles_that_hit_l2_cannot_make_up_for_those_that_miss():
    """A's first use is in one tile of the four. Its 2.5 MB take 50 us, twice that tile's multiplies."""
    cold = {"a": FEED._replace(cold=True), "hbm_tb_per_s": 0.05, "miss_ns_per_kb": 1e-3}
    assert added_us(**cold) == approx(0, abs=0.01)
    drain_us = 1 + 10
    assert terms(**cold, miss_bunching=1).total_us == approx((4 * 50 + drain_us) / 4 + 0.75 * terms().total_us)


def test_fewer_cores_and_nz_operands_copy_faster():
    assert [terms(lone_core_gain=0.2, cores=cores).gm_to_l1_us for cores in (1, 20, 24)] == approx([16, 20, 20])
    assert terms(nz_copy_gain=0.3, b=FEED._replace(nz=True)).gm_to_l1_us == approx(10 + 7)


def test_the_matmul_api_pauses_between_tiles():
    assert added_us(tile_pause_us=2) == 0
    assert added_us(tile_pause_us=2, pauses=True) == approx(3 * 2)


def test_a_kernel_that_prefetches_is_spared_stalls():
    one_slot = {"a": FEED._replace(slots=1), "a_bytes": 10 * MB, "a_copies": 10, "prefetch_gain": 0.5}
    stalls_us = 9 * (10 + 0.1 - 1)  # both copies, less the multiply that is still in L0
    assert terms(**one_slot).total_us - terms(**one_slot, prefetches=True).total_us == approx(stalls_us / 2)


def test_sums_stay_in_l2_if_the_stream_passes_it_by():
    assert terms(c_reuse=reuse(FAR_BYTES), keeps_sums=True).hbm_bytes == approx(0, abs=1)


def test_pieces_of_lines_from_all_cores_merge_at_one_rate():
    partial = {"c_requests": WORK.c_requests + 20_000, "partial_write_ns": 1}
    assert terms(**partial).write_out_us == approx(10 * 20)
    assert terms(**partial).total_us > 10 * 20
    assert added_us(**partial, writes_c=False) == approx(0)


@pytest.mark.parametrize(("distance_bytes", "busy_us"), [(0, 20), (FAR_BYTES, 200)])
def test_a_prepass_comes_before_the_cube(distance_bytes, busy_us):
    """Ten cores convert 50 bytes a cycle each; what misses L2 is read from HBM and written back."""
    vector = VectorWork(prepass_operands=2, prepass_bytes=10 * MB, prepass_distance_bytes=distance_bytes)
    assert added_us(vector=vector, prepass_us=8, hbm_tb_per_s=0.1) == approx(2 * 8 + busy_us)


def test_vector_work_is_free_beside_the_cube_but_not_after_it():
    assert added_us(vector=VectorWork(overlapped_bytes=5 * MB)) == 0
    assert terms(vector=VectorWork(overlapped_bytes=50 * MB)).total_us == approx(500)
    exposed = VectorWork(exposed_loads=4, exposed_bytes=5 * MB, messages=3)
    assert added_us(vector=exposed, sum_load_us=0.5, message_us=2) == approx(2 + 50 + 6)


def test_staggered_starts_or_a_split_by_rows_keep_elementwise_cores_off_each_others_lines():
    # Each of 8 cores owns 64 bytes of every 512-byte row.
    in_step, staggered, by_rows = access_patterns(CHIP, 8192, 256, "fp16", cores=8, block_bytes=4096)
    assert [each.cores_on_a_line for each in (in_step, staggered, by_rows)] == [8, 1, 1]
    assert in_step.mte2_us > staggered.mte2_us >= by_rows.mte2_us
    assert in_step.mte3_us > staggered.mte3_us > by_rows.mte3_us
