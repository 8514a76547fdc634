"""Sets autotune.matmul beside NumPy's BLAS, with the same threads and in turns, and prints Markdown tables.

    python benchmarks/host_speed.py

Run it on an idle machine. It exits with 1 if a target is missed on all threads.
"""

import ctypes
import os
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import geometric_mean
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from threadpoolctl import threadpool_info, threadpool_limits

import autotune
from autotune.backend.microkernel import FLOAT, I64, Emitter, Value
from autotune.backend.reference import reference
from autotune.host.candidates import candidates, shortlist
from autotune.host.clock import NUMPY, Workload, in_turns, sample_us
from autotune.host.cpu import this_cpu
from autotune.host.native import compiled_by_address
from autotune.problem import Problem
from autotune.search.host import SHORTLIST, run_trials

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


@compiled_by_address
def multiply_adds(emit: Emitter, variant: tuple[int], count: Value, memory: Value) -> None:
    """Nothing but multiply-adds on registers."""
    vector = ir.VectorType(FLOAT, variant[0])
    homes = [emit.offset(memory, index, 4 * vector.count) for index in range(PEAK_SUMS)]
    factor, sums = emit.load(memory, vector), [emit.variable(emit.load(home, vector)) for home in homes]
    with emit.loop(I64(0), count):
        for total in sums:
            emit.builder.store(emit.multiply_add(factor, factor, emit.builder.load(total)), total)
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


def measure(problem: Problem, kind: str, threads: int) -> Row:
    """Tunes, then times the winner afresh, so that its luck in the trials does not count."""
    with threadpool_limits(threads):
        work = Workload(problem)
        pool = shortlist(candidates(this_cpu()._replace(cores=threads), problem, {}), SHORTLIST)
        work.check(model := pool.row(0))
        trials_s = max(TRIALS_S, 2 * FEWEST_TRIALS * sample_us(work.runner(model)) / 1e6)
        tried_us = run_trials(work, pool, TRIALS, 0, time.perf_counter() + trials_s)
        tuned = min(tried_us, key=tried_us.__getitem__)
        runs: dict[Any, Any] = {tuned: work.runner(tuned), model: work.runner(model), NUMPY: work.run_numpy}
        start_s, others_s = time.perf_counter(), others_cpu_s()
        times = in_turns(runs, ROUNDS)
        is_disturbed = others_cpu_s() - others_s > BUSY_CORES * (time.perf_counter() - start_s)
    return Row(problem, kind, *times[tuned], times[model].us, times[NUMPY].us, is_disturbed)


def show(title: str, header: str, rows: Iterable[Iterable[object]]) -> None:
    print(f"\n### {title}\n\n| {header} |\n|{'---|' * (header.count('|') + 1)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def gflops(problem: Problem, time_us: float) -> float:
    return problem.flops / time_us / 1e3


def run_shapes(title: str, shapes: dict[tuple[int, int, int], str], threads: int, peak_gflops: float) -> list[Row]:
    rows = [
        measure(Problem.of(*shape, "fp32", trans_b=trans_b), kind, threads)
        for shape, kind in shapes.items()
        for trans_b in (False, True)
    ]

    def cells(row: Row) -> tuple[object, ...]:
        p, speed = row.problem, gflops(row.problem, row.tuned_us)
        times = (f"{row.tuned_us:,.0f}", f"{row.spread:.1%}", f"{speed:.0f}", f"{speed / threads / peak_gflops:.0%}")
        rivals = (f"{row.numpy_us:,.0f}", f"{row.speedup:.2f}", f"{row.model_us / row.tuned_us:.2f}")
        kind = row.kind + " (machine busy: left out)" * row.is_disturbed
        return (f"{p.m} x {p.k} x {p.n}", kind, "[N,K]" if p.trans_b else "[K,N]", *times, *rivals)

    header = "M x K x N | Kind | B | us | Spread | GFLOP/s | Of peak | NumPy us | Over NumPy | Over the model's choice"
    show(title, header, map(cells, rows))
    return [row for row in rows if not row.is_disturbed]


def summary(rows: list[Row]) -> dict[str, tuple[float | None, float]]:
    """Each figure's target, if it has one, and its value."""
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
        Problem.of(*shape, dtype, trans_b=True) for dtype in ("fp16", "bf16", "int8") for shape in (SQUARES[1], DECODE[2])
    ]
    rows = (measure(problem, "", threads) for problem in problems)
    cells = (
        (p.dtype, f"{p.m} x {p.k} x {p.n}", f"{us:,.0f}", f"{gflops(p, us):.0f}", f"{numpy_us / us:.2f}")
        for p, _, us, _, _, numpy_us, _ in rows
    )
    show("Other types, all threads, B stored [N,K]", "Type | M x K x N | us | GOP/s | Over NumPy's fp32", cells)


def show_small() -> None:
    def runs(size: int) -> dict[str, Any]:
        a, b = np.random.default_rng(0).random((2, size, size), np.float32)
        return {"ours": lambda: autotune.matmul(a, b), NUMPY: lambda: a @ b, "loops": lambda: reference(a, b)}

    cells = (
        (f"{size} cubed", *(f"{each.us:,.1f}" for each in in_turns(runs(size), ROUNDS).values()))
        for size in (16, 64, 512)
    )
    show("A whole call, untuned, in us", "Size | autotune.matmul | NumPy | Three loops", cells)


def main() -> int:
    start, cpu, peak_gflops = time.perf_counter(), this_cpu(), core_peak_gflops()
    blas = ", ".join(
        f"{each['internal_api']} {each['version']} ({each.get('architecture')})" for each in threadpool_info()
    )
    print(f"{cpu.summary}. One core's peak: {peak_gflops:.0f} GFLOP/s. NumPy {np.__version__} with {blas}.")
    columns = {
        "One thread": summary(run_shapes("fp32, one thread", KINDS, 1, peak_gflops)),
        "All threads": summary(run_shapes("fp32, all threads", KINDS, cpu.cores, peak_gflops)),
        "Unseen shapes": summary(run_shapes("fp32, all threads, unseen shapes", UNSEEN, cpu.cores, peak_gflops)),
    }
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
