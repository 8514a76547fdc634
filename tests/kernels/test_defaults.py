"""The vendor's default tilings."""

import csv
import math
import random

import msgspec
import pytest

from autotune.core.chip import chip_names, load_chip
from autotune.core.options import Options
from autotune.core.problem import MAX_PRODUCT, MAX_SIZE, Problem
from autotune.core.tiling import Tiling
from autotune.kernels.ascendc import gettiling
from autotune.kernels.ascendc.gettiling.fields import share_l1_bytes
from autotune.kernels.default import UnknownDefault
from autotune.kernels.job import checked_job
from autotune.kernels.matmulv3 import heuristic

CHIPS = {chip.name: chip for chip in map(load_chip, chip_names()) if chip.design.has_known_tilers}
B2, B3, B4 = (CHIPS[f"ascend910b{number}"] for number in (2, 3, 4))
UNMODELLED_MODES = (10, 12, 20, 1020, 2020)

PROBLEM_COLUMNS = "chip,kernel,M,N,K,dtype,out_dtype,trans_a,trans_b,bias,"
CUBE_COLUMNS = (
    "usedCoreNum,singleCoreM,singleCoreN,singleCoreK,baseM,baseN,baseK,stepM,stepN,stepKa,stepKb,depthA1,depthB1,"
    "iterateOrder,dbL0A,dbL0B,dbL0C,"
)
GETTILING_HEADER = PROBLEM_COLUMNS + CUBE_COLUMNS + "shareL1Size,shareL0CSize"
MATMULV3_HEADER = (
    PROBLEM_COLUMNS
    + CUBE_COLUMNS
    + "l2MTileCnt,l2NTileCnt,l2MTileBlock,l2NTileBlock,l2IterateOrder,tilingEnable,nd2nzA,nd2nzB,b_format"
)
# Rows of the vendor's own output.
GETTILING_ROWS = """
ascend910b4,mdl,333,1023,3,fp16,fp16,0,1,0,20,168,103,3,192,112,16,1,1,1,1,1,1,0,2,2,1,9728,86016
ascend910b4,mdl,61,333,1000,fp16,fp16,0,0,1,4,16,336,1000,16,256,64,1,1,16,4,16,8,1,2,2,1,295936,16384
ascend910b4,mdl,127,3001,333,int8,int32,0,1,1,19,128,159,333,128,128,256,1,2,2,2,2,4,0,2,2,1,197120,65536
ascend910b4,mdl,1023,509,509,bf16,fp32,1,0,1,8,256,256,509,128,256,64,1,1,2,8,4,8,0,2,2,1,328704,131072
ascend910b4,mdl,31,257,1023,fp16,fp16,1,1,1,17,32,16,1023,16,16,1024,2,1,1,1,2,1,0,2,2,1,98368,1024
ascend910b4,mdl,500,251,3001,fp32,fp32,0,0,0,16,32,256,3001,32,256,32,1,1,2,1,4,2,0,2,2,1,81920,32768
ascend910b4,mdl,17,1,4093,fp32,fp32,0,1,1,2,16,16,4093,16,16,512,1,1,2,4,4,8,0,2,2,1,393280,1024
ascend910b4,mdl,127,129,251,fp32,fp32,1,0,0,18,64,16,251,32,16,256,2,1,1,1,2,1,0,2,2,1,81920,2048
ascend910b4,mdl,251,31,1009,fp32,fp32,1,1,1,2,256,16,1009,128,16,64,1,1,2,16,4,16,0,2,2,1,196672,8192
ascend910b4,mdl,31,3,777,int8,int32,0,0,0,1,32,16,777,32,32,800,1,1,1,1,1,1,0,2,2,1,51200,4096
ascend910b4,mdl,100,100,2049,int8,int32,1,0,0,14,56,16,2049,64,32,512,1,1,5,5,5,5,0,2,2,1,245760,8192
ascend910b4,mdl,1024,1024,1024,int8,int32,1,1,0,20,256,205,1024,128,224,128,1,1,2,8,4,8,0,2,2,1,294912,114688
"""
MATMULV3_ROWS = """
ascend910b2,matmulv3,30,23,8357,fp32,fp32,0,1,1,14,384,23,192,128,128,64,3,1,3,3,9,6,1,2,2,2,1,1,1,1,0,3,0,0,ND
ascend910b2,matmulv3,3584,7680,32768,bf16,bf16,0,1,0,24,448,2560,384,128,128,128,3,1,3,3,9,6,1,2,2,2,7,5,4,6,0,6,0,0,ND
ascend910b2,matmulv3,48,48,352,bf16,bf16,1,0,1,24,48,256,352,48,256,64,1,1,20,4,40,8,0,2,2,1,1,1,1,1,0,0,0,0,ND
ascend910b2,matmulv3,39686,512,512,fp16,fp16,0,1,0,24,256,128,512,256,128,64,1,1,4,8,8,16,0,2,2,1,1,1,156,4,0,0,0,0,ND
ascend910b3,matmulv3,384,79232,1536,fp16,fp16,0,1,0,20,384,3968,384,128,128,128,3,1,3,3,9,6,1,2,2,2,1,62,3,5,0,2,0,0,ND
ascend910b3,matmulv3,14431,2048,2816,fp16,fp16,0,0,0,20,128,256,2816,128,256,64,1,1,8,4,16,8,0,2,2,1,5,1,23,8,0,0,0,0,ND
ascend910b4,matmulv3,69504,384,1536,bf16,bf16,1,1,0,20,256,128,1536,256,128,64,1,1,4,8,8,16,0,2,2,1,68,1,4,3,0,0,1,0,ND
ascend910b4,matmulv3,16,8192,8192,bf16,bf16,0,1,1,20,16,512,8192,16,256,64,1,1,124,4,124,8,0,2,2,1,1,1,0,0,0,12,0,0,ND
ascend910b2,matmulv3,640,290,43136,bf16,bf16,0,0,0,24,384,290,384,128,128,128,3,1,3,3,9,6,1,2,2,2,1,1,10,3,0,2003,0,0,ND
ascend910b2,matmulv3,66160,512,512,bf16,bf16,0,1,0,24,5632,256,512,128,256,64,1,1,8,8,16,8,0,2,2,1,1,1,12,1,1,20,0,0,ND
ascend910b2,matmulv3,2253,15,40531,fp32,fp32,0,1,0,24,128,16,256,128,128,64,1,1,4,4,8,8,1,2,2,2,5,1,4,1,0,5,0,0,ND
ascend910b4,matmulv3,106880,48,64,fp16,fp16,0,1,0,20,256,48,64,256,48,64,1,1,1,1,1,1,0,2,2,1,1,1,0,0,0,1020,0,0,ND
ascend910b4,matmulv3,27883,173,176,fp32,fp32,0,0,0,20,128,176,176,128,176,32,1,1,6,6,6,6,0,2,2,1,1,1,0,0,0,2020,0,0,ND
ascend910b4,matmulv3,5,39,6656,fp32,fp32,0,1,0,20,5,16,6656,16,16,256,1,1,26,1,26,2,0,2,2,2,1,1,1,3,1,10,0,0,ND
"""


def rows_of(text):
    return list(csv.DictReader(text.splitlines()))


def job_of(kernel, chip, m, n, k, options=Options(), **keys):
    return checked_job(Problem.of(m, k, n, **keys), chip, kernel, options=options)


def job_of_row(row):
    flags = {key: row[key] == "1" for key in ("trans_a", "trans_b", "bias")}
    keys = {"dtype": row["dtype"], "out_dtype": row["out_dtype"], "b_format": row.get("b_format", "nd").lower()}
    return job_of(row["kernel"], CHIPS[row["chip"]], *(int(row[axis]) for axis in "MNK"), **flags, **keys)


def check_gettiling(row):
    job = job_of_row(row)
    tiling = gettiling.default_tiling(job)
    assert list(tiling.items()) == [(field, int(row[field])) for field in job.kernel.fields], row
    assert share_l1_bytes(job.problem, tiling.fields()) == int(row["shareL1Size"]), row
    assert 4 * tiling.baseM * tiling.baseN == int(row["shareL0CSize"]), row


def check_matmulv3(row):
    job, mode = job_of_row(row), int(row["tilingEnable"])
    tiling = heuristic.default_tiling(job)
    assert heuristic.default_mode(job) == mode, row
    assert heuristic.default_prepass(job) == (row["nd2nzA"] == "1", row["nd2nzB"] == "1"), row
    if mode in UNMODELLED_MODES:
        assert f"(tilingEnable {mode})" in tiling.reason, row
    else:
        assert isinstance(tiling, Tiling), row
        assert list(tiling.items()) == [(field, int(row[field])) for field in job.kernel.fields], row


@pytest.mark.parametrize(
    ("name", "count", "check"),
    [
        ("gettiling.csv", 896, check_gettiling),
        ("matmulv3_default.csv", 237, check_matmulv3),
        ("matmulv3_default_more.csv", 600, check_matmulv3),
    ],
)
def test_every_row_of_the_vendors_output(data, name, count, check):
    rows = rows_of((data / name).read_text())
    assert len(rows) == count
    for row in rows:
        check(row)


@pytest.mark.parametrize("row", rows_of(GETTILING_HEADER + GETTILING_ROWS))
def test_a_row_of_gettiling(row):
    check_gettiling(row)


@pytest.mark.parametrize("row", rows_of(MATMULV3_HEADER + MATMULV3_ROWS))
def test_a_row_of_matmulv3(row):
    check_matmulv3(row)


@pytest.mark.parametrize("kernel", ["mdl", "norm"])
def test_a_resident_wins_a_tie_with_streaming(kernel):
    tiling = gettiling.default_tiling(job_of(kernel, B2, 1000, 1025, 500))
    assert list(tiling.values()) == [24, 168, 260, 500, 128, 256, 64, 2, 1, 8, 2, 16, 4, 1, 2, 2, 1]


def test_fp32_padding_shortens_b_in_l1():
    tiling = gettiling.default_tiling(job_of("mdl", B3, 503, 660, 32000, dtype="fp32", trans_b=True))
    assert (tiling.baseK, tiling.stepKb, tiling.depthB1) == (40, 10, 2 * 10 * 40 // 48)


def test_a_plain_fp32_nz_b_gets_whole_fractals_along_k():
    def base_k(b_format):
        return gettiling.default_tiling(job_of("mdl", B3, 20479, 128, 6139, dtype="fp32", b_format=b_format)).baseK

    assert base_k("nd") == 8
    assert base_k("nz") % 16 == 0


def test_an_nz_b_aligns_the_pieces_unless_a_core_would_idle():
    def pieces(n, b_format):
        tiling = gettiling.default_tiling(job_of("mdl", B2, 1000, n, 500, b_format=b_format))
        return tiling.usedCoreNum, tiling.singleCoreN

    assert pieces(1025, "nd") == pieces(1025, "nz") == (24, 260)  # three pieces of 384 would cover N
    assert pieces(1008, "nd")[1] % 128 and not pieces(1008, "nz")[1] % 128


@pytest.mark.parametrize(
    ("keys", "case"),
    [
        ({"a_format": "nz"}, "an NZ A"),
        ({"c_format": "nz"}, "an NZ C"),
        ({"b_format": "nz", "dtype": "fp32"}, "K below 16"),
        ({"out_dtype": "int8"}, "quantised"),
        ({"dtype": "int8", "out_dtype": "fp16"}, "quantised"),
        ({"options": Options(mix=True)}, "a mixed kernel"),
        ({"options": Options(mix=True), "c_position": "vecin"}, "in UB"),
        ({"options": Options(split_k=True)}, "split-K"),
    ],
)
def test_gettiling_is_unknown_for(keys, case):
    assert case in gettiling.default_tiling(job_of("mdl", B3, 512, 512, 8, **keys)).reason


@pytest.mark.parametrize("change", [{"cube_cores": 1}, {"cube_cores": 33}, {"l1_bytes": 2**20}, {"l0c_bytes": 2**18}])
def test_no_default_is_known_on_an_unusual_chip(change):
    chip = msgspec.structs.replace(B3, **change)
    assert isinstance(gettiling.default_tiling(job_of("mdl", chip, 512, 512, 512)), UnknownDefault)
    for function in (heuristic.default_tiling, heuristic.default_mode, heuristic.default_prepass):
        assert isinstance(function(job_of("matmulv3", chip, 512, 512, 512)), UnknownDefault)


def test_bias_narrows_the_block_after_the_l2_tiles_are_set():
    tiling = heuristic.default_tiling(job_of("matmulv3", B3, 16, 10240, 4096, bias=True))
    assert (tiling.baseN, tiling.l2NTileCnt, tiling.l2NTileBlock) == (256, 1, 20)


def test_two_nz_operands_stay_in_one_l2_tile_when_none_fits():
    tiling = heuristic.default_tiling(job_of("matmulv3", B4, 8192, 8192, 65536, a_format="nz", b_format="nz"))
    assert (tiling.tilingEnable, tiling.l2MTileCnt, tiling.l2NTileCnt) == (0, 1, 1)


def test_a_tall_block_is_trimmed_along_n():
    tiling = heuristic.default_tiling(job_of("matmulv3", B3, 1280, 600, 512, trans_a=True))
    assert (tiling.baseM, tiling.baseN) == (256, 128)  # a quarter of N would be 160


def test_a_b_that_just_misses_l1_is_not_modelled():
    job = job_of("matmulv3", B3, 16384, 384, 256, dtype="fp32")
    assert "more than L1 holds" in heuristic.default_tiling(job).reason
    assert heuristic.default_mode(job) == 0


def test_split_k_overwrites_the_closed_tiler():
    def default(k):
        return heuristic.default_tiling(job_of("matmulv3", B3, 128, 4096, k, trans_b=True))

    assert "MatMulV2" in default(27392 - 128).reason
    assert default(27392).tilingEnable == 3


@pytest.mark.parametrize(
    ("sizes", "keys", "mode", "converted"),
    [
        ((16384, 96, 512), {"dtype": "fp32"}, 0, (False, False)),  # rows of 384 bytes are cheap
        ((320, 272, 20481), {}, 3, (False, False)),  # a bank's entry would convert both
        ((16384, 100, 100), {}, 1020, (False, False)),
        ((16384, 100, 100), {"out_dtype": "fp32"}, 1020, (True, False)),
        ((8192, 16384, 8192), {}, 0, (False, True)),  # against address conflicts
        ((1000, 1000, 1000), {"a_format": "nz"}, 0, (False, True)),
    ],
)
def test_the_prepass_under_the_default(sizes, keys, mode, converted):
    job = job_of("matmulv3", B3, *sizes, **keys)
    assert (heuristic.default_mode(job), heuristic.default_prepass(job)) == (mode, converted)


def random_jobs(kernel, dtypes, a_formats, count):
    """From one element to the largest sizes, aligned or not."""
    rng = random.Random(0)
    while count:
        most_bits = rng.choice([10, 14, 17, 31])
        units = rng.choices([1, 16, 128], k=3)
        sizes = [min(MAX_SIZE, math.ceil(2 ** rng.uniform(0, most_bits) / unit) * unit) for unit in units]
        if math.prod(sizes) <= MAX_PRODUCT:
            count -= 1
            flags = {key: rng.random() < 0.5 for key in ("trans_a", "trans_b", "bias")}
            formats = {"a_format": rng.choice(a_formats), "b_format": rng.choice(["nd", "nd", "nz"])}
            yield job_of(kernel, rng.choice([*CHIPS.values()]), *sizes, dtype=rng.choice(dtypes), **flags, **formats)


def check_buffers(job, t):
    chip, element_bytes = job.chip, job.problem.dtype.bytes
    assert tuple(t) == job.kernel.fields
    assert all(type(value) is int for value in t.values())
    assert min(t[field] for field in job.kernel.positive_fields) >= 1
    assert t.usedCoreNum <= chip.cube_cores
    assert 2 * max(t.baseM, t.baseN) * t.baseK * element_bytes <= chip.l0a_bytes
    assert t.dbL0C * t.baseM * t.baseN * 4 <= chip.l0c_bytes
    assert (t.depthA1 * t.baseM + t.depthB1 * t.baseN) * t.baseK * element_bytes <= chip.l1_bytes


def test_gettiling_covers_c_and_fits_the_buffers():
    for job in random_jobs("mdl", ["fp16", "fp32", "int8"], ["nd"], 2000):
        p, t = job.problem, gettiling.default_tiling(job)
        if isinstance(t, UnknownDefault):
            assert "K below 16" in t.reason or "overflows L1" in t.reason
            continue
        check_buffers(job, t)
        assert math.ceil(p.m / t.singleCoreM) * math.ceil(p.n / t.singleCoreN) <= t.usedCoreNum
        assert t.singleCoreK == p.k


def test_matmulv3_leaves_no_l2_tile_empty_and_fits_the_buffers():
    for job in random_jobs("matmulv3", ["fp16", "fp32"], ["nd", "nd", "nz"], 2000):
        p, t = job.problem, heuristic.default_tiling(job)
        converts_a, converts_b = heuristic.default_prepass(job)
        assert not (converts_a and p.a.format == "nz") and not (converts_b and p.b.format == "nz")
        if p.a.format == p.b.format == "nz":
            assert t.tilingEnable == 0
        if isinstance(t, UnknownDefault):
            continue
        check_buffers(job, t)
        if t.tilingEnable == 0:
            assert (t.l2MTileCnt - 1) * t.l2MTileBlock * t.baseM < p.m
            assert (t.l2NTileCnt - 1) * t.l2NTileBlock * t.baseN < p.n
        else:
            assert t.singleCoreK == t.stepKa * t.baseK < p.k


def test_bf16_is_tiled_as_fp16():
    for kernel, default_tiling in (("mdl", gettiling.default_tiling), ("matmulv3", heuristic.default_tiling)):
        for job in random_jobs(kernel, ["fp16"], ["nd"], 200):
            twin = job.with_problem(job.problem.changed(dtype="bf16", out_dtype="bf16"))
            assert default_tiling(twin) == default_tiling(job)
