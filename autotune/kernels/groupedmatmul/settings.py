"""All that a user can change of the vendor's operator: one integer, and the format of the weights."""

from collections.abc import Iterator

from autotune.core.parts import ERROR
from autotune.core.tiling import Tiling
from autotune.kernels.groupedmatmul.config import VECTORS
from autotune.kernels.groupedmatmul.default import FULL_ENOUGH, default_tiling
from autotune.kernels.job import Job
from autotune.kernels.kernel import Setting

NZ_FORMAT = 29  # ACL_FORMAT_FRACTAL_NZ
LEVERS = "tuning_config nor the weights' format"


def hints(job: Job) -> list[int]:
    """One for each outcome. Up to 256, a hint counts by sixteens and against 128; beyond, only by blocks of 128.

    With enough blocks for each core, even the last round is full enough, and nothing changes any more.
    """
    most = 128 * (round(job.chip.cube_cores / (1 - FULL_ENOUGH)) + 1)
    wanted = (*range(16, 128, 16), 127, *range(128, 257, 16), *range(384, most + 1, 128))
    return sorted({0, *(min(hint, job.problem.m) for hint in wanted)})


def outcomes(job: Job) -> Iterator[tuple[int, Tiling]]:
    """Each legal tiling that a hint gives, with the least such hint."""
    seen = set()
    for hint in hints(job):
        if isinstance(tiling := default_tiling(job, hint), Tiling) and tiling not in seen:
            seen.add(tiling)
            if not any(finding.level == ERROR for finding in job.kernel.findings(job, tiling)):
                yield hint, tiling


def settings(job: Job) -> Iterator[Setting]:
    p = job.problem
    for each in (job, job.with_problem(p.changed(b_format="nz"))) if p.b_format == "nd" else (job,):
        for hint, tiling in outcomes(each):
            values: dict[str, int | str] = {}
            code = []
            if each is not job:
                values["b_format"] = "nz"
                code.append(f"weight = torch_npu.npu_format_cast(weight, {NZ_FORMAT})  # NZ; once, when loading")
            if hint:  # the operator refuses one that exceeds the rows of a call
                values["tuning_config"] = hint
                version = "9.1" if p.dtype.bytes == 2 else "8.5"
                call = f"torch_npu.npu_grouped_matmul(..., tuning_config=[min({hint}, x.shape[0])])"
                unless = "; not with group_list_type=2" if tiling[VECTORS] > 1 else ""  # that keeps one vector core
                code.append(f"{call}  # from CANN {version}{unless}")
            yield Setting(each, tiling, values, tuple(code))
