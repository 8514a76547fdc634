"""One result, explained in the terminal."""

from statistics import median

from autotune.core.parts import Advice, Measurement, Prediction
from autotune.core.problem import Problem
from autotune.core.result import Result
from autotune.core.tiling import assignments
from autotune.kernels import kernel_named
from autotune.views.terminal import bar, out, printable, section, table
from autotune.views.timing import show_timing

PIPE_LABELS = {
    "cube": "cube",
    "l1_to_l0": "L1 to L0 (MTE1)",
    "gm_to_l1": "GM to L1 (MTE2)",
    "write_out": "write-out (fixpipe)",
    "scalar": "scalar",
    "hbm": "HBM",
    "vector": "vector cores",
    "launch": "launch",
}
COST_LABELS = {
    "alignment": "partly used 512-byte lines",
    "conflicts": "same-address conflicts",
    "l2_misses": "L2 misses",
    "tails_and_idle_cores": "tails and idle cores",
}


def describe_problem(p: Problem) -> str:
    layouts = (("A", p.a_format, p.a_position), ("B", p.b_format, p.b_position), ("C", p.c_format, p.c_position))
    traits = [f"{p.dtype} -> {p.out_dtype}", *["A stored [K,M]"] * p.trans_a, *["B stored [N,K]"] * p.trans_b]
    traits += [f"{name} {trait.upper()}" for name, *both in layouts for trait in both if trait not in ("nd", "gm")]
    return f"C[{p.m},{p.n}] = {p.shapes}{' + bias' * p.bias}, {', '.join(traits)}"


def _flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def _change(time_us: float, reference_us: float) -> str:
    return f"{time_us / reference_us - 1:+.1%}"


def _verification(result: Result) -> str:
    if not result.verified:
        return "Not run: --trials 0 gives the closed-form estimate alone."
    if result.verified.scope == "whole":
        return f"Verified: all {result.verified.outputs:,} outputs, computed on the CPU backend, equal the reference."
    return (
        f"Verified in parts on the CPU backend: every kind of piece ({result.verified.parts}), tile and tail; "
        f"{result.verified.outputs:,} outputs equal the reference."
    )


def _show_prediction(prediction: Prediction, time_us: float) -> None:
    pipes = [(PIPE_LABELS[pipe], bar(us / time_us), f"{us:,.1f} us") for pipe, us in prediction.pipes_us.items() if us]
    title = (
        f"Predicted: {time_us:,g} us +-{prediction.expected_error:.0%}, {prediction.share_of_peak:.0%} of peak, "
        f"limited by {PIPE_LABELS[prediction.limit]}"
    )
    gaps = [f"Outside the evidence: {'; '.join(prediction.outside_evidence)}."] * bool(prediction.outside_evidence)
    section(title, table(pipes, right=[2]), *gaps)
    sharers = " and ".join(f"{count:g} of {operand}" for operand, count in prediction.cores_on_a_line.items())
    notes = {
        "conflicts": f"cores on a line: {sharers}",
        "l2_misses": f"{prediction.hbm_bytes / 1e6:,.1f} MB to and from HBM",
    }
    costs = [(COST_LABELS[name], f"{us:,.1f} us", notes.get(name, "")) for name, us in prediction.costs_us.items()]
    section("Predicted cost of", table(costs, right=[1]))


def _against_the_model(measurement: Measurement, time_us: float) -> str:
    ours_us, theirs_us = measurement.repeats_us, measurement.model_choice_repeats_us
    if not theirs_us:
        return "The model's choice gave no time to compare with."
    if theirs_us == ours_us:
        return "No tiling that was tried beat the model's choice."
    doubt = "; their runs overlap, so the gain may be noise" * (min(theirs_us) <= max(ours_us))
    return f"The model's choice measured {median(theirs_us):,g} us ({_change(median(theirs_us), time_us)}){doubt}."


def _show_measurement(result: Result, measurement: Measurement, time_us: float) -> None:
    predicted_us, repeats_us = result.prediction.pipes_us if result.prediction else {}, measurement.repeats_us
    pipes = [
        (
            {**PIPE_LABELS, "mte3": "MTE3"}.get(pipe, pipe),
            f"{us:,.1f} us",
            f"{predicted_us[pipe]:,.1f} us" if pipe in predicted_us else "in write-out",
        )
        for pipe, us in measurement.pipes_us.items()
    ]
    section(
        f"Measured: {time_us:,g} us, the median of {len(repeats_us)} runs "
        f"from {min(repeats_us):,g} to {max(repeats_us):,g}",
        _against_the_model(measurement, time_us),
        *[table(pipes, header=("busiest core", "measured", "predicted"), right=[1, 2])] * bool(pipes),
        *(
            f"{count} of {measurement.runs} runs failed: the command {why}."
            for why, count in measurement.failures.items()
        ),
    )


def _advice_row(advice: Advice, time_us: float) -> tuple[str, str, str]:
    if advice.predicted_us is None:
        return _flag(advice.option), "n/a", advice.change
    if advice.predicted_us < 0.999 * time_us:
        return _flag(advice.option), _change(advice.predicted_us, time_us), advice.change
    return _flag(advice.option), "no gain", ""


def _show_alternatives(result: Result, time_us: float) -> None:
    if result.cures:
        cures = [
            (
                _change(cure.predicted_us, time_us),
                f"{cure.cure} {assignments(cure.differs)}".strip() + f" ({cure.cores_on_a_line:g} on a line)",
            )
            for cure in result.cures
        ]
        section("Cures for the conflicts (predicted time)", table(cures, right=[0]))
    if result.advice:
        rows = [_advice_row(each, time_us) for each in result.advice]
        section("With a change to the kernel, and a search for it (predicted time)", table(rows, right=[1]))
    if result.runners_up:
        best_us, source = (result.measured_us, "measured") if result.measured_us else (time_us, "predicted")
        others = [
            (_change(getattr(each, f"{source}_us") or best_us, best_us), f"{assignments(each.differs)}: {each.why}")
            for each in result.runners_up
        ]
        section(f"Runners-up ({source} time)", table(others, right=[0]))


def show_result(result: Result) -> None:
    options = (
        [_flag(name) for name in result.options.__struct_fields__ if getattr(result.options, name) is True]
        if result.options
        else []
    )
    out.print(printable(f"{result.name}: " if result.name else "") + describe_problem(result.problem), style="bold")
    out.print(
        printable(", ".join([result.chip, f"kernel {result.kernel}", *[f"L2 {result.l2}"] * bool(result.l2), *options]))
    )
    if result.tiling:
        title = "Illegal tiling" if result.errors else "Best tiling" if result.study else "Legal tiling"
        title += ", for a kernel that zeroes C before its launch and adds atomically" * (
            "--split-k" in options and not result.errors
        )
        lines = kernel_named(result.kernel).lines(result.tiling)
        section(title, table(lines.items()), style="bold red" if result.errors else "bold green")
    if result.findings:
        section("Broken rules", table((each.level, each.rule, each.message) for each in result.findings))
    if result.nearest_legal and result.tiling:
        changes = assignments(result.nearest_legal.changes_from(result.tiling))
        section("Nearest legal tiling", f"Change {changes}")
    if kernel_named(result.kernel).runs_here:
        return show_timing(result)
    if result.buffers:
        fills = [
            (
                name,
                bar(fill.used_bytes / fill.capacity_bytes),
                f"{fill.used_bytes:,}",
                f"of {fill.capacity_bytes:,} bytes",
            )
            for name, fill in result.buffers.items()
        ]
        section("Buffers", table(fills, right=[2]))
    if result.measurement and result.measured_us:
        _show_measurement(result, result.measurement, result.measured_us)
    if result.prediction and result.predicted_us:
        _show_prediction(result.prediction, result.predicted_us)
    elif result.predicted_us:
        section(f"Predicted: {result.predicted_us:,g} us")
    if result.predicted_us:
        _show_alternatives(result, result.predicted_us)
    if result.needs:
        section("To use it", table(("-", need) for need in result.needs))
    if study := result.study:
        rejected = ", ".join(f"{rule} {count:,}" for rule, count in study.rejected.items()) or "none"
        scored = (
            f"{study.candidates:,} legal candidates of the {study.space} space scored, {len(study.trials_us)} trials."
        )
        section("Search", scored, f"Rejected: {rejected}.", _verification(result))
    elif result.verified:
        section("Run", _verification(result))
    elif result.prediction:
        section("Run", "Not run: its groups of blocks are too large to walk, so the time is the closed-form estimate.")
