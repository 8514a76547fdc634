"""A kernel that runs on the cubes. It gives its calls and closed forms; the backend and the cost model do the rest."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce

import numpy as np

from autotune.backend.plan import Plan
from autotune.core.arrays import (
    Floats,
    Ints,
    Numbers,
)
from autotune.core.parts import Advice, ConflictRemedy, Verification
from autotune.core.rates import PRIORS
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.correction import CARD_LEAST_SHARE, Outlook, corrected
from autotune.cost.counts import Setup, Traffic
from autotune.cost.timing import Terms, timing
from autotune.kernels.cube import evidence
from autotune.kernels.cube.block_map import block_map
from autotune.kernels.cube.fields import (
    Template,
)
from autotune.kernels.cube.modelled import modelled
from autotune.kernels.cube.predicted import CubePredicted
from autotune.kernels.cube.traits import cube_traits
from autotune.kernels.job import Job
from autotune.kernels.kernel import Kernel
from autotune.kernels.pictures import BlockMap

CHUNK_ROWS = 4096  # keeps the formula's temporaries in the CPU's cache
USUAL_SIDE = 128


class CubeKernel(Kernel):
    template = Template.MDL
    predicted_type = CubePredicted
    has_measured_pairs = False  # its tilings were timed beside its defaults
    block_map_keeps: str  # in words, what stays as the report varies the base block

    @abstractmethod
    def setup(self, job: Job, t: Tilings) -> Setup: ...

    @abstractmethod
    def traffic(self, job: Job, t: Tilings) -> Traffic:
        """By closed forms, for tilings of one of `families`."""

    @abstractmethod
    def plan(self, job: Job, tiling: Tiling) -> Plan: ...

    def families(self, t: Tilings) -> list[Ints]:
        """The rows, in groups that each have their own closed forms."""
        return [np.arange(len(t))]

    @abstractmethod
    def as_template(self, job: Job, t: Tilings) -> Tilings:
        """The same blocks, panels and cores under the template's names, in which the evidence is kept."""

    def as_looped(self, job: Job, t: Tilings) -> Tilings:
        """With the steps and the order that the kernel really gives the template."""
        return self.as_template(job, t)

    def least_with_blocks(self, job: Job, kept: Mapping[str, int], blocks: Tilings) -> Tilings:
        """The blocks with other fields that ask least of the chip, so that a rule which they break is their fault."""
        return blocks

    def evidence_gaps(self, job: Job, tiling: Tiling) -> dict[str, bool]:
        """Ways in which a run of this kernel may be unlike all that was measured, and whether each applies."""
        return {**evidence.short_k_gap(job.problem), "no HF32 run was measured": job.problem.hf32}

    def option_advice(self, best: CubePredicted, others: Tilings, space: Space | None) -> tuple[Advice, ...]:
        return ()

    def option_remedies(self, best: CubePredicted) -> list[ConflictRemedy]:
        """Kernel options that put fewer cores on a line."""
        return []

    def verify(self, job: Job, tiling: Tiling) -> Verification | None:
        from autotune.backend.verify import verify  # loads LLVM, which a search without trials is spared

        verified = verify(self.plan(job, tiling))
        return None if job.problem.lacks_scales else verified

    def _by_chunks(self, job: Job, t: Tilings) -> Iterator[tuple[Ints, Setup, Traffic, Terms]]:
        """Rows, with their closed-form counts and the formulas' terms."""
        for family in self.families(t):
            for first in range(0, len(family), CHUNK_ROWS):
                rows = family[first : first + CHUNK_ROWS]
                chunk = t[rows]
                setup, traffic = self.setup(job, chunk), self.traffic(job, chunk)
                yield rows, setup, traffic, timing(job.chip, setup, traffic)

    def estimate_us(self, job: Job, t: Tilings) -> Floats:
        times_us = np.empty(len(t))
        for rows, _, _, terms in self._by_chunks(job, t):
            times_us[rows] = terms.total_us
        return times_us

    def outlook(self, job: Job, t: Tilings) -> Outlook:
        chunks = [
            (rows, corrected(job.chip, setup, traffic, terms))
            for rows, setup, traffic, terms in self._by_chunks(job, t)
        ]
        order = np.argsort(np.concatenate([rows for rows, _ in chunks]))
        return reduce(Outlook.followed_by, (outlook for _, outlook in chunks)).at(order)

    def own_caution(self, t: Tilings) -> Numbers:
        """A further factor on the ranked time, for what only this kernel knows to be untried."""
        return 1

    def with_caution_us(self, job: Job, t: Tilings, outlook: Outlook) -> Floats:
        return outlook.time_us * evidence.whole_caution(job, self.as_template(job, t), outlook) * self.own_caution(t)

    def roughly_ranked_us(self, job: Job, t: Tilings) -> Floats:
        times_us = np.empty(len(t))
        for rows, _, _, terms in self._by_chunks(job, t):
            times_us[rows] = terms.total_us * evidence.close_pipes_caution(job, terms.cube_us, terms.gm_to_l1_us)
        return times_us * evidence.caution(job, self.as_template(job, t)) * self.own_caution(t)

    def predict(self, job: Job, tiling: Tiling, exact: bool = True) -> CubePredicted:
        return self.predict_all([(job, tiling)], exact)[0]

    def predict_all(self, requests: Sequence[tuple[Job, Tiling]], exact: bool = True) -> Sequence[CubePredicted]:
        rows = zip(requests, modelled(self, requests, exact), strict=True)
        return [self.predicted_type(self, tiling, group, index) for (_, tiling), (group, index) in rows]

    def traits(self, job: Job, t: Tilings) -> list[Floats]:
        return cube_traits(job, self.as_template(job, t))

    def floor_us(self, job: Job, tiling: Tiling) -> float:
        """The cubes multiply, the inputs reach L0, and what L2 cannot hold comes from HBM."""
        p, chip = job.problem, job.chip
        cores = min(int(self.as_template(job, Tilings.of(tiling)).usedCoreNum[0]), chip.cube_cores)
        multiplying_us = p.flops / job.peak_flops_per_us * chip.cube_cores / cores
        l0_bytes_per_us = (chip.l0a_bytes_per_cycle + chip.l0b_bytes_per_cycle) * cores * chip.freq_mhz
        loading_us = (p.m + p.n) * p.k * p.dtype.bytes / l0_bytes_per_us
        hbm_bytes_per_us = max(PRIORS["hbm_tb_per_s"].high, chip.rates.hbm_tb_per_s) * chip.hbm_share * 1e6
        fetching_us = (p.gm_input_bytes - chip.l2_bytes) / hbm_bytes_per_us
        return CARD_LEAST_SHARE * max(multiplying_us, loading_us, fetching_us)

    def block_map(self, job: Job, legal: Tiling, given: Tiling) -> BlockMap:
        return block_map(self, job, legal, given)
