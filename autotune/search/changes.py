"""The changes beyond the tiling that are worth a look: padding, another layout of B, another kernel."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from autotune.core.dtype import STRIP_BYTES
from autotune.core.errors import InputError
from autotune.core.problem import Problem
from autotune.cost.lines import LINE_BYTES
from autotune.kernels import advised_kernels
from autotune.kernels.cube.buffers import load_padding
from autotune.kernels.default import padded
from autotune.kernels.job import Job, checked_job

TRANS_B, B_FORMAT, KERNEL = "trans_b", "b_format", "kernel"
_PADDED_MATRICES = {"m": "A and C", "k": "A and B", "n": "B and C"}
_COPY_NOTE = "the time leaves out making the copy, which is free only for a weight that is prepared once"


class Change(NamedTuple):
    options: tuple[str, ...]  # what differs from the user's job
    job: Job

    @property
    def only_pads(self) -> bool:
        return not {TRANS_B, B_FORMAT, KERNEL}.intersection(self.options)


def _contiguous_axes(p: Problem) -> dict[str, int]:
    """The axes along which some matrix has its rows in GM, each with the bytes of its smallest element."""
    axes: dict[str, int] = {}
    for axis, tensor in (("m" if p.trans_a else "k", p.a), ("k" if p.trans_b else "n", p.b), ("n", p.c)):
        if (tensor.format, tensor.position) == ("nd", "gm"):
            axes[axis] = min(tensor.dtype.bytes, axes.get(axis, LINE_BYTES))
    return axes


def _padded_sizes(p: Problem, unit_bytes: int) -> dict[str, int]:
    """Of the axes whose rows are off the unit. A shorter row goes to a power of two, so that rows fill a line."""
    sizes = {}
    for axis, element_bytes in _contiguous_axes(p).items():
        size = getattr(p, axis)
        fitting_bytes = max(1 << (size * element_bytes - 1).bit_length(), STRIP_BYTES)
        if size % (unit := min(unit_bytes, fitting_bytes) // element_bytes):
            sizes[axis] = padded(size, unit)
    return sizes


def _with_whole_fractals(p: Problem) -> Problem:
    n_unit, k_unit = load_padding(p, along_k=p.trans_b)
    return p.changed(k=padded(p.k, k_unit), n=padded(p.n, n_unit))


def _layouts(p: Problem) -> Iterator[Problem]:
    yield p
    if (p.b_format, p.b_position) == ("nd", "gm"):
        yield p.changed(trans_b=not p.trans_b)
        with suppress(InputError):  # padded, it is too large
            yield _with_whole_fractals(p.changed(b_format="nz"))


def _changed_problems(p: Problem, sector_bytes: int) -> Iterator[Problem]:
    """Each layout as it is and with all its rows padded; and the user's own with only some."""
    for layout in _layouts(p):
        yield layout
        # Half a sector is less padded work, and may be enough to spare an operator its pre-pass.
        for unit_bytes in (sector_bytes, sector_bytes // 2):
            sizes = _padded_sizes(layout, unit_bytes)
            for count in range(1, len(sizes) + 1) if layout is p else [len(sizes)]:
                for chosen in combinations(sizes.items(), count):
                    with suppress(InputError):
                        yield layout.changed(**dict(chosen))


def _padded_axes(old: Problem, new: Problem) -> list[str]:
    return [axis for axis in "mkn" if getattr(old, axis) != getattr(new, axis)]


def of_the_problem(job: Job) -> Iterator[Change]:
    old = job.problem
    for new in dict.fromkeys(_changed_problems(old, job.chip.design.sector_bytes)):
        layout = [key for key in (TRANS_B, B_FORMAT) if getattr(old, key) != getattr(new, key)]
        if options := (*(f"pad_{axis}" for axis in _padded_axes(old, new)), *layout):
            with suppress(InputError):
                yield Change(options, checked_job(new, job.processor, job.kernel.name, job.l2, job.options))


def of_the_kernel(job: Job) -> Iterator[Change]:
    """To each kernel that takes the job's chip, types, options and limits."""
    for kernel in advised_kernels():
        if kernel is not job.kernel:
            with suppress(InputError):
                yield Change((KERNEL,), checked_job(job.problem, job.processor, kernel.name, job.l2, job.options))


def in_words(job: Job, changed: Job) -> str:
    if changed.kernel is not job.kernel:
        return f"Use the {changed.kernel.name} kernel: search again with --kernel {changed.kernel.name}"
    old, new, clauses = job.problem, changed.problem, []
    if axes := _padded_axes(old, new):
        sizes = " and ".join(f"{axis.upper()} from {getattr(old, axis)} to {getattr(new, axis)}" for axis in axes)
        matrices = _PADDED_MATRICES[axes[0]] if len(axes) == 1 else "A, B and C"
        clauses.append(f"pad {sizes} with zeros, in {matrices}")
    if new.trans_b != old.trans_b:
        clauses.append("store B transposed, as N x K" if new.trans_b else "store B untransposed, as K x N")
    if new.b_format != old.b_format:
        clauses.append("store B as NZ")
    sentence = ", and ".join(clauses)
    return f"{sentence[0].upper()}{sentence[1:]}; {_COPY_NOTE}"
