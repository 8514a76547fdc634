"""One tiling's counts and predicted time, what that time is made of, and what would shorten it."""

from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from autotune.core.arrays import (
    rounded_us,
)
from autotune.core.parts import Comparison, ConflictRemedy, Forecast, Prediction
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.counts import Traffic, Work
from autotune.cost.effects import costs_us
from autotune.cost.timing import PIPES, timing
from autotune.kernels.cube import evidence, template
from autotune.kernels.job import Job
from autotune.kernels.kernel import Predicted

if TYPE_CHECKING:
    from autotune.kernels.cube.kernel import CubeKernel

COSTLY_CONFLICTS = 0.01  # of the time
SLOWEST_REMEDY = 2  # times the winner's time
UNMEASURED_LOSS = 0.004  # of the time: a loss that the model's margin for unmeasured traits can explain
TELLING_GROWTH = 0.25  # of the loss: a pipe that grows by more is named as its cause
SERIAL_PIPES = ("launch", "vector")  # they add to the time, while the others overlap


def _walk(kernel: "CubeKernel", job: Job, tiling: Tiling) -> tuple[Traffic, Work] | None:
    from autotune.backend.count import WalkTooLong, count  # loads Numba, which takes 0.9 s

    try:
        return count(kernel.plan(job, tiling))
    except WalkTooLong:
        return None


class CubePredicted(Predicted):
    def __init__(self, kernel: "CubeKernel", job: Job, tiling: Tiling, exact: bool) -> None:
        """On the backend's counts if `exact` and it can walk the tiling; else on closed forms."""
        t = Tilings.of(tiling)
        walked = _walk(kernel, job, tiling) if exact else None
        self.kernel, self.setup = kernel, kernel.setup(job, t)
        self.counts = walked[0] if walked else kernel.traffic(job, t)
        self._walked_total = walked[1] if walked else None
        self.terms = timing(job.chip, self.setup, self.counts)
        super().__init__(job, tiling, float(rounded_us(np.asarray(self.terms.total_us))[0]), walked is not None)

    @property
    def pipes_us(self) -> dict[str, float]:
        return {pipe: round(float(np.max(getattr(self.terms, f"{pipe}_us"))), 2) for pipe in PIPES}

    @property
    def cores_on_a_line(self) -> dict[str, float]:
        sharers = {"A": self.counts.a_sharers, "B": self.counts.b_sharers}
        return {operand: round(float(np.max(count)), 1) for operand, count in sharers.items()}

    @cached_property
    def costs_us(self) -> dict[str, float]:
        return costs_us(self.job.chip, self.job.problem, self.setup, self.counts)

    def total_work(self) -> Work:
        """Of all cores. By closed forms it is each kind of call, times how many there are."""
        if self._walked_total:
            return self._walked_total
        plan = self.kernel.plan(self.job, self.tiling)
        kinds = np.array(list(product(*(cut.items() for cut in plan.cuts))), float)
        (m, m_count), (n, n_count), (k, k_count) = kinds.transpose(1, 2, 0)
        job, t = self.job.with_problem(plan.problem), Tilings.of(self.tiling)
        work = template.call_work(self.kernel.template, job, t, m, n, k, plan.c_pitch, plan.c_element_bytes)
        return Work(*(np.array(work) @ (m_count * n_count * k_count)))

    def traffic(self) -> dict[str, int]:
        """GM to L1, and multiplies, over all cores."""
        total = self.total_work()
        copied = {name: int(getattr(total, name)) for name in ("a_bytes", "b_bytes", "a_copies", "b_copies")}
        return {**copied, "mmads": int(total.multiplies)}

    def forecast(self) -> Forecast:
        job, pipes_us = self.job, self.pipes_us
        gaps = evidence.outside_evidence(job, self.tiling, self.time_us, self.kernel.evidence_gaps(job, self.tiling))
        peak_us = job.problem.flops / job.chip.peak_flops_per_us(job.problem.dtype)
        prediction = Prediction(
            counts="backend" if self.is_exact else "closed form",
            expected_error=evidence.expected_error(self.kernel.expected_error, gaps),
            share_of_peak=round(peak_us / self.time_us, 3),
            limit=max(pipes_us, key=pipes_us.__getitem__),
            pipes_us=pipes_us,
            costs_us=self.costs_us,
            cores_on_a_line=self.cores_on_a_line,
            hbm_bytes=int(float(f"{np.max(self.terms.hbm_bytes):.3g}")),
            outside_evidence=gaps,
        )
        return Forecast(predicted_us=self.time_us, prediction=prediction, traffic=self.traffic())

    def why_slower(self, best: Predicted) -> str:
        """Names the pipe that grows most among those that matter."""
        assert isinstance(best, CubePredicted)
        ours, winners, loss_us = self.pipes_us, best.pipes_us, self.time_us - best.time_us
        weights = {pipe: 1 if pipe in SERIAL_PIPES else ours[pipe] / self.time_us for pipe in ours}
        growth_us = {pipe: (ours[pipe] - winners[pipe]) * weights[pipe] for pipe in ours}
        pipe = max(growth_us, key=growth_us.__getitem__)
        is_less_usual = np.max(self.setup.unmeasured_traits) > np.max(best.setup.unmeasured_traits)
        if loss_us <= 0:
            return "ties, and takes no less of the chip"
        if is_less_usual and loss_us < UNMEASURED_LOSS * best.time_us:
            return "is less like the tilings that were measured"
        if growth_us[pipe] > TELLING_GROWTH * loss_us:
            return f"{PIPES[pipe]} takes {ours[pipe]:g} us, not {winners[pipe]:g}"
        return "its copies and multiplies overlap less"

    def alternatives(self, others: Tilings, space: Space | None) -> Comparison:
        remedies = self._conflict_remedies(space) if space else ()
        return Comparison(advice=self.kernel.option_advice(self, others, space), cures=remedies)

    def as_remedy(self, name: str, winner: Tiling) -> ConflictRemedy:
        sharers, differs = max(self.cores_on_a_line.values()), self.tiling.changes_from(winner)
        return ConflictRemedy(cure=name, differs=differs, cores_on_a_line=sharers, predicted_us=self.time_us)

    def _conflict_remedies(self, space: Space) -> tuple[ConflictRemedy, ...]:
        """Where conflicts cost something: the fastest other order and other split with half as many cores on a line."""
        if self.costs_us["conflicts"] < COSTLY_CONFLICTS * self.time_us:
            return ()
        kernel, job, sharers = self.kernel, self.job, max(self.cores_on_a_line.values())
        found = kernel.option_remedies(self)
        for name, neighbourhood in kernel.builder(job, space, kernel.rules).conflict_remedies().items():
            if len(others := neighbourhood.around(Tilings.of(self.tiling))):
                counts = kernel.traffic(job, others)
                others = others[np.maximum(counts.a_sharers, counts.b_sharers) <= max(sharers / 2, 1)]
            if len(others):
                fastest = others.in_order(kernel.fields).row(kernel.estimate_us(job, others).argmin())
                found.append(kernel.predict(job, fastest, self.is_exact).as_remedy(name, self.tiling))
        slowest_us = SLOWEST_REMEDY * self.time_us
        return tuple(each for each in found if each.cores_on_a_line < sharers and each.predicted_us < slowest_us)
