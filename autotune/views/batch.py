"""A tuned list, and how a saved table differs from its list."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from autotune.batch.table import Difference
from autotune.core.parts import FASTER, Profile
from autotune.core.result import Result
from autotune.kernels import kernel_named
from autotune.kernels.runner import WRONG_RESULT
from autotune.views.account import account_of, part_of, warnings_of
from autotune.views.summary import SHARE_NOTE, Summary, one_line
from autotune.views.verdict import (
    Time,
    advice_of,
    all_calls_us,
    count_verdicts,
    is_the_baseline,
    own_kernel_saving,
    saving_of,
    setting_of,
    total_saving,
    verdict_notes,
)
from autotune.views.words import describe_advice, pipe_label

MAX_ADVICE_SHOWN = 10
MAX_DIFFERENCES_SHOWN = 10  # of each kind
MAX_NAME_LENGTH = 60


def _name(result: Result) -> str:
    name = one_line(result.name or "")
    return name if len(name) <= MAX_NAME_LENGTH else f"{name[: MAX_NAME_LENGTH - 3]}..."


def _label(result: Result) -> str:
    p = result.problem
    flags = [flag for flag in ("trans_a", "trans_b", "bias", "hf32") if getattr(p, flag)]
    scale = [] if p.scale == "none" else [f"scale={p.scale}"]
    return " ".join([_name(result), result.shapes, p.dtype, *flags, *scale]).strip()


def _us(saving: Time | None) -> float | None:
    return saving.us if saving else None


def _groups(result: Result) -> str:
    """Their number; with the rows of each, if those are equal."""
    groups = result.problem.groups
    if isinstance(groups, tuple) and len(set(groups)) == 1:
        return f"{len(groups)}x{groups[0]}"
    return str(result.problem.group_count or "")


def _setting(result: Result) -> str:
    setting = setting_of(result)
    return one_line(" ".join(f"{name}={value}" for name, value in setting.values.items())) if setting else ""


def _time(time_us: float | None) -> str:
    return "" if time_us is None else f"{time_us:,.1f}"


def _limit(result: Result) -> str:
    if result.prediction:
        return pipe_label(result.prediction.limit)
    return "" if result.tiling else "not tuned" if result.verdict else "no tiling"


def _share(result: Result) -> str:
    if not result.prediction:
        return ""
    floor = result.prediction.share_of_hbm_floor
    return f"{result.prediction.share_of_peak:.0%} peak" if floor is None else f"{floor:.0%}  HBM"


COLUMNS: dict[str, Callable[[Result], object]] = {
    "name": _name,
    "phase": lambda each: one_line(each.phase or "")[:MAX_NAME_LENGTH],
    "operator": lambda each: one_line(each.profiled_op or "")[:MAX_NAME_LENGTH],
    "M": lambda each: each.serves_m or each.problem.m,
    "K": lambda each: each.problem.k,
    "N": lambda each: each.problem.n,
    "type": lambda each: "hf32" if each.problem.hf32 else each.problem.dtype,
    "scale": lambda each: "" if each.problem.scale == "none" else each.problem.scale,
    "groups": _groups,
    "chip": lambda each: one_line(each.chip),
    "count": lambda each: "" if each.count is None else each.count,
    "measured us (profile)": lambda each: _time(each.profiled_us),
    "measured us": lambda each: _time(each.measured_us),
    "predicted us": lambda each: _time(each.predicted_us),
    "verdict": lambda each: each.verdict or "",
    "gain": lambda each: f"{each.gain.ratio:.2f}x" if each.gain and not is_the_baseline(each) else "",
    "saving us": lambda each: _time(_us(saving_of(each))),
    "own kernel's saving us": lambda each: _time(_us(own_kernel_saving(each))),
    "setting": _setting,
    "share": _share,
    "limit": _limit,
}
_TOTALS = {"predicted_us": "predicted", "measured_us": "measured", "profiled_us": "measured in the profile"}


def by_chip(results: list[Result]) -> dict[str, list[Result]]:
    groups = defaultdict(list)
    for result in results:
        groups[result.chip].append(result)
    return groups


def _totals(chip: str, results: list[Result]) -> list[str]:
    """One for each kind of time."""
    lines = []
    for key, source in _TOTALS.items():
        if timed := [each for each in results if getattr(each, key) and not each.serves_m]:
            total_us = sum(all_calls_us(each, getattr(each, key)) for each in timed)
            weighted = ", weighted by count" if any(each.count is not None for each in timed) else ""
            part = f" ({len(timed):,} of {len(results):,} shapes)" if len(timed) < len(results) else ""
            lines.append(f"Total on {one_line(chip)}{weighted}: {total_us:,.1f} us {source}{part}.")
    return lines


def caveats(results: list[Result], most_gaps: int | None = 1) -> list[str]:
    predictions = [each.prediction for each in results if each.prediction]
    lines = []
    if any(each.counts == "closed form" for each in predictions):
        lines.append("With --trials 0, times are closed-form estimates and the tilings were not run.")
    if beyond := sum(bool(each.outside_evidence) for each in predictions):
        gaps = Counter(gap for each in predictions for gap in each.outside_evidence)
        lines.append(f"Outside the model's evidence: {beyond:,} of {len(results):,} shapes; their entries say why.")
        lines += [f"For {shapes:,}: {one_line(gap)}." for gap, shapes in gaps.most_common(most_gaps)]
    if wrong := sum(each.measurement.failures.get(WRONG_RESULT, 0) for each in results if each.measurement):
        lines.append(f"Runs on the card that {WRONG_RESULT}: {wrong:,}. None of their tilings won.")
    if any(each.share_of_hbm_floor is not None for each in predictions):
        lines.append(SHARE_NOTE)
    return lines


def _lead(results: list[Result], has_account: bool) -> Iterator[str]:
    if not (counts := count_verdicts(results)):
        return
    yield f"Verdicts: {counts}."
    for chip, entries in {} if has_account else by_chip(results).items():
        if saving := total_saving(entries):
            weighted = ", weighted by count" if any(each.count is not None for each in entries) else ""
            amount = f"{saving.time.us:,.1f} us {saving.time.source}"
            yield f"Saving on {one_line(chip)}, from the faster entries{weighted}: {amount}, {saving.share}."
        elif not any(each.serves_m and each.verdict == FASTER for each in entries):
            yield f"Saving on {one_line(chip)}: none."
        if saving := total_saving(entries, of_one=own_kernel_saving):
            amount = f"{saving.time.us:,.1f} us {saving.time.source}"
            yield f"Only with kernels of your own, on {one_line(chip)}: {amount}, {saving.share}."


def setting_lines(results: list[Result], most: int | None = MAX_ADVICE_SHOWN) -> list[str]:
    """For the operators that take no tiling, what to paste; those that would save most come first."""
    blocks = []
    for result in sorted(filter(setting_of, results), key=lambda each: -(_us(saving_of(each)) or 0)):
        if (setting := result.setting) and (gain := setting.gain):
            shape = result.shapes if result.profiled_op else _label(result)
            subject = f"{kernel_named(result.kernel).operator} on {shape}"
            is_clear = gain.low > 1 if result.serves_m else saving_of(result)
            verb = "Set" if is_clear else "No clear gain, so time it first: set"
            predicted = f"{gain.ratio:.2f}x predicted ({gain.low:.2f} to {gain.high:.2f})"
            code = [f"  {line}" for line in setting.code]
            blocks.append([f"{verb} {_setting(result)} for {subject}, {predicted}:", *code])
    rest = [f"The entries hold more such settings: {len(blocks) - most:,}."] if most and len(blocks) > most else []
    return [one_line(line) for block in blocks[:most] for line in block] + rest


def finding_lines(results: list[Result]) -> list[str]:
    return [f"{_label(each)}: {one_line(found.message)}" for each in results for found in each.findings]


def columns_for(profile: Profile | None) -> dict[str, Callable[[Result], object]]:
    return COLUMNS | {"part": part_of} if profile else dict(COLUMNS)


def advice_lines(results: list[Result], unit: str = "us") -> list[str]:
    """For changes beyond the tiling; those that would save most come first."""
    found = []
    for result in results:
        for advice in advice_of(result):
            if gain := advice.gain:
                saving_us = all_calls_us(result, advice.predicted_us) * (gain.ratio - 1)
                subject = result.shapes if result.profiled_op else _name(result) or _label(result)
                further = f"a further {gain.ratio:.2f}x ({gain.low:.2f} to {gain.high:.2f})"
                found.append((saving_us, f"Advice for {subject}: {describe_advice(advice, unit)}, {further}."))
    lines = [line for _, line in sorted(found, key=lambda each: -each[0])[:MAX_ADVICE_SHOWN]]
    if rest := len(found) - len(lines):
        lines.append(f"The entries hold more such advice: {rest:,}.")
    return lines


def _by_saving(result: Result) -> tuple[str, float, float]:
    return result.phase or "", -(_us(saving_of(result)) or 0), -(_us(own_kernel_saving(result)) or 0)


def tuned_summary(results: list[Result], profile: Profile | None = None, table: Path = Path("FILE")) -> Summary:
    """In the list's order; or, with times from a profile, by phase and saving."""
    ordered = results
    if any(each.profiled_us for each in results):
        ordered = sorted(results, key=_by_saving)
    columns = {title: [str(cell(each)) for each in ordered] for title, cell in columns_for(profile).items()}
    if len(set(columns["chip"])) == 1:
        del columns["chip"]
    shown = {title: cells for title, cells in columns.items() if any(cells)}
    totals = [line for chip, entries in by_chip(results).items() for line in _totals(chip, entries)]
    notes = [*totals, *verdict_notes(results), *caveats(results), *advice_lines(results)]
    return Summary(
        shown,
        notes=list(map(one_line, notes)),
        lines=[*setting_lines(results), *finding_lines(results)],
        lead=tuple(_lead(results, has_account=profile is not None)),
        account=account_of(results, profile, table) if profile else None,
        warnings=tuple(warnings_of(results, profile)),
    )


def difference_summary(differences: list[Difference]) -> Summary:
    counts: Counter[str] = Counter()
    lines = []
    for kind, entry, why in differences:
        counts[kind] += 1
        if counts[kind] <= MAX_DIFFERENCES_SHOWN:
            lines.append(f"{kind}: {_label(entry) if entry else 'the profile'}: {one_line(why)}")
    for kind, count in counts.items():
        if count > MAX_DIFFERENCES_SHOWN:
            lines.append(f"{kind}: {count - MAX_DIFFERENCES_SHOWN:,} more")
    return Summary({}, notes=[], lines=lines)
