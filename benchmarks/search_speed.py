"""Measured speed beside version 0.1.0, which is taken from git, and beside a process that only imports the libraries.

`python benchmarks/search_speed.py [processes] [first] [library] [tables]` runs the named parts, or all.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from evidence import print_table
from problems import varied_problems
from processes import in_turns, run_once

RELEASE = "5fe4180"
CHECKOUT = Path(__file__).parents[1]
SEED = 2027
IMPORTS = [sys.executable, "-c", "import numpy, typer, rich, yaml, optuna"]
TILING = "baseM=128,baseN=128,baseK=64,stepKa=4,stepKb=4"
W8A8 = {"dtype": "int8", "out_dtype": "bf16", "scale": "token"}
NEW_KERNELS = {"catlass": {}, "quantmatmul": W8A8, "groupedmatmul": {"dtype": "bf16", "groups": 8}}
TIMED_CALLS = """
import json, sys, time
import autotune
function, seconds = getattr(autotune, sys.argv[1]), []
for sizes, options in json.loads(sys.argv[2]):
    start = time.perf_counter()
    result = function(*sizes, **options)
    if sys.argv[3] == "advice":
        result.advice
    seconds.append(time.perf_counter() - start)
print(json.dumps(seconds))
"""
WARM_UP_CALLS = 2


def python(tree, *words):
    return ["env", f"PYTHONPATH={tree}", sys.executable, *map(str, words)]


def command(tree, words):
    return python(tree, "-m", "autotune", *words.split())


def problems(count):
    return varied_problems(count, SEED, dtypes=("bf16", "fp32"))


def processes(before, folder):
    """Eight problems for each command: two each of decode, prefill, ragged and small."""
    rows = []
    for name, options in (
        ("search", ""),
        ("search", "--kernel matmulv3"),
        ("check", f"--tiling {TILING}"),
        ("search", "--kernel catlass"),
        ("search", "--kernel quantmatmul --dtype int8 --out-dtype bf16 --scale token"),
        ("search", "--groups 8"),
    ):
        trees = [CHECKOUT] if any(word in options for word in (*NEW_KERNELS, "groups")) else [CHECKOUT, before]
        commands = [command(tree, f"{name} {p.m} {p.k} {p.n} {options}") for p in problems(8) for tree in trees]
        imports, *costs = in_turns([IMPORTS, *commands], rounds=3, folder=folder)
        row = [f"`{name} {' '.join(options.split()[:2])}`".replace(f" --tiling {TILING}", "").replace(" `", "`")]
        for own in (costs[start :: len(trees)] for start in range(len(trees))):
            seconds = [cost.seconds for cost in own]
            over_imports = f"{statistics.median(seconds) / imports.seconds:.1f}, {max(seconds) / imports.seconds:.1f}"
            row += [f"{statistics.median(seconds):.2f}", over_imports, f"{max(cost.megabytes for cost in own):.0f}"]
        rows.append(row + [""] * (7 - len(row)))
    header = ["", "seconds", "over imports: median, most", "most MB", "0.1.0: seconds", "over imports", "most MB"]
    print_table(f"Whole processes; the imports take {imports.seconds:.2f} s", header, rows)


def first(before, folder):
    costs = {before: [], CHECKOUT: []}
    for turn in range(3):
        for number, (tree, own) in enumerate(costs.items()):
            empty_cache = {**os.environ, "NUMBA_CACHE_DIR": str(folder / f"cache{turn}{number}")}
            own.append(run_once(command(tree, "search 2048 4096 6144"), folder, empty_cache))
    then, now = (sorted(own)[1] for own in costs.values())
    print(f"\nThe first search, which compiles: {now.seconds:.1f} s and {now.megabytes:.0f} MB;", end=" ")
    print(f"0.1.0 takes {then.seconds:.1f} s and {then.megabytes:.0f} MB. Ratio {now.seconds / then.seconds:.2f}.")


def calls_ms(tree, folder, function, options, read=""):
    calls = [
        ((p.m, p.k, p.n), {"dtype": p.dtype, "trans_b": p.trans_b} | options) for p in problems(40 + WARM_UP_CALLS)
    ]
    printed = subprocess.check_output(python(tree, "-c", TIMED_CALLS, function, json.dumps(calls), read), cwd=folder)
    return [1000 * seconds for seconds in json.loads(printed)[WARM_UP_CALLS:]]


def library(before, folder):
    rows = []
    for kernel, own in {"mdl": {}, "matmulv3": {}, **NEW_KERNELS}.items():
        for label, function, effort in (
            ("tune", "tune", {}),
            ("tune(trials=0)", "tune", {"trials": 0}),
            ("shortlist", "shortlist", {}),
        ):
            options = {"kernel": kernel, **own, **effort}
            now_ms = statistics.median(calls_ms(CHECKOUT, folder, function, options))
            cells = [kernel, f"`{label}`", f"{now_ms:.0f}", "", "", ""]
            if function == "tune":
                cells[3] = f"{statistics.median(calls_ms(CHECKOUT, folder, function, options, 'advice')):.0f}"
            if kernel not in NEW_KERNELS:
                if function == "tune":  # 0.1.0 has no shortlist, so that stands beside its tune(trials=0)
                    then_ms = statistics.median(calls_ms(before, folder, function, options))
                cells[4:] = f"{then_ms:.0f}", f"{now_ms / then_ms:.2f}"
            rows.append(cells)
    header = ["kernel", "call", "median ms", "with its advice read", "0.1.0", "ratio"]
    print_table("In a running process, on 40 problems", header, rows)


def shape_list(path, count):
    sizes = dict.fromkeys((p.m, -(-p.k // 16) * 16, p.n) for p in problems(3 * count))
    path.write_text("M,K,N\n" + "".join(f"{m},{k},{n}\n" for m, k, n in list(sizes)[:count]))


def tables(before, folder):
    """Both versions read the same files, which 0.1.0 made."""
    shape_list(folder / "long.csv", 1000)
    shape_list(folder / "short.csv", 60)
    for kernel in ("mdl", "matmulv3"):
        light = "--trials 0 --space quick --jobs 2"
        run_once(command(before, f"batch long.csv -o {kernel}.yaml --kernel {kernel} {light}"), folder)
    run_once(command(before, "export mdl.yaml --format csv -o tilings.csv"), folder)
    header, *lines = (folder / "tilings.csv").read_text().splitlines()
    (folder / "sweeps.csv").write_text("\n".join([header, *_swept(header.split(","), lines)]) + "\n")
    work = {
        "`batch`, 60 shapes on one core": "batch short.csv -o {out}.yaml --jobs 1",
        "A bank of 1,000 results": "export matmulv3.yaml --format bank -o {out} {all}",
        "`score`, 1,000 problems": "score tilings.csv -o {out}.csv",
        "`score`, 50 tilings of each of 20 problems": "score sweeps.csv -o {out}.csv",
    }
    rows = []
    for number, (label, words) in enumerate(work.items()):
        seconds = {before: [], CHECKOUT: []}
        for turn in range(3):
            for tree, own in seconds.items():
                is_new = tree == CHECKOUT
                given = words.format(out=f"out{number}{turn}{is_new:d}", all="--all" * is_new)
                own.append(run_once(command(tree, given), folder).seconds)
        then_s, now_s = map(statistics.median, seconds.values())
        rows.append([label, f"{now_s:.2f}", f"{then_s:.2f}", f"{now_s / then_s:.2f}"])
    print_table("Tables, as whole processes", ["", "seconds", "0.1.0: seconds", "ratio"], rows)


def _swept(header, lines):
    """The first problems, each with streamed blocks of many sizes."""
    for line in lines[:20]:
        for index in range(50):
            block = {"baseM": 16 * (1 + index % 8), "baseN": 32 * (1 + index // 8), "baseK": 32, "dbL0C": 1}
            panels = {"stepM": 1, "stepN": 1, "stepKa": 4, "stepKb": 4, "depthA1": 8, "depthB1": 8}
            yield ",".join(map(str, (dict(zip(header, line.split(","), strict=True)) | block | panels).values()))


def main():
    parts = {part.__name__: part for part in (processes, first, library, tables)}
    with tempfile.TemporaryDirectory() as name:
        (before := Path(name, "before")).mkdir()
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=CHECKOUT)
        subprocess.run(["tar", "-x"], input=archive, cwd=before, check=True)
        for part in sys.argv[1:] or parts:
            parts[part](before, Path(name))


if __name__ == "__main__":
    main()
