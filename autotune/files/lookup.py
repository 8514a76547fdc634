"""Results in memory, and the look-up of the one that serves a problem."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, overload

import msgspec

from autotune.core.errors import InputError, VerdictError, choose
from autotune.core.options import Options
from autotune.core.problem import Problem
from autotune.core.result import Result
from autotune.files.documents import errors_at, job_of
from autotune.kernels import kernel_named
from autotune.kernels.job import L2_STATES, processor_named
from autotune.kernels.limits import errors_in_words
from autotune.request import ProblemOptions, TargetOptions, checked_options, checked_sizes, take


def refuse_others(call: str, left: Iterable[str]) -> None:
    """For the options that remain when a call has taken its own."""
    if names := ", ".join(left):
        raise InputError(f"{call} does not take {names}; only a search does")


def _but_m(problem: Problem) -> Hashable:
    return msgspec.structs.replace(problem, m=0)


def _target_of(result: Result) -> dict[str, object]:
    options = msgspec.structs.asdict(result.options or Options())
    return {"chip": result.chip, "kernel": result.kernel, "l2": result.l2 or L2_STATES[0], **options}


def _wanted_target(given: dict[str, Any]) -> dict[str, object]:
    """Moves the target's options out of `given`, spelt as a result holds them."""
    names, target = list(given), take(TargetOptions, given)
    wanted = msgspec.structs.asdict(target.options()) | {"l2": choose("L2 state", target.l2, L2_STATES)}
    if "kernel" in names:
        wanted["kernel"] = kernel_named(target.kernel).name
    if target.chip:
        wanted["chip"] = processor_named(target.chip).name
    return {name: value for name, value in wanted.items() if name in names}


class Table(Sequence[Result]):
    """The results of a document, in its order."""

    def __init__(self, results: Iterable[Result], path: Path | None = None) -> None:
        self.results, self.path = list(results), path

    @overload
    def __getitem__(self, index: int) -> Result: ...
    @overload
    def __getitem__(self, index: slice) -> "Table": ...
    def __getitem__(self, index: int | slice) -> "Result | Table":
        return Table(self.results[index], self.path) if isinstance(index, slice) else self.results[index]

    def __len__(self) -> int:
        return len(self.results)

    def __repr__(self) -> str:
        return f"<Table of {len(self):,} results{f' from {self.path}' if self.path else ''}>"

    @cached_property
    def _indices(self) -> dict[Hashable, list[int]]:
        """Of the results that have a tiling with no known fault."""
        indices = defaultdict(list)
        for index, result in enumerate(self.results):
            if result.tiling and not result.errors:
                indices[_but_m(result.problem)].append(index)
        return dict(indices)

    def _vouched_for(self, index: int, problem: Problem) -> Result:
        """An entry that was written or edited by hand must pass the rules now."""
        result = self.results[index]
        if result.tiling and (result.is_edited or not result.times_for):
            with errors_at(f"results[{index}]"):
                job = job_of(result).with_problem(problem)
            if errors := errors_in_words(job.kernel.findings(job, result.tiling)):
                raise VerdictError(f"results[{index}] is illegal for {problem.shapes}: {errors}")
        return result.without_times() if result.is_edited else result

    def find(self, m: int, k: int, n: int, /, **options: object) -> Result | None:
        """The entry that serves A[m,k] x B[k,n], or None. The problem's options have the defaults of `tune`.

        `chip`, `kernel`, `l2` and the kernel's options, if given, choose among the entries. Raises InputError if those
        that are left disagree. Of ranges that overlap, the narrowest wins.
        """
        given = checked_options(options)
        problem, wanted = take(ProblemOptions, given).problem(*checked_sizes(m, k, n)), _wanted_target(given)
        refuse_others("find", given)
        serving = {
            index: result
            for index in self._indices.get(_but_m(problem), ())
            if (result := self.results[index]).serves(problem) and wanted.items() <= _target_of(result).items()
        }
        if not serving:
            return None
        first, *others = sorted(serving, key=lambda index: len(serving[index].span.sizes))
        for other in others:
            ours, theirs = (_target_of(serving[i]) | {"tiling": serving[i].tiling} for i in (first, other))
            if serving[first].span != serving[other].span:
                theirs["tiling"] = ours["tiling"]  # either is right, and the narrower range's fits better
            if differing := [name for name in ours if ours[name] != theirs[name]]:
                remedy = "remove one" if differing == ["tiling"] else f"choose with {differing[0]}="
                raise InputError(
                    f"results[{first}] and results[{other}] both serve {problem.shapes}, and differ in "
                    f"{' and '.join(differing)}; {remedy}"
                )
        return self._vouched_for(first, problem)
