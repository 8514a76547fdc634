"""MatMulV3's knowledge bank. An entry is the tiling itself."""

from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.kernels.banks.bank import Bank
from autotune.kernels.banks.key import Info
from autotune.kernels.job import Job
from autotune.kernels.matmulv3.bank_key import info_dict
from autotune.kernels.matmulv3.bank_rules import fault_under_key
from autotune.kernels.matmulv3.modes import V3_FIELDS, converted

OPERATOR = "MatMulV3"


class MatMulV3Bank(Bank):
    operator = OPERATOR
    knowledge_fields = V3_FIELDS
    reach = "An entry acts only where aclnnMatmul sends its shape to MatMulV3."

    def keys(self, problem: Problem) -> list[Info]:
        return [info_dict(problem)]

    def knowledge(self, job: Job, tiling: Tiling) -> dict[str, int]:
        return tiling.fields()

    def fault(self, job: Job, tiling: Tiling) -> str:
        return fault_under_key(job, tiling)

    def cannot_reproduce(self, job: Job, tiling: Tiling) -> bool:
        """The operator's own choice may cancel a pre-pass, and an entry cannot."""
        return super().cannot_reproduce(job, tiling) or converted(job.kernel.as_run(job, tiling)) != converted(job)


BANK = MatMulV3Bank()
