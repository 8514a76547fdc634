"""What a runner is: a kernel's own way to time its tilings on a card, with no code from the user."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Protocol

from autotune.core.chip import Chip
from autotune.core.errors import InputError, VerdictError
from autotune.core.objective import Estimate, Failure
from autotune.core.parts import Baseline
from autotune.core.result import Result
from autotune.core.tiling import Tiling
from autotune.kernels.export import Destination, Exported
from autotune.kernels.job import Job

BANK = "bank"  # the format of a kernel that the runtime finds under TUNE_BANK_PATH
SHOWN_LINES = 20
WRONG_RESULT = "computed a wrong result"
OWN_COMMAND = "give --measure a command of your own"
UNTRIED = "This code has never been built with CANN or run on a card."
WHAT_TO_REPORT = (
    "Please report a failure to autotune's maintainers, with the command, its output, the card and CANN's version."
)


class Finished(NamedTuple):
    """A program that has ended."""

    failure: str  # completes "the command ..."; empty after exit code 0
    out: str
    err: str

    @property
    def last_line(self) -> str:
        return ["", *self.out.strip().splitlines()][-1].strip()

    @property
    def output(self) -> str:
        """The end of both streams."""
        return "\n".join(line for text in (self.out, self.err) for line in text.splitlines()[-SHOWN_LINES:])


class Toolkit(NamedTuple):
    """An installed CANN."""

    root: Path
    version: str  # empty if it does not say
    environment: Mapping[str, str]  # in which its programs run


class Launcher(Protocol):
    def __call__(self, words: Sequence[object], *, builds: bool = False, **variables: object) -> Finished:
        """Runs a program in the toolkit's environment, with the card as its device 0.

        A variable that is None is unset. A program that `builds` gets more time, and more of its output is kept.
        """


class NotTunable(VerdictError):
    """The card has shown that no tiling of ours acts on this problem."""

    def __init__(self, job: Job, reason: str, instead: Baseline | None = None) -> None:
        super().__init__(f"{job.problem.shapes} was not tuned: {reason}")
        self.reason = reason
        self.instead = instead  # what runs, where that is no fault and another try would show the same


class Runner(ABC):
    """One serves any number of jobs. Making it raises InputError if this machine lacks something that it needs."""

    def __init__(self, toolkit: Toolkit, launch: Launcher) -> None:
        self.toolkit, self.launch = toolkit, launch

    @staticmethod
    @abstractmethod
    def check(job: Job) -> None:
        """Raises InputError for a job that it cannot run."""

    @abstractmethod
    def prepare(self, job: Job) -> None:
        """What precedes a job's first time. A second call costs next to nothing. May raise NotTunable."""

    @abstractmethod
    def __call__(self, job: Job, tiling: Tiling) -> Estimate | Failure:
        """The time of a legal tiling of a prepared job, if its result is right. May raise NotTunable."""


def runner_of(job: Job) -> type[Runner]:
    """Raises InputError unless a runner can time this job."""
    if not job.kernel.runner:
        raise InputError(f"--measure card has no runner for the {job.kernel.name} kernel; {OWN_COMMAND}")
    module, _, attribute = job.kernel.runner.partition(":")
    runner: type[Runner] = getattr(import_module(module), attribute)
    runner.check(job)
    return runner


def runtime_name(chip: Chip) -> str:
    """The chip's soc, fit for a path or a source file."""
    if not re.fullmatch(r"Ascend[\w-]+", chip.soc, re.ASCII):
        raise InputError(
            f"{chip.file}: soc is {chip.soc[:80]!r}; this needs the runtime's name for the chip, "
            "so set it as in `soc: Ascend910B3`"
        )
    return chip.soc


def write_trial_bank(job: Job, tiling: Tiling, folder: Path) -> Failure | None:
    """Makes a folder for TUNE_BANK_PATH with this one entry. The default gets it empty: that is how users run it."""
    folder.mkdir()
    if job.kernel.as_run(job, tiling).is_untuned:
        return None
    if obstacle := job.kernel.obstacle(job, tiling):
        return Failure("was not run, as no bank can hold the tiling", obstacle)
    trial = Exported("the trial", job, tiling, (), Result(subject=job.subject(tiling), is_trial=True))
    job.kernel.formats[BANK].write([trial], Destination(folder, all=True))
    return None
