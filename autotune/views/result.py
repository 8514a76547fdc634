"""One result in the terminal: in short, or explained."""

from collections.abc import Iterator

from autotune.core.parts import FASTER, KEEP, Advice, Fill, Forecast, Prediction
from autotune.core.result import Result
from autotune.core.tiling import Tiling, assignments
from autotune.kernels import kernel_named
from autotune.views.measured import show_measured
from autotune.views.terminal import bar, change, out, printable, section, table
from autotune.views.verdict import describe_gain, is_the_baseline, setting_statement, statement
from autotune.views.words import COST_LABELS, describe_advice, describe_problem, describe_target, pipe_label, repair

LEAST_GAIN = 0.001  # of the predicted time; less is "no gain"
NOTABLE_GAIN = 0.03  # more earns an option its place in the short view


def _flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def _show_verdict(result: Result, explain: bool) -> None:
    if not (said := statement(result)):
        return
    sentences, baseline = said.sentences, result.baseline
    if explain and baseline and baseline.tiling and result.tiling and not is_the_baseline(result):
        # An edited file may give the baseline other fields than the tiling has.
        differs = dict(item for item in baseline.tiling.items() if item not in result.tiling.items())
        sentences = [*sentences, f"The baseline has {assignments(differs)}."]
    section(f"Verdict: {said.headline}", *sentences, style="bold green" if said.word == FASTER else "bold yellow")


def _show_setting(result: Result) -> None:
    if result.setting and (said := setting_statement(result)):
        section(said.headline, *said.sentences)
        for line in result.setting.code:
            out.print(printable(f"    {line}"), soft_wrap=True)  # a wrapped line would not paste


def _show_tiling(tiling: Tiling, result: Result) -> None:
    title = "Illegal tiling" if result.errors else "Best tiling" if result.study else "Legal tiling"
    if kernel_named(result.kernel).levers and result.verdict != KEEP and not result.errors:
        title += ", for a kernel of your own"
    elif result.options and result.options.split_k and not result.errors:
        title += ", for a kernel that zeroes C before its launch and adds atomically"
    elif result.verdict == KEEP:
        title += ", which you already have" if is_the_baseline(result) else ", not worth a change"
    lines = kernel_named(result.kernel).lines(tiling)
    section(title, table(lines.items()), style="bold red" if result.errors else "bold")


def _buffer_row(name: str, fill: Fill) -> tuple[str, ...]:
    return name, bar(fill.used_bytes / fill.capacity_bytes), f"{fill.used_bytes:,}", f"of {fill.capacity_bytes:,} bytes"


def _show_costs(prediction: Prediction) -> None:
    sharers = " and ".join(f"{count:g} of {operand}" for operand, count in prediction.cores_on_a_line.items())
    notes = {
        "conflicts": f"cores on a line: {sharers}",
        "l2_misses": f"{prediction.hbm_bytes / 1e6:,.1f} MB to and from HBM",
    }
    costs_us = prediction.costs_us
    rows = [(COST_LABELS.get(name, name), f"{us:,.1f} us", notes.get(name, "")) for name, us in costs_us.items()]
    if prediction.correction:
        rows.append(("Learned correction", f"{prediction.correction - 1:+.1%}", "from measured runs like this one"))
    section("Predicted cost of", table(rows, right=[1]))


def _forecast_title(forecast: Forecast, prediction: Prediction) -> str:
    if forecast.predicted_low_us and forecast.predicted_high_us:
        error = f"(90% interval {forecast.predicted_low_us:,g} to {forecast.predicted_high_us:,g})"
    else:  # a document of version 0.1.0
        error = f"+-{prediction.expected_error:.0%}"
    floor = prediction.share_of_hbm_floor
    share = f"{prediction.share_of_peak:.0%} of peak" if floor is None else f"{floor:.0%} of the HBM floor"
    return f"Predicted: {forecast.predicted_us:,g} us {error}, {share}"


def _show_forecast(forecast: Forecast, explain: bool) -> None:
    time_us, prediction = forecast.predicted_us, forecast.prediction
    if not prediction:
        return section(f"Predicted: {time_us:,g} us")
    title, notes = _forecast_title(forecast, prediction), [f"Limited by {pipe_label(prediction.limit)}."]
    if prediction.share_of_hbm_floor is not None:
        notes.insert(0, "Memory-bound: the floor is the least time in which HBM delivers the inputs.")
    if prediction.outside_evidence:
        notes.append(f"Outside the evidence: {'; '.join(prediction.outside_evidence)}.")
    if not explain:
        return section(title, *notes)
    if forecast.ranked_us not in (None, time_us):
        notes.append(
            f"Ranked as {forecast.ranked_us:,g} us: the search adds a margin for being unlike what was measured."
        )
    pipes = [(pipe_label(pipe), bar(us / time_us), f"{us:,.1f} us") for pipe, us in prediction.pipes_us.items() if us]
    section(title, table(pipes, right=[2]), *notes)
    _show_costs(prediction)


def _show_remedies(result: Result, time_us: float) -> None:
    rows = []
    for each in result.cures:
        remedy = f"{each.cure} {assignments(each.differs)}".strip()
        rows.append((change(each.predicted_us, time_us), f"{remedy} ({each.cores_on_a_line:g} on a line)"))
    section("Cures for the conflicts (predicted time)", table(rows, right=[0]))


def _advice_rows(advice: tuple[Advice, ...], time_us: float, explain: bool) -> Iterator[tuple[str, str, str]]:
    enough_us = time_us * (1 - (LEAST_GAIN if explain else NOTABLE_GAIN))
    for each in advice:
        if each.gain:
            continue  # no option of the kernel
        if each.predicted_us is not None and each.predicted_us < enough_us:
            yield _flag(each.option), change(each.predicted_us, time_us), each.change
        elif explain and each.predicted_us is None:
            yield _flag(each.option), "n/a", each.change
        elif explain:
            yield _flag(each.option), "no gain", ""


def _show_wider_advice(advice: tuple[Advice, ...]) -> None:
    rows = []
    for each in advice:
        if each.gain:
            rows += [("-", describe_advice(each)), ("", describe_gain(each.gain))]
    if rows:
        section("Beyond the tiling (gain over the tiling above)", table(rows))


_EXTENT: dict[bool | None, tuple[str]] = {
    True: ("That is all of the space but what a lower bound rules out.",),
    False: ("The space is too large to score whole, so a better tiling may exist.",),
}


def _show_runners_up(result: Result, predicted_us: float) -> None:
    best_us = result.measured_us or predicted_us
    rows = []
    for each in result.runners_up:
        time_us = each.measured_us if result.measured else each.predicted_us
        rows.append((change(time_us or best_us, best_us), f"{assignments(each.differs)}: {each.why}"))
    kind = "measured time" if result.measured else "predicted time; in order of ranked time"
    section(f"Runners-up ({kind})", table(rows, right=[0]))


def _show_times(result: Result, runs_here: bool, explain: bool) -> None:
    if result.measured:
        show_measured(result.measured, result, explain)
    if not result.forecast:
        return
    time_us = result.forecast.predicted_us
    if not runs_here:
        _show_forecast(result.forecast, explain)
    elif not result.measured:
        section(f"Predicted: about {time_us:,.0f} us", "Not run: this is the model's rough estimate alone.")
    _show_wider_advice(result.advice)
    if explain and result.cures:
        _show_remedies(result, time_us)
    if rows := list(_advice_rows(result.advice, time_us, explain)):
        section("With a change to the kernel, and a search for it (predicted time)", table(rows, right=[1]))
    if explain and result.runners_up:
        _show_runners_up(result, time_us)


def _verification(result: Result, runs_here: bool) -> Iterator[str]:
    verified, p = result.verified, result.problem
    how = f": exactly in int32, and within rounding as {p.out_dtype} after their scales" if p.is_scaled else ""
    if verified and verified.at_m:
        extent = "Verified" if verified.scope == "whole" else "Verified in parts"
        sizes = ", ".join(map(str, verified.at_m))
        yield f"{extent} on the CPU backend at M = {sizes}: {verified.outputs:,} outputs equal the reference{how}."
    elif runs_here:
        if verified:
            yield f"Verified: all {verified.outputs:,} outputs equal NumPy's."
    elif verified and verified.scope == "whole":
        yield f"Verified: all {verified.outputs:,} outputs, computed on the CPU backend, equal the reference{how}."
    elif verified:
        kinds = "the lowest, the tallest and a ragged" if p.groups else "every"
        yield (
            f"Verified in parts on the CPU backend: {kinds} kind of piece ({verified.parts}), tile and tail; "
            f"{verified.outputs:,} outputs equal the reference{how}."
        )
    elif p.lacks_scales and result.prediction and result.prediction.counts == "backend":
        remedy = "; --scale runs that too" if p.dtype == "int8" else ""
        yield (
            f"Not verified: the {p.dtype.accumulator} sums equal the reference, but the step that scales them to "
            f"{p.out_dtype} did not run{remedy}."
        )
    elif result.study:
        yield "Not run: --trials 0 gives the closed-form estimate alone."
    elif result.prediction:
        yield "Not run: its groups of blocks are too large to walk, so the time is the closed-form estimate."


def _show_run(result: Result, runs_here: bool, explain: bool) -> None:
    verification = list(_verification(result, runs_here))
    if explain and (study := result.study):
        trials = f"{len(study.trials_us)} trials" + (f" by the {study.sampler} sampler" if study.sampler else "")
        if runs_here:
            lines = [f"{study.candidates:,} legal candidates scored, {trials} checked and timed."]
        elif result.serves_m:
            lines = [f"{study.candidates:,} legal candidates of the {study.space} space scored for the whole range."]
        else:
            rejected = ", ".join(f"{rule} {count:,}" for rule, count in study.rejected.items()) or "none"
            scored = f"{study.candidates:,} legal candidates of the {study.space} space scored"
            lines = [f"{scored}, {trials}.", *_EXTENT.get(study.is_complete, ()), f"Rejected: {rejected}."]
        section("Search", *lines, *verification)
    elif verification:
        section("Run", *verification)


def show_result(result: Result, explain: bool = True) -> None:
    """Without `explain`: the verdict, the tiling, its time and how to use it."""
    runs_here = kernel_named(result.kernel).runs_here
    out.print(printable(describe_problem(result)), style="bold")
    out.print(printable(describe_target(result, result.options.flags() if result.options else [])))
    if result.serves_m and result.forecast:
        out.print(f"Times are for M = {result.problem.m}. The gain's interval spans all the M compared.")
    _show_verdict(result, explain)
    _show_setting(result)
    if result.tiling:
        _show_tiling(result.tiling, result)
    if result.findings:
        section("Broken rules", table((each.level, each.rule, each.message) for each in result.findings))
    if changes := repair(result):
        section("Nearest legal tiling", f"Change {changes}")
    if explain and result.buffers and not runs_here:
        section("Buffers", table((_buffer_row(name, fill) for name, fill in result.buffers.items()), right=[2]))
    _show_times(result, runs_here, explain)
    if result.needs:
        is_needless = result.verdict == KEEP and not is_the_baseline(result)
        section("To use it anyway" if is_needless else "To use it", table(("-", need) for need in result.needs))
    _show_run(result, runs_here, explain)
    if not explain:
        out.print("\n--explain shows the rest.", style="dim")
