"""CATLASS's order of blocks, its loop over K, its rules and its closed forms."""

import csv
from itertools import product

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from support import cautions, errors, job

from autotune.backend import schedule
from autotune.backend.count import count
from autotune.backend.execute import execute
from autotune.backend.nest import first_k_block
from autotune.core.errors import InputError
from autotune.core.tiling import Tilings
from autotune.kernels import advised_kernels, kernel_named
from autotune.kernels.catlass.bands import bands_of, blocks_by_core
from autotune.kernels.catlass.order import swizzled
from autotune.kernels.spaces import load_space

CATLASS = kernel_named("catlass")
EXACT_COUNTS = "multiplies padded_macs l0a_bytes l0b_bytes tiles c_bytes a_copies a_bytes b_copies b_bytes"


def catlass(m, k, n, **given):
    return job(m, k, n, "catlass", **given)


def tiled(each, tile="128x256x256x64", **fields):
    sizes = dict(zip(("l1M", "l1N", "l1K", "l0K"), map(int, tile.split("x")), strict=True))
    return CATLASS.complete(each, sizes | fields)


@st.composite
def cases(draw, largest):
    dtype = draw(st.sampled_from(["fp16", "fp32", "int8"]))
    preload, unit = draw(st.integers(0, 1)), 32 if dtype == "int8" else 16
    layout = {name: draw(st.booleans()) for name in ("trans_a", "trans_b")}
    layout |= {"b_format": draw(st.sampled_from(["nd", "nz"])), "bias": not preload and draw(st.booleans())}
    each = catlass(*(draw(st.integers(1, largest)) for _ in "MKN"), dtype=dtype, **layout)
    m, n, l0_depth = (unit * draw(st.integers(1, 3)) for _ in range(3))
    swizzle = {"swizzleOffset": draw(st.integers(1, 9)), "swizzleDirection": draw(st.integers(0, 1))}
    tile = f"{m}x{n}x{l0_depth + unit * draw(st.integers(0, 5))}x{l0_depth}"
    tiling = tiled(each, tile, **swizzle, preload=preload, shuffleK=draw(st.integers(0, preload)))
    assume(not errors(each, tiling))
    return each, tiling


@pytest.mark.parametrize(
    ("direction", "tasks"),
    [
        (0, [[0, 3, 6, 9, 12], [1, 4, 7, 10, 13], [2, 5, 8, 11, 14], [19, 18, 17, 16, 15]]),
        (1, [[0, 1, 2, 18, 19], [3, 4, 5, 16, 17], [6, 7, 8, 14, 15], [9, 10, 11, 12, 13]]),
    ],
)
def test_blocks_go_in_the_vendors_order(direction, tasks):
    each = catlass(4 * 128 - 5, 64, 5 * 256 - 5)
    calls = CATLASS.plan(each, tiled(each, swizzleDirection=direction)).calls
    numbers = np.full((4, 5), -1)
    numbers[calls.m0 // 128, calls.n0 // 256] = calls.round * each.cores + calls.core
    assert numbers.tolist() == tasks


def test_the_swizzle_is_a_snake_of_bands():
    for rows, columns, offset in product(range(1, 13), range(1, 13), range(1, 9)):
        blocks = []
        for band, top in enumerate(range(0, rows, offset)):
            for column in range(columns)[:: -1 if band % 2 else 1]:
                blocks += [(row, column) for row in range(top, min(top + offset, rows))]
        tasks = np.arange(rows * columns)
        assert list(zip(*swizzled(tasks, rows, columns, offset, 0), strict=True)) == blocks
        assert list(zip(*swizzled(tasks, columns, rows, offset, 1)[::-1], strict=True)) == blocks


@pytest.mark.parametrize("cores", [1, 7, 20, 24])
def test_the_closed_form_deals_clipped_blocks_as_the_swizzle_does(cores):
    grids = np.random.default_rng(cores).integers([1, 1, 1, 0], [70, 70, 45, 2], (300, 4))
    for rows, columns, offset, direction in grids.tolist():
        task, expected = np.arange(rows * columns), np.zeros((cores, 4))
        row, column = swizzled(task, rows, columns, offset, direction)
        np.add.at(expected, (task % cores, (row == rows - 1) + 2 * (column == columns - 1)), 1)
        t = Tilings(l1M=16, l1N=16, swizzleOffset=offset, swizzleDirection=direction)
        assert (blocks_by_core(bands_of(catlass(16 * rows, 16, 16 * columns), t), cores)[0] == expected).all()


def test_the_guides_swizzle_example_comes_out_in_the_right_order():
    """CATLASS's optimisation guide measures 40.6 us with an offset of 3, and 35.3 with 4."""
    each = catlass(160, 2048, 6144, b_format="nz")
    three, four = (tiled(each, swizzleOffset=offset, swizzleDirection=1) for offset in (3, 4))
    calls = (CATLASS.plan(each, tiling).calls for tiling in (three, four))
    assert [np.bincount(own.core, own.m).max() for own in calls] == [288, 256]
    for exact in (True, False):
        assert CATLASS.predict(each, four, exact).time_us < CATLASS.predict(each, three, exact).time_us


@pytest.mark.parametrize(("k", "l1_depth", "l0_depth"), [(600, 160, 48), (512, 128, 64), (100, 256, 48), (170, 80, 64)])
@pytest.mark.parametrize("core", [0, 3])
def test_shuffle_k_starts_at_the_cores_own_panel_and_wraps(k, l1_depth, l0_depth, core):
    each, panels = catlass(64, k, 64), [(start, min(l1_depth, k - start)) for start in range(0, k, l1_depth)]
    panels = panels[core % len(panels) :] + panels[: core % len(panels)]
    pieces = [(start + at, min(l0_depth, depth - at)) for start, depth in panels for at in range(0, depth, l0_depth)]
    nest = CATLASS.plan(each, tiled(each, f"64x64x{l1_depth}x{l0_depth}", preload=1, shuffleK=1)).nest
    _, table = state = schedule.new_call(nest, k)
    made = schedule.tile_steps(nest, 64, 64, k, 0, 0, first_k_block(nest, core), state)
    steps = [schedule.Step(*row) for row in table[:made].tolist()]
    assert [(step.k_start, step.depth) for step in steps if step.action == schedule.MULTIPLY] == pieces
    copies = [(step.operand, step.k_start, step.depth) for step in steps if step.action == schedule.COPY]
    assert copies == [(operand, *panel) for panel in panels for operand in (schedule.A, schedule.B)]


@settings(max_examples=80)
@given(cases(largest=300))
def test_the_backend_computes_the_product(case):
    each, tiling = case
    p, random = each.problem, np.random.default_rng(0)
    a, b, bias = (random.integers(-4, 5, shape) for shape in ((p.m, p.k), (p.k, p.n), p.n))
    assert (execute(CATLASS.plan(each, tiling), a, b, bias if p.bias else None) == a @ b + bias * p.bias).all()


@settings(max_examples=50)
@given(cases(largest=2000))
def test_closed_forms_and_the_walk_count_alike(case):
    each, tiling = case
    p, (walked, total) = each.problem, count(CATLASS.plan(each, tiling))
    closed = CATLASS.traffic(each, Tilings.of(tiling)).core
    for name in EXACT_COUNTS.split():
        assert getattr(closed, name) == getattr(walked.core, name), name
    rows, columns, panels = -(-p.m // tiling.l1M), -(-p.n // tiling.l1N), -(-p.k // tiling.l1K)
    assert (total.a_bytes, total.b_bytes) == (columns * p.m * p.k * p.dtype.bytes, rows * p.n * p.k * p.dtype.bytes)
    assert total.a_copies == total.b_copies == rows * columns * panels


def test_a_long_k_is_verified_in_parts_with_uneven_panels():
    each = catlass(1000, 70_001, 900)
    assert CATLASS.verify(each, tiled(each, "128x256x208x48")).scope == "parts"


@pytest.mark.parametrize(
    ("layout", "tile", "fields", "broken"),
    [
        ({}, "128x256x256x64", {}, ""),
        ({}, "128x128x512x48", {}, ""),
        ({}, "128x128x528x64", {}, "CT-L1"),
        ({"bias": True}, "128x128x512x64", {}, "CT-L1"),
        ({}, "64x64x64x128", {}, "CT-K"),
        ({}, "256x128x256x80", {}, "CT-L0A"),
        ({}, "128x256x256x80", {}, "CT-L0B"),
        ({}, "144x256x256x64", {}, "CT-L0C"),
        ({"dtype": "int8"}, "48x256x256x64", {}, "CT-ALIGN"),
        ({"dtype": "fp32"}, "24x128x128x32", {}, "CT-16"),
        ({}, "128x256x256x0", {}, "CT-16"),
        ({"bias": True}, "64x272x256x32", {}, "CT-BIAS"),
        ({}, "128x256x256x64", {"swizzleOffset": 0}, "CT-SWZ"),
        ({}, "128x256x256x64", {"swizzleDirection": 2}, "CT-SWZ"),
        ({}, "128x256x256x64", {"preload": 0, "shuffleK": 1}, "CT-PAIR"),
        ({"bias": True}, "128x256x256x64", {"preload": 1}, "CT-PAIR"),
    ],
)
def test_each_rule_is_named_and_repaired(layout, tile, fields, broken):
    each = catlass(512, 512, 512, **layout)
    tiling = tiled(each, tile, **fields)
    assert errors(each, tiling) == broken.split()
    assert errors(each, CATLASS.nearest_legal(each, tiling)) == []


def test_cautions():
    long, short, flagged = (
        catlass(64, 65536, 256),
        catlass(64, 65535, 256),
        catlass(64, 64, 64, dtype="int8", unit_flag=True),
    )
    assert cautions(long, tiled(long, preload=0)) == ["CT-PITCH"]
    assert cautions(long, tiled(long, preload=1)) == cautions(short, tiled(short, preload=0)) == []
    assert CATLASS.shortlist(long, load_space("quick")).tilings.preload.all()
    assert cautions(flagged, CATLASS.default(flagged)) == ["CT-I8"]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"c_format": "nz"}, "CT-C"),
        ({"dtype": "int8", "out_dtype": "fp16"}, "CT-TYPE"),
        ({"out_dtype": "int8"}, "CT-TYPE"),
        ({"split_k": True}, "SplitkMatmul"),
        ({"k_stagger": True}, "shuffleK"),
        ({"no_tails": True}, "--no-tails"),
    ],
)
def test_what_it_cannot_do_is_refused(given, words):
    with pytest.raises(InputError, match=words):
        CATLASS.check_job(catlass(64, 64, 64, **given))


@pytest.mark.parametrize(
    ("sizes", "layout", "padded"),
    [
        ((100, 256, 512), {}, ""),
        ((100, 128, 512), {}, "A"),
        ((100, 128, 512), {"dtype": "fp32"}, ""),
        ((100, 256, 300), {"trans_a": True}, "AB"),
        ((100, 256, 300), {"trans_b": True}, ""),
        ((100, 65536, 300), {"b_format": "nz"}, "A"),
    ],
)
def test_only_preload_pads_and_as_example_06_does(sizes, layout, padded):
    each = catlass(*sizes, **layout)
    for preload, expected in ((1, padded), (0, "")):
        tiling = tiled(each, "64x64x64x32", preload=preload)
        read = CATLASS.plan(each, tiling).problem
        assert "A" * (read.a != each.problem.a) + "B" * (read.b != each.problem.b) == expected
        assert (CATLASS.predict(each, tiling, False).pipes_us["vector"] > 0) == bool(expected)


def test_under_preload_one_multiply_to_a_panel_overlaps_nothing():
    each = catlass(4096, 4096, 4096, l2="warm")
    t = Tilings.of(*(tiled(each, f"128x128x{depth}x128", preload=on) for on in (0, 1) for depth in (128, 256, 384)))
    shares = [CATLASS.setup(each, t[rows]).ping_pong.tolist() for rows in CATLASS.families(t)]
    assert shares == [[1, 1, 1], [0, 1, 1 - 10 / 32]]


def test_the_baseline_is_the_examples_tiling():
    def values(*sizes, **layout):
        return list(CATLASS.baseline(catlass(*sizes, **layout)).values())

    assert values(512, 64, 256) == [128, 256, 256, 64, 3, 0, 1, 1]
    assert values(256, 64, 256, trans_a=True, trans_b=True) == [256, 128, 256, 64, 3, 1, 1, 1]
    assert values(256, 64, 256, bias=True, dtype="fp32") == [128, 256, 128, 32, 3, 1, 0, 0]
    assert values(256, 64, 256, dtype="int8") == [128, 256, 512, 128, 3, 1, 1, 1]


@pytest.mark.parametrize("pins", [{"l0K": 512}, {"l1K": 48}, {"l1M": 1024}, {"shuffleK": 1}, {"swizzleOffset": 99}])
def test_a_search_keeps_a_pin(pins):
    t = CATLASS.shortlist(catlass(300, 100, 700), load_space("quick", pins)).tilings
    assert all((t.columns[field] == value).all() for field, value in pins.items())


def test_no_search_advises_a_rewrite_in_it():
    assert CATLASS not in advised_kernels() and kernel_named("matmulv3") in advised_kernels()


def test_every_tile_of_the_dynamic_matmul_is_legal(data):
    with (data / "catlass_dynamic_default.csv").open() as file:
        tiles = {(int(row["m"]), int(row["n"]), int(row["k1"])) for row in csv.DictReader(file)}
    each = catlass(512, 512, 512)
    assert len(tiles) > 20
    assert [
        (m, n, k) for m, n, k in tiles if errors(each, CATLASS.complete(each, {"l1M": m, "l1N": n, "l1K": k}))
    ] == []
