"""Everything that a tiling is judged against: the problem, the chip, the kernel and its options."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

import msgspec

from autotune.core.chip import DEFAULT_CHIP, Chip, Processor, chip_names, load_chip
from autotune.core.errors import InputError, choose
from autotune.core.options import Options, flag
from autotune.core.parts import Subject
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.kernels import DEFAULT_KERNEL, THIS_MACHINE, all_kernels, kernel_named

if TYPE_CHECKING:
    from autotune.kernels.default import UnknownDefault
    from autotune.kernels.kernel import Kernel

L2_STATES = ("cold", "warm")


class Job(msgspec.Struct, frozen=True):
    """Make one with `checked_job`."""

    problem: Problem
    processor: Processor
    kernel: "Kernel"
    l2: str = "cold"
    options: Options = Options()
    is_untuned: bool = False  # the kernel runs its default; see Kernel.as_run

    @property
    def chip(self) -> Chip:
        """The processor, for all that works on Ascend chips alone."""
        if not isinstance(self.processor, Chip):
            raise InputError(f"this needs an Ascend chip; the {self.processor.name} is timed, by `search` and `check`")
        return self.processor

    @property
    def cores(self) -> int:
        """The most that a tiling may use: a mixed kernel counts vector cores."""
        return self.chip.vector_cores if self.options.mix else self.chip.cube_cores

    @property
    def macs_per_cycle(self) -> int:
        """Of one cube."""
        return self.chip.macs_per_cycle[self.problem.dtype] * (
            self.chip.design.hf32_speedup if self.problem.hf32 else 1
        )

    @property
    def peak_flops_per_us(self) -> float:
        return 2 * self.macs_per_cycle * self.chip.cube_cores * self.chip.freq_mhz

    def default(self) -> "Tiling | UnknownDefault":
        """The kernel's, worked out once."""
        return _default(msgspec.structs.replace(self, is_untuned=False))

    def with_options(self, **changes: bool) -> "Job":
        return msgspec.structs.replace(self, options=msgspec.structs.replace(self.options, **changes))

    def with_problem(self, problem: Problem) -> "Job":
        return msgspec.structs.replace(self, problem=problem)

    def subject(self, tiling: Tiling | None = None) -> Subject:
        """As a result names it. With a tiling, the options are those that the tiling needs."""
        options = self.kernel.options_needed(self, tiling) if tiling else self.options
        ascend: dict[str, Any] = {"l2": self.l2, "options": options} if isinstance(self.processor, Chip) else {}
        return Subject(
            problem=self.problem,
            chip=self.processor.name,
            chip_file=self.processor.file or None,
            kernel=self.kernel.name,
            tiling=tiling,
            **ascend,
        )


@lru_cache(maxsize=1024)
def _default(job: Job) -> "Tiling | UnknownDefault":
    return job.kernel.default(job)


def processor_named(name_or_file: str) -> Processor:
    if name_or_file.strip().lower() == THIS_MACHINE:
        return kernel_named(THIS_MACHINE).own_processor()
    return load_chip(name_or_file or DEFAULT_CHIP, [THIS_MACHINE])


def _kernels_on(processor: Processor) -> list["Kernel"]:
    return [kernel for kernel in all_kernels() if processor.architecture in kernel.architectures]


def _check_kernel(kernel: "Kernel", processor: Processor) -> None:
    if processor.architecture in kernel.architectures:
        return
    if not isinstance(processor, Chip):
        raise InputError(f"--kernel is for Ascend chips; the {processor.name} has its own kernel")
    if kernel.runs_here:
        raise InputError(f"the {kernel.name} kernel does not run on {processor.name}")
    others = " and ".join(each.name for each in _kernels_on(processor))
    raise InputError(f"the {kernel.name} kernel is not supported on {processor.name}; only {others} are modelled there")


def _check_type(problem: Problem, chip: Chip) -> None:
    if problem.dtype not in chip.design.input_types:
        takers = " or ".join(name for name in chip_names() if problem.dtype in load_chip(name).design.input_types)
        raise InputError(f"{chip.name} cannot multiply {problem.dtype}; use --chip {takers}")


def checked_job(
    problem: Problem, processor: Processor, kernel: str = DEFAULT_KERNEL, l2: str = "cold", options: Options = Options()
) -> Job:
    """Raises InputError unless the kernel runs on that processor, and can do that problem with those options."""
    chosen = kernel_named(kernel if isinstance(processor, Chip) or kernel != DEFAULT_KERNEL else THIS_MACHINE)
    _check_kernel(chosen, processor)
    if isinstance(processor, Chip):
        _check_type(problem, processor)
    for feature in problem.features():
        if feature not in chosen.features:
            takers = " or ".join(each.name for each in _kernels_on(processor) if feature in each.features)
            hint = f"; use --kernel {takers}" if takers and isinstance(processor, Chip) else ""
            raise InputError(f"the {chosen.name} kernel does not take {flag(feature)}{hint}")
    job = Job(problem, processor, chosen, choose("L2 state", l2, L2_STATES), options)
    chosen.check_job(job)
    return job
