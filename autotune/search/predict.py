"""One tiling's counts and predicted time, and what that time is made of."""

from itertools import product
from typing import NamedTuple

import numpy as np

from autotune.cost import trust
from autotune.cost.counts import Setup, Traffic, Work, stack
from autotune.cost.lines import LINE_BYTES
from autotune.cost.timing import Terms, timing
from autotune.job import Job
from autotune.kernels import KERNELS, buffers, template
from autotune.kernels.api.mixed import ub_bytes
from autotune.problem import ACCUMULATOR_BYTES
from autotune.result import Fill, Prediction
from autotune.search.shortlist import rounded_us
from autotune.tiling import Tiling, Tilings

PIPES = ("cube", "l1_to_l0", "gm_to_l1", "write_out", "scalar", "hbm", "vector", "launch")


class Predicted(NamedTuple):
    job: Job
    tiling: Tiling
    setup: Setup
    traffic: Traffic
    terms: Terms
    counted: Work | None  # of all cores, where the backend walked them

    @property
    def time_us(self) -> float:
        return float(rounded_us(self.terms.total_us)[0])

    @property
    def pipes_us(self) -> dict[str, float]:
        return {pipe: round(float(np.max(getattr(self.terms, f"{pipe}_us"))), 2) for pipe in PIPES}

    @property
    def cores_on_a_line(self) -> dict[str, float]:
        sharers = {"A": self.traffic.a_sharers, "B": self.traffic.b_sharers}
        return {operand: round(float(np.max(count)), 1) for operand, count in sharers.items()}


def _walk(job: Job, tiling: Tiling) -> tuple[Traffic, Work] | None:
    from autotune.backend.count import WalkTooLong, count  # loads Numba

    try:
        return count(job, tiling)
    except WalkTooLong:
        return None


def predict(job: Job, tiling: Tiling, walked: bool = True) -> Predicted:
    """A legal tiling's time: on the backend's counts if `walked` and it can, else on closed forms."""
    kernel, t = KERNELS[job.kernel], Tilings.of(tiling)
    traffic, counted = (walked and _walk(job, tiling)) or (kernel.estimate(job, t), None)
    setup = kernel.setup(job, t)
    return Predicted(job, tiling, setup, traffic, timing(job.chip, setup, traffic), counted)


def closed_form_total(job: Job, tiling: Tiling) -> Work:
    """The work of all cores: each kind of call, times how many there are."""
    plan = KERNELS[job.kernel].plan(job, tiling)
    (m, m_count), (n, n_count), (k, k_count) = np.array(
        list(product(*(cut.items() for cut in plan.cuts))), float
    ).transpose(1, 2, 0)
    work = template.call_work(plan.job, Tilings.of(tiling), m, n, k, plan.c_pitch, plan.c_element_bytes)
    return Work(*(np.array(work) @ (m_count * n_count * k_count)))


def traffic_counts(predicted: Predicted) -> dict[str, int]:
    """GM to L1, and multiplies, over all cores."""
    total = predicted.counted or closed_form_total(predicted.job, predicted.tiling)
    names = ("a_bytes", "b_bytes", "a_copies", "b_copies")
    return {**{name: int(getattr(total, name)) for name in names}, "mmads": int(total.multiplies)}


def costs_us(predicted: Predicted) -> dict[str, float]:
    """What the time would lose without each effect, the others staying."""
    job, setup, traffic, work = predicted.job, predicted.setup, predicted.traffic, predicted.traffic.core
    whole_lines = {
        f"{matrix}_{count}": getattr(work, f"{matrix}_bytes") / LINE_BYTES
        for matrix, count in (*product("ab", ("lines", "requests")), ("c", "lines"))
    }
    no_misses = {
        name: (reuse := getattr(traffic, name))._replace(distance_bytes=0 * reuse.share)
        for name in ("a_reuse", "b_reuse", "c_reuse")
    }
    even_share = job.problem.flops / 2 / job.chip.cube_cores / work.padded_macs
    variants = {
        "alignment": (setup, traffic._replace(core=work._replace(**whole_lines))),
        "conflicts": (setup, traffic._replace(a_sharers=np.ones(1), b_sharers=np.ones(1))),
        "l2_misses": (
            setup._replace(a=setup.a._replace(cold=False), b=setup.b._replace(cold=False)),
            traffic._replace(**no_misses),
        ),
        "tails_and_idle_cores": (
            setup,
            traffic._replace(core=work._replace(padded_macs=work.padded_macs * even_share)),
        ),
    }
    times_us = timing(job.chip, *(stack(list(column)) for column in zip(*variants.values(), strict=True))).total_us
    saved_us = np.maximum(predicted.terms.total_us - times_us, 0)
    return {name: round(float(time_us), 2) for name, time_us in zip(variants, saved_us, strict=True)}


def explanation(predicted: Predicted) -> Prediction:
    job, pipes_us = predicted.job, predicted.pipes_us
    gaps = trust.outside_evidence(job, predicted.tiling, predicted.time_us)
    return Prediction(
        counts="backend" if predicted.counted else "closed form",
        expected_error=trust.expected_error(job, gaps),
        share_of_peak=round(job.problem.flops / job.chip.peak_flops_per_us(job.problem.dtype) / predicted.time_us, 3),
        limit=max(pipes_us, key=pipes_us.__getitem__),
        pipes_us=pipes_us,
        costs_us=costs_us(predicted),
        cores_on_a_line=predicted.cores_on_a_line,
        hbm_bytes=int(float(f"{np.max(predicted.terms.hbm_bytes):.3g}")),
        outside_evidence=gaps,
    )


def buffer_fills(job: Job, tiling: Tiling) -> dict[str, Fill]:
    p, chip, t = job.problem, job.chip, Tilings.of(tiling)
    accumulators = 1 if tiling.tilingEnable in (0, 1) else tiling.dbL0C
    fills = {
        "L1": (buffers.l1_bytes(p, t), chip.l1_bytes),
        "L0A": (buffers.a_block_bytes(p, t) * tiling.dbL0A, chip.l0a_bytes),
        "L0B": (buffers.b_block_bytes(p, t) * tiling.dbL0B, chip.l0b_bytes),
        "L0C": (buffers.accumulator_bytes(t) * accumulators, chip.l0c_bytes),
        **({"BT": (t.baseN * ACCUMULATOR_BYTES, chip.bias_table_bytes)} if p.bias else {}),
        **({"UB": (ub_bytes(job, t), chip.ub_bytes)} if job.options.mix else {}),
    }
    return {name: Fill(used_bytes=int(used[0]), capacity_bytes=capacity) for name, (used, capacity) in fills.items()}
