"""The vendor's operators: the plain ones as a profile names them, and what none of them lets a user change."""

from autotune.core.errors import InputError
from autotune.core.options import Options
from autotune.kernels.job import Job

PLAIN_OPERATORS = {
    "matmul": "MatMul",
    "matmulv2": "MatMulV2",
    "matmulcommon": "MatMulV2",
    "matmulv3": "MatMulV3",
    "matmulv3common": "MatMulV3",
}

# This one spreads a C with so many rows and columns, 128 blocks of 128 x 256, over every core.
ALL_CORES_OPERATOR, ALL_CORES_SIDE = "MatMulV3", 2048


def check_unchanged(job: Job, operator: str) -> None:
    p = job.problem
    if limits := job.options.limit_flags():
        raise InputError(f"{limits[0]} is a limit of your own kernel, not of {operator}; use --kernel mdl or norm")
    if job.options != Options() or {p.a.position, p.b.position, p.c.position} != {"gm"} or p.c.format != "nd":
        raise InputError(
            f"{operator} cannot be changed: kernel options, UB positions and NZ output are for --kernel mdl or norm"
        )
