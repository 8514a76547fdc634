"""Times a tiling as a bank's entry, with proof that the entry acted.

No log line names the entry that was applied, but the profile shows how many blocks were launched, and that is its
usedCoreNum. So each problem first runs with an empty bank, and then with a canary: an entry with another count.
"""

import logging
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress

from autotune.core.errors import InputError
from autotune.core.objective import CLOCK_NOISE, Estimate, Failure
from autotune.core.parts import ERROR, Baseline, Subject
from autotune.core.tiling import Tiling
from autotune.kernels.beam import NoLegalTiling
from autotune.kernels.job import Job
from autotune.kernels.limits import rule_ids
from autotune.kernels.matmulv3.bank import OPERATOR
from autotune.kernels.matmulv3.runner import session
from autotune.kernels.matmulv3.runner.session import Seen
from autotune.kernels.runner import OWN_COMMAND, UNTRIED, WHAT_TO_REPORT, Launcher, NotTunable, Runner, Toolkit
from autotune.kernels.spaces import load_space

CANARY_STOCK = 200  # tilings
PYTHON_VARIABLE = "AUTOTUNE_TORCH_PYTHON"
# Finding them is quick; importing them takes seconds.
_NAME_WHAT_IS_MISSING = "import importlib.util as u; print(*(n for n in ('torch_npu', 'torch') if not u.find_spec(n)))"
log = logging.getLogger(__name__)


def _stock(job: Job, tiling: Tiling) -> Iterator[Tiling]:
    """To make a canary from. Some split-K tilings are legal on only one number of cores, so others follow."""
    yield tiling
    with suppress(NoLegalTiling):
        listed = job.kernel.shortlist(job, load_space()).tilings
        yield from map(listed.row, range(min(len(listed), CANARY_STOCK)))


def _canary(job: Job, tiling: Tiling, untuned_blocks: int) -> Tiling | None:
    """An entry for a number of cores that the operator does not launch by itself."""
    for source in _stock(job, tiling):
        counts = source.usedCoreNum, source.usedCoreNum - 1, source.usedCoreNum + 1
        for canary in (Tiling(source, usedCoreNum=count) for count in counts if count != untuned_blocks):
            is_legal = not rule_ids(job.kernel.findings(job, canary), ERROR)
            if is_legal and not job.kernel.obstacle(job, canary) and not job.kernel.as_run(job, canary).is_untuned:
                return canary
    return None


class BankRunner(Runner):
    def __init__(self, toolkit: Toolkit, launch: Launcher) -> None:
        super().__init__(toolkit, launch)
        named = os.environ.get(PYTHON_VARIABLE) or sys.executable
        if not (python := shutil.which(named)):
            raise InputError(f"{PYTHON_VARIABLE} is {named!r}, which is no executable")
        asked = launch([python, "-c", _NAME_WHAT_IS_MISSING])
        if asked.failure or asked.last_line:
            lack = asked.failure or f"has no {' or '.join(asked.last_line.split())}"
            raise InputError(
                f"--measure card needs torch_npu to run {OPERATOR}, and {python} {lack}; "
                f"install it there, or set {PYTHON_VARIABLE} to a Python that has it"
            )
        self._python = python
        self._untuned: dict[Subject, Seen] = {}
        self._reads_the_bank: set[Subject] = set()

    @staticmethod
    def check(job: Job) -> None:
        p = job.problem
        unfit = {"--a-format nz": p.a_format == "nz", f"--out-dtype {p.out_dtype}": p.out_dtype != p.dtype}
        unfit["--hf32"] = p.hf32
        if names := [name for name, is_asked in unfit.items() if is_asked]:
            raise InputError(
                f"--measure card runs {OPERATOR} by torch.mm, which cannot do {' or '.join(names)}; "
                f"{OWN_COMMAND}, with {{bank}}"
            )

    def _run(self, job: Job, tiling: Tiling | None, logs: bool = False) -> Seen | Failure:
        return session.run(self.launch, self._python, job, tiling, logs)

    def prepare(self, job: Job) -> None:
        if job.subject() not in self._untuned:
            self._untuned[job.subject()] = self._first_run(job)
        seen = self._untuned[job.subject()]
        if not seen.operator:
            raise NotTunable(job, "aclnn runs it without a matmul kernel", Baseline(source="the untuned call"))
        if seen.operator != OPERATOR:
            reason = f"aclnn runs it by {seen.operator} ({seen.time_us:,g} us measured), which reads no {OPERATOR} bank"
            raise NotTunable(job, reason, Baseline(source=seen.operator, measured_us=seen.time_us))
        if not seen.blocks:
            raise InputError(
                "--measure card: this torch_npu's profile has neither Block Num nor Block Dim, so nothing would show "
                f"that an entry acted. {WHAT_TO_REPORT}"
            )

    def _first_run(self, job: Job) -> Seen:
        if isinstance(seen := self._run(job, None), Failure):
            raise InputError(
                f"--measure card: with an empty bank, the first run of {job.problem.shapes} {seen.reason}.\n"
                f"{seen.output}\n{UNTRIED} {WHAT_TO_REPORT}"
            )
        if seen.operator == OPERATOR:
            log.info("With an empty bank, %s takes %s us measured.", job.problem.shapes, f"{seen.time_us:,g}")
            default = job.kernel.baseline(job)
            if isinstance(default, Tiling) and seen.blocks not in (0, default.usedCoreNum):
                log.warning(
                    f"Warning: it ran on {seen.blocks} cores, and the default that we know has {default.usedCoreNum}. "
                    "The baseline's time is this CANN's own, but its tiling is not the one that is shown."
                )
        return seen

    def _prove(self, job: Job, tiling: Tiling) -> Failure | None:
        """Raises NotTunable if the runtime ignores the bank."""
        if not (canary := _canary(job, tiling, self._untuned[job.subject()].blocks)):
            return Failure("was not run, as nothing would show that its entry acted")
        if isinstance(seen := self._run(job, canary, logs=True), Failure):
            return seen
        if (seen.operator, seen.blocks) != (OPERATOR, canary.usedCoreNum):
            raise NotTunable(
                job,
                f"{OPERATOR} ran it, but ignored the bank: an entry for {canary.usedCoreNum} cores ran on "
                f"{seen.blocks}. By CANN's log, {seen.log_says}. {WHAT_TO_REPORT}",
            )
        self._reads_the_bank.add(job.subject())
        return None

    def __call__(self, job: Job, tiling: Tiling) -> Estimate | Failure:
        has_entry = not job.kernel.as_run(job, tiling).is_untuned
        needs_proof = has_entry and job.subject() not in self._reads_the_bank and not job.kernel.obstacle(job, tiling)
        if needs_proof and (failure := self._prove(job, tiling)):
            return failure
        if isinstance(seen := self._run(job, tiling), Failure):
            return seen
        blocks = tiling.usedCoreNum if has_entry else self._untuned[job.subject()].blocks
        if (seen.operator, seen.blocks) != (OPERATOR, blocks):
            ran = f"{seen.operator or 'No matmul'} ran on {seen.blocks} cores, not {OPERATOR} on {blocks}"
            return Failure("ran without its entry", ran)
        return Estimate(seen.time_us, CLOCK_NOISE)
