"""The operator's knowledge bank, which only its grid family reads."""

from itertools import product

from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.banks.bank import Bank
from autotune.kernels.banks.key import Info, key_fields
from autotune.kernels.job import Job
from autotune.kernels.limits import findings_of
from autotune.kernels.quantmatmul import entries
from autotune.kernels.quantmatmul.rules import bank_entry
from autotune.kernels.quantmatmul.variants import OPERATOR, is_basic

INT8_CODE = 2
# The host passes 27 for bf16, yet the vendor's own lines and tests have 1. As that is unsettled, both are written.
OUTPUT_CODES = {"fp16": (1,), "bf16": (1, 27), "int8": (2,), "int32": (3,)}
# By the problem's scale, whether the key says per channel. An int32 C skips its scales, so they may go unstated.
PER_CHANNEL = {"tensor": (False,), "channel": (True,), "token": (True,), "none": (False, True)}


class QuantBank(Bank):
    operator = OPERATOR
    knowledge_fields = entries.KNOWLEDGE_FIELDS
    reach = (
        f"A {OPERATOR} bank reaches only the grid family. That the operator loads a user's bank is inferred from the "
        "banks that it ships, and was never seen on a card: profile before and after."
    )

    def keys(self, problem: Problem) -> list[Info]:
        kinds = product(OUTPUT_CODES[problem.out_dtype], PER_CHANNEL[problem.scale])
        return [key_fields(problem, INT8_CODE, code, per_channel) for code, per_channel in kinds]

    def knowledge(self, job: Job, tiling: Tiling) -> dict[str, int]:
        return entries.knowledge_of(job.problem, tiling)

    def fault(self, job: Job, tiling: Tiling) -> str:
        """The sizes that share a key have the same fractals, so an entry gives them all the same tiling."""
        if is_basic(job):
            return "this shape runs the basic family, and a bank reaches only the grid family"
        if job.problem.trans_a:
            return "what the operator makes of an entry for a transposed A is not known"
        t = Tilings.of(tiling)
        return "; ".join(each.message for each in findings_of(bank_entry.limits(job, t), t))

    def tiling_for(self, other: Job, job: Job, tiling: Tiling) -> Tiling | None:
        return None if is_basic(other) else entries.tiling_of(other.problem, self.knowledge(job, tiling))


BANK = QuantBank()
