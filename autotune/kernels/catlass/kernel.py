"""CATLASS as a kernel. A block is a tile of the MDL template, so the backend's steps and the cost model serve it."""

from collections.abc import Container, Mapping

import numpy as np

from autotune.backend.plan import Plan
from autotune.core.arrays import Floats, Ints, power_of_two_below, round_up, rounded_us
from autotune.core.errors import InputError
from autotune.core.options import flag
from autotune.core.parts import Fill
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.counts import Setup, Traffic
from autotune.kernels.catlass import aliases, config, counts, mstuner, order, rules
from autotune.kernels.catlass.candidates import CatlassBuilder
from autotune.kernels.catlass.config import POLICY_FIELDS, SIDE_FIELDS, SWIZZLE_FIELDS, TILE_FIELDS
from autotune.kernels.catlass.predicted import CatlassPredicted
from autotune.kernels.cube.kernel import USUAL_SIDE, CubeKernel
from autotune.kernels.cube.traits import SWITCH_UNITS
from autotune.kernels.default import UnknownDefault
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, Rule

# Options that CATLASS takes, and where it has a tunable in an option's place.
_OPTIONS = ("unit_flag", "static_tiling")
_IN_PLACE_OF = {"k_stagger": "shuffleK is tuned in its place", "split_k": "its SplitkMatmul is not modelled"}


class Catlass(CubeKernel):
    name = "catlass"
    default_source = "the tile of CATLASS's examples"
    block_map_keeps = "with the same swizzle and policy"
    field_groups = config.FIELD_GROUPS
    positive_fields = (*TILE_FIELDS, "swizzleOffset")
    two_valued_fields = dict.fromkeys(("swizzleDirection", *POLICY_FIELDS), (0, 1))
    block_fields = SIDE_FIELDS
    traversal_fields = SIDE_FIELDS
    caution_ids = ("CT-PITCH", "CT-I8")
    predicted_type = CatlassPredicted
    rules = rules.RULES
    formats = {"catlass": aliases.FORMAT, "mstuner": mstuner.FORMAT}

    def check_job(self, job: Job) -> None:
        p = job.problem
        if p.lacks_scales:
            outputs = "int32" if p.dtype == "int8" else "fp16, bf16 or fp32"
            raise InputError(f"CT-TYPE: CATLASS writes {outputs} from {p.dtype}, not {p.out_dtype}")
        if p.c.format != "nd":
            raise InputError("CT-C: CATLASS writes only a RowMajor C; leave out --c-format nz")
        if {p.a.position, p.b.position, p.c.position} != {"gm"}:
            raise InputError("CATLASS's matmuls read and write GM; UB positions are for --kernel mdl or norm")
        if refused := [name for name in job.options.in_use() if name not in _OPTIONS]:
            why = _IN_PLACE_OF.get(refused[0], "that is for --kernel mdl or norm")
            raise InputError(f"the catlass kernel does not take {flag(refused[0])}: {why}")

    def default(self, job: Job) -> Tiling | UnknownDefault:
        return self.tiling(config.examples_tiling(job.problem))

    def _plain_fields(self, job: Job, given: Mapping[str, int]) -> dict[str, int]:
        """The examples'; but shuffle-K goes with Preload, and a tile of one's own gets an l0K that fits it."""
        plain = config.examples_tiling(job.problem)
        plain["shuffleK"] = int(given.get("preload", plain["preload"]) == 1)
        if "l1K" in given:
            fitting = config.deepest_l0(job, max(given["l1M"], 1), max(given["l1N"], 1))
            deepest = int(power_of_two_below(np.minimum(fitting, given["l1K"] / 2)))
            plain["l0K"] = max(deepest, config.size_unit(job.problem))
        return plain

    def complete(self, job: Job, given: Mapping[str, int]) -> Tiling:
        self.check_fields(given)
        if 0 < len(missing := [field for field in (*SIDE_FIELDS, "l1K") if field not in given]) < 3:
            raise InputError(f"the tiling lacks {' and '.join(missing)}; give all of the L1 tile, or none of it")
        return self.tiling({**self._plain_fields(job, given), **given})

    def range_limits(self, t: Tilings, fields: Container[str]) -> list[Limit]:
        in_range = super().range_limits
        return [
            limit._replace(id=rules.RANGE_IDS.get(field, limit.id))
            for field in self.fields
            if field in fields
            for limit in in_range(t, [field])
        ]

    def repairs(self, job: Job, t: Tilings) -> dict[str, list[Floats | int]]:
        unit, usual = config.size_unit(job.problem), config.examples_tiling(job.problem)
        repairs: dict[str, list[Floats | int]] = {field: [value] for field, value in usual.items()}
        for field in TILE_FIELDS:
            repairs[field] += [unit, *(round_up(t.columns[field], unit) - less * unit for less in (0, 1, 2))]
        repairs["l0K"].append(t.l1K)
        for field in SIDE_FIELDS:
            repairs[field].append(USUAL_SIDE)
        return repairs

    def buffers(self, job: Job, tiling: Tiling) -> dict[str, Fill]:
        return {
            name: Fill(used_bytes=int(rules.used_bytes(job, Tilings.of(tiling), name)[0]), capacity_bytes=size_bytes)
            for name, size_bytes in rules.capacities_bytes(job).items()
        }

    def builder(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> CatlassBuilder:
        return CatlassBuilder(job, space, rules)

    def families(self, t: Tilings) -> list[Ints]:
        return [np.flatnonzero(t.preload == preload) for preload in np.unique(t.preload)]

    def as_template(self, job: Job, t: Tilings) -> Tilings:
        return config.as_template(job, t, t.l0K)

    def as_looped(self, job: Job, t: Tilings) -> Tilings:
        """For the closed forms of copies, which need whole steps."""
        return config.as_template(job, t, t.l1K)

    def setup(self, job: Job, t: Tilings) -> Setup:
        return counts.setup(job, t)

    def traffic(self, job: Job, t: Tilings) -> Traffic:
        return counts.traffic(job, t)

    def plan(self, job: Job, tiling: Tiling) -> Plan:
        return order.plan(job, tiling)

    def ranking(self, t: Tilings, times_us: Floats) -> Ints:
        """Of tilings that tie, the one with the examples' offset and flags is first, and then the smaller tile."""
        unusual = np.abs(t.swizzleOffset - config.USUAL_OFFSET) + (t.preload - t.shuffleK)
        return np.lexsort(((t.l1M + t.l1N) * t.l1K, unusual, rounded_us(times_us)))

    def traits(self, job: Job, t: Tilings) -> list[Floats]:
        switches = (SWITCH_UNITS * t.columns[field] for field in self.two_valued_fields)
        return [*super().traits(job, t), np.log2(t.swizzleOffset), *switches]

    def evidence_gaps(self, job: Job, tiling: Tiling) -> dict[str, bool]:
        pads = any(config.padded_under(job.problem, tiling.preload))
        own = {"no CATLASS run is in the fit": True, "its padding is timed as MatMulV3's is": pads}
        return own | super().evidence_gaps(job, tiling)

    def needs(self, job: Job, tiling: Tiling) -> list[str]:
        return aliases.instructions(job, tiling)

    def refusal(self, form: str) -> str:
        return "a CATLASS tiling is compiled in, as type aliases; use --format catlass, mstuner or csv"

    def variant(self, tiling: Tiling) -> str:
        return "CATLASS Preload" if tiling.preload else "CATLASS Pingpong"

    def highlights(self, tiling: Tiling) -> dict[str, int | str]:
        swizzle = ",".join(str(tiling[field]) for field in SWIZZLE_FIELDS)
        return {"L1 tile": f"{tiling.l1M}x{tiling.l1N}x{tiling.l1K}", "swizzle": swizzle}


CATLASS = Catlass()
