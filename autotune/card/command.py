"""One tiling's time, from the user's command."""

import logging
import re
import shlex
import shutil
import tempfile
from pathlib import Path

import msgspec

from autotune.card import msprof, process
from autotune.card.trial import check_limit, credible, legal_judgement
from autotune.core.errors import InputError
from autotune.core.objective import CLOCK_NOISE, Estimate, Failure
from autotune.core.outputs import write_atomically
from autotune.core.result import Result
from autotune.core.tiling import Tiling
from autotune.files.documents import write_results
from autotune.files.tables import positive_number
from autotune.kernels.job import Job
from autotune.kernels.runner import BANK, Finished, write_trial_bank

_FILES = {"yaml": "trial.yaml", "bin": "tiling.bin", BANK: "bank", "dir": "out"}  # by placeholder, in a trial's folder
log = logging.getLogger(__name__)


def _job_words(job: Job) -> dict[str, object]:
    """By placeholder: each key of the problem, with 0 or 1 for a flag, and the state of L2."""
    keys = msgspec.to_builtins(job.problem.flat())
    return {name: int(value) if isinstance(value, bool) else value for name, value in keys.items()} | {"l2": job.l2}


def _time_us(last_line: str, folder: Path) -> float:
    try:
        return positive_number(re.sub(r"\s*[uµμ]s$", "", last_line))
    except InputError as error:
        if time_us := msprof.kernel_time_us(folder):
            return time_us
        cause = f"in its last line, {error}" if last_line else "it printed nothing"
        raise InputError(f"{cause}, and {{dir}} holds no row of an OpBasicInfo.csv") from None


def _pipes_us(folder: Path) -> dict[str, float]:
    """They only explain a time, so a damaged file does not cost the trial."""
    try:
        return msprof.pipe_times_us(folder)
    except InputError as error:
        log.warning("The times of the pipes are left out: %r", str(error).splitlines()[0])
        return {}


class Command:
    """The words of --measure, checked before anything runs."""

    def __init__(self, job: Job, text: str, limit_seconds: float, device: str) -> None:
        self.job, self.limit_seconds, self.device = job, limit_seconds, device
        try:
            self.words = shlex.split(text)
        except ValueError as error:
            raise InputError(f"--measure: {str(error).lower()}") from None
        if not self.words:
            raise InputError("--measure is empty; give a command, as in --measure './time_it {bin}'")
        if not shutil.which(program := self.words[0].replace("{device}", device)):
            raise InputError(f"--measure: found no executable {program!r}; a script here needs ./ and chmod +x")
        if operators := [word for word in self.words if word in ("|", "||", "&&", ">", "2>&1")]:
            raise InputError(f"--measure runs without a shell, so {operators[0]} would not work; use a script or sh -c")
        check_limit(limit_seconds)
        self._fixed_words = _job_words(job) | {"device": device}
        # ${N} is a shell's variable.
        self._placeholder = re.compile(rf"(?<!\$)\{{({'|'.join([*_FILES, *self._fixed_words])})\}}")
        self.placeholders = set(self._placeholder.findall(" ".join(self.words)))
        kernel = job.kernel
        if "bin" in self.placeholders and not kernel.has_struct:
            others = "{yaml} or {bank}" if BANK in kernel.formats else "{yaml}"
            raise InputError(f"--measure: a TCubeTiling cannot hold a {kernel.name} tiling; use {others}, not {{bin}}")
        if BANK in self.placeholders and BANK not in kernel.formats:
            raise InputError(
                f"--measure: no bank acts on the {kernel.name} kernel; use {{bin}} or {{yaml}}, not {{bank}}"
            )
        if not self.placeholders & {"yaml", "bin", BANK}:
            log.warning("Warning: the command has no {yaml}, {bin} or {bank}, so it cannot know which tiling to time.")

    def __call__(self, tiling: Tiling) -> Estimate | Failure:
        trial = Result(subject=self.job.subject(tiling), judgement=legal_judgement(self.job, tiling), is_trial=True)
        with tempfile.TemporaryDirectory(prefix="autotune-trial-", ignore_cleanup_errors=True) as scratch:
            paths = {placeholder: Path(scratch, name) for placeholder, name in _FILES.items()}
            paths["dir"].mkdir(0o700)  # msprof refuses a folder that others may write to
            write_results(paths["yaml"], [trial])
            if "bin" in self.placeholders:
                write_atomically(paths["bin"], self.job.kernel.pack(self.job.problem, tiling))
            if BANK in self.placeholders and (failure := write_trial_bank(self.job, tiling, paths[BANK])):
                return failure
            values = self._fixed_words | paths
            words = [self._placeholder.sub(lambda match: str(values[match[1]]), word) for word in self.words]
            return self._reading(tiling, process.run(words, self.limit_seconds), paths["dir"])

    def _reading(self, tiling: Tiling, finished: Finished, folder: Path) -> Estimate | Failure:
        if finished.failure:
            return Failure(finished.failure, finished.output)
        try:
            time_us = _time_us(finished.last_line, folder)
        except InputError as error:
            return Failure("gave no time", f"{finished.output}\n({error})".lstrip())
        return credible(self.job, tiling, Estimate(time_us, CLOCK_NOISE, _pipes_us(folder)), finished.output)
