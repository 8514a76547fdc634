"""A grouped matmul on GroupedMatmul's schedule. The operator takes no tiling, so a tuned one is for a user's kernel."""

from collections.abc import Mapping

from autotune.backend.plan import Plan
from autotune.core.errors import InputError
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.counts import Setup, Traffic
from autotune.kernels.cube.template_kernel import TemplateKernel
from autotune.kernels.default import UnknownDefault
from autotune.kernels.groupedmatmul import config, counts, order, rules, settings
from autotune.kernels.groupedmatmul.candidates import GroupedBuilder
from autotune.kernels.groupedmatmul.config import OPERATOR, VECTORS
from autotune.kernels.groupedmatmul.default import default_tiling
from autotune.kernels.job import Job
from autotune.kernels.kernel import Setting
from autotune.kernels.limits import Rule
from autotune.kernels.operators import check_unchanged


class GroupedMatmul(TemplateKernel):
    name = "groupedmatmul"
    operator = default_source = OPERATOR
    features = ("scale", "groups", "hf32")
    levers = settings.LEVERS
    block_map_keeps = f"on {OPERATOR}'s schedule"
    field_groups = config.FIELD_GROUPS
    two_valued_fields = {**TemplateKernel.two_valued_fields, VECTORS: (1, 2)}
    caution_ids = ("G-GROUPS", *TemplateKernel.caution_ids)
    rules = rules.RULES

    def check_job(self, job: Job) -> None:
        p = job.problem
        if not p.groups:
            raise InputError(f"{OPERATOR} needs --groups: their number, as in 32, or each one's rows, as in 40,0,12")
        if p.lacks_scales:
            remedy = "add --scale tensor, channel or token" if p.dtype == "int8" else f"use {p.dtype}"
            raise InputError(f"{OPERATOR} cannot write {p.out_dtype} from {p.dtype} without scales; {remedy}")
        if p.trans_a or p.a_format == "nz":
            raise InputError("groups are cut from the rows of a plain ND A; a transposed or NZ A is not modelled")
        check_unchanged(job, f"{OPERATOR}'s schedule")

    def default(self, job: Job) -> Tiling | UnknownDefault:
        return default_tiling(job)

    def settings(self, job: Job) -> list[Setting]:
        return list(settings.settings(job))

    def plain_fields(self, job: Job, given: Mapping[str, int]) -> dict[str, int]:
        """Tasks of one base block, on all cores."""
        pieces = {"singleCoreM": given["baseM"], "singleCoreN": given["baseN"], "singleCoreK": job.problem.k}
        return {"usedCoreNum": job.cores, **pieces, VECTORS: 1}

    def builder(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> GroupedBuilder:
        return GroupedBuilder(job, space, rules)

    def setup(self, job: Job, t: Tilings) -> Setup:
        return counts.setup(job, t)

    def traffic(self, job: Job, t: Tilings) -> Traffic:
        return counts.traffic(job, t)

    def plan(self, job: Job, tiling: Tiling) -> Plan:
        return order.plan(job, tiling)

    def needs(self, job: Job, tiling: Tiling) -> list[str]:
        p, (first, *others) = job.problem, job.problem.routings
        is_default = self.as_run(job, tiling).is_untuned
        said = [f"Change nothing: {OPERATOR} chooses this tiling by itself"] if is_default else _own_kernel(job, tiling)
        if others:
            said.append("The routings are assumed. For times of your own traffic, give each group's rows in --groups")
        elif len(set(first)) == 1 < p.group_count:
            said.append(
                "With equal rows this is a batched matmul. The vendor's batched operators, which run torch.bmm, take "
                f"no tiling, and the baseline here is {OPERATOR}, not they"
            )
        return said

    def evidence_gaps(self, job: Job, tiling: Tiling) -> dict[str, bool]:
        return {**super().evidence_gaps(job, tiling), "grouped matmuls were measured only with the default": True}

    def refusal(self, form: str) -> str:
        return (
            f"{OPERATOR} has no bank, and a kernel that gives each core one piece would leave most of C unwritten "
            "with this tiling; use --format csv"
        )


def _own_kernel(job: Job, tiling: Tiling) -> list[str]:
    p, t = job.problem, Tilings.of(tiling)
    options = {
        "enUnitFlag": config.has_unit_flag(p, t)[0],
        "enableKdimReorderLoad": config.staggers_k(p, t)[0],
        "a compile-time tiling": config.is_compiled_in(p, t)[0],
        "SetHF32": p.hf32,
    }
    said = [
        f"{OPERATOR} takes no tiling, so this one needs a kernel of your own",
        f"Cut each group into tasks of {tiling.singleCoreM} rows x {tiling.singleCoreN} columns, clipped by SetTail. "
        f"Number the tasks of all groups in turn, and give task q to core q % {tiling.usedCoreNum}",
        "Build with " + ", ".join(["CFG_MDL", *(name for name, is_on in options.items() if is_on)]),
    ]
    if config.is_mixed(p):
        vectors = "one vector core" if tiling[VECTORS] == 1 else "both vector cores"
        said.append(f"Write int32 tiles to a ring of {config.RING_SLOTS} slots in GM, and scale them on {vectors}")
    return said


GROUPEDMATMUL = GroupedMatmul()
