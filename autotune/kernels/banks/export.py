"""Exports results to their operators' banks: which of them go in, and the merge with what is there."""

import os
import shlex
from collections.abc import Callable
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from autotune.core.errors import InputError, VerdictError
from autotune.core.locks import locked
from autotune.core.outputs import check_writable, write_atomically
from autotune.core.parts import FASTER
from autotune.core.spans import Span
from autotune.core.tiling import Tiling
from autotune.kernels.banks.bank import Bank, Line, stored_bytes
from autotune.kernels.export import Destination, Exported, Format

HARMLESS_LOSS = 0.03  # of the time of a problem that shares an entry's key


class Merged(NamedTuple):
    """One bank file after a merge."""

    path: Path
    lines: list[Line]
    added: int
    present: int  # entries that the bank already had, with the same tiling
    replaced: list[Line]

    @property
    def replaced_path(self) -> Path:
        """Outside the chip's folder, where the runtime does not look."""
        return self.path.parents[2] / f"{self.path.stem}.replaced.jsonl"


def _bank(entry: Exported) -> Bank:
    assert entry.job.kernel.bank
    return entry.job.kernel.bank


def _places(entry: Exported, root: Path) -> list[tuple[Path, Line]]:
    """Each of its lines, and the file that it belongs in."""
    bank = _bank(entry)
    return [(bank.path(root, entry.job.chip), line) for line in bank.lines(entry.job, entry.tiling)]


def _why_not_deployed(entry: Exported) -> str:
    """Empty for a result that is clearly faster than what the user has, and for a trial that is to be timed."""
    stored = entry.stored
    if stored.is_trial:
        differs = _bank(entry).cannot_reproduce(entry.job, entry.tiling)
        return "it is the default, which runs without an entry" if differs else ""
    if stored.verdict == FASTER:
        return ""
    if reason := _ran_elsewhere(entry) or _faster_already(entry):
        return reason
    gain = f" ({stored.gain.ratio:.2f}x, {stored.gain.low:.2f} to {stored.gain.high:.2f})" if stored.gain else ""
    return f"its verdict is {stored.verdict}{gain}. {stored.verdict_reason}"


def _ran_elsewhere(entry: Exported) -> str:
    label, operator = entry.stored.label, _bank(entry).operator
    if not label.ran_other_than(operator):
        return ""
    return f"the profile shows {label.profiled_op}, which reads no {operator} bank"


def _faster_already(entry: Exported) -> str:
    """The entry would replace a call that the profile shows to be no slower."""
    stored = entry.stored
    if not stored.profiled_us or _ran_elsewhere(entry):
        return ""
    source = "measured" if stored.measured_us else "predicted"
    time_us = (
        stored.measured_us
        or stored.predicted_us
        or entry.job.kernel.predict(entry.job, entry.tiling, exact=False).time_us
    )
    if time_us < stored.profiled_us:
        return ""
    return f"it is {source} at {time_us:,.1f} us, and the profile measured {stored.profiled_us:,.1f} us without it"


def _would_harm(entry: Exported, other: Exported) -> bool:
    """Whether an entry that is sound for its key may slow another problem of that key."""
    stored, job = other.stored, other.job
    if _ran_elsewhere(other) or not (tiling := _bank(entry).tiling_for(job, entry.job, entry.tiling)):
        return False
    if _faster_already(other):
        return True
    if stored.gain and stored.was_timed_beside_its_baseline:
        return tiling != other.tiling or stored.gain.ratio < 1  # the model cannot overrule a clock
    if not isinstance(default := job.kernel.baseline(job), Tiling):
        return False
    ours_us, default_us = (job.kernel.predict(job, each, exact=False).time_us for each in (tiling, default))
    return ours_us > (1 + HARMLESS_LOSS) * default_us


def _claims(
    entries: list[Exported], kept: list[Exported], root: Path, left_out: list[str], advance: Callable[[int, int], None]
) -> dict[Path, list[tuple[Exported, Line]]]:
    """One entry per key and file. Of those that act, and harm nothing that their key serves, the most called wins.

    `kept` are the results that stay with their defaults.
    """
    most_called_first = sorted(entries, key=lambda entry: -(entry.stored.count or 1))
    placed = [(entry, *place) for entry in most_called_first for place in _places(entry, root)]
    bystanders: dict[tuple[Path, bytes], list[Exported]] = {}
    for other in (*filter(_faster_already, entries), *kept):
        for path, line in _places(other, root):
            bystanders.setdefault((path, line.key), []).append(other)
    claims: dict[Path, dict[bytes, tuple[Exported, Line]]] = {}
    for done, (entry, path, line) in enumerate(placed):
        advance(done, len(placed))
        taken = claims.setdefault(path, {})
        holder, held = taken.get(line.key, (None, None))
        if reason := _ran_elsewhere(entry) or _faster_already(entry):
            left_out.append(f"{entry.label}: {reason}")
        elif held and held.knowledge == line.knowledge:
            continue
        elif fault := _bank(entry).fault(entry.job, entry.tiling):
            left_out.append(f"{entry.label}: {fault}")
        elif harmed := [other for other in bystanders.get((path, line.key), ()) if _would_harm(entry, other)]:
            left_out.append(f"{entry.label}: it shares its key with {harmed[0].label}, which is better left as it is")
        elif holder:
            left_out.append(f"{entry.label}: it shares its key with {holder.label}, which is called no less often")
        else:
            taken[line.key] = entry, line
    return {path: list(taken.values()) for path, taken in claims.items() if taken}


def _merged(path: Path, claims: list[tuple[Exported, Line]], replace: bool, left_out: list[str]) -> Merged:
    stored = _bank(claims[0][0]).read(path)
    holders: dict[bytes, list[Line]] = {}
    for line in stored:
        holders.setdefault(line.key, []).append(line)
    added, present = {}, 0
    for entry, line in claims:
        others = [each for each in holders.get(line.key, ()) if each.knowledge != line.knowledge]
        if others and not replace:
            left_out.append(f"{entry.label}: the bank has another tiling for its key; --replace puts this one there")
        elif others or line.key not in holders:
            added[line.key] = line
        else:
            present += 1
    kept = [line for line in stored if line.key not in added]
    replaced = [line for line in stored if line.key in added]
    return Merged(path, [*kept, *added.values()], len(added), present, replaced)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the bank's folder {folder}: {error.strerror}") from None


def _joined(lines: list[Line]) -> bytes:
    return b"".join(line.text + b"\n" for line in lines)


def merge_into_banks(
    entries: list[Exported], kept: list[Exported], root: Path, replace: bool, advance: Callable[[int, int], None]
) -> tuple[list[Merged], list[str]]:
    """The banks that the entries belong in, and why each entry that is not in them was left out."""
    left_out: list[str] = []
    if not (claims := _claims(entries, kept, root, left_out, advance)):
        return [], left_out
    _make_folder(root)
    with locked(root, root):  # or two exports would each write the bank without the other's lines
        banks = [_merged(path, each, replace, left_out) for path, each in claims.items()]
        # Replaced lines are saved first, so that a crash between the two writes loses none.
        files = {
            bank.replaced_path: stored_bytes(bank.replaced_path) + _joined(bank.replaced)
            for bank in banks
            if bank.replaced
        } | {bank.path: _joined(bank.lines) for bank in banks if bank.added}
        for path in files:
            _make_folder(path.parent)
            check_writable(path)
        for path, content in files.items():
            write_atomically(path, content)
    return banks, left_out


def _name_old_entries(kept: list[Exported], to: Destination) -> None:
    """A line from an earlier export goes on acting, although today's verdict is against its problem."""
    keys_of = cache(lambda bank, path: {line.key for line in bank.read(path)})
    for entry in kept:
        for path in {path for path, line in _places(entry, to.path) if line.key in keys_of(_bank(entry), path)}:
            to.warn(f"{path} still has an entry that serves {entry.label}; export to a new folder to be without it")


def write_banks(entries: list[Exported], to: Destination) -> None:
    if os.path.exists(to.path) and not os.path.isdir(to.path):
        raise InputError(f"{to.path} is a file; for a bank, name the folder that TUNE_BANK_PATH will point to")
    wanted, kept = [], []
    for entry in entries:
        if not to.all and (reason := _why_not_deployed(entry)):
            to.warn(f"Left out {entry.label}: {reason}")
            kept.append(entry)
        else:
            wanted.append(entry)
    _name_old_entries(kept, to)
    banks, left_out = merge_into_banks(wanted, kept, to.path, to.replace, to.advance)
    for reason in dict.fromkeys(left_out):  # an entry may have several lines
        to.warn(f"Left out {reason}")
    if not wanted:
        return to.warn("No result is clearly faster than the default, so nothing was written. --all takes them anyway.")
    if not any(bank.added or bank.present for bank in banks):
        raise VerdictError("every result was left out, so nothing was written")
    for bank in banks:
        to.say(f"{bank.path}: {bank.added:,} added, {bank.present:,} already there, {len(bank.lines):,} in all")
        if bank.replaced:
            to.say(f"{bank.replaced_path}: {len(bank.replaced):,} replaced, and saved here")
    to.say(f"Before starting the program: export TUNE_BANK_PATH={shlex.quote(str(to.path.absolute()))}")
    for reach in dict.fromkeys(_bank(entry).reach for entry in wanted):
        to.say(reach)


def _parts_by_key(entry: Exported) -> list[Span]:
    problem, sizes = entry.job.problem, entry.stored.span.sizes
    runs = (list(run) for _, run in groupby(sizes, lambda m: _bank(entry).keys(problem.changed(m=m))))
    return [Span(run[0], run[-1]) for run in runs]


FORMATS = {"bank": Format(write_banks, options=("replace", "all"), parts=_parts_by_key)}
