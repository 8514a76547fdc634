"""The host kernel: threads take pieces, pack panels for the caches, and multiply tiles in registers."""

from collections.abc import Mapping

import numpy as np

from autotune.core.arrays import Floats, Ints
from autotune.core.errors import InputError
from autotune.core.objective import Objective
from autotune.core.parts import Verification
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.beam import Shortlist
from autotune.kernels.builder import Builder
from autotune.kernels.cube.fields import POSITIVE_FIELDS, TWO_VALUED_FIELDS
from autotune.kernels.host import candidates, rules
from autotune.kernels.host.cost import estimate_us
from autotune.kernels.host.cpu import ARCHITECTURE, Cpu, cpu_of, this_cpu
from autotune.kernels.job import Job
from autotune.kernels.kernel import Kernel
from autotune.kernels.limits import Rule
from autotune.kernels.pictures import Pieces
from autotune.kernels.predicted import Predicted

SHORTLIST_LENGTH = 240


class _HostBuilder(Builder):
    def seeds(self) -> Tilings:
        return candidates.ranked(self.job, self.space.pins).tilings


class Host(Kernel):
    name = "host"
    architectures = (ARCHITECTURE,)
    runs_here = True
    default_source = "the model's choice"
    field_groups = rules.FIELD_GROUPS
    positive_fields = POSITIVE_FIELDS
    two_valued_fields = {**TWO_VALUED_FIELDS, "packA": (0, 1), "packB": (0, 1)}
    block_fields = ("baseM", "baseN", "baseK")
    rules = rules.RULES

    def own_processor(self) -> Cpu:
        return this_cpu()

    def check_job(self, job: Job) -> None:
        if options := list(job.options.in_use()) if job.l2 == "cold" else ["l2"]:
            raise InputError(f"--{options[0].replace('_', '-')} is for Ascend chips; the host has its own kernel")
        rules.check_problem(job.problem)

    def default(self, job: Job) -> Tiling:
        """What `autotune.matmul` takes when it is given none."""
        return self.complete(job, {})

    def complete(self, job: Job, given: Mapping[str, int]) -> Tiling:
        """With the model's choice for the rest."""
        self.check_fields(given)
        try:
            return candidates.ranked(job, given).tilings.row(0)
        except candidates.NothingLegal as error:
            return error.closest

    def nearest_legal(self, job: Job, tiling: Tiling) -> Tiling:
        """Keeps each field in turn, base block first, if a legal tiling still has it."""
        kept: dict[str, int] = {}
        nearest = self.complete(job, kept)
        for field in sorted(tiling, key=lambda name: name not in self.block_fields):
            attempt = self.complete(job, {**kept, field: tiling[field]})
            if not self.findings(job, attempt):
                nearest, kept[field] = attempt, tiling[field]
        return nearest

    def verify(self, job: Job, tiling: Tiling) -> Verification:
        from autotune.kernels.host.workload import verify  # loads LLVM, which reading a document is spared

        verify(job.problem, tiling)
        return Verification(scope="whole", outputs=job.problem.m * job.problem.n)

    def builder(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> Builder:
        return _HostBuilder(job, space, rules)

    def shortlist(self, job: Job, space: Space) -> Shortlist:
        return candidates.varied(candidates.ranked(job, space.pins)).only(slice(SHORTLIST_LENGTH))

    def estimate_us(self, job: Job, t: Tilings) -> Floats:
        return estimate_us(cpu_of(job), job.problem, t)

    def ranking(self, t: Tilings, times_us: Floats) -> Ints:
        return np.argsort(times_us, kind="stable")

    def predict(self, job: Job, tiling: Tiling, exact: bool = True) -> Predicted:
        return Predicted(job, tiling, round(float(self.estimate_us(job, Tilings.of(tiling))[0]), 2), exact)

    def clock(self, job: Job, space: Space, trials: int | None = None, timeout_s: float | None = None) -> Objective:
        from autotune.kernels.host.clock import Clock  # loads LLVM

        self.check_fields(space.pins)
        return Clock(job, trials, timeout_s, expected_us=candidates.ranked(job, space.pins).estimates_us[0])

    def highlights(self, tiling: Tiling) -> dict[str, int | str]:
        return {"cores": tiling.usedCoreNum, "base block": f"{tiling.baseM}x{tiling.baseN}x{tiling.baseK}"}

    def pieces(self, tiling: Tiling) -> Pieces:
        return Pieces(tiling.singleCoreM, tiling.singleCoreN, tiling.singleCoreK, threads=tiling.usedCoreNum)


HOST = Host()
