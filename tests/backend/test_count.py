import msgspec
import numpy as np
import pytest
from support import CHIP, errors, job, random_legal, samples, tiling

from autotune.backend import count as counting
from autotune.backend import nest
from autotune.backend.reuse import Touches, reuses
from autotune.cost.memory import miss_chance

EXACT = (
    "multiplies",
    "padded_macs",
    "l0a_bytes",
    "l0b_bytes",
    "tiles",
    "c_bytes",
    "a_copies",
    "a_bytes",
    "b_copies",
    "b_bytes",
)


def count(each, chosen):
    return counting.count(each.kernel.plan(each, chosen))


def closed_form_total(each, chosen):
    return each.kernel.predict(each, chosen, exact=False).total_work()


def exact(work):
    return {name: int(getattr(work, name)) for name in EXACT}


@pytest.mark.parametrize("kernel", ["mdl", "norm", "matmulv3"])
@pytest.mark.parametrize("seed", range(60))
def test_closed_forms_equal_the_walk(kernel, seed):
    each, chosen = random_legal(seed, kernel, largest=(300, 3000)[seed % 2])
    assert exact(count(each, chosen).chip) == exact(closed_form_total(each, chosen))


@pytest.mark.parametrize("kernel", ["mdl", "norm"])
@pytest.mark.parametrize("seed", range(10))
def test_folding_loses_nothing(kernel, seed, monkeypatch):
    each, chosen = random_legal(seed, kernel, largest=1200)
    folded = count(each, chosen).chip
    monkeypatch.setattr(nest, "_fold", lambda length, *_: nest.Fold(length, 0, 0, 1, 0))
    whole = count(each, chosen).chip
    assert exact(folded) == exact(whole)
    assert np.allclose(folded, whole, rtol=0.25)  # lines and requests are sampled


@pytest.mark.parametrize(
    ("each", "fields", "expected"),
    [
        (
            job(500, 250, 700),
            "stepM=2,stepKa=4,depthA1=8,stepKb=2,iterateOrder=1",
            (250_000, 2, 1_400_000, 24, 786_432, 1_441_792),
        ),
        (job(500, 250, 700), "stepM=2,stepKa=4,depthA1=8,stepKb=2", (750_000, 6, 1_400_000, 24, 786_432, 1_441_792)),
        (job(300, 500, 600, "norm"), "stepN=2,depthA1=8,depthB1=12", (600_000, 48, 980_928, 36, 933_888, 1_867_776)),
        (
            job(2048, 8192, 1536, "norm"),
            "depthA1=16,depthB1=8",
            (201_326_592, 12_288, 384_958_464, 11_748, 201_326_592, 402_653_184),
        ),
    ],
)
def test_counts_that_the_vendors_scheduler_gave(each, fields, expected):
    total = count(each, tiling(each, "128x256x64", fields)).chip
    assert (total.a_bytes, total.a_copies, total.b_bytes, total.b_copies, total.l0a_bytes, total.l0b_bytes) == expected


def test_the_vendors_scheduler_row_by_row(data):
    table, rows = samples(data / "traffic.csv")
    assert len(rows) == 600
    for row, (each, chosen, *_) in zip(table.rows, rows, strict=True):
        assert (not errors(each, chosen)) == row.get("expect_legal", int), row.place
        if row.get("expect_legal", int):
            expected = [
                row.get(f"expect_{name}", int)
                for name in ("l1_bytes", "a_bytes", "b_bytes", "a_copies", "b_copies", "mmads")
            ]
            for total in (count(each, chosen).chip, closed_form_total(each, chosen)):
                counted = [total.a_bytes, total.b_bytes, total.a_copies, total.b_copies, total.multiplies]
                assert [each.kernel.buffers(each, chosen)["L1"].used_bytes, *counted] == expected, row.place


@pytest.mark.parametrize(("n", "piece"), [(1024, 512), (1024, 200), (1000, 304), (1023, 256)])
def test_lines_are_those_of_the_real_addresses(n, piece):
    each = job(16, 256, n)
    touched = 0
    for start in range(0, n, piece):
        for left in range(start, min(start + piece, n), 96):
            right = min(left + 96, start + piece, n)
            touched += sum(len({(row * n + column) * 2 // 512 for column in range(left, right)}) for row in range(256))
    assert count(each, tiling(each, "16x96x64", f"singleCoreN={piece},stepKb=4")).chip.b_lines == pytest.approx(touched)


def test_a_staggered_start_leaves_fewer_cores_on_a_line():
    plain = job(512, 4096, 1280)
    chosen = tiling(plain, "128x256x64", "singleCoreM=128,singleCoreN=256,stepKa=4,stepKb=4")
    traffic, staggered = count(plain, chosen).traffic, count(plain.with_options(k_stagger=True), chosen).traffic
    assert (traffic.a_sharers, traffic.b_sharers) == pytest.approx((5, 4))
    assert (staggered.a_sharers, staggered.b_sharers) == (pytest.approx(1.4), 1)  # cores 16 to 19 start as 0 to 3 do


@pytest.mark.parametrize(("l2_mib", "missed"), [(64, 0), (4, 0.75)])
def test_a_sweep_misses_only_when_it_exceeds_l2(l2_mib, missed):
    each = job(4096, 1024, 1024, chip=msgspec.structs.replace(CHIP, l2_bytes=l2_mib << 20))
    reuse = count(each, tiling(each, "128x256x64")).traffic.a_reuse  # all 8 MiB of A for each of four columns
    assert reuse.share[0] == 0.25
    assert (miss_chance(each.chip, reuse.distance_bytes) * reuse.share)[1:].sum() == pytest.approx(missed, abs=0.01)


def test_a_huge_problem_is_counted_exactly_from_a_bounded_walk(monkeypatch):
    each, tiles = job(400_000, 100_000, 300_000), []
    tally = counting.tally.tally
    monkeypatch.setattr(
        counting.tally,
        "tally",
        lambda *given, **more: (tiles.append(len((found := tally(*given, **more))[0])), found)[1],
    )
    total = count(each, tiling(each, "128x256x64", "singleCoreM=100000,singleCoreN=60000,stepKa=4,stepKb=4")).chip
    assert total.multiplies == 20 * 782 * 235 * 1563
    assert sum(tiles) < 1000


def test_the_busiest_core_is_the_one_with_a_full_piece():
    each = job(384, 64, 256)
    counted = count(each, tiling(each, "128x256x64", "singleCoreM=256"))
    assert (counted.traffic.core.tiles, counted.chip.tiles) == (2, 3)


def test_written_lines_depend_on_where_each_piece_starts():
    each = job(16, 64, 512)  # a row of C is two lines, and the middle one of three pieces lies on both
    assert count(each, tiling(each, "16x192x64", "singleCoreN=192")).chip.c_lines == 16 * (1 + 2 + 1)


def test_reuse_distance_is_what_was_touched_in_between():
    """Strip 0 is read in round 0, and by two cores in round 3; strip 1 is read twice in between."""
    touches = Touches(
        round=np.array([0, 0, 1, 2, 3, 3, 3]),
        strip=np.array([0, 2, 1, 1, 0, 0, 3]),
        size_bytes=np.array([100, 40, 1000, 1000, 100, 100, 60]),
    )
    (reuse,) = reuses([touches], [2400], first_round=0, footprint_bytes=5000, l2_bytes=800)
    used = reuse.share[:, 0] > 0
    # Strips stream side by side, so half of the earlier round and half of the later one lie between two uses.
    assert reuse.distance_bytes[used, 0].tolist() == [5000, 1000 / 2 + 1000 / 2, 140 / 2 + 1000 + 160 / 2]
    assert (2400 * reuse.share[used, 0]).tolist() == pytest.approx([1200, 1000, 200])
    assert reuse.chip_bytes[used, 0].tolist() == [1200, 1000, 100]


def test_a_staged_operand_never_comes_from_hbm():
    each = job(64, 256, 512, mix=True, a_position="vecout")
    traffic = count(each, tiling(each, "64x128x64")).traffic
    assert traffic.b_reuse.distance_bytes.any() and not traffic.a_reuse.distance_bytes.any()
