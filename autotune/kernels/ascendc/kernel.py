"""Each core makes one call of the template, on one piece of C."""

import math
from collections.abc import Mapping
from pathlib import Path

import msgspec

from autotune.backend.plan import Plan
from autotune.core.arrays import (
    Floats,
    parts_of,
)
from autotune.core.chip import architectures
from autotune.core.errors import InputError
from autotune.core.options import Options
from autotune.core.parts import Advice, ConflictRemedy, Fill
from autotune.core.problem import MAX_SIZE, Problem
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.cost.counts import Setup, Traffic
from autotune.kernels.ascendc import advice, counts, cube_tiling, cuts, exports, gettiling, instructions, mixed, rules
from autotune.kernels.ascendc.candidates import AscendCBuilder
from autotune.kernels.beam import NoLegalTiling, Shortlist
from autotune.kernels.cube.dequant import needs_vectors
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.predicted import CubePredicted
from autotune.kernels.cube.template import REQUEST_BYTES
from autotune.kernels.cube.template_kernel import TemplateKernel
from autotune.kernels.default import UnknownDefault
from autotune.kernels.job import Job
from autotune.kernels.kernel import Unpacked
from autotune.kernels.limits import Rule


def _check_cube_only(job: Job) -> None:
    p, options, chip = job.problem, job.options, job.chip
    tensors = {"a": p.a, "b": p.b, "c": p.c}
    mixing = {
        "--mix": options.mix,
        **{f"--{name}-position {each.position}": each.position != "gm" for name, each in tensors.items()},
        "--veccalc-bytes": options.veccalc_bytes,
        "--veccalc-bytes-per-element": options.veccalc_bytes_per_element,
        "--scale token": p.scale == "token",
    }
    if asked := [name for name, is_asked in mixing.items() if is_asked]:
        raise InputError(f"{asked[0]} is not supported on {chip.name}: its mixed kernels are not modelled")
    if needs_vectors(p):
        raise InputError(
            f"a scaled {p.out_dtype} C is not supported on {chip.name}; tune with --out-dtype fp16, "
            "whose tilings are the same"
        )


class AscendC(TemplateKernel):
    architectures = tuple(architectures())  # the API is on all of them, and each one's design says what differs
    default_source = "GetTiling"
    block_map_keeps = "with the same cut over the cores"
    caution_ids = ("GRID", "SINGLE", "SPLITK", "L1-RSV", "STRIDE", "MDL-KITER", "MIX-ROW", *TemplateKernel.caution_ids)
    features = ("scale", "hf32")
    has_struct = True
    formats = exports.FORMATS
    runner = "autotune.kernels.ascendc.project.runner:ProjectRunner"

    def __init__(self, template: Template) -> None:
        self.name, self.template, self.rules = template.name.lower(), template, rules.rules_of(template)

    def check_job(self, job: Job) -> None:
        p = job.problem
        if p.scale != "none" and not p.is_scaled:
            raise InputError(f"an int32 C is not scaled; leave out --scale {p.scale}, or give another --out-dtype")
        if not job.chip.design.has_vector_model:
            _check_cube_only(job)
        if job.options.k_stagger and self.template is Template.NORM:
            raise InputError("--k-stagger is an option of the MDL template; use --kernel mdl")
        if job.options.veccalc_bytes_per_element and not job.options.mix:
            raise InputError("--veccalc-bytes-per-element takes room in a vector core's UB; add --mix")
        uses_ub = {p.a.position, p.b.position, p.c.position} != {"gm"} or job.options.veccalc_bytes
        if uses_ub and not job.options.mix:
            raise InputError(
                "VECOUT, VECIN and VECCALC are in a vector core's UB, which only a mixed kernel has; add --mix"
            )

    def options_needed(self, job: Job, tiling: Tiling) -> Options:
        """Split-K is asked of the kernel exactly when the tiling splits K."""
        return msgspec.structs.replace(job.options, split_k=0 < tiling.singleCoreK < job.problem.k)

    def default(self, job: Job) -> Tiling | UnknownDefault:
        return gettiling.default_tiling(job)

    def plain_fields(self, job: Job, given: Mapping[str, int]) -> dict[str, int]:
        """One piece for the whole problem, and a core for each piece."""
        sizes = {"singleCoreM": job.problem.m, "singleCoreN": job.problem.n, "singleCoreK": job.problem.k}
        pieces = math.prod(parts_of(size, max(given.get(field, size), 1)) for field, size in sizes.items())
        whole = {f"singleCore{axis}": min(cuts.whole_length(job, axis), MAX_SIZE) for axis in "MNK"}
        return {"usedCoreNum": min(pieces, MAX_SIZE), **whole}

    def repairs(self, job: Job, t: Tilings) -> dict[str, list[Floats | int]]:
        repairs = super().repairs(job, t)
        for field, lengths in cuts.repairs(job, t).items():
            repairs[field] += lengths
        return repairs

    def nearest_legal(self, job: Job, tiling: Tiling) -> Tiling | None:
        nearest = super().nearest_legal(job, tiling)
        if nearest is None or not job.options.limit_flags():
            return nearest
        # Keeping a limit often takes fewer pieces, and a kernel with limits is unlikely to expect spare cores.
        return Tiling({**nearest, "usedCoreNum": int(rules.piece_count(job.problem, Tilings.of(nearest))[0])})

    def builder(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> AscendCBuilder:
        return AscendCBuilder(job, space, rules, self.template)

    def shortlist(self, job: Job, space: Space) -> Shortlist:
        try:
            return super().shortlist(job, space)
        except NoLegalTiling as error:
            # Only cuts that keep the limits are made, so the rule that removes the last of them may be any other.
            if unnamed := [limit for limit in job.options.limit_flags() if limit not in str(error)]:
                raise NoLegalTiling(f"{error}, under {' '.join(unnamed)}") from None
            raise

    def setup(self, job: Job, t: Tilings) -> Setup:
        return counts.setup(self.template, job, t)

    def traffic(self, job: Job, t: Tilings) -> Traffic:
        return counts.traffic(self.template, job, t)

    def plan(self, job: Job, tiling: Tiling) -> Plan:
        return counts.plan(self.template, job, tiling)

    def buffers(self, job: Job, tiling: Tiling) -> dict[str, Fill]:
        fills = super().buffers(job, tiling)
        if job.options.mix:
            used_bytes = int(mixed.ub_bytes(job, Tilings.of(tiling))[0])
            fills["UB"] = Fill(used_bytes=used_bytes, capacity_bytes=job.chip.ub_bytes)
        return fills

    def needs(self, job: Job, tiling: Tiling) -> list[str]:
        return instructions.needs(self.template, job, tiling)

    def evidence_gaps(self, job: Job, tiling: Tiling) -> dict[str, bool]:
        p = job.problem
        # A piece that is cut along a stored row starts where the last one ended.
        a_starts = [tiling.singleCoreM] if p.trans_a and p.a_format == "nd" and tiling.singleCoreM < p.m else []
        b_starts = [tiling.singleCoreN] if not p.trans_b and p.b_format == "nd" and tiling.singleCoreN < p.n else []
        starts = p.a_shape[1], p.b_shape[1], *a_starts, *b_starts
        has_ragged_rows = any(elements * p.dtype.bytes % REQUEST_BYTES for elements in starts)
        return {
            "split-K by atomic add was not measured": tiling.singleCoreK < p.k,
            **super().evidence_gaps(job, tiling),
            "input rows off the 512-byte lines were measured once with this API": has_ragged_rows,
        }

    def option_advice(self, best: CubePredicted, others: Tilings, space: Space | None) -> tuple[Advice, ...]:
        return advice.option_advice(best, others, space)

    def option_remedies(self, best: CubePredicted) -> list[ConflictRemedy]:
        return advice.stagger_remedy(best)

    def pack(self, problem: Problem, tiling: Tiling) -> bytes:
        return cube_tiling.pack(problem, tiling)

    def unpack(self, job: Job, path: Path) -> Unpacked:
        return cube_tiling.unpack(job, path)

    def refusal(self, form: str) -> str:
        if form != "bank":
            return super().refusal(form)
        return (
            f"a bank steers MatMulV3, which would misread this {self.name} tiling's singleCore sizes as one block; "
            "use --format cpp or bin, or search with --kernel matmulv3 (for int8, quantmatmul)"
        )


MDL, NORM = AscendC(Template.MDL), AscendC(Template.NORM)
