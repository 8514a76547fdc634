"""One tiling's counts and predicted time, what that time is made of, and what would shorten it."""

import math
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from autotune.core.parts import Comparison, ConflictRemedy, Forecast, Prediction
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.correction import Outlook, correction_of
from autotune.cost.counts import Setup, Traffic, Work, row_of
from autotune.cost.effects import costs_us
from autotune.cost.memory import hbm_us
from autotune.cost.timing import PIPES, Terms
from autotune.kernels.cube import causes, evidence, template
from autotune.kernels.cube.modelled import Group
from autotune.kernels.job import Job
from autotune.kernels.predicted import Predicted

if TYPE_CHECKING:
    from autotune.kernels.cube.kernel import CubeKernel

INTERVAL_ERRORS = 4.12  # so many mean absolute errors span 90% of a normal distribution
COSTLY_CONFLICTS = 0.01  # of the time
SLOWEST_REMEDY = 2  # times the winner's time
TELLING_GROWTH = 0.25  # of the loss: a pipe that grows by more is named as its cause
SERIAL_PIPES = ("launch", "vector")  # they add to the time, while the others overlap


def _hbm_floor_us(job: Job) -> float:
    """The time that HBM takes to deliver the inputs once, less what a warm L2 holds."""
    held_bytes = job.chip.l2_bytes if job.l2 == "warm" else 0
    return float(hbm_us(job.chip, max(job.problem.gm_input_bytes - held_bytes, 0)))


class CubePredicted(Predicted):
    def __init__(self, kernel: "CubeKernel", tiling: Tiling, group: Group, index: int) -> None:
        self.kernel, self._group, self._index = kernel, group, index
        self._timed, self._row, self._walked_total = group.timed, group.first_row + index, group.totals[index]
        super().__init__(group.job, tiling, group.timed.times_us[self._row], self._walked_total is not None)

    @cached_property
    def setup(self) -> Setup:
        return row_of(self._timed.setup, self._row)

    @cached_property
    def counts(self) -> Traffic:
        return row_of(self._timed.traffic, self._row)

    @cached_property
    def terms(self) -> Terms:
        return row_of(self._timed.terms, self._row)

    @cached_property
    def outlook(self) -> Outlook:
        return self._timed.outlook.at(slice(self._row, self._row + 1))

    @property
    def ranked_us(self) -> float:
        """The default gets no caution: to keep it risks nothing."""
        return self.time_us if self.job.is_untuned else self._group.ranked_us[self._index]

    @cached_property
    def pipes_us(self) -> dict[str, float]:
        return {pipe: round(np.asarray(getattr(self.terms, f"{pipe}_us")).item(), 2) for pipe in PIPES}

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
        job, t = self.job.with_problem(plan.problem), self.kernel.as_looped(self.job, Tilings.of(self.tiling))
        work = template.call_work(self.kernel.template, job, t, m, n, k, plan.c_pitch, plan.c_element_bytes)
        return Work(*(np.array(work) @ (m_count * n_count * k_count)))

    def traffic(self) -> dict[str, int]:
        """GM to L1, and multiplies, over all cores."""
        total = self.total_work()
        copied = {name: int(getattr(total, name)) for name in ("a_bytes", "b_bytes", "a_copies", "b_copies")}
        return {**copied, "mmads": int(total.multiplies)}

    @cached_property
    def _gaps(self) -> tuple[str, ...]:
        kernel_gaps = self.kernel.evidence_gaps(self.job, self.tiling)
        return evidence.outside_evidence(self.job, self.time_us, float(self.outlook.unexplained[0]), kernel_gaps)

    @cached_property
    def widths(self) -> tuple[float, float]:
        correction = correction_of(self.job.chip)
        below, above = correction.learned.time_widths(*correction.time_errors(self.outlook))
        return float(np.max(below)), float(np.max(above))

    def gain_widths(self, baseline: Predicted) -> tuple[float, float]:
        assert isinstance(baseline, CubePredicted)
        correction = correction_of(self.job.chip)
        same_problem = (self.job.problem, self.kernel) == (baseline.job.problem, baseline.kernel)
        doubt, roughness = correction.gain_errors(self.outlook, baseline.outlook, same_problem)
        below, above = correction.learned.gain_widths(doubt, roughness, math.log(baseline.time_us / self.time_us))
        return float(below), float(above)

    @property
    def has_measured_pairs(self) -> bool:
        return self.kernel.has_measured_pairs and not self._gaps

    def forecast(self) -> Forecast:
        job, pipes_us = self.job, self.pipes_us
        peak_us, floor_us = job.problem.flops / job.peak_flops_per_us, _hbm_floor_us(job)
        correction = round(float(self.outlook.time_us[0] / self.terms.total_us[0]), 3)
        prediction = Prediction(
            counts="backend" if self.is_exact else "closed form",
            expected_error=round(sum(self.widths) / INTERVAL_ERRORS, 3),
            share_of_peak=round(peak_us / self.time_us, 3),
            share_of_hbm_floor=round(min(floor_us / self.time_us, 1), 3) if floor_us > peak_us else None,
            limit=max(pipes_us, key=pipes_us.__getitem__),
            pipes_us=pipes_us,
            costs_us=self.costs_us,
            correction=correction if correction_of(job.chip).has_learned else None,
            cores_on_a_line=self.cores_on_a_line,
            hbm_bytes=int(float(f"{np.max(self.terms.hbm_bytes):.3g}")),
            outside_evidence=self._gaps,
        )
        return msgspec.structs.replace(super().forecast(), prediction=prediction, traffic=self.traffic())

    def _telling_pipe(self, faster: "CubePredicted") -> str | None:
        """The pipe that grows most from `faster` to this among those that matter, if that accounts for the loss."""
        ours, theirs = self.pipes_us, faster.pipes_us
        exposes_writes = np.any(self.setup.accumulators < 2) and not np.any(self.setup.unit_flag)
        serial = (*SERIAL_PIPES, "write_out") if exposes_writes else SERIAL_PIPES
        weights = {pipe: 1 if pipe in serial else ours[pipe] / self.time_us for pipe in ours}
        growth_us = {pipe: (ours[pipe] - theirs[pipe]) * weights[pipe] for pipe in ours}
        pipe = max(growth_us, key=growth_us.__getitem__)
        return pipe if growth_us[pipe] > TELLING_GROWTH * (self.time_us - faster.time_us) else None

    def why_slower(self, best: Predicted) -> str:
        assert isinstance(best, CubePredicted)
        if self.ranked_us <= best.ranked_us:
            return "ties with the default" if best.job.is_untuned else "ties, and takes no less of the chip"
        if self.time_us <= best.time_us:
            if not correction_of(self.job.chip).has_learned:
                return "is less plain, or leaves its copies less time to spare"
            return "is less like the tilings that were measured"
        if self.terms.total_us[0] <= best.terms.total_us[0]:
            return "measured runs like it were slower than the formulas say"
        if pipe := self._telling_pipe(best):
            return f"{PIPES[pipe]} takes {self.pipes_us[pipe]:g} us, not {best.pipes_us[pipe]:g}"
        return "its copies and multiplies overlap less"

    def why_faster(self, baseline: Predicted) -> str:
        assert isinstance(baseline, CubePredicted)
        formula_gain_us = float(baseline.terms.total_us[0] - self.terms.total_us[0])
        if formula_gain_us < (baseline.time_us - self.time_us) / 2:
            return "measured runs like it did better than those like the baseline; the formulas do not say why"
        if not (pipe := baseline._telling_pipe(self)):
            return "its copies and multiplies overlap better"
        effect = f"{PIPES[pipe]} takes {self.pipes_us[pipe]:,.1f} us, not {baseline.pipes_us[pipe]:,.1f}"
        if baseline.pipes_us[pipe] - self.pipes_us[pipe] < (baseline.time_us - self.time_us) / 2:
            effect += ", and the pipes overlap better"
        cause = causes.chief_cause(self, baseline, pipe)
        return f"{cause}, so {effect}" if cause else effect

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
                fastest = others.in_order(kernel.fields).row(kernel.ranked_us(job, others).argmin())
                found.append(kernel.predict(job, fastest, self.is_exact).as_remedy(name, self.tiling))
        slowest_us = SLOWEST_REMEDY * self.time_us
        return tuple(each for each in found if each.cores_on_a_line < sharers and each.predicted_us < slowest_us)
