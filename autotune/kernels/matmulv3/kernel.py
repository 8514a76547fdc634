"""The vendor's MatMulV3 operator: its base kernel and two split-K kernels, all on the MDL template."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from autotune.backend.plan import Plan
from autotune.core.arrays import Floats, Ints, Numbers, parts_of
from autotune.core.errors import InputError
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.counts import Setup, Traffic
from autotune.kernels.banks.export import FORMATS
from autotune.kernels.beam import Shortlist
from autotune.kernels.cube.template_kernel import TemplateKernel
from autotune.kernels.cube.traits import SWITCH_UNITS
from autotune.kernels.default import UnknownDefault
from autotune.kernels.job import Job
from autotune.kernels.kernel import Unpacked
from autotune.kernels.limits import Rule
from autotune.kernels.matmulv3 import aclnn, bank_rules, counts, heuristic, modes, order, rules
from autotune.kernels.matmulv3.bank import BANK
from autotune.kernels.matmulv3.candidates import NO_L2_TILES, MatMulV3Builder
from autotune.kernels.matmulv3.installable import installable_shortlist
from autotune.kernels.operators import check_unchanged

UNTRIED_PATTERN_CAUTION = 0.10  # of the time; no feature shows that a pattern has never run on a card


class MatMulV3(TemplateKernel):
    name = "matmulv3"
    operator = default_source = BANK.operator
    has_measured_pairs = True
    block_map_keeps = "in MatMulV3's base kernel"
    field_groups = modes.FIELD_GROUPS
    traversal_fields = (*TemplateKernel.traversal_fields, "l2MTileBlock", "l2NTileBlock", "l2IterateOrder")
    features = ("hf32",)
    rules = rules.RULES
    formats = FORMATS
    bank = BANK
    runner = "autotune.kernels.matmulv3.runner.runner:BankRunner"

    def check_job(self, job: Job) -> None:
        p = job.problem
        if p.dtype == "int8":
            raise InputError("MatMulV3 takes fp16, bf16 and fp32; use --kernel mdl or quantmatmul for int8")
        if p.out_dtype not in (p.dtype, "fp32"):
            raise InputError(f"MatMulV3 cannot write {p.out_dtype} from {p.dtype}; use {p.dtype}")
        check_unchanged(job, self.operator)

    def default(self, job: Job) -> Tiling | UnknownDefault:
        return heuristic.default_tiling(job)

    def baseline(self, job: Job) -> Tiling | UnknownDefault:
        if reason := aclnn.bypass(job.problem):
            return UnknownDefault(reason)
        if aclnn.casts_to_nz(job.problem):
            return UnknownDefault("aclnn first makes both operands NZ, which the model does not cover")
        default = job.default()
        if isinstance(default, Tiling) and default.tilingEnable not in modes.NAMES:
            return UnknownDefault(f"MatMulV3 chooses tilingEnable {default.tilingEnable}, which is not modelled")
        return super().baseline(job)

    def obstacle(self, job: Job, tiling: Tiling) -> str:
        fault = bank_rules.fault_under_key(job, tiling)
        return fault and f"no bank entry can bring it into use: {fault}"

    def rules_for(self, job: Job, tiling: Tiling) -> tuple[Rule, ...]:
        if tiling == job.default():
            return tuple(rule for rule in self.rules if rule not in rules.ENVELOPE_RULES)
        return self.rules

    def own_caution(self, t: Tilings) -> Numbers:
        return np.where(modes.is_untried_pattern(t), 1 + UNTRIED_PATTERN_CAUTION, 1.0)

    def plain_fields(self, job: Job, given: Mapping[str, int]) -> dict[str, int]:
        """The base kernel, with pieces of one base block and one L2 tile."""
        p = job.problem
        pieces = {"singleCoreM": given["baseM"], "singleCoreN": given["baseN"], "singleCoreK": p.k}
        rows = parts_of(p.m, max(given.get("singleCoreM", given["baseM"]), 1))
        columns = parts_of(p.n, max(given.get("singleCoreN", given["baseN"]), 1))
        return {"usedCoreNum": min(job.cores, rows * columns), **pieces, **NO_L2_TILES, "tilingEnable": 0}

    def builder(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> MatMulV3Builder:
        return MatMulV3Builder(job, space, rules)

    def shortlist(self, job: Job, space: Space) -> Shortlist:
        return installable_shortlist(job, space)

    def setup(self, job: Job, t: Tilings) -> Setup:
        return counts.setup(job, t)._replace(macs_per_cycle=job.macs_per_cycle)

    def traffic(self, job: Job, t: Tilings) -> Traffic:
        return counts.traffic(job, t)

    def plan(self, job: Job, tiling: Tiling) -> Plan:
        return order.plan(self.as_run(job, tiling), tiling)

    def families(self, t: Tilings) -> list[Ints]:
        return [np.flatnonzero(t.tilingEnable == mode) for mode in np.unique(t.tilingEnable)]

    def accumulators(self, tiling: Tiling) -> int:
        return 1 if tiling.tilingEnable in modes.BASE_MODES else tiling.dbL0C

    def needs(self, job: Job, tiling: Tiling) -> list[str]:
        return bank_rules.needs(self.as_run(job, tiling), tiling)

    def evidence_gaps(self, job: Job, tiling: Tiling) -> dict[str, bool]:
        return {
            "this pattern of mode 2 was not measured": bool(modes.is_untried_pattern(Tilings.of(tiling))[0]),
            **super().evidence_gaps(job, tiling),
        }

    def traits(self, job: Job, t: Tilings) -> list[Floats]:
        switches = SWITCH_UNITS * t.tilingEnable, SWITCH_UNITS * t.l2IterateOrder
        return [*super().traits(job, t), *switches, np.log2(t.l2MTileCnt), np.log2(t.l2NTileCnt)]

    def unpack(self, job: Job, path: Path) -> Unpacked:
        raise InputError(f"{path}: a TCubeTiling lacks MatMulV3's L2 fields and mode; it is for --kernel mdl or norm")

    def refusal(self, form: str) -> str:
        return (
            "a matmulv3 tiling describes one block of the operator's own loop, so a Matmul API kernel would leave "
            "most of C unwritten with it; use --format bank"
        )

    def variant(self, tiling: Tiling) -> str:
        return f"tilingEnable {0 if tiling.tilingEnable in modes.BASE_MODES else tiling.tilingEnable}"

    def lines(self, tiling: Tiling) -> dict[str, str]:
        lines = super().lines(tiling)
        if tiling.tilingEnable in modes.NAMES:
            lines["mode"] += f" ({modes.NAMES[tiling.tilingEnable]})"
        return lines


MATMULV3 = MatMulV3()
