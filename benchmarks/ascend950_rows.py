"""The published runs on a 950, as the timing formula takes them. What a source leaves open is assumed here."""

from typing import NamedTuple

import msgspec
import numpy as np
from evidence import problem_of, records

from autotune.core.arrays import parts_of
from autotune.core.chip import load_chip
from autotune.core.options import Options
from autotune.core.problem import Problem
from autotune.core.rates import PRIORS, Rates
from autotune.cost.counts import Feed, Reuse, Setup, Traffic, VectorWork, Work, stack
from autotune.cost.lines import LINE_BYTES, cost_per_row
from autotune.cost.timing import timing
from autotune.kernels.cube.fields import CUBE_FIELDS
from autotune.kernels.job import checked_job
from autotune.kernels.spaces import load_space

START = Rates(*(prior.start for prior in PRIORS.values()))
API, COPIES, CATLASS, QUANTISED = "Matmul API", "copies", "CATLASS", "QuantMatmul"
HAND_WRITTEN = Options(unit_flag=True, static_tiling=True)  # what stands in for a kernel that is not the API's
SAMPLE_STEP = 4  # along K, where the sample's source does not give it; its last cases have 4
# Not the cube's busy time: it holds 92 cycles to start a multiply that follows a wait, and 2 for one that does not.
PIPE_COLUMNS = {"l1_to_l0_us": "mte1_us", "gm_to_l1_us": "mte2_us"}
ELEMENT_BYTES, REPEATS = 2, 4  # of the copies


class Run(NamedTuple):
    """One measured task. Its time is that of its passes, with one launch."""

    group: str
    name: str
    passes: list  # of (Setup, Traffic)
    time_us: float
    pipes_us: dict = {}  # busy times, by the formula's terms


class Timer:
    """The formula's times of many runs on the 950PR, under any rates."""

    def __init__(self, runs):
        self._chip = load_chip("ascend950pr")
        self._run = np.repeat(np.arange(len(runs)), [len(run.passes) for run in runs])
        self._stacks = []  # closed forms and walks have different numbers of classes of reuse
        passes = [each for run in runs for each in run.passes]
        classes = np.array([len(traffic.a_reuse.share) for _, traffic in passes])
        for count in np.unique(classes):
            rows = np.flatnonzero(classes == count)
            self._stacks.append((rows, *map(stack, zip(*(passes[row] for row in rows), strict=True))))

    def __call__(self, rates, *pipes):
        """Task times, and then the busy times of `pipes`."""
        chip = msgspec.structs.replace(self._chip, rates=rates)
        times_us = np.empty((2 + len(pipes), len(self._run)))
        for rows, setup, traffic in self._stacks:
            terms = timing(chip, setup, traffic)
            times_us[:, rows] = [getattr(terms, name) for name in ("total_us", "launch_us", *pipes)]
        total_us, launch_us, *busy_us = (np.bincount(self._run, each) for each in times_us)
        return total_us - launch_us * (1 - 1 / np.bincount(self._run)), *busy_us


def _job(problem, kernel="mdl", options=HAND_WRITTEN, chip="ascend950pr"):
    return checked_job(problem, load_chip(chip), kernel, "cold", options)


def _counted(job, tiling):
    predicted = job.kernel.predict(job, tiling)
    return predicted.setup, predicted.counts


def _sizes(p):
    return f"{p.m} x {p.k} x {p.n}"


def api_runs():
    """The vendor's sample, 8192 cubed. Its last cases take M in two halves."""
    for case, record in enumerate(each for each in records("measured_950.csv") if each["source"] == "devkit-hiperf"):
        notes, problem = record["notes"], problem_of(record)
        options = Options(unit_flag="unit flag" in notes, static_tiling="compile-time" in notes)
        halves = 2 if "two passes" in notes else 1
        job = _job(problem.changed(m=problem.m // halves), record["kernel"].removeprefix("api-"), options)
        fields = {field: int(record[field]) for field in CUBE_FIELDS if record[field]}
        tiling = job.kernel.complete(job, {"stepKa": SAMPLE_STEP, "stepKb": SAMPLE_STEP} | fields)
        pipes_us = {term: float(record[column]) for term, column in PIPE_COLUMNS.items() if record["stepKa"]}
        yield Run(API, f"case {case}", [_counted(job, tiling)] * halves, float(record["time_us"]), pipes_us)


def _copy_pass(record, size_bytes, distance_bytes):
    """A kernel that only reads `size_bytes`, last touched so long ago; None if they are not in L2."""
    cores, rows, columns = (int(record[name]) for name in ("cores", "copy_rows", "copy_cols"))
    row_bytes, pitch_bytes = columns * ELEMENT_BYTES, int(record["cols"]) * ELEMENT_BYTES
    core_bytes, to_ub = size_bytes / cores, record["path"] == "GM-UB"
    copies = core_bytes / (rows * row_bytes)
    starts, sector_bytes = np.arange(0, pitch_bytes, row_bytes), load_chip("ascend950pr").design.sector_bytes
    lines, requests = cost_per_row(starts, np.array(row_bytes), pitch_bytes, sector_bytes).mean(axis=1) * rows
    # The formula knows two operands, so each makes half of the copies. For a vector core's, they only load HBM.
    each = 1 if to_ub else copies / 2
    reads = {"copies": each, "bytes": each * rows * row_bytes, "lines": each * lines, "requests": each * requests}
    idle = dict.fromkeys(Work._fields, 0.0) | {"multiplies": 1, "tiles": 1}
    work = Work(**idle | {f"{operand}_{name}": count for operand in "ab" for name, count in reads.items()})
    feed = Feed(row_bytes, pitch_bytes, along_k=True, cold=distance_bytes is None)
    one = np.ones((1, 1))
    reuse, no_writes = (Reuse(one * (distance_bytes or 0), one, one * size) for size in (size_bytes / 2, 0))
    vector = VectorWork(overlapped_loads=copies * to_ub, overlapped_bytes=core_bytes * to_ub)
    flags = dict.fromkeys(("transposes_fp32", "unit_flag", "writes_c", "runtime_tiling"), False)
    cubes = cores // 2 if to_ub else cores
    setup = Setup(cubes, 1, feed, feed, ping_pong=True, accumulators=2, static_tiling=True, vector=vector, **flags)
    sharers = cores if "same order" in record["pattern"] else 1
    return setup, Traffic(work, reuse, reuse, no_writes, sharers, sharers)


def copy_runs():
    """Where every core reads one small matrix, the sample turns L2 off, so all of those reads miss."""
    for record in records("copies_950.csv"):
        size_bytes, pattern = int(record["bytes_read"]), record["pattern"]
        if "times" in pattern:
            parts = REPEATS if "quarter" in pattern else 1
            part_bytes = size_bytes / REPEATS / parts
            again = [_copy_pass(record, size_bytes / REPEATS, part_bytes)] * (REPEATS - 1)
            passes = [_copy_pass(record, size_bytes / REPEATS, None), *again]
        else:
            passes = [_copy_pass(record, size_bytes, None)]
        copy = f"{record['copy_rows']} x {int(record['copy_cols']) * ELEMENT_BYTES} B"
        is_ragged = int(record["cols"]) * ELEMENT_BYTES % LINE_BYTES
        name = f"to {record['path'][3:]}, {copy}, {'misaligned' if is_ragged else pattern}"
        yield Run(COPIES, name, passes, float(record["time_us"]))


def catlass_runs():
    """Its blocks are dealt to the cores in rounds, which a piece of as many blocks stands in for.

    Left out are the runs that write through the UB, and those whose scheduler subdivides a last round.
    """
    for record in records("measured_950.csv"):
        if record["source"] != "catlass-950":
            continue
        job = _job(problem_of(record))
        fields = {field: int(record[field]) for field in CUBE_FIELDS if record[field]}
        blocks = parts_of(job.problem.m, fields["baseM"]) * parts_of(job.problem.n, fields["baseN"])
        has_whole_rounds = blocks % job.cores == 0
        if record["notes"].startswith("plain") or (
            record["notes"].startswith("C written straight") and has_whole_rounds
        ):
            fields["singleCoreM"] *= parts_of(blocks, job.cores)
            counted = _counted(job, job.kernel.complete(job, fields))
            yield Run(CATLASS, _sizes(job.problem), [counted], float(record["time_us"]))


def best_tiling(job):
    return job.kernel.shortlist(job, load_space().with_one_pass()).tilings.row(0)


def _operator_records(op):
    table = records("vendor_latency_ops.csv")
    return [each for each in table if (each["chip"], each["op"]) == ("ascend950pr", op) and not each["batch"]]


def quantised_runs():
    """The operator's tiling is unknown. The best one under the starting rates stands in for it."""
    for record in _operator_records("quant_matmul"):
        job = _job(problem_of({**record, "out_dtype": "fp16"}).changed(scale="channel"))
        at_the_start = msgspec.structs.replace(job, processor=msgspec.structs.replace(job.chip, rates=START))
        name = f"{_sizes(job.problem)}, {record['out_dtype']}"
        yield Run(QUANTISED, name, [_counted(job, best_tiling(at_the_start))], float(record["time_us"]))


def fitted_runs():
    return [*api_runs(), *copy_runs(), *catlass_runs(), *quantised_runs()]


def other_kernels():
    """(source, the nearest job that we model, the time) of kernels that no fit sees, and whose tilings are unknown."""
    for record in records("measured_950.csv"):
        if record["source"] in ("deepgemm", "pto-isa") and record["dtype"] in ("bf16", "mxfp8"):
            dtype = record["dtype"].replace("mxfp8", "fp8_e4m3")  # the same rate and bytes, less the scales
            problem = Problem.of(*(int(record[size]) for size in "MKN"), dtype, "bf16", trans_b=True)
            chip = "ascend950dt" if "DT" in record["chip"] else "ascend950pr"
            yield f"{record['source']}, {chip}", _job(problem, chip=chip), float(record["time_us"])
    for record in _operator_records("weight_quant_batch_matmul"):  # its int8 weights set the time
        problem = problem_of({**record, "dtype": "int8", "out_dtype": "fp16"}).changed(scale="channel")
        yield "WeightQuantBatchMatmul, ascend950pr", _job(problem), float(record["time_us"])
