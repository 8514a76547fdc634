"""The speed and safety of `autotune batch`, by whole processes: python benchmarks/batch_speed.py [--scale 0.05]"""

import argparse
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

from evidence import print_table
from problems import varied_problems
from processes import AUTOTUNE, run_once

from autotune.files.documents import read_results
from autotune.files.tables import csv_text

KILLS = 20


def command(folder, shapes, table, *options):
    """Tunes the first `shapes` distinct problems of a seeded list."""
    problems = list(dict.fromkeys(varied_problems(2 * shapes, seed=0)))[:shapes]
    rows = [(p.m, p.k, p.n, p.dtype, int(p.trans_a), int(p.trans_b), int(p.bias)) for p in problems]
    listed = folder / f"{shapes}.csv"
    listed.write_text(csv_text([("M", "K", "N", "dtype", "trans_a", "trans_b", "bias"), *rows]))
    return [AUTOTUNE, "batch", str(listed), "-o", str(folder / table), "--chip", "ascend910b3", *options]


def speed_rows(folder, shapes):
    run_once(command(folder, 8, "warm.yaml"))  # compiles the backend
    one, two = (run_once(command(folder, shapes, f"jobs{jobs}.yaml", "--jobs", jobs)).seconds for jobs in "12")
    same = (folder / "jobs1.yaml").read_bytes() == (folder / "jobs2.yaml").read_bytes()
    rerun = sorted(run_once(command(folder, shapes, "jobs1.yaml")).seconds for _ in range(3))[1]
    yield "Default search, per shape and core", f"{one / shapes:.2f} s"
    yield (
        f"Two jobs against one, {shapes} shapes",
        f"{one / two:.2f} times as fast ({two:.0f} s, {one:.0f} s); {'the same' if same else 'OTHER'} bytes",
    )
    yield f"An unchanged rerun of {shapes} shapes", f"{rerun:.2f} s"


def growth_rows(folder, shapes):
    options = ("--trials", "0", "--space", "quick", "--jobs", "2")
    small, large = (run_once(command(folder, size, f"{size}.yaml", *options)) for size in (shapes, 10 * shapes))
    what = f"{10 * shapes:,} shapes against {shapes}, `{' '.join(options)}`"
    yield f"{what}: time", f"{large.seconds / small.seconds:.1f} times ({large.seconds:.0f} s, {small.seconds:.0f} s)"
    yield (
        f"{what}: largest process",
        f"{large.megabytes / small.megabytes:.1f} times ({large.megabytes:.0f} MB, {small.megabytes:.0f} MB)",
    )


def kill_rows(folder, shapes=12):
    """Each run is killed at a random moment of its life, with one job or two, and then resumed."""
    chance, table = random.Random(0), folder / "killed.yaml"
    words = command(folder, shapes, table.name, "--trials", "0")
    life_s, whole = run_once(words).seconds, table.read_bytes()
    kills = midway = same = 0
    while kills < KILLS:
        table.unlink()
        jobs = ["--jobs", chance.choice("12")]
        process = subprocess.Popen(words + jobs, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        time.sleep(chance.uniform(0.3, 1) * life_s)  # before that, it is still starting
        process.kill()
        if process.wait() == 0:
            continue
        kills += 1
        midway += table.exists() and len(read_results(table)) < shapes  # raises if the file does not open
        run_once(words)
        same += table.read_bytes() == whole
    yield (
        f"Killed at random moments, {kills} times",
        f"{midway} left part of a table; every file opened; {same} resumed to the same bytes",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="shrinks the lists, for a try")
    scale = parser.parse_args().scale
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        rows = (*speed_rows(folder, round(200 * scale)), *growth_rows(folder, round(500 * scale)), *kill_rows(folder))
    print_table(f"`autotune batch` on {len(os.sched_getaffinity(0))} cores", ("What", "Measured"), rows)
