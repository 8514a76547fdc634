"""A list's tasks set against the saved table: what can be reused, what differs, and saving as results come."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain, pairwise
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import msgspec

from autotune.batch.fingerprint import Fingerprint, fingerprint_of, is_intact
from autotune.batch.task import Task, has_failed, is_untuned, sealed
from autotune.core.errors import InputError
from autotune.core.outputs import is_same_file, write_atomically
from autotune.core.parts import Profile
from autotune.core.result import Result, as_one, by_request
from autotune.files.documents import (
    Document,
    as_stored,
    document_yaml,
    entry_yaml,
    is_from_card,
    measured_job,
    read_document,
    write_results,
)
from autotune.files.guard import WAY_OUT
from autotune.files.kinds import is_batch_table
from autotune.files.shape_lists import Shape
from autotune.kernels.ranges import at_m
from autotune.search.ranges import by_the_rules
from autotune.search.verdict import with_verdict

# A save rewrites the whole file. Working this many times as long between two keeps a run's time linear.
WORK_PER_SAVE = 20
_CAUSES = Fingerprint("problem", "chip's data", "kernel or its options", "space", "search options", "model")


class Difference(NamedTuple):
    kind: str  # missing, stale, illegal, changed or extra
    entry: Result | None  # None for what the table keeps of its profile
    why: str


def _labelled(result: Result, shape: Shape) -> Result:
    chip_file = shape.job.processor.file or None
    if chip_file and result.chip_file and is_same_file(chip_file, result.chip_file):
        chip_file = result.chip_file  # another spelling is no change
    return msgspec.structs.replace(result.with_chip_file(chip_file), label=shape.label)


def _as_entry(result: Result, task: Task) -> Result:
    """Under the row's label. A verdict may rest on the profile, so another profile means another verdict."""
    labelled = _labelled(result, task.shape)
    if (result.profiled_us, result.profiled_op) == (labelled.profiled_us, labelled.profiled_op):
        return labelled
    return sealed(with_verdict(labelled, task.shape.job), task)


def _stored(path: Path) -> Document:
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return Document([])
    try:
        return read_document(path)
    except InputError as error:
        raise InputError(f"{error}\n{path} is left as it is; mend it, or name another file with -o") from None


def stored_chip(path: Path) -> str:
    """The name or file of the chip that the table's first entry is for; empty if it has none."""
    return next((entry.chip_file or entry.chip for entry in _stored(path).results), "")


def _pair(wanted: list[Result], stored: list[Result]) -> dict[int, int]:
    """For each row, the stored entry that stands for it, if one does. Closer likenesses are paired first."""
    likenesses: tuple[Callable[[Result], Hashable], ...] = (
        lambda each: (each.name, each.phase, each.problem, each.serves_m, each.chip, each.kernel, each.l2),
        lambda each: (each.name, each.problem, each.serves_m),
        lambda each: (each.problem, each.serves_m),
    )
    pairs: dict[int, int] = {}
    for likeness in likenesses:
        free, taken = defaultdict[Hashable, deque[int]](deque), set(pairs.values())
        for index, entry in enumerate(stored):
            if index not in taken:
                free[likeness(entry)].append(index)
        for row, entry in enumerate(wanted):
            if row not in pairs and (alike := free[likeness(entry)]):
                pairs[row] = alike.popleft()
    return pairs


def _broken_rules(task: Task, entry: Result) -> str:
    job = task.shape.job
    if not entry.tiling or entry.kernel != job.kernel.name:
        return ""
    return ", ".join(by_the_rules(at_m(job, entry.problem.m), entry.tiling, entry.serves_m).errors)


def _fault(task: Task, entry: Result) -> tuple[str, str] | None:
    """The kind and cause of what keeps a stored entry from being the task's result."""
    stored = fingerprint_of(entry)
    if stored == task.fingerprint and is_intact(entry):
        if entry != _labelled(entry, task.shape):
            return "changed", "the list gives it another name, count, profiled time, phase, assumption or chip file"
        why = "no tiling acted on the card" if is_untuned(entry) else "it has no legal tiling"
        return ("illegal", why) if has_failed(entry) else None
    if rules := _broken_rules(task, entry):
        return "illegal", f"the tiling breaks {rules}"
    if stored is None:
        return "stale", "it has no fingerprint"
    if entry.kernel != (wanted := task.shape.job.kernel.name):
        return "stale", f"the kernel changed: the table has {entry.kernel}, and this run asks for {wanted}"
    if causes := [cause for cause, old, new in zip(_CAUSES, stored, task.fingerprint, strict=True) if old != new]:
        return "stale", f"the {' and the '.join(causes)} changed"
    return "changed", "it was edited after tuning"


class Table:
    """The result document at `path`, on its way to holding the current entries of each task.

    A task has one entry, or one for each part of its range.
    """

    def __init__(
        self, path: Path, tasks: list[Task], discards_measured: bool = False, profile: Profile | None = None
    ) -> None:
        self.path, self.tasks, self.profile, self._saved = path, tasks, profile, _stored(path)
        self.stored = self._saved.results
        self._measured = [] if discards_measured else list(filter(is_from_card, self.stored))
        self._blanks = [task.shape.blank() for task in tasks]
        self._groups = by_request(self.stored)
        self._pairs = _pair(self._blanks, list(map(as_one, self._groups)))
        paired = set(self._pairs.values())
        self.extra = [entry for index, group in enumerate(self._groups) if index not in paired for entry in group]
        self._rows_of: dict[Fingerprint | None, list[int]] = defaultdict(list)
        for row, task in enumerate(tasks):
            self._rows_of[task.fingerprint].append(row)
        self._current: dict[int, list[Result]] = {}
        for group in (group for group in self._groups if all(map(is_intact, group))):
            rows = self._rows_of[fingerprint_of(group[0])]
            if not rows or rows[0] in self._current or as_one(group).serves_m != tasks[rows[0]].shape.serves_m:
                continue
            if not (has_failed(group[0]) and tasks[rows[0]].is_timed):  # by the clock, it may succeed next time
                self._take(group)
        self.reused = len(self._current)
        self._yaml_of: dict[int, str] = {}  # by id(); every entry lives as long as the table

    def _take(self, group: list[Result]) -> None:
        for row in self._rows_of[fingerprint_of(group[0])]:
            self._current[row] = [_as_entry(result, self.tasks[row]) for result in group]

    def check_replaceable(self) -> None:
        """Raises InputError if tuning would cost a result of another command, or a time from a card."""
        if not is_batch_table(self.stored):
            raise InputError(f"-o {self.path} would overwrite a result of `search` or `check`; {WAY_OUT}")
        timed = {measured_job(each) for each, task in zip(self._blanks, self.tasks, strict=True) if task.effort.measure}
        if lost := [entry for entry in self._measured if measured_job(entry) not in timed]:
            remedy = "keep their rows, chip, kernel and --l2" if timed else "give the --measure that made them"
            raise InputError(
                f"{self.path} holds entries measured on a card, and this run would drop {len(lost):,}, starting with "
                f"{lost[0].name or lost[0].problem.shapes}; "
                f"{remedy}, name another file with -o, or add --discard-measured"
            )

    def to_tune(self) -> list[Task]:
        """One task for each problem that has no current entry."""
        return [self.tasks[rows[0]] for rows in self._rows_of.values() if rows and rows[0] not in self._current]

    def current(self) -> list[Result]:
        return [entry for row in sorted(self._current) for entry in self._current[row]]

    def differences(self) -> Iterator[Difference]:
        for row, (task, wanted) in enumerate(zip(self.tasks, self._blanks, strict=True)):
            if row not in self._pairs:
                yield Difference("missing", wanted, "it is not in the table")
            elif fault := next(filter(None, (_fault(task, each) for each in self._groups[self._pairs[row]])), None):
                kind, why = fault
                yield Difference(kind, wanted, why)
        order = sorted(self._pairs.items())
        if early := next((row for (_, before), (row, index) in pairwise(order) if index < before), None):
            yield Difference("changed", self._blanks[early], "the table has it in another place than the list")
        yield from (Difference("extra", entry, "it is not in the list") for entry in self.extra)
        if self._saved.profile != self.profile:
            yield Difference("changed", None, "its matmul time, the calls that are passed over or the warnings differ")

    def _entries(self) -> list[Result]:
        """Until every row is current, old entries stay, so that a run that is cut short has lost nothing."""
        if len(self._current) == len(self.tasks):
            entries = self.current()
        else:
            by_row = {row: self._groups[index] for row, index in self._pairs.items()} | self._current
            entries = [*chain.from_iterable(by_row[row] for row in sorted(by_row)), *self.extra]
        # A search that found no tiling brings no time to put in the old one's place.
        timed = {measured_job(entry) for entry in entries if is_from_card(entry)}
        return entries + [entry for entry in self._measured if measured_job(entry) not in timed]

    def _save(self) -> float:
        """Returns the seconds that the next save will take, at least."""
        if Document(entries := self._entries(), self.profile) == self._saved:
            return 0
        as_json = self.path.suffix.lower() == ".json"
        new = [] if as_json else [entry for entry in entries if id(entry) not in self._yaml_of]
        self._yaml_of.update(zip(map(id, new), map(entry_yaml, as_stored(new, self.path)), strict=True))
        start = perf_counter()
        if as_json:
            write_results(self.path, entries, self.profile)
        else:
            write_atomically(self.path, document_yaml((self._yaml_of[id(entry)] for entry in entries), self.profile))
        self._saved = Document(entries, self.profile)
        return perf_counter() - start

    def fill(self, results: Iterable[list[Result]], progress: Callable[[int, int], None]) -> None:
        """Takes in the results of `to_tune`. The first and a card's are saved at once, and all however it ends."""
        next_save = 0.0
        progress(len(self._current), len(self.tasks))
        try:
            for group in results:
                self._take(group)
                progress(len(self._current), len(self.tasks))
                if perf_counter() >= next_save or is_from_card(group[0]):
                    next_save = WORK_PER_SAVE * self._save() + perf_counter()
        finally:
            self._save()
