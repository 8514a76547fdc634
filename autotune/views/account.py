"""All of a profile's matmul time, by phase and by what can be done about it."""

import math
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from autotune.core.parts import Profile
from autotune.core.result import Result
from autotune.kernels import kernel_named
from autotune.views.summary import Account, Columns, one_line
from autotune.views.verdict import MEASURED, Time, all_calls_us, needs_own_kernel, own_kernel_saving, saving_of, total

DEPLOYABLE, OWN_KERNEL, AT_FLOOR, NO_GAIN, PASSED_OVER = PARTS = (
    "deployable",
    "own kernel",
    "at floor",
    "no clear gain",
    "passed over",
)
NEAR_FLOOR = 0.8  # the floor over the measured time. A judgement: launch and ramp-up leave little of the rest to win
BELOW_FLOOR = 1.1  # likewise; beyond the error of HBM's rate, so the call did less than its shapes say
UNEXPLAINED = 1.5  # the profile's time over that predicted for the same tiling
ROUNDING = 1e-3  # of the profile's time; an entry's mean is kept to a nanosecond
MAX_SHAPES_NAMED = 3
_MEANINGS = {
    OWN_KERNEL: "a tiling is clearly faster, but the operator that ran cannot be given it",
    AT_FLOOR: f"the call reached {NEAR_FLOOR:.0%} of what the cubes' peak or HBM allows",
    NO_GAIN: "no tiling is clearly faster, though the call is not at its floor",
}


class _Item(NamedTuple):
    phase: str | None
    part: str
    operator: str
    calls: int
    time_us: float  # measured
    saving: Time | None = None


def _floor_share(result: Result) -> float:
    """The least time that the cubes or HBM allow, over the profile's."""
    if not (result.prediction and result.predicted_us and result.profiled_us):
        return 0
    share = result.prediction.share_of_hbm_floor or result.prediction.share_of_peak
    return share * result.predicted_us / result.profiled_us


def part_of(result: Result) -> str:
    if saving_of(result):
        return DEPLOYABLE
    if own_kernel_saving(result):
        return OWN_KERNEL
    if not (result.tiling and result.verdict):
        return PASSED_OVER
    return AT_FLOOR if _floor_share(result) >= NEAR_FLOOR else NO_GAIN


def _profiled_us(results: list[Result]) -> float:
    return math.fsum(all_calls_us(each, each.profiled_us) for each in results)


def _items(results: list[Result], profile: Profile) -> Iterator[_Item]:
    for each in results:
        if each.profiled_us:
            calls, saving = 1 if each.count is None else each.count, saving_of(each) or own_kernel_saving(each)
            yield _Item(each.phase, part_of(each), each.profiled_op or "", calls, _profiled_us([each]), saving)
    for other in profile.passed_over:
        yield _Item(other.phase, PASSED_OVER, other.operator, other.calls, other.time_us)


def _time_us(items: list[_Item]) -> float:
    return math.fsum(each.time_us for each in items)


def _saved(items: list[_Item]) -> Time | None:
    return total(savings) if (savings := [each.saving for each in items if each.saving]) else None


def _share(part_us: float, whole_us: float) -> str:
    return f"{part_us / whole_us if whole_us else 0:.1%}"


def _table(items: list[_Item], unit: str) -> Columns:
    """A row for each part and operator."""
    rows = defaultdict(list)
    for each in items:
        rows[each.part, each.operator].append(each)
    keys = sorted(rows, key=lambda key: (PARTS.index(key[0]), -_time_us(rows[key])))
    whole_us = _time_us(items)
    return {
        "part": [part for part, _ in keys],
        "operator": [one_line(operator) for _, operator in keys],
        "calls": [f"{sum(each.calls for each in rows[key]):,}" for key in keys],
        f"measured {unit}": [f"{_time_us(rows[key]):,.1f}" for key in keys],
        "of phase": [_share(_time_us(rows[key]), whole_us) for key in keys],
        f"saving {unit}": [f"{saved.us:,.1f}" if (saved := _saved(rows[key])) else "" for key in keys],
    }


def _outcome(items: list[_Item], unit: str) -> str:
    deployable = [each for each in items if each.part == DEPLOYABLE]
    if not (saved := _saved(deployable)):
        return "Nothing can be deployed."
    reach, share = (_share(us, _time_us(items)) for us in (_time_us(deployable), saved.us))
    return f"What can be deployed reaches {reach} of it, and saves {share}: {saved.us:,.1f} {unit} {saved.source}."


def _steps(results: list[Result], table: Path) -> Iterator[str]:
    """How each deployable part is deployed."""
    deployable = [each for each in results if part_of(each) == DEPLOYABLE]
    for kernel in dict.fromkeys(kernel_named(each.kernel) for each in deployable if not needs_own_kernel(each)):
        if kernel.bank:
            command = f"autotune export {shlex.quote(str(table))} --kernel {kernel.name} --format bank -o bank"
            yield f"Deploy {kernel.operator}'s part with `{command}`. {kernel.bank.reach}"
            if len({each.problem for each in deployable if each.kernel == kernel.name}) > 1:
                yield "Shapes that share a bank's key get one entry; `export` names those that it leaves out."
    for operator in dict.fromkeys(each.profiled_op for each in deployable if needs_own_kernel(each)):
        yield f"Deploy {operator}'s part by the settings below."


def _notes(results: list[Result], profile: Profile, items: list[_Item]) -> Iterator[str]:
    parts = {each.part for each in items}
    if meanings := [f"{part.capitalize()}: {words}." for part, words in _MEANINGS.items() if part in parts]:
        yield " ".join(meanings)
    reasons_us: dict[tuple[str, str], float] = defaultdict(float)
    for other in profile.passed_over:
        reasons_us[other.operator, other.reason] += other.time_us
    for each in results:
        if part_of(each) == PASSED_OVER:
            reason = "its entry was edited" if each.tiling else each.verdict_reason or "no tiling was found for it"
            reasons_us[each.profiled_op or "", reason.rstrip(".")] += _profiled_us([each])
    for (operator, reason), time_us in sorted(reasons_us.items(), key=lambda item: -item[1]):
        yield f"Passed over {operator}, {_share(time_us, profile.time_us)} of all: {reason}."


def account_of(results: list[Result], profile: Profile, table: Path, unit: str = "us") -> Account:
    items = list(_items(results, profile))
    phases = defaultdict(list)
    for each in items:
        phases[each.phase].append(each)
    tables = {}
    for phase, own in sorted(phases.items(), key=lambda item: -_time_us(item[1])):
        amount = f"{_time_us(own):,.1f} {unit}, {_share(_time_us(own), profile.time_us)} of all"
        title = f"{one_line(phase or 'phase unknown').capitalize()}: {amount}. {_outcome(own, unit)}"
        tables[title] = _table(own, unit)
    calls = sum(each.calls for each in items)
    headline = f"The profile's matmuls took {profile.time_us:,.1f} {unit} (measured), in {calls:,} calls."
    if any(each.saving and each.saving.source != MEASURED for each in items):
        headline += " The savings rest on predicted times."
    return Account(headline, tables, list(map(one_line, (*_steps(results, table), *_notes(results, profile, items)))))


def _some(results: list[Result], profile: Profile | None) -> str:
    """Their share of the time, and the shapes that take most of it."""
    heaviest = Counter[str]()
    for each in results:
        heaviest[each.shapes] += round(_profiled_us([each]))
    names = ", ".join(shapes for shapes, _ in heaviest.most_common(MAX_SHAPES_NAMED))
    rest = f" and {len(heaviest) - MAX_SHAPES_NAMED:,} more" if len(heaviest) > MAX_SHAPES_NAMED else ""
    return names + rest + (f" ({_share(_profiled_us(results), profile.time_us)} of the time)" if profile else "")


def _is_unexplained(result: Result) -> bool:
    default_us = result.baseline and result.baseline.predicted_us
    return bool(default_us and result.profiled_us and result.profiled_us > UNEXPLAINED * default_us)


def warnings_of(results: list[Result], profile: Profile | None) -> list[str]:
    """All that the profile does not show, and all that speaks against the account."""
    assuming = defaultdict(list)
    for each in results:
        for clause in each.label.assumptions:
            assuming[clause].append(each)
    lines = [f"Assumed for {_some(entries, profile)}: {clause}." for clause, entries in assuming.items()]
    if profile:
        if too_fast := [each for each in results if _floor_share(each) > BELOW_FLOOR]:
            lines.append(
                f"Measured below the floor: {_some(too_fast, profile)}. The inputs were in L2, fewer groups had rows "
                "than is assumed, or the chip is another; so these predictions do not compare with the profile."
            )
        if too_slow := list(filter(_is_unexplained, results)):
            lines.append(
                f"Measured at over {UNEXPLAINED} times the prediction for the operator's own tiling: "
                f"{_some(too_slow, profile)}. The model does not say why, so no saving counts that excess."
            )
        covered_us = _time_us(list(_items(results, profile)))
        if not math.isclose(covered_us, profile.time_us, rel_tol=ROUNDING):
            lines.append(
                f"The account covers {_share(covered_us, profile.time_us)} of the profile's time, so the table was "
                "edited or its run cut short; run `autotune batch` on the profile again."
            )
        lines += profile.warnings
    return list(map(one_line, lines))
