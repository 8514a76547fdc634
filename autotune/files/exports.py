"""The results that an export takes from a document, each judged again."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from autotune.errors import InputError, VerdictError, choose, unknown
from autotune.files.cube_tiling import check_width, pack
from autotune.files.documents import job_of, read_results
from autotune.files.tables import MAX_FAULTS_SHOWN, csv_text
from autotune.job import Job
from autotune.kernels import KERNELS
from autotune.kernels.limits import ERROR
from autotune.result import Finding, Result
from autotune.search.judge import legality
from autotune.tiling import CUBE_FIELDS, V3_FIELDS, Tiling

FORMATS = ("cpp", "bin", "bank", "csv")
log = logging.getLogger("autotune")
HOW_TO_SELECT = "choose with --name, --index or --kernel"


class Entry(NamedTuple):
    """A legal tiling on its way out."""

    label: str  # its place in the document, for messages
    job: Job
    tiling: Tiling
    cautions: tuple[Finding, ...]
    stored: Result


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
        kernel = self.kernel and choose("kernel", self.kernel, KERNELS)
        chosen = {
            index: result
            for index, result in enumerate(results)
            if (result.name in self.names or index in self.indices or not (self.names or self.indices))
            and kernel in ("", result.kernel.lower())
        }
        if not chosen:
            raise InputError(f"no result that was asked for is for the {kernel} kernel")
        return chosen


def broken_rules(found: Sequence[Finding]) -> str:
    """The errors among the findings, on one line; empty if there are none."""
    return "; ".join(f"{finding.rule}: {finding.message}" for finding in found if finding.level == ERROR)


def _check_pairing(kernel: str, form: str) -> None:
    if form in ("cpp", "bin") and kernel == "matmulv3":
        raise InputError(
            "a matmulv3 tiling describes one block of the operator's own loop, so a Matmul API kernel would leave "
            "most of C unwritten with it; use --format bank"
        )
    if form == "bank" and kernel != "matmulv3":
        raise InputError(
            f"a bank steers MatMulV3, which would misread this {kernel} tiling's singleCore sizes as one block; "
            "use --format cpp or bin, or search with --kernel matmulv3"
        )


def _entry(label: str, stored: Result, form: str, chip: str) -> Entry | None:
    job, tiling = job_of(stored, chip), stored.tiling
    if tiling is None:
        return None
    check_width(tiling.fields())
    verdict = legality(job, tiling)
    _check_pairing(job.kernel, form)
    if verdict.errors:
        raise VerdictError(f"{label} is illegal on {job.chip.name}: {broken_rules(verdict.findings)}")
    if stored.is_edited:
        log.warning(f"{label} was edited, so its times are left out; `autotune check` predicts it anew.")
        stored = stored.without_times()
    if chip and (verdict.chip, verdict.chip_file) != (stored.chip, stored.chip_file):
        stored = msgspec.structs.replace(stored.without_times(), profiled_us=None)
    if verdict.options and verdict.options.split_k and not job.options.split_k:
        log.warning(f"{label} splits K although its options do not say so. Zero C from the host, and add atomically.")
    return Entry(label, msgspec.structs.replace(job, options=verdict.options), tiling, verdict.findings, stored)


def read_entries(path: Path, form: str, selection: Selection, chip: str = "") -> tuple[list[Entry], list[str]]:
    """The selected results that have a tiling, and a line on each that has none. One illegal tiling refuses all."""
    results, entries, left_out, illegal = read_results(path), [], [], []
    try:
        chosen = selection.of(results)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    for index, stored in chosen.items():
        label = f"results[{index}]" + (f" {stored.name[:80]!r}" if stored.name else "")
        try:
            if entry := _entry(label, stored, form, chip):
                entries.append(entry)
            else:
                left_out.append(f"{label}: it has no tiling")
        except VerdictError as error:
            illegal.append(str(error))
        except InputError as error:
            raise InputError(f"{path}: {label}: {error}") from None
    if illegal:
        title = f"{path}: {len(illegal):,} illegal, so nothing was written; `autotune check` suggests a repair"
        raise VerdictError("\n".join([title, *illegal[:MAX_FAULTS_SHOWN]]))
    if not entries:
        raise VerdictError(f"{path}: nothing was written, because no result that was asked for has a tiling")
    return entries, left_out


def only_struct(entries: list[Entry]) -> bytes:
    """The TCubeTiling of the one result; its repeats under other names do not count."""
    distinct = {(entry.job.problem, entry.job.kernel, entry.tiling) for entry in entries}
    if len(distinct) > 1:
        raise InputError(f"a bin file holds one tiling, and there are {len(distinct):,}; {HOW_TO_SELECT}")
    return pack(entries[0].job.problem, entries[0].tiling)


def entries_csv(entries: list[Entry]) -> str:
    """Each row states its whole job, so that `score` needs no options to read it back."""
    fields = V3_FIELDS if any(entry.job.kernel == "matmulv3" for entry in entries) else CUBE_FIELDS
    rows = [
        {
            "name": (stored.name or "").replace("\r", "\n"),  # the csv module may leave a lone CR unquoted
            "count": stored.count,
            "chip": job.chip.file or job.chip.name,
            "kernel": job.kernel,
            "l2": job.l2,
            **msgspec.to_builtins(job.problem),
            **msgspec.to_builtins(job.options),
            **{field: getattr(tiling, field) for field in fields},
            "predicted_us": stored.predicted_us,
            "time_us": stored.measured_us,
        }
        for _, job, tiling, _, stored in entries
    ]
    cells = ([int(cell) if isinstance(cell, bool) else cell for cell in row.values()] for row in rows)
    return csv_text([list(rows[0]), *cells])
