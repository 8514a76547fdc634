"""One card of this machine, with the kernels' own runners: what `--measure card` times on."""

import logging
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from autotune.card import process
from autotune.card.toolkit import RUNTIME_LIBRARY, VISIBLE_DEVICES, card_id, find_toolkit
from autotune.card.trial import check_limit, credible, device_lock, legal_judgement
from autotune.core.chip import Chip, chip_names, load_chip
from autotune.core.errors import InputError
from autotune.core.objective import Estimate, Failure
from autotune.core.tiling import Tiling, assignments
from autotune.kernels.job import Job
from autotune.kernels.runner import UNTRIED, WHAT_TO_REPORT, WRONG_RESULT, Finished, Runner, Toolkit, runner_of
from autotune.request import SearchOptions, ascend_chip

BUILD_SECONDS = 1800  # unless --measure-timeout is longer
BUILD_KEPT_BYTES = 2**20
PROBE_SECONDS = 60  # likewise
log = logging.getLogger(__name__)


class Bench:
    """Times any tiling of any job: `bench(job, tiling)`. It looks for CANN and the card when it first needs them."""

    def __init__(
        self, device: str = SearchOptions.device, limit_seconds: float = SearchOptions.measure_timeout
    ) -> None:
        check_limit(limit_seconds)
        self.device, self._limit_seconds = card_id(device, os.environ), limit_seconds
        self._runners: dict[type[Runner], Runner] = {}
        self._is_held = False

    @cached_property
    def toolkit(self) -> Toolkit:
        return find_toolkit()

    @cached_property
    def soc(self) -> str:
        """The card's name, as the runtime spells it."""
        probe = [
            sys.executable,
            "-I",
            str(Path(__file__).with_name("probe.py")),
            str(self.toolkit.root / RUNTIME_LIBRARY),
        ]
        finished = process.run(probe, max(self._limit_seconds, PROBE_SECONDS), self._environment())
        if not (named := re.search(r"^soc: ([\w-]+)$", finished.out, re.MULTILINE)):
            cause = finished.output or f"the probe {finished.failure}"
            raise InputError(f"--measure card found no card as device {self.device}: {cause}")
        cann = f"CANN {self.toolkit.version}".rstrip()
        log.info("Device %s is an %s, with %s in %s", self.device, named[1], cann, self.toolkit.root)
        return named[1]

    def chip(self, name_or_file: str = "") -> Chip:
        """The card's. One that is named must be the same part, and may have rates of its own."""
        if name_or_file:
            self._check_chip(chip := ascend_chip(name_or_file))
            return chip
        for chip in map(load_chip, chip_names()):
            if chip.soc.lower() == self.soc.lower():
                return chip
        raise InputError(
            f"device {self.device} is an {self.soc}, which is not supported; `autotune chips` lists the parts"
        )

    def _check_chip(self, chip: Chip) -> None:
        if chip.soc.lower() != self.soc.lower():
            raise InputError(
                f"the chip {chip.file or chip.name} is an {chip.soc[:80]}, and device {self.device} is an {self.soc}; "
                "name no chip (by --chip, AUTOTUNE_CHIP or a column), or give another --device"
            )

    def check_supported(self, job: Job) -> None:
        """Raises InputError for a job that no runner can time. It needs no card."""
        runner_of(job)

    def check(self, job: Job) -> None:
        """Raises InputError for a job that cannot run on this card."""
        self.check_supported(job)
        self._check_chip(job.chip)
        if job.problem.footprint_bytes > job.chip.memory_bytes:
            sizes = (
                f"{job.problem.footprint_bytes / 2**30:,.1f} GiB, and the card has {job.chip.memory_bytes / 2**30:g}"
            )
            raise InputError(f"--measure card: A, B and C take {sizes}")

    def runner(self, job: Job) -> Runner:
        """Raises InputError as `check` does, and if this machine lacks something that the runner needs."""
        self.check(job)
        if (kind := runner_of(job)) not in self._runners:
            self._runners[kind] = kind(self.toolkit, self._launch)
        return self._runners[kind]

    def prepare(self, job: Job) -> None:
        """Builds, or makes a first run. Raises NotTunable if that shows that no tiling would act."""
        runner = self.runner(job)
        with self.exclusive():
            runner.prepare(job)

    def __call__(self, job: Job, tiling: Tiling) -> Estimate | Failure:
        """One checked run. Raises as `prepare` does, and VerdictError for an illegal tiling."""
        legal_judgement(job, tiling)
        with self.exclusive():
            self.prepare(job)
            answer = credible(job, tiling, self.runner(job)(job, tiling))
        if isinstance(answer, Estimate):
            return answer
        if answer.reason == WRONG_RESULT:  # our rules took the tiling for right, so this must not pass unseen
            log.warning("Warning: a wrong result with %s\n%s", assignments(tiling), answer.output)
        return answer._replace(output=f"{answer.output}\n{UNTRIED} {WHAT_TO_REPORT}".lstrip())

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keeps other searches off the card. It may be nested."""
        if self._is_held:
            yield
            return
        with device_lock(self.device):
            self._is_held = True
            try:
                yield
            finally:
                self._is_held = False

    def _environment(self, **variables: object) -> dict[str, str]:
        environment = {**self.toolkit.environment, VISIBLE_DEVICES: self.device, **variables}
        return {name: str(value) for name, value in environment.items() if value is not None}

    def _launch(self, words: Sequence[object], *, builds: bool = False, **variables: object) -> Finished:
        limit_seconds = max(self._limit_seconds, BUILD_SECONDS) if builds else self._limit_seconds
        kept_bytes = BUILD_KEPT_BYTES if builds else process.KEPT_BYTES
        return process.run(list(map(str, words)), limit_seconds, self._environment(**variables), kept_bytes)
