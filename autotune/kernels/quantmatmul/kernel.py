"""The vendor's QuantBatchMatmulV3: int8 operands, and scales."""

from collections.abc import Mapping

import numpy as np

from autotune.backend.plan import Plan
from autotune.core.arrays import Ints, parts_of
from autotune.core.errors import InputError
from autotune.core.parts import Fill
from autotune.core.problem import MAX_SIZE
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.counts import Setup, Traffic
from autotune.kernels.banks.export import FORMATS
from autotune.kernels.cube.template_kernel import TemplateKernel
from autotune.kernels.default import UnknownDefault
from autotune.kernels.job import Job
from autotune.kernels.limits import Rule
from autotune.kernels.operators import check_unchanged
from autotune.kernels.quantmatmul import entries, rules, schedule, variants
from autotune.kernels.quantmatmul.bank import BANK
from autotune.kernels.quantmatmul.candidates import BasicBuilder, GridBuilder
from autotune.kernels.quantmatmul.default import default_tiling
from autotune.kernels.quantmatmul.variants import OPERATOR, is_basic, is_mixed


class QuantMatmul(TemplateKernel):
    name = "quantmatmul"
    operator = default_source = OPERATOR
    features = ("scale",)
    block_map_keeps = f"in the {OPERATOR} family that runs this shape"
    caution_ids = (*rules.OWN_CAUTIONS, *TemplateKernel.caution_ids)
    rules = rules.RULES
    formats = FORMATS
    bank = BANK

    def check_job(self, job: Job) -> None:
        p = job.problem
        if p.dtype != "int8":
            raise InputError(f"{OPERATOR} multiplies int8, not {p.dtype}; add --dtype int8 and --scale")
        if p.lacks_scales:
            raise InputError(f"{OPERATOR} writes {p.out_dtype} only with scales; add --scale tensor, channel or token")
        check_unchanged(job, OPERATOR)
        if p.a_format == "nz":
            raise InputError(f"{OPERATOR} with an NZ A is not modelled; give A as ND")

    def default(self, job: Job) -> Tiling | UnknownDefault:
        return default_tiling(job)

    def obstacle(self, job: Job, tiling: Tiling) -> str:
        fault = BANK.fault(job, tiling)
        return fault and f"no bank entry can bring it into use: {fault}"

    def plain_fields(self, job: Job, given: Mapping[str, int]) -> dict[str, int]:
        """The basic family's pieces are blocks. The grid family's have all of M, and cut N over the cores."""
        p, sides = job.problem, {"singleCoreM": given["baseM"], "singleCoreN": given["baseN"]}
        if not is_basic(job) and min(sides.values()) > 0:
            block = Tilings(baseM=given["baseM"], baseN=given["baseN"])
            across = max(given.get("usedCoreNum", job.cores), 1)
            sides = {name: min(int(side[0]), MAX_SIZE) for name, side in entries.pieces(p, block, 1, across).items()}
        down, across = (
            parts_of(size, max(given.get(name, side), 1))
            for size, (name, side) in zip((p.m, p.n), sides.items(), strict=True)
        )
        return {"usedCoreNum": min(job.cores, down * across), **sides, "singleCoreK": p.k}

    def builder(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> BasicBuilder | GridBuilder:
        return BasicBuilder(job, space, rules) if is_basic(job) else GridBuilder(job, space, rules)

    def setup(self, job: Job, t: Tilings) -> Setup:
        return schedule.setup(job, t)

    def traffic(self, job: Job, t: Tilings) -> Traffic:
        return schedule.traffic(job, t)

    def plan(self, job: Job, tiling: Tiling) -> Plan:
        return schedule.plan(job, tiling)

    def families(self, t: Tilings) -> list[Ints]:
        has_blocks = variants.has_block_pieces(t)
        return [np.flatnonzero(has_blocks), np.flatnonzero(~has_blocks)]

    def as_looped(self, job: Job, t: Tilings) -> Tilings:
        return variants.as_looped(job.problem, t)

    def buffers(self, job: Job, tiling: Tiling) -> dict[str, Fill]:
        return super().buffers(job, tiling if is_mixed(job.problem) else Tiling(tiling, dbL0C=1))

    def needs(self, job: Job, tiling: Tiling) -> list[str]:
        variant = variants.BASIC if is_basic(job) else variants.variant_of(job, tiling)
        kernel = "the grid family's decode kernel" if variant == variants.DECODE else f"the {variant} family"
        scaler = "one vector core for each cube" if is_mixed(job.problem) else "the fixpipe"
        runs = f"{OPERATOR} runs this shape in {kernel}" + f", and {scaler} dequantises" * job.problem.is_scaled
        if self.as_run(job, tiling).is_untuned:
            return [runs, "Install nothing: this is the operator's own tiling, and a bank reaches only the grid family"]
        if fault := BANK.fault(job, tiling):
            return [runs, f"Keep the operator's own tiling. No bank entry can bring this one into use: {fault}"]
        return [
            runs,
            "Install it as a knowledge bank entry. As the default is unknown, `export --format bank` writes it only "
            "if it clearly beats a profile's measured time, or with --all",
            BANK.reach.removesuffix("."),
        ]

    def evidence_gaps(self, job: Job, tiling: Tiling) -> dict[str, bool]:
        p = job.problem
        may_have_two = is_mixed(p) and p.k <= 1536 and p.m >= 256
        return {
            **super().evidence_gaps(job, tiling),
            "some large shapes with so short a K get a second vector core, which is not modelled": may_have_two,
            "the operator's choice of family was not read for a transposed A": p.trans_a,
        }

    def refusal(self, form: str) -> str:
        return f"{OPERATOR} takes a tiling only from a bank; use --format bank, or search with --kernel mdl"


QUANTMATMUL = QuantMatmul()
