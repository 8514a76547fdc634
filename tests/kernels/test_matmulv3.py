import numpy as np
import pytest
from support import job, random_legal, samples, tiling

from autotune.backend.count import count
from autotune.kernels.matmulv3.modes import converted
from autotune.kernels.matmulv3.order import plan


def dealt(rows, columns, fields):
    """For each block, `core/round`."""
    each = job(16 * rows, 64, 16 * columns, "matmulv3")
    calls, grid = plan(each, tiling(each, "16x16x64", fields)).calls, np.empty((rows, columns), object)
    grid[calls.m0 // 16, calls.n0 // 16] = [
        f"{core}/{round_}" for core, round_ in zip(calls.core, calls.round, strict=True)
    ]
    return [" ".join(row) for row in grid]


@pytest.mark.parametrize(
    ("order", "first_row", "last_row"),
    [
        (0, "0/0 2/2 3/1 0/4 4/0 1/3", "3/4 2/1 4/3 3/0 0/3 1/2"),
        (1, "0/0 0/1 0/2 0/3 0/4 1/0", "3/3 3/4 4/0 4/1 4/2 4/3"),
        (2, "0/0 0/4 1/3 2/2 3/1 4/0", "0/3 1/2 2/1 3/0 3/4 4/3"),
    ],
)
def test_block_orders(order, first_row, last_row):
    grid = dealt(4, 6, f"usedCoreNum=5,l2IterateOrder={order}")
    assert (grid[0], grid[-1]) == (first_row, last_row)


def test_l2_tiles_are_walked_in_a_snake_and_the_extra_block_rotates():
    each = job(64, 64, 64, "matmulv3")
    calls = plan(each, tiling(each, "16x16x64", "usedCoreNum=3,l2MTileCnt=2,l2NTileCnt=2")).calls
    first_core = np.column_stack([calls.m0, calls.n0])[calls.core == 0] // 16
    assert first_core.tolist() == [[0, 0], [1, 0], [0, 3], [3, 3], [2, 0], [3, 0]]


@pytest.mark.parametrize("seed", range(40))
def test_calls_cover_the_problem_once(seed):
    each, chosen = random_legal(seed, "matmulv3", largest=200)
    p, calls = each.problem, plan(each, chosen).calls
    covered = np.zeros((p.m, p.n), int)
    for m0, m, n0, n, k in zip(calls.m0, calls.m, calls.n0, calls.n, calls.k, strict=True):
        covered[m0 : m0 + m, n0 : n0 + n] += k
    assert (covered == p.k).all()
    assert len(set(zip(calls.core, calls.round, strict=True))) == len(calls.core)


@pytest.mark.parametrize(
    ("sizes", "fields", "expected"),
    [
        (
            (1000, 2000, 2048),
            "tilingEnable=2,singleCoreM=512,singleCoreN=1024,singleCoreK=512,stepM=2,stepKa=4,stepKb=4,depthA1=8,depthB1=8",
            (8_000_000, 32_768_000, 32_768_000, 2048),
        ),
        (
            (500, 4000, 256),
            "tilingEnable=3,singleCoreM=384,singleCoreN=256,singleCoreK=384,stepM=3,stepKa=3,stepKb=3,depthA1=9,depthB1=6",
            (4_000_000, 4_096_000, 5_632_000, 256),
        ),
    ],
)
def test_split_k_traffic(sizes, fields, expected):
    each = job(*sizes, "matmulv3")
    total = count(plan(each, tiling(each, "128x128x128", fields + ",usedCoreNum=4,iterateOrder=1"))).chip
    assert (total.a_bytes, total.b_bytes, total.c_bytes, total.multiplies) == expected


def test_prepass_is_the_vendors(data):
    table, rows = samples(data / "matmulv3_default.csv")
    # The heuristic may cancel the pre-pass in mode 3; a bank entry cannot.
    compared = [
        (converted(each.job), (row.get("nd2nzA", int) == 1, row.get("nd2nzB", int) == 1))
        for row, each in zip(table.rows, rows, strict=True)
        if each.tiling.tilingEnable != 3
    ]
    assert any(any(ours) for ours, _ in compared)
    assert all(ours == theirs for ours, theirs in compared)
