"""The measured runs that the shipped model is fitted to, and how well each one's tiling is known."""

from typing import NamedTuple

import numpy as np
from evidence import problem_of, records, samples

from autotune.core.chip import load_chip
from autotune.core.options import Options
from autotune.core.rates import PRIORS, Rates
from autotune.core.tiling import Tiling
from autotune.kernels.cube.fields import CUBE_FIELDS
from autotune.kernels.job import checked_job
from autotune.kernels.matmulv3 import modes
from autotune.kernels.spaces import load_space
from autotune.search.accuracy import Sample
from autotune.search.calibration import Evidence

START = Rates(*(prior.start for prior in PRIORS.values()))
TABLES = "measured.csv", "measured_more.csv", "measured_small.csv"

# What is known of a row's tiling: all; that it is the default; some fields; nothing; or that it is not what we model.
GIVEN, DEFAULT, PARTLY, UNKNOWN, OTHER = "given", "default", "partly", "unknown", "other"
TRUST = {GIVEN: 1, DEFAULT: 1, PARTLY: 0.4, UNKNOWN: 0.15, OTHER: 0}
# A large grid must not rule the fit, nor a sweep with vector work in its times. The Matmul API has few large runs.
SOURCE_TRUST = {"aiconfigurator-npu": 0.6, "ako-leaky": 0.3, "devkit-hiperf": 3}
# MatMulV2 took 1.1 times as long as MatMulV3 on the shapes where both were profiled; these rows may have run either.
VENDOR_OVER_STAND_IN = 1.08
GRID_FLOOR_US = 20  # below it, the gaps between the grid's kernels are much of its times
BEFORE_THE_CORES_US = 1  # what a task's time has over the slowest core's
GUIDE_GROUPS = "guide-mdl", "guide-static", "guide-preload", "guide-k-stagger", "guide-nd2nz", "guide-cube-only"
UNMODELLED_OPTIONS = "doMTE2Preload", "converted beforehand"
L0_ELEMENTS = 16384  # of fp16, in half of L0A or L0B


class Row(NamedTuple):
    sample: Sample
    known: str
    table: str = ""


def _best_by_the_formulas(job, pins=()):
    """Stands in for a tiling that nobody recorded."""
    listed = job.kernel.shortlist(job, load_space("default", dict(pins)).with_one_pass()).tilings
    return listed.row(job.kernel.estimate_us(job, listed).argmin())


def _is_the_default(sample):
    return sample.tiling == sample.job.kernel.default(sample.job)


def _had_another_prepass(sample):
    """The default's own fields, injected through a bank, get a pre-pass that the default is spared."""
    if sample.source != "bank-inject" or not _is_the_default(sample):
        return False
    return modes.converted(sample.job) != modes.converted(sample.job.kernel.as_run(sample.job, sample.tiling))


def _tilings_and_defaults():
    rows = [
        Row(each, OTHER if _had_another_prepass(each) else GIVEN, name) for name in TABLES for each in samples(name)
    ]
    timed = {(each.job.problem, each.source) for each, known, _ in rows if known == GIVEN and _is_the_default(each)}
    for sample, *_ in list(rows):
        job, key = sample.job, (sample.job.problem, sample.source)
        if sample.default_us > 0 and key not in timed and isinstance(default := job.kernel.baseline(job), Tiling):
            timed.add(key)
            # That source ran CANN 8.1, which has no kernel for the newer modes.
            is_newer = default.tilingEnable in (modes.N_OUTERMOST, modes.OWN_COPIES)
            known = OTHER if is_newer and sample.source == "bank-inject" else DEFAULT
            rows.append(Row(sample._replace(tiling=default, time_us=sample.default_us), known))
    return rows


def _vendor_row(problem, chip, l2, record, source, ran_matmulv3=False):
    """MatMulV2's tiling is unknown, so MatMulV3's default or else the best tiling stands in for it."""
    job = checked_job(problem, load_chip(chip), "matmulv3", l2)
    has_default = isinstance(default := job.kernel.baseline(job), Tiling)
    if has_default and ran_matmulv3:
        return Row(Sample(job, default, float(record["time_us"]), source=source), DEFAULT)
    stand_in = default if has_default else _best_by_the_formulas(job)
    return Row(Sample(job, stand_in, float(record["time_us"]) / VENDOR_OVER_STAND_IN, source=source), UNKNOWN)


def _vendor_latencies(reacted):
    """`reacted` are the problems that a bank showed to run MatMulV3; their defaults are among the other rows."""
    for record in records("vendor_latency_models.csv"):
        if record["dtype"] != "int8":
            problem = problem_of({**record, "trans_b": record["trans_b"] or "1"})  # as a Linear layer's weight is
            problem = problem.changed(a_format=record["a_format"] or "nd", b_format=record["b_format"])
            l2, is_v3 = "warm" if record["context"] == "loop" else "cold", record["op"] == "MatMulV3"
            yield _vendor_row(problem, record["chip"], l2, record, "models" if is_v3 else "models-v2", is_v3)
    for record in records("vendor_latency_grid.csv"):
        if record["dtype"] == "bf16" and record["l2"] and float(record["time_us"]) > GRID_FLOOR_US:
            yield _vendor_row(problem_of(record), "910b2", record["l2"], record, record["source"])
    for record in records("vendor_latency.csv"):
        # Many of the fp32 times are below the cube's peak for fp32, so MatMulV2 ran them in HF32.
        if record["dtype"] != "fp32" and problem_of(record) not in reacted:
            yield _vendor_row(problem_of(record), record["chip"], record["l2"], record, f"{record['source']}-vendor")


def _api_sample(record):
    """A run of the Matmul API whose other fields GetTiling chose, or None for a run that the model does not cover."""
    group, notes = record["group"], record["notes"]
    fields = {field: int(record[field]) for field in CUBE_FIELDS if record[field]}
    options = Options(
        unit_flag="flag on" in notes or "unit flag and" in notes,
        k_stagger="staggered K on" in notes or "enableKdimReorderLoad" in notes,
        static_tiling="compile-time" in notes,
        mix="MIX mode" in notes or "leaky" in group,
    )
    is_guide = group in GUIDE_GROUPS and not any(option in notes for option in UNMODELLED_OPTIONS)
    if not (is_guide or group.startswith(("ako-dsa", "ako-lmhead", "ako-cube", "ako-leaky-iterateall"))):
        return None
    problem = problem_of({**record, "out_dtype": record["out_dtype"] or ("fp32" if is_guide else "fp16")})
    job = checked_job(problem, load_chip("910b1" if is_guide else "910b2c"), record["kernel"][4:], "cold", options)
    if group.startswith("ako-lmhead"):
        if fields.get("baseM", problem.m) < problem.m:
            return None  # GetTiling may then have split M
        tiling = _best_by_the_formulas(job, fields | {"usedCoreNum": job.cores, "singleCoreM": problem.m})
    elif group.startswith("ako-dsa"):
        tiling = _best_by_the_formulas(job, fields)
    elif "leaky" in group:
        base_k = min(problem.k, 2 ** int(np.log2(L0_ELEMENTS / max(fields["baseM"], fields["baseN"]))))
        blocks = problem.k // base_k
        depths = {"depthA1": blocks * min(fields["stepM"], 2), "depthB1": blocks * min(fields["stepN"], 3)}
        tiling = job.kernel.complete(job, fields | depths | {"usedCoreNum": 2, "baseK": base_k})
    else:
        tiling = job.kernel.complete(job, {"stepKa": 4, "stepKb": 4, **fields})
    time_us = float(record["time_us"]) + BEFORE_THE_CORES_US * (record["time_kind"] != "task")
    return Sample(job, tiling, time_us, source="-".join(group.split("-")[: 1 if is_guide else 2]))


def _partly_known():
    tables = "measured_other_kernels.csv", "measured_other_kernels_more.csv"
    found = [_api_sample(each) for table in tables for each in records(table) if each["kernel"].startswith("api")]
    plain = [each for each in found if each and each.source != "ako-leaky"]
    leaky = [each for each in found if each and each.source == "ako-leaky"]
    # The LeakyReLU takes the same time under every tiling, so only the differences are evidence.
    activation_us = np.median([each.time_us for each in leaky] - Evidence(leaky).formula_us(START))
    leaky = [each._replace(time_us=each.time_us - activation_us) for each in leaky]
    return [Row(each, PARTLY) for each in plain + leaky]


class FittedRows(Evidence):
    """CATLASS, int8 and 950 rows are left out, so that they can test the model."""

    def __init__(self):
        rows = _tilings_and_defaults()
        rows += [*_vendor_latencies({row.sample.job.problem for row in rows}), *_partly_known()]
        self.known, self.tables = np.array([row.known for row in rows]), np.array([row.table for row in rows])
        self.sources = np.array([row.sample.source for row in rows])
        self.is_exact = np.isin(self.known, (GIVEN, DEFAULT))
        trust = [TRUST[row.known] * SOURCE_TRUST.get(row.sample.source, 1) for row in rows]
        super().__init__([row.sample for row in rows], np.array(trust))
