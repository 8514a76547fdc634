"""Rows of --measurements join a user's table without disturbing it."""

import resource
from pathlib import Path

import pytest
from support import job, tiling

from autotune.card.table import Measurements
from autotune.core.errors import InputError
from autotune.core.objective import Run
from autotune.files.samples import read_samples
from autotune.request import ProblemOptions, TargetOptions

JOB = job(256, 1024, 512, l2="warm")
TILING = tiling(JOB, "128x128x64")
RUNS = [Run(tiling=TILING, time_us=time_us) for time_us in (50.5, 50.5, 60.25)]


def held(path):
    return [(each.job.l2, each.time_us) for each in read_samples(path, ProblemOptions(), TargetOptions())[1]]


@pytest.mark.parametrize("separator", ",;\t| ")
@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("gb18030", "\n")],
)
def test_a_users_table_keeps_its_form(tmp_path, separator, encoding, line_end):
    cells = {"Time_us": 70, "m": 256, "k": 1024, "n": 512, **TILING.fields(), "note": "第一次测量"}
    header, row = (separator.join(map(str, each)) for each in (cells, cells.values()))
    lines = ["矩阵乘法的测量结果", "", header, "# 驱动已经更新", row]
    path = tmp_path / "t.csv"
    path.write_bytes(line_end.join(lines).encode(encoding))
    Measurements(str(path), JOB).add("study", RUNS[:1])
    first = path.read_bytes()
    Measurements(str(path), JOB).add("study", RUNS)
    now = path.read_bytes().decode(encoding).split(line_end)
    assert path.read_bytes().startswith(first) and len(now) == len(lines) + 4
    assert now[:2] + now[3:5] == lines[:2] + lines[3:] and now[2].startswith(header + separator)
    assert held(path) == [("cold", 70), ("warm", 50.5), ("warm", 50.5), ("warm", 60.25)]


def test_workers_that_share_a_table_write_each_run_once(tmp_path):
    path = tmp_path / "t.csv"
    one, other = (Measurements(str(path), JOB) for _ in range(2))
    for table, runs in ((one, 1), (other, 2), (one, 2), (one, 3), (other, 3)):
        table.add("study", RUNS[:runs])
    assert [time_us for _, time_us in held(path)] == [50.5, 50.5, 60.25]


def test_a_full_disk_leaves_no_half_row(tmp_path):
    path = tmp_path / "t.csv"
    table = Measurements(str(path), JOB)
    table.add("study", RUNS[:1])
    before, limits = Path(path).read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(InputError, match="cannot write"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 10, limits[1]))
        try:
            table.add("study", RUNS)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert path.read_bytes() == before
