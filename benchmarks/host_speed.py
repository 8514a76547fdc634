"""Sets autotune.matmul beside NumPy's BLAS, with the same threads and in turns, and prints a Markdown table.

    python benchmarks/host_speed.py [--shapes]

Run it on an idle machine. It exits with 1 if a target is missed on all threads.
"""

import argparse
import ctypes
import math
import os
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import geometric_mean, median
from typing import NamedTuple

import msgspec
import numpy as np
from llvmlite import ir
from threadpoolctl import threadpool_info, threadpool_limits

import autotune
from autotune.backend.emitter import FLOAT, I64, Emitter, Generated, Value
from autotune.backend.products import Product
from autotune.backend.reference import reference
from autotune.backend.words import multiply_add
from autotune.core.objective import Finalist
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.host.cpu import this_cpu
from autotune.kernels.host.kernel import HOST
from autotune.kernels.host.stopwatch import Run, sample_us, trial_us, turn_us, wait_until_idle
from autotune.kernels.host.workload import Workload
from autotune.kernels.job import Job
from autotune.kernels.spaces import load_space

DECODE = [(2, 4096, 4096), (4, 4096, 11008), (8, 4096, 4096), (16, 4096, 4096)]
SQUARES = [(512, 512, 512), (1024, 1024, 1024), (2048, 2048, 2048)]
OTHERS = {
    (1, 4096, 4096): "M = 1",
    (8192, 512, 32): "tall",
    (48, 512, 8192): "flat",
    (2048, 32, 2048): "short K",
    (333, 777, 555): "odd",
}
KINDS = {**dict.fromkeys(DECODE, "decode"), **dict.fromkeys(SQUARES, "square"), **OTHERS}
# Neither the kernels nor the model were tuned on these.
UNSEEN = {
    (3, 3584, 3584): "decode",
    (10, 3072, 5632): "decode",
    (768, 768, 768): "square",
    (1, 3072, 8192): "M = 1",
    (5000, 300, 20): "tall",
    (1500, 24, 3000): "short K",
    (211, 1013, 467): "odd",
}
TRIALS, TRIALS_S, ROUNDS = 30, 0.7, 5  # a short search, to keep the whole run to a few minutes
FEWEST_TRIALS = 10
BUSY_CORES = 0.15  # with other programs above this, NumPy's threads stall and we would look far too good
PEAK_SUMS = 12  # enough independent sums to hide the latency of a multiply-add


class Row(NamedTuple):
    problem: Problem
    kind: str
    tuned_us: float
    spread: float
    model_us: float
    numpy_us: float
    is_disturbed: bool

    @property
    def speedup(self) -> float:
        return self.numpy_us / self.tuned_us


@Generated
def multiply_adds(emit: Emitter, variant: tuple[int], count: Value, memory: Value) -> None:
    """Nothing but multiply-adds on registers."""
    vector = ir.VectorType(FLOAT, variant[0])
    homes = [emit.offset(memory, index, 4 * vector.count) for index in range(PEAK_SUMS)]
    factor, sums = emit.load(memory, vector), [emit.variable(emit.load(home, vector)) for home in homes]
    with emit.loop(I64(0), count):
        for total in sums:
            emit.builder.store(multiply_add(emit, Product.FMA, factor, factor, emit.builder.load(total)), total)
    for total, home in zip(sums, homes, strict=True):
        emit.store(emit.builder.load(total), home)


def core_peak_gflops() -> float:
    lanes, count = this_cpu().lanes, 10**6
    function = ctypes.CFUNCTYPE(None, ctypes.c_int64, ctypes.c_void_p)(multiply_adds((lanes,)))
    memory = np.zeros(PEAK_SUMS * lanes, np.float32)
    best_us = min(sample_us(lambda: function(count, memory.ctypes.data)) for _ in range(20))
    return 2 * lanes * PEAK_SUMS * count / best_us / 1e3


def others_cpu_s() -> float:
    """CPU time that every other process has used since the machine started."""
    user, nice, system = map(int, Path("/proc/stat").read_text().split()[1:4])
    return (user + nice + system) / os.sysconf("SC_CLK_TCK") - time.process_time()


def in_turns(*runs: Run) -> list[tuple[float, ...]]:
    """Each run's time in every round, in us. They take turns, so that a drift of the machine hits all alike."""
    rounds = [[turn_us(run) for run in runs] for _ in range(ROUNDS)]
    return list(zip(*rounds, strict=True))


def fastest(work: Workload, shortlist: Tilings) -> Tiling:
    """Tries the shortlist in order, as a search with a short timeout does."""
    work.check(shortlist.row(0))
    end = time.perf_counter() + max(TRIALS_S, 2 * FEWEST_TRIALS * sample_us(work.runner(shortlist.row(0))) / 1e6)
    wait_until_idle()
    times_us: dict[Tiling, float] = {}
    for row in range(min(TRIALS, len(shortlist))):
        work.check(tiling := shortlist.row(row))
        times_us[tiling] = trial_us(work.runner(tiling), best_us=min(times_us.values(), default=math.inf))
        if time.perf_counter() > end:
            break
    return min(times_us, key=times_us.__getitem__)


def measure(problem: Problem, kind: str, threads: int) -> Row:
    """Tunes, then times the winner afresh, so that its luck in the trials does not count."""
    job = Job(problem, msgspec.structs.replace(this_cpu(), cores=threads), HOST)
    with threadpool_limits(threads):
        work, shortlist = Workload(problem), HOST.shortlist(job, load_space()).tilings
        best, model_choice = fastest(work, shortlist), shortlist.row(0)
        start_s, others_s = time.perf_counter(), others_cpu_s()
        best_us, model_us, numpy_us = in_turns(work.runner(best), work.runner(model_choice), work.run_numpy)
        is_disturbed = others_cpu_s() - others_s > BUSY_CORES * (time.perf_counter() - start_s)
    tuned = Finalist(best, best_us)
    return Row(problem, kind, tuned.time_us, tuned.spread, median(model_us), median(numpy_us), is_disturbed)


def show(title: str, header: str, rows: Iterable[Iterable[object]]) -> None:
    print(f"\n### {title}\n\n| {header} |\n|{'---|' * (header.count('|') + 1)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def gflops(problem: Problem, time_us: float) -> float:
    return problem.flops / time_us / 1e3


def measure_shapes(shapes: dict[tuple[int, int, int], str], threads: int) -> list[Row]:
    return [
        measure(Problem.of(*shape, "fp32", trans_b=trans_b), kind, threads)
        for shape, kind in shapes.items()
        for trans_b in (False, True)
    ]


def show_shapes(title: str, rows: list[Row], peak_gflops: float) -> None:
    def cells(row: Row) -> tuple[object, ...]:
        p, speed = row.problem, gflops(row.problem, row.tuned_us)
        times = (f"{row.tuned_us:,.0f}", f"{row.spread:.1%}", f"{speed:.0f}", f"{speed / peak_gflops:.0%}")
        rivals = (f"{row.numpy_us:,.0f}", f"{row.speedup:.2f}", f"{row.model_us / row.tuned_us:.2f}")
        kind = f"{row.kind} (machine busy: left out)" if row.is_disturbed else row.kind
        return (f"{p.m} x {p.k} x {p.n}", kind, "[N,K]" if p.trans_b else "[K,N]", *times, *rivals)

    header = "M x K x N | Kind | B | us | Spread | GFLOP/s | Of peak | NumPy us | Over NumPy | Over the model's choice"
    show(title, header, map(cells, rows))


def summary(rows: list[Row]) -> dict[str, tuple[float | None, float]]:
    """Each figure's target, if it has one, and its value."""
    rows = [row for row in rows if not row.is_disturbed]
    if len({(row.kind, row.problem.trans_b) for row in rows if row.kind in ("decode", "square")}) < 4:
        sys.exit("Other programs were using the cores, so these figures mean nothing.")
    decode, squares = ([row for row in rows if row.kind == kind] for kind in ("decode", "square"))

    def mean(among: Iterable[Row]) -> float:
        return geometric_mean(row.speedup for row in among)

    return {
        "Decode, geometric mean": (2, mean(decode)),
        "Decode, B stored [K,N]": (None, mean(row for row in decode if not row.problem.trans_b)),
        "Decode, B stored [N,K]": (None, mean(row for row in decode if row.problem.trans_b)),
        "Squares, geometric mean": (1.05, mean(squares)),
        "Squares, lowest": (1.05, min(row.speedup for row in squares)),
        "All shapes, geometric mean": (1.3, mean(rows)),
        "All shapes, lowest": (0.9, min(row.speedup for row in rows)),
        "All but decode, geometric mean": (None, mean(row for row in rows if row.kind != "decode")),
        "Tuned over the model's choice": (None, geometric_mean(row.model_us / row.tuned_us for row in rows)),
    }


def show_types(threads: int) -> None:
    problems = [
        Problem.of(*shape, dtype, trans_b=True)
        for dtype in ("fp16", "bf16", "int8")
        for shape in (SQUARES[1], DECODE[2])
    ]
    rows = (measure(problem, "", threads) for problem in problems)
    cells = (
        (p.dtype, f"{p.m} x {p.k} x {p.n}", f"{us:,.0f}", f"{gflops(p, us):.0f}", f"{numpy_us / us:.2f}")
        for p, _, us, _, _, numpy_us, _ in rows
    )
    show("Other types, all threads, B stored [N,K]", "Type | M x K x N | us | GOP/s | Over NumPy's fp32", cells)


def show_small() -> None:
    def cells(size: int) -> list[str]:
        a, b = np.random.default_rng(0).random((2, size, size), np.float32)
        times_us = in_turns(lambda: autotune.matmul(a, b), lambda: a @ b, lambda: reference(a, b))
        return [f"{size} cubed", *(f"{median(each):,.1f}" for each in times_us)]

    show("A whole call, untuned, in us", "Size | autotune.matmul | NumPy | Three loops", map(cells, (16, 64, 512)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shapes", action="store_true", help="also print each shape, other types and small calls")
    shows_shapes = parser.parse_args().shapes
    start, cpu, peak_gflops = time.perf_counter(), this_cpu(), core_peak_gflops()
    blas = ", ".join(
        f"{each['internal_api']} {each['version']} ({each.get('architecture')})" for each in threadpool_info()
    )
    print(f"{cpu.summary}. One core's peak: {peak_gflops:.0f} GFLOP/s. NumPy {np.__version__} with {blas}.")
    columns = {}
    for title, shapes, threads in (
        ("One thread", KINDS, 1),
        ("All threads", KINDS, cpu.cores),
        ("Unseen shapes", UNSEEN, cpu.cores),
    ):
        rows = measure_shapes(shapes, threads)
        if shows_shapes:
            show_shapes(f"{title}, fp32", rows, threads * peak_gflops)
        columns[title] = summary(rows)
    if shows_shapes:
        show_types(cpu.cores)
        show_small()

    def cell(target: float | None, value: float) -> str:
        return f"{value:.2f}" + (" (missed)" if target and value < target else "")

    figures = columns["All threads"]
    cells = ((name, figures[name][0] or "", *(cell(*column[name]) for column in columns.values())) for name in figures)
    show("Speed over NumPy", f"Figure | Target | {' | '.join(columns)}", cells)
    print(f"\nThe run took {time.perf_counter() - start:.0f} s.")
    return any(target and value < target for target, value in figures.values())


if __name__ == "__main__":
    sys.exit(main())
