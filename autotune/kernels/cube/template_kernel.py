"""A cube kernel whose tiling has the Matmul template's own fields."""

from abc import abstractmethod
from collections.abc import Mapping

import numpy as np

from autotune.core.arrays import Floats, Ints, ceil_div, round_up, rounded_us
from autotune.core.dtype import ACCUMULATOR_BYTES, FRACTAL_ROWS
from autotune.core.errors import InputError
from autotune.core.parts import Fill
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.cube import buffers
from autotune.kernels.cube.fields import (
    BASE_FIELDS,
    FIELD_GROUPS,
    PIECE_FIELDS,
    POSITIVE_FIELDS,
    STEP_FIELDS,
    TWO_VALUED_FIELDS,
)
from autotune.kernels.cube.kernel import USUAL_SIDE, CubeKernel
from autotune.kernels.job import Job

REPAIR_UNITS = (16, 32)  # elements, to which the rules align sizes


class TemplateKernel(CubeKernel):
    field_groups = FIELD_GROUPS
    positive_fields: tuple[str, ...] = POSITIVE_FIELDS
    two_valued_fields = TWO_VALUED_FIELDS
    whole_fields: tuple[str, ...] = STEP_FIELDS
    block_fields = ("baseM", "baseN")
    traversal_fields: tuple[str, ...] = (*PIECE_FIELDS, "baseM", "baseN", "iterateOrder", "usedCoreNum")
    caution_ids: tuple[str, ...] = ("ALIGN-K16", "L0-PAD", "I8-STEP", "DEPTH")

    @abstractmethod
    def plain_fields(self, job: Job, given: Mapping[str, int]) -> dict[str, int]:
        """The plain choice for the pieces, the cores and the kernel's own fields."""

    def as_template(self, job: Job, t: Tilings) -> Tilings:
        return t

    def accumulators(self, tiling: Tiling) -> int:
        """How many the kernel allocates in L0C."""
        return tiling.dbL0C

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

    def least_with_blocks(self, job: Job, kept: Mapping[str, int], blocks: Tilings) -> Tilings:
        least = {**kept, "baseK": max(FRACTAL_ROWS, job.problem.dtype.c0), "dbL0A": 1, "dbL0B": 1}
        return Tilings.of(*(self.complete(job, {**least, **blocks.row(row)}) for row in range(len(blocks))))

    def ranking(self, t: Tilings, times_us: Floats) -> Ints:
        """Of tilings that tie, the one that takes less of the chip is first."""
        l1_elements = (t.depthA1 * t.baseM + t.depthB1 * t.baseN) * t.baseK
        return np.lexsort((l1_elements, t.usedCoreNum, rounded_us(times_us)))

    def highlights(self, tiling: Tiling) -> dict[str, int | str]:
        return {"cores": tiling.usedCoreNum, "base block": f"{tiling.baseM}x{tiling.baseN}x{tiling.baseK}"}
