"""Times a tiling by the generated project."""

import re
import shlex
import shutil
import tempfile
from pathlib import Path

import msgspec

from autotune.core.errors import InputError
from autotune.core.objective import CLOCK_NOISE, Estimate, Failure
from autotune.core.parts import Subject
from autotune.core.tiling import Tiling
from autotune.kernels.ascendc.cube_tiling import pack
from autotune.kernels.ascendc.project.builds import BuildFailed, Builds
from autotune.kernels.ascendc.project.sources import PROGRAM, TILING_FILE, refusal, sources
from autotune.kernels.job import Job
from autotune.kernels.runner import OWN_COMMAND, UNTRIED, WHAT_TO_REPORT, WRONG_RESULT, Launcher, Runner, Toolkit

_TOOLS = {"cmake": ("cmake",), "make": ("make", "gmake", "ninja"), "a C++ compiler": ("c++", "g++", "clang++")}


def _left_to_mend(job: Job, files: dict[str, bytes], failed: BuildFailed) -> InputError:
    """The sources go to a folder of their own, where no later search writes."""
    folder = Path(tempfile.mkdtemp(prefix="autotune-project-"))
    for name, content in (files | {"build.log": failed.output.encode()}).items():
        (folder / name).write_bytes(content)
    command = f"env ASCEND_RT_VISIBLE_DEVICES={{device}} {shlex.quote(str(folder / 'build' / PROGRAM))} {{bin}} {{l2}}"
    way_out = (
        "They hold one tiling, so a command of your own must build again for each trial."
        if job.options.static_tiling
        else f"Mend them, run `cmake -S . -B build && cmake --build build` there, and search with\n"
        f"  --chip {shlex.quote(job.chip.file or job.chip.name)} --measure {shlex.quote(command)}"
    )
    return InputError(
        f"--measure card: the build failed; cmake {failed.failure}.\n{failed.compilers_words}\n\n"
        f"The sources and build.log are in {folder}\n{way_out}\n{UNTRIED} {WHAT_TO_REPORT}"
    )


class ProjectRunner(Runner):
    def __init__(self, toolkit: Toolkit, launch: Launcher) -> None:
        super().__init__(toolkit, launch)
        for tool, names in _TOOLS.items():
            is_named = "c++" in names and toolkit.environment.get("CXX")
            if not (is_named or any(shutil.which(name, path=toolkit.environment.get("PATH")) for name in names)):
                raise InputError(f"--measure card needs {tool} to build the kernel, and found none on PATH")
        self._builds = Builds(toolkit, launch)
        self._has_built: set[Subject] = set()

    @staticmethod
    def check(job: Job) -> None:
        if reason := refusal(job):
            raise InputError(f"--measure card: {reason}; {OWN_COMMAND}")

    def prepare(self, job: Job) -> None:
        if not (job.options.static_tiling or job.subject() in self._has_built):
            self._program(job, None)

    def _program(self, job: Job, tiling: Tiling | None) -> Path | Failure:
        """Once a job has been built, a failure is that of one static tiling."""
        files = sources(msgspec.structs.replace(job, l2="cold"), tiling)  # the program is told the state of L2
        try:
            program = self._builds.program(files)
        except BuildFailed as failed:
            if job.options.static_tiling and job.subject() in self._has_built:
                return Failure("could not be built", failed.compilers_words)
            raise _left_to_mend(job, files, failed) from None
        self._has_built.add(job.subject())
        return program

    def __call__(self, job: Job, tiling: Tiling) -> Estimate | Failure:
        if isinstance(program := self._program(job, tiling), Failure):
            return program
        with tempfile.TemporaryDirectory(prefix="autotune-trial-") as scratch:
            struct = Path(scratch, TILING_FILE)
            struct.write_bytes(pack(job.problem, tiling))
            libraries = [str(program.with_name("lib")), self.toolkit.environment.get("LD_LIBRARY_PATH")]
            finished = self.launch([program, struct, job.l2], LD_LIBRARY_PATH=":".join(filter(None, libraries)))
        output = f"{finished.output}\n(The sources are in {program.parents[1]})".lstrip()
        if finished.failure:
            return Failure(WRONG_RESULT if "Wrong result" in finished.err else finished.failure, output)
        # CANN may log to standard output, also after the time.
        times = re.findall(r"^(\d+\.\d+) us$", finished.out, re.MULTILINE)
        return Estimate(float(times[-1]), CLOCK_NOISE) if times else Failure("gave no time", output)
