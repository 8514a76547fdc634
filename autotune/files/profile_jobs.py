"""From a profile's calls to jobs: one reading of each call, and the kernel that its operator chooses."""

import logging
import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from autotune.core.chip import Chip, Processor
from autotune.core.errors import InputError
from autotune.core.parts import Label, Profile
from autotune.core.problem import Problem
from autotune.files.profiles import Calls, Matmul, Unread
from autotune.kernels import DEFAULT_KERNEL, GROUPED_KERNEL
from autotune.kernels.job import Job, checked_job, processor_named
from autotune.kernels.operators import ALL_CORES_OPERATOR, ALL_CORES_SIDE, Operator
from autotune.request import ProblemOptions, TargetOptions

DECODE_ROWS = 256  # a judgement: servers seldom decode more sequences in one step
MAX_REASONS_SHOWN = 5
log = logging.getLogger("autotune")


class ProfileOptions(NamedTuple):
    is_kernel_named: bool = False  # then it is tuned for every call that it can do, and no other kernel is
    decode_rows: int = DECODE_ROWS


BY_OPERATOR = ProfileOptions()


class _Entry(NamedTuple):
    """All the calls of one problem by one operator in one phase."""

    name: str
    assumed: dict[str, None]  # in order
    times_us: "array[float]"


def _told_layouts(matmuls: list[Matmul]) -> dict[str, set[bool]]:
    """Whether B is transposed where that can be told, for each kind of operator."""
    told: dict[str, set[bool]] = defaultdict(set)
    for each in matmuls:
        if len(layouts := {p.trans_b for p in each.reading.problems}) == 1:
            told[each.operator.reader] |= layouts
    return told


def _chosen(call: Matmul, told: set[bool], layout: ProblemOptions) -> tuple[Problem, list[str]]:
    """One reading, and what it assumes. A model stores its weights alike, so an open B follows the others."""
    problems, assumed = call.reading.problems, list(call.reading.assumed)
    trans_b = layout.trans_b or told == {True}
    p = min(problems, key=lambda p: (p.trans_a != layout.trans_a, p.trans_b != trans_b))
    for operand, flag in (("A", "trans_a"), ("B", "trans_b")):
        if len({getattr(each, flag) for each in problems}) == 1:
            continue
        option = f"--{flag.replace('_', '-')}"
        if getattr(layout, flag):
            taken = f"is taken to be, as {option} says"
        elif getattr(p, flag):
            taken = "is taken to be, like every such call whose layout can be told"
        else:
            taken = f"is taken not to be, unless {option} is given"
        assumed.append(f"sizes are equal, so the profile cannot tell whether {operand} is transposed, and it {taken}")
    if p.dtype == "fp32" and call.hf32 is None:
        taken = "to have, as --hf32 says" if layout.hf32 else "not to have, unless --hf32 is given"
        assumed.append(f"the profile does not say whether the call used HF32, and it is taken {taken}")
    uses_hf32 = p.dtype == "fp32" and (layout.hf32 if call.hf32 is None else call.hf32)
    return p.changed(hf32=True) if uses_hf32 else p, assumed


def _entries(calls: Calls, layout: ProblemOptions) -> dict[tuple[Operator, Problem, str | None], _Entry]:
    """Two texts, such as ND and NCL, may mean one problem."""
    told = _told_layouts([call for call, _, _ in calls.read])
    entries: dict[tuple[Operator, Problem, str | None], _Entry] = {}
    for call, phase, times_us in calls.read:
        problem, assumed = _chosen(call, told[call.operator.reader], layout)
        entry = entries.setdefault((call.operator, problem, phase), _Entry(call.name, {}, array("d")))
        entry.assumed.update(dict.fromkeys(assumed))
        entry.times_us.extend(times_us)
    return entries


def _kernels(operator: Operator, problem: Problem, named: str | None) -> list[str]:
    """In the order in which they are tried. The last is what a user would write."""
    if named:
        return [named]
    if problem.groups:
        return [GROUPED_KERNEL]
    own = [] if operator.kernel in (GROUPED_KERNEL, DEFAULT_KERNEL) else [operator.kernel]
    return [*own, DEFAULT_KERNEL]


def _first_job(
    problem: Problem, kernels: list[str], processor: Processor, target: TargetOptions, check: Callable[[Job], None]
) -> tuple[Job | None, str]:
    """Of the first kernel that takes the problem, and why the very first does not."""
    refusals: list[str] = []
    for kernel in kernels:
        try:
            check(job := checked_job(problem, processor, kernel, target.l2, target.options()))
            return job, next(iter(refusals), "")
        except InputError as error:
            refusals.append(str(error))
    return None, refusals[0]


def _warnings(jobs: list[tuple[Label, Job]], refusals: Counter[tuple[str, str, str]], rows: int) -> Iterator[str]:
    for (operator, kernel, reason), count in refusals.items():
        yield f"{count:,} of {operator}'s shapes are tuned for a kernel of your own, {kernel}: {reason}."
    pairs = ((label, job.kernel.operator) for label, job in jobs if job.kernel.bank)
    strays = Counter((label.profiled_op, tuned) for label, tuned in pairs if label.ran_other_than(tuned))
    for (ran, tuned), count in strays.items():
        yield f"Of the shapes, {count:,} ran as {ran}, so no {tuned} entry will act on them."
    yield (
        f"A profile does not name its phases. A call with at most {rows:,} rows (--decode-rows) is taken as decode, "
        "even a short prompt's or a prefill's head, and one with more as prefill. Where rows do not tell, as for "
        "experts, a call follows the one before it."
    )


def profiled_jobs(
    calls: Calls, layout: ProblemOptions, target: TargetOptions, options: ProfileOptions, check: Callable[[Job], None]
) -> tuple[list[tuple[Label, Job]], Profile | None]:
    """In order of their first call. `layout` decides what the profile leaves open, and `check` may refuse a job."""
    processor, entries = processor_named(target.chip), _entries(calls, layout)
    is_ascend = isinstance(processor, Chip)
    if isinstance(processor, Chip):
        large = (operator.name for operator, p, _ in entries if min(p.m, p.n) >= ALL_CORES_SIDE)
        calls.traces.check(processor, ALL_CORES_OPERATOR in large, calls.where)
    named = target.kernel if options.is_kernel_named or not is_ascend else None
    total_us = math.fsum(math.fsum(us) for us in (*calls.unread.values(), *(e.times_us for e in entries.values())))
    jobs, refusals = [], Counter[tuple[str, str, str]]()
    for (operator, problem, phase), (name, assumed, times_us) in entries.items():
        problem = problem if is_ascend else problem.changed(hf32=False)
        job, refusal = _first_job(problem, _kernels(operator, problem, named), processor, target, check)
        if not job:
            calls.unread[Unread(operator.name, refusal), phase].extend(times_us)
            continue
        if refusal:
            refusals[operator.name, job.kernel.name, refusal] += 1
        label = Label(
            name=name or None,
            count=len(times_us),
            profiled_us=round(math.fsum(times_us) / len(times_us), 3) if is_ascend else None,
            profiled_op=operator.name,
            phase=phase,
            assumed="; ".join(assumed) or None,
        )
        jobs.append((label, job))
    passed_over = calls.unread.passed_over()
    reasons = list(dict.fromkeys(f"{each.operator}: {each.reason}" for each in passed_over))
    if not jobs:
        raise InputError("\n".join([f"{calls.where}: none of its matmuls can be tuned", *reasons[:MAX_REASONS_SHOWN]]))
    if not is_ascend:
        log.warning("The profile's times are an Ascend chip's, so they are not set beside this CPU's.")
        for reason in reasons:
            log.warning(f"Passed over {reason}.")
        return jobs, None
    warnings = tuple(_warnings(jobs, refusals, options.decode_rows))
    return jobs, Profile(time_us=round(total_us, 3), passed_over=passed_over, warnings=warnings)
