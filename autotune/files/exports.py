"""Exports a document's results, each judged again."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from autotune.core.errors import InputError, VerdictError, choose, unknown
from autotune.core.options import stated_names
from autotune.core.outputs import Kind, make_folder, write_atomically
from autotune.core.problem import FEATURES
from autotune.core.result import Result
from autotune.core.spans import Span
from autotune.files.documents import errors_at, job_of
from autotune.files.guard import Output, guard
from autotune.files.kinds import EXPORTED_TABLE
from autotune.files.lookup import Table
from autotune.files.tables import MAX_FAULTS_SHOWN, csv_text
from autotune.kernels import REGISTRY, all_kernels
from autotune.kernels.export import DEFAULT_NAMESPACE, Destination, Exported, Format
from autotune.kernels.job import Job
from autotune.kernels.limits import errors_in_words
from autotune.kernels.ranges import at_m
from autotune.search.ranges import by_the_rules, verdict_over
from autotune.search.verdict import GIVEN, Incumbent, default_of, with_verdict

TABLE = "csv"  # the format that every kernel has

log = logging.getLogger("autotune")


def _check_chip_has(form: str, job: Job) -> None:
    """A kernel's own refusal may send the user to another kernel, which this chip does not have."""
    on_chip = (each for each in all_kernels() if job.processor.architecture in each.architectures)
    if form != TABLE and not job.kernel.runs_here and not any(form in each.formats for each in on_chip):
        forms = " or ".join([*job.kernel.formats, TABLE])
        raise InputError(f"no kernel that is modelled on {job.chip.name} has the format {form}; use --format {forms}")


class Selection(NamedTuple):
    """Which results to take: those with one of the names or indices, if any is given, and of the kernel."""

    names: Sequence[str] = ()
    indices: Sequence[int] = ()
    kernel: str = ""

    def of(self, results: list[Result]) -> dict[int, Result]:
        if not results:
            raise InputError("it holds no results")
        known = {result.name: None for result in results if result.name}
        for name in self.names:
            if name not in known:
                raise unknown("name", name, known) if known else InputError("its results have no names; use --index")
        for index in self.indices:
            if not 0 <= index < len(results):
                raise InputError(f"--index is {index}, and its results are numbered from 0 to {len(results) - 1}")
        kernel = self.kernel and choose("kernel", self.kernel, REGISTRY)
        chosen = {
            index: result
            for index, result in enumerate(results)
            if (result.name in self.names or index in self.indices or not (self.names or self.indices))
            and kernel.lower() in ("", result.kernel.lower())
        }
        if not chosen:
            raise InputError(f"no result that was asked for is for the {kernel} kernel")
        return chosen


def _kernels_with(form: str, results: Iterable[Result]) -> list[str]:
    used = {result.kernel.lower() for result in results if result.tiling}
    return [kernel.name for kernel in all_kernels() if kernel.name in used and form in kernel.formats]


def _entry(label: str, stored: Result, form: str, chip: str, chosen: Iterable[Result]) -> Exported | None:
    job, tiling = job_of(stored, chip), stored.tiling
    if tiling is None:
        return None
    _check_chip_has(form, job)
    if job.kernel.runs_here:
        raise InputError(f"it was tuned for the {stored.chip} CPU, and this needs a result for an Ascend chip")
    if form not in (TABLE, *job.kernel.formats):
        others = " or ".join(_kernels_with(form, chosen))
        remedy = f". To export only the results that have this format, add --kernel {others}" if others else ""
        raise InputError(job.kernel.refusal(form) + remedy)
    verdict, subject = by_the_rules(job, tiling, stored.serves_m), job.subject(tiling)
    if verdict.errors:
        raise VerdictError(f"{label} is illegal on {subject.chip}: {errors_in_words(verdict.findings)}")
    if stored.is_edited:
        log.warning(f"{label} was edited, so its times are left out; `autotune check` predicts it anew.")
        stored = stored.without_times()
    if chip and (subject.chip, subject.chip_file) != (stored.chip, stored.chip_file):
        unprofiled = msgspec.structs.replace(stored.label, profiled_us=None)
        stored = msgspec.structs.replace(stored.without_times(), label=unprofiled)
    options = job.kernel.options_needed(job, tiling)
    if options.split_k and not job.options.split_k:
        log.warning(
            f"{label} splits K although its options do not say so. Zero C before each launch, and add atomically."
        )
    return Exported(label, msgspec.structs.replace(job, options=options), tiling, verdict.findings, stored)


def _judged_entries(table: Table, form: str, selection: Selection, chip: str) -> tuple[list[Exported], list[str]]:
    """The selected results that have a tiling, and a line on each that has none. One illegal tiling refuses all."""
    path = table.path or "the table"
    with errors_at(path):
        chosen = selection.of(table.results)
    entries, left_out, illegal = [], [], []
    for index, stored in chosen.items():
        label = f"results[{index}]" + (f" {stored.name[:80]!r}" if stored.name else "")
        try:
            with errors_at(f"{path}: {label}"):
                if entry := _entry(label, stored, form, chip, chosen.values()):
                    entries.append(entry)
                else:
                    left_out.append(f"{label}: {stored.verdict_reason or 'it has no tiling'}")
        except VerdictError as error:
            illegal.append(str(error))
    if illegal:
        title = f"{path}: {len(illegal):,} illegal, so nothing was written; `autotune check` suggests a repair"
        raise VerdictError("\n".join([title, *illegal[:MAX_FAULTS_SHOWN]]))
    if not entries:
        raise VerdictError(f"{path}: nothing was written, because no result that was asked for has a tiling")
    return entries, left_out


def _with_verdict(entry: Exported) -> Exported:
    """Against the default, whose place an entry takes. An older or edited result has none, nor one for another chip."""
    stored = entry.stored
    if stored.baseline and stored.baseline.source == GIVEN and isinstance(default_of(entry.job), Incumbent):
        stored = msgspec.structs.replace(stored, against_baseline=None)
    if stored.verdict or stored.is_trial:
        return entry
    return entry._replace(stored=with_verdict(stored, entry.job))


def _part_of(entry: Exported, part: Span, is_judged: bool) -> Exported:
    """It stands at its least M, where an entry is likeliest to be unsound for the rest of its key."""
    job, stored = at_m(entry.job, part.low), entry.stored
    own = stored.baseline.tiling if stored.baseline and stored.baseline.source == GIVEN else None
    if own and (isinstance(default_of(job), Incumbent) or by_the_rules(job, job.kernel.tiling(own), part).errors):
        own = None  # an entry takes the default's place
    verdict = verdict_over(job, entry.tiling, part, own) if is_judged else None
    result = Result(subject=job.subject(entry.tiling), label=stored.label, against_baseline=verdict)
    return entry._replace(
        label=f"{entry.label} at M = {part.low if part.low == part.high else part}", job=job, stored=result
    )


def _in_parts(entries: list[Exported], parts: Callable[[Exported], list[Span]], is_judged: bool) -> Iterator[Exported]:
    for entry in entries:
        yield from (_part_of(entry, part, is_judged) for part in parts(entry)) if entry.stored.serves_m else [entry]


def entries_csv(entries: list[Exported]) -> str:
    """Each row states its whole job, so that `score` needs no options to read it back."""
    fields = dict.fromkeys(field for entry in entries for field in entry.tiling)
    options = stated_names(entry.job.options for entry in entries)
    features = FEATURES if any(entry.job.problem.features() for entry in entries) else {}
    has_ranges = any(entry.stored.serves_m for entry in entries)
    rows = [
        {
            "name": (stored.name or "").replace("\r", "\n"),  # the csv module may leave a lone CR unquoted
            "count": stored.count,
            "chip": job.chip.file or job.chip.name,
            "kernel": job.kernel.name,
            "l2": job.l2,
            **msgspec.to_builtins(job.problem.flat()),
            **({"serves_m": stored.serves_m and str(stored.serves_m)} if has_ranges else {}),
            **{name: getattr(job.problem, name) for name in features},
            **{name: getattr(job.kernel.options_needed(job, tiling), name) for name in options},
            **{field: tiling.get(field) for field in fields},
            "predicted_us": stored.predicted_us,
            "time_us": stored.measured_us,
        }
        for _, job, tiling, _, stored in entries
    ]
    header = list(rows[0])  # the others have the same keys, but not all in this order
    cells = ([int(row[key]) if isinstance(row[key], bool) else row[key] for key in header] for row in rows)
    return csv_text([header, *cells])


def all_formats() -> dict[str, Format]:
    of_kernels = {name: form for kernel in all_kernels() for name, form in kernel.formats.items()}
    return {**of_kernels, TABLE: Format(lambda entries, to: to.save({to.path: (entries_csv(entries), EXPORTED_TABLE)}))}


def export_results(
    table: Table,
    form: str,
    output: Path,
    selection: Selection,
    *,
    chip: str = "",
    namespace: str = DEFAULT_NAMESPACE,
    replace: bool = False,
    takes_all: bool = False,
    say: Callable[[str], None] = log.info,
    warn: Callable[[str], None] = log.warning,
    advance: Callable[[int, int], None] = lambda done, total: None,
) -> None:
    """Writes the selected results in one of `all_formats`."""
    formats = all_formats()
    form = choose("format", form, formats)
    for option, is_given in {"namespace": namespace != DEFAULT_NAMESPACE, "replace": replace, "all": takes_all}.items():
        if is_given and option not in formats[form].options:
            owners = (name for name, each in formats.items() if option in each.options)
            raise InputError(f"--{option} goes with --format {' or '.join(owners)}")
    entries, left_out = _judged_entries(table, form, selection, chip)
    for reason in left_out:
        warn(f"Left out {reason}")
    assumed = [clause for entry in entries for clause in entry.stored.label.assumptions]
    for clause in dict.fromkeys(assumed):
        warn(f"Assumed for {assumed.count(clause):,} of {len(entries):,} results: {clause}.")
    if parts := formats[form].parts:
        entries = list(_in_parts(entries, parts, is_judged=not takes_all))
    if "all" in formats[form].options and not takes_all:
        entries = [_with_verdict(entry) for entry in entries]

    def save(files: Mapping[Path, tuple[str | bytes, Kind]]) -> None:
        problems = (entry.job.problem for entry in entries if entry.stored.measured_us)
        timed = {(str(p.m), str(p.k), str(p.n)) for p in problems}
        if output not in files:
            make_folder(output)
        outputs = [Output("-o", path, kind, timed) for path, (_, kind) in files.items()]
        guard(outputs, [table.path or "", *(entry.job.processor.file for entry in entries)])
        for path, (content, _) in files.items():
            write_atomically(path, content)
        say(f"Saved {output}")

    formats[form].write(entries, Destination(output, save, say, advance, namespace, replace, takes_all, warn))
