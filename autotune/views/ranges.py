"""The results for a range of M, on one screen."""

from autotune.core.parts import FASTER
from autotune.core.result import Result, as_one
from autotune.core.tiling import assignments
from autotune.kernels import kernel_named
from autotune.views.terminal import out, printable, section, table
from autotune.views.verdict import count_verdicts, describe_source
from autotune.views.words import describe_problem, describe_target


def _row(result: Result) -> list[object]:
    gain, baseline_us = result.gain, result.baseline and result.baseline.predicted_us
    interval = f"{gain.ratio:.2f}x ({gain.low:.2f} to {gain.high:.2f})" if gain else ""
    times = [f"{us:,g}" if us else "" for us in (result.predicted_us, baseline_us)]
    return [result.serves_m, result.verdict, *times, interval]


def _show_verdicts(results: list[Result]) -> None:
    sources = " or ".join(dict.fromkeys(describe_source(each.baseline) for each in results if each.baseline))
    rows = table(map(_row, results), ["M", "verdict", "predicted us", "baseline us", "gain"], right=[0, 2, 3])
    notes = [
        "Times and gains are predicted, at each row's largest M. An interval spans the 90% intervals of all the M "
        "compared, so a row is faster only if each of them is."
    ]
    if any(each.gain and each.gain.basis == "unvalidated" for each in results):
        notes.append("Intervals are unvalidated.")
    if unknown := next((each for each in results if not each.gain), None):
        notes.append(f"{unknown.serves_m}: {unknown.verdict_reason}")
    gaps = dict.fromkeys(gap for each in results if each.prediction for gap in each.prediction.outside_evidence)
    if gaps:
        notes.append(f"Outside the evidence: {'; '.join(gaps)}.")
    style = "bold green" if all(each.verdict == FASTER for each in results) else "bold yellow"
    section(f"Verdicts: {count_verdicts(results)}{sources and f', against {sources}'}", rows, *notes, style=style)


def _show_tilings(results: list[Result]) -> None:
    tilings = {str(each.serves_m): each.tiling for each in results if each.tiling}
    first, *others = tilings.values()
    shared = {name: value for name, value in first.items() if all(other[name] == value for other in others)}
    own = {span: {name: each[name] for name in each if name not in shared} for span, each in tilings.items()}
    rows = [(span, assignments(fields)) for span, fields in (own | {"all": shared}).items() if fields]
    whose = ", for a kernel of your own" if kernel_named(results[0].kernel).levers else ""
    section(f"Tilings{whose}", table(rows, right=[0]))


def _show_use(results: list[Result]) -> None:
    said = ["Save them with -o. `autotune export` and `autotune.load` then serve any M of the range"]
    if splitting := [str(each.serves_m) for each in results if each.options and each.options.split_k]:
        said.append(f"K is split for {', '.join(splitting)}: zero C before each launch, and add atomically")
    if kernel_named(results[0].kernel).has_struct:
        said.append("Count a tiling's pieces from the real M, clip each, and let a core without a piece return")
    said += [need for need in results[0].needs if all(need in each.needs for each in results)]
    section("To use them", table(("-", need) for need in said))


def _run(results: list[Result]) -> str:
    runs = [each.verified for each in results if each.verified]
    if len(runs) < len(results):
        return f"Each tiling is legal for every M that it serves. Not verified: {len(results) - len(runs)} of them."
    return (
        "Each tiling is legal for every M that it serves, and verified on the CPU backend at its ends and tails: "
        f"{sum(run.outputs for run in runs):,} outputs at {sum(len(run.at_m) for run in runs)} M equal the reference."
    )


def show_range(results: list[Result]) -> None:
    """They are legal, and make up one range."""
    whole = as_one(results)
    out.print(printable(describe_problem(whole)), style="bold")
    out.print(printable(describe_target(whole, whole.options.flags() if whole.options else [])))
    _show_verdicts(results)
    _show_tilings(results)
    _show_use(results)
    section("Run", _run(results))
    out.print("\n--explain shows each tiling in full, with all that it needs.", style="dim")
