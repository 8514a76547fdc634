"""One tiling's time, from the user's command."""

import logging
import math
import re
import shlex
import shutil
import tempfile
from pathlib import Path

from autotune.card import msprof, process
from autotune.core.errors import InputError, VerdictError
from autotune.core.objective import CLOCK_NOISE, Estimate, Failure
from autotune.core.outputs import write_atomically
from autotune.core.result import Result
from autotune.core.tiling import Tiling
from autotune.files.documents import write_results
from autotune.files.tables import positive_number
from autotune.kernels.job import Job
from autotune.search.judge import by_the_rules

SHOWN_LINES = 20
_PLACEHOLDER = re.compile(r"\{(yaml|bin|dir|device)\}")
log = logging.getLogger(__name__)


def _time_us(printed: str, folder: Path) -> float:
    last_line = ["", *printed.strip().splitlines()][-1].strip()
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
        if not 0 < limit_seconds < math.inf:
            raise InputError(f"--measure-timeout is {limit_seconds}; it must be a number of seconds above 0")
        self.placeholders = set(_PLACEHOLDER.findall(" ".join(self.words)))
        if "bin" in self.placeholders and not job.kernel.has_struct:
            raise InputError(
                f"--measure: a TCubeTiling cannot hold a {job.kernel.name} tiling; use {{yaml}}, not {{bin}}"
            )
        if not self.placeholders & {"yaml", "bin"}:
            log.warning("Warning: the command has neither {yaml} nor {bin}, so it cannot know which tiling to time.")

    def __call__(self, tiling: Tiling) -> Estimate | Failure:
        verdict = by_the_rules(self.job, tiling)
        if verdict.errors:
            raise VerdictError(f"the study holds a tiling that breaks {', '.join(verdict.errors)}; it was not run")
        with tempfile.TemporaryDirectory(prefix="autotune-trial-", ignore_cleanup_errors=True) as scratch:
            document, struct, folder = (Path(scratch, name) for name in ("trial.yaml", "tiling.bin", "out"))
            folder.mkdir(0o700)  # msprof refuses a folder that others may write to
            write_results(document, [Result(subject=self.job.subject(tiling), judgement=verdict, is_trial=True)])
            if "bin" in self.placeholders:
                write_atomically(struct, self.job.kernel.pack(self.job.problem, tiling))
            values = {"yaml": document, "bin": struct, "dir": folder, "device": self.device}
            words = [_PLACEHOLDER.sub(lambda match: str(values[match[1]]), word) for word in self.words]
            return self._reading(tiling, process.run(words, self.limit_seconds), folder)

    def _reading(self, tiling: Tiling, finished: process.Finished, folder: Path) -> Estimate | Failure:
        output = "\n".join(line for text in (finished.out, finished.err) for line in text.splitlines()[-SHOWN_LINES:])
        if finished.failure:
            return Failure(finished.failure, output)
        try:
            time_us = _time_us(finished.out, folder)
        except InputError as error:
            return Failure("gave no time", f"{output}\n({error})".lstrip())
        if time_us < (least_us := self.job.kernel.floor_us(self.job, tiling)):
            cause = f"{time_us:g} us is below the floor of {least_us:.4g} us: a wrong kernel, or another unit?"
            return Failure("reported a time that the chip cannot reach", f"{output}\n({cause})".lstrip())
        return Estimate(time_us, CLOCK_NOISE, _pipes_us(folder))
