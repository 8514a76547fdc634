"""A kernel on the Matmul template. It gives its calls and closed forms; the backend and the cost model do the rest."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from functools import reduce

import numpy as np

from autotune.backend.plan import Plan
from autotune.core.arrays import (
    Floats,
    Ints,
    Numbers,
    ceil_div,
    round_up,
    rounded_us,
)
from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.errors import InputError
from autotune.core.parts import Advice, ConflictRemedy, Fill, Verification
from autotune.core.rates import PRIORS
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.correction import CARD_LEAST_SHARE, Outlook, corrected
from autotune.cost.counts import Setup, Traffic
from autotune.cost.timing import Terms, timing
from autotune.kernels.cube import buffers, evidence
from autotune.kernels.cube.block_map import block_map
from autotune.kernels.cube.builder import CubeBuilder
from autotune.kernels.cube.fields import (
    BASE_FIELDS,
    FIELD_GROUPS,
    PIECE_FIELDS,
    POSITIVE_FIELDS,
    STEP_FIELDS,
    TWO_VALUED_FIELDS,
    Template,
)
from autotune.kernels.cube.predicted import CubePredicted
from autotune.kernels.cube.traits import cube_traits
from autotune.kernels.job import Job
from autotune.kernels.kernel import Kernel
from autotune.kernels.limits import Rule
from autotune.kernels.pictures import BlockMap

CHUNK_ROWS = 4096  # keeps the formula's temporaries in the CPU's cache
REPAIR_UNITS = (16, 32)  # elements, to which the rules align sizes
USUAL_SIDE = 128


class CubeKernel(Kernel):
    template = Template.MDL
    has_measured_pairs = False  # its tilings were timed beside its defaults
    block_map_keeps: str  # in words, what stays as the report varies the base block

    field_groups = FIELD_GROUPS
    positive_fields: tuple[str, ...] = POSITIVE_FIELDS
    two_valued_fields = TWO_VALUED_FIELDS
    whole_fields: tuple[str, ...] = STEP_FIELDS
    block_fields = ("baseM", "baseN")
    traversal_fields: tuple[str, ...] = (*PIECE_FIELDS, "baseM", "baseN", "iterateOrder", "usedCoreNum")
    caution_ids: tuple[str, ...] = ("ALIGN-K16", "L0-PAD", "I8-STEP", "DEPTH")

    @abstractmethod
    def builder(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> CubeBuilder: ...

    @abstractmethod
    def plain_fields(self, job: Job, given: Mapping[str, int]) -> dict[str, int]:
        """The plain choice for the pieces, the cores and the kernel's own fields."""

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

    def as_template(self, job: Job, t: Tilings) -> Tilings:
        """In the template's fields, for a kernel that has others."""
        return t

    def as_looped(self, job: Job, t: Tilings) -> Tilings:
        """With the steps and the order that the kernel really gives the template."""
        return t

    def accumulators(self, tiling: Tiling) -> int:
        """How many the kernel allocates in L0C."""
        return tiling.dbL0C

    def evidence_gaps(self, job: Job, tiling: Tiling) -> dict[str, bool]:
        """Ways in which a run of this kernel may be unlike all that was measured, and whether each applies."""
        return {**evidence.short_k_gap(job.problem), "no HF32 run was measured": job.problem.hf32}

    def option_advice(self, best: CubePredicted, others: Tilings, space: Space | None) -> tuple[Advice, ...]:
        return ()

    def option_remedies(self, best: CubePredicted) -> list[ConflictRemedy]:
        """Kernel options that put fewer cores on a line."""
        return []

    def complete(self, job: Job, given: Mapping[str, int]) -> Tiling:
        """Steps of 1, two panels of each operand, order 0, L0 ping-pong and one accumulator, unless given."""
        self.check_fields(given)
        if missing := [field for field in BASE_FIELDS if field not in given]:
            raise InputError(f"the tiling lacks {' and '.join(missing)}; the base block has no default")
        steps = {step: given.get(step, 1) for step in STEP_FIELDS}
        depths = {"depthA1": 2 * steps["stepM"] * steps["stepKa"], "depthB1": 2 * steps["stepN"] * steps["stepKb"]}
        order = {"iterateOrder": 0, "dbL0A": 2, "dbL0B": 2, "dbL0C": 1}
        return self.tiling({**steps, **depths, **order, **self.plain_fields(job, given), **given})

    def repairs(self, job: Job, t: Tilings) -> dict[str, list[Floats | int]]:
        """Values that a rule compares the field with; and for sizes, aligned ones."""
        p = job.problem
        sizes = {"singleCoreM": p.m, "singleCoreN": p.n, "singleCoreK": p.k}
        pieces = np.prod([ceil_div(size, np.maximum(t.columns[field], 1)) for field, size in sizes.items()], axis=0)
        repairs: dict[str, list[Floats | int]] = {
            "usedCoreNum": [pieces, job.cores],
            "singleCoreM": [p.m, t.baseM],
            "singleCoreN": [p.n, t.baseN],
            "singleCoreK": [p.k, t.stepKa * t.baseK],
            "stepKa": [t.stepKb],
            "stepKb": [t.stepKa],
            "depthA1": [t.stepM * t.stepKa, 2 * t.stepM * t.stepKa],
            "depthB1": [t.stepN * t.stepKb, 2 * t.stepN * t.stepKb],
        }
        for field in (*PIECE_FIELDS, *BASE_FIELDS):
            aligned = [round_up(t.columns[field], unit) - less * unit for unit in REPAIR_UNITS for less in (0, 1, 2)]
            repairs[field] = [*repairs.get(field, []), USUAL_SIDE, *aligned]
        return repairs

    def buffers(self, job: Job, tiling: Tiling) -> dict[str, Fill]:
        p, chip, t = job.problem, job.chip, Tilings.of(tiling)
        fills = {
            "L1": (buffers.l1_bytes(p, t), chip.l1_bytes),
            "L0A": (buffers.a_block_bytes(p, t) * tiling.dbL0A, chip.l0a_bytes),
            "L0B": (buffers.b_block_bytes(p, t) * tiling.dbL0B, chip.l0b_bytes),
            "L0C": (buffers.accumulator_bytes(t) * self.accumulators(tiling), chip.l0c_bytes),
        }
        if p.bias:
            fills["BT"] = t.baseN * ACCUMULATOR_BYTES, chip.bias_table_bytes
        return {name: Fill(used_bytes=int(used[0]), capacity_bytes=size) for name, (used, size) in fills.items()}

    def verify(self, job: Job, tiling: Tiling) -> Verification | None:
        from autotune.backend.verify import verify  # loads Numba, which takes 0.9 s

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

    def ranking(self, t: Tilings, times_us: Floats) -> Ints:
        """Of tilings that tie, the one that takes less of the chip is first."""
        l1_elements = (t.depthA1 * t.baseM + t.depthB1 * t.baseN) * t.baseK
        return np.lexsort((l1_elements, t.usedCoreNum, rounded_us(times_us)))

    def predict(self, job: Job, tiling: Tiling, exact: bool = True) -> CubePredicted:
        return CubePredicted(self, self.as_run(job, tiling), tiling, exact)

    def traits(self, job: Job, t: Tilings) -> list[Floats]:
        return cube_traits(job, t)

    def floor_us(self, job: Job, tiling: Tiling) -> float:
        """The cubes multiply, the inputs reach L0, and what L2 cannot hold comes from HBM."""
        p, chip = job.problem, job.chip
        cores = min(tiling.usedCoreNum, chip.cube_cores)
        multiplying_us = p.flops / job.peak_flops_per_us * chip.cube_cores / cores
        l0_bytes_per_us = (chip.l0a_bytes_per_cycle + chip.l0b_bytes_per_cycle) * cores * chip.freq_mhz
        loading_us = (p.m + p.n) * p.k * p.dtype.bytes / l0_bytes_per_us
        hbm_bytes_per_us = max(PRIORS["hbm_tb_per_s"].high, chip.rates.hbm_tb_per_s) * chip.hbm_share * 1e6
        fetching_us = (p.gm_input_bytes - chip.l2_bytes) / hbm_bytes_per_us
        return CARD_LEAST_SHARE * max(multiplying_us, loading_us, fetching_us)

    def highlights(self, tiling: Tiling) -> dict[str, int | str]:
        return {"cores": tiling.usedCoreNum, "base block": f"{tiling.baseM}x{tiling.baseN}x{tiling.baseK}"}

    def block_map(self, job: Job, legal: Tiling, given: Tiling) -> BlockMap:
        return block_map(self, job, legal, given)
