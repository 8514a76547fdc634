"""Measured time and peak memory of every command and library call, on a small, a large and a ten times larger input."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from evidence import print_table
from problems import varied_problems
from processes import AUTOTUNE, in_turns

CONFIG = Path(__file__).parents[1] / "results/deepseek-v3/config.json"
SIZES = ("48 320 208", "3072 6400 9216", "30720 64000 92160")
ROWS = (8, 100, 1000)
HOST_SIZES = ("48 320 208", "12 2304 3328", "120 2304 3328")
TILING = "baseM=128,baseN=128,baseK=64,stepKa=4,stepKb=4"
LIGHT = "--trials 0 --space quick"


def library(code):
    return [sys.executable, "-c", f"import autotune, numpy as np; {code}"]


def commands(step):
    """By name, for the small (0), large (1) or ten times larger (2) input."""
    sizes, (m, k, n), tokens = SIZES[step], HOST_SIZES[step].split(), ",".join(map(str, range(1, ROWS[step] + 1)))
    words = {
        "--help": "--help",
        "chips": "chips",
        "search": f"search {sizes}",
        "search --kernel norm": f"search {sizes} --kernel norm",
        "check --tiling": f"check {sizes} --tiling {TILING}",
        "search --chip host --timeout 2": f"search {m} {k} {n} --chip host --dtype fp32 --timeout 2",
        "report of a search": f"report one{step}.yaml -o page.html",
        "access": f"access {' '.join(sizes.split()[:2])}",
        "shapes": f"shapes config.json --tokens {tokens}",
        "batch --check": f"batch list{step}.csv -o mdl{step}.yaml --check {LIGHT}",
        "report of a table": f"report mdl{step}.yaml -o page.html",
        "export cpp": f"export mdl{step}.yaml --format cpp -o tilings.h",
        "export bin": f"export mdl{step}.yaml --format bin --index 0 -o tiling.bin",
        "export bank": f"export matmulv3{step}.yaml --format bank --all -o bank{step}",
        "score": f"score timed{step}.csv -o scored.csv",
        "calibrate": f"calibrate timed{step}.csv -o chip.yaml",
    }
    calls = {
        "tune": f"autotune.tune({sizes.replace(' ', ', ')})",
        "matmul": f"autotune.matmul(np.ones(({m}, {k}), 'f4'), np.ones(({k}, {n}), 'f4'))",
    }
    return {name: [AUTOTUNE, *each.split()] for name, each in words.items()} | {
        name: library(code) for name, code in calls.items()
    }


def prepare(folder, step):
    def run(words):
        subprocess.run([AUTOTUNE, *words.split()], cwd=folder, check=True, capture_output=True)

    sizes = dict.fromkeys((p.m, -(-p.k // 16) * 16, p.n) for p in varied_problems(3 * ROWS[step], seed=314))
    (folder / f"list{step}.csv").write_text(
        "M,K,N\n" + "".join(f"{m},{k},{n}\n" for m, k, n in list(sizes)[: ROWS[step]])
    )
    run(f"search {SIZES[step]} -o one{step}.yaml")
    for kernel in ("mdl", "matmulv3"):
        run(f"batch list{step}.csv -o {kernel}{step}.yaml --kernel {kernel} --jobs 2 {LIGHT}")
    run(f"export mdl{step}.yaml --format csv -o timed{step}.csv")
    # Predictions stand in for measurements: only the time to fit them is of interest.
    table = folder / f"timed{step}.csv"
    table.write_text(table.read_text().replace("time_us", "unused").replace("predicted_us", "time_us"))


def main():
    with tempfile.TemporaryDirectory() as name:
        shutil.copy(CONFIG, folder := Path(name))
        for step in range(3):
            prepare(folder, step)
        rows = []
        for label in commands(0):
            costs = in_turns([commands(step)[label] for step in range(3)], rounds=1, folder=folder)
            rows.append([f"`{label}`", *(f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB" for cost in costs)])
    print_table("Whole processes", ["", "small", "large", "ten times larger"], rows)


if __name__ == "__main__":
    main()
