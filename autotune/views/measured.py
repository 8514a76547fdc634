"""What a clock said about a tiling, on this CPU or on a card."""

from statistics import median

from rich.console import RenderableType

from autotune.core.parts import Measured, Measurement, Timing
from autotune.core.result import Result
from autotune.views.terminal import bar, change, section, table
from autotune.views.words import pipe_label


def _show_timing(timing: Timing, time_us: float, dtype: str) -> None:
    numpy = "NumPy, on its own threads" + ("" if dtype == "fp32" else ", in fp32")
    rivals = {"this tiling": time_us, "the model's choice": timing.model_choice_us, numpy: timing.numpy_us}
    times_us = {name: us for name, us in rivals.items() if us}
    slowest_us = max(times_us.values())
    rows = [(name, bar(us / slowest_us), f"{us:,.1f} us", f"{us / time_us:.2f}x") for name, us in times_us.items()]
    unit = "GOP/s" if dtype == "int8" else "GFLOP/s"
    title = f"Measured: {time_us:,.1f} us, spread {timing.spread:.1%}, {timing.gflops:,.1f} {unit}"
    section(title, table(rows, right=[2, 3]), f"On {timing.cpu}.")


def _against_the_model(measurement: Measurement, time_us: float) -> str:
    ours_us, theirs_us = measurement.repeats_us, measurement.model_choice_repeats_us
    if not theirs_us:
        return "The model's choice gave no time to compare with."
    if theirs_us == ours_us:
        return "No tiling that was tried beat the model's choice."
    doubt = "; their runs overlap, so the gain may be noise" if min(theirs_us) <= max(ours_us) else ""
    return f"The model's choice measured {median(theirs_us):,g} us ({change(median(theirs_us), time_us)}){doubt}."


def _details(measurement: Measurement, result: Result) -> list[RenderableType]:
    details: list[RenderableType] = []
    if measurement.pipes_us:
        predicted_us = result.prediction.pipes_us if result.prediction else {}
        predicted = {pipe: f"{us:,.1f} us" for pipe, us in predicted_us.items()}
        otherwise = "in write-out" if predicted else ""
        rows = [
            (pipe_label(pipe), f"{us:,.1f} us", predicted.get(pipe, otherwise))
            for pipe, us in measurement.pipes_us.items()
        ]
        details.append(table(rows, header=("busiest core", "measured", "predicted"), right=[1, 2]))
    return details


def _failures(measurement: Measurement, explain: bool) -> list[str]:
    """A wrong result is never hidden."""
    from autotune.kernels.runner import WRONG_RESULT  # a search without a card does not load it

    shown = {why: count for why, count in measurement.failures.items() if explain or why == WRONG_RESULT}
    return [f"{count} of {measurement.runs} runs failed: the command {why}." for why, count in shown.items()]


def show_measured(measured: Measured, result: Result, explain: bool) -> None:
    time_us = measured.measured_us
    if measured.timing:
        _show_timing(measured.timing, time_us, result.problem.dtype)
    elif measurement := measured.measurement:
        runs_us = measurement.repeats_us
        section(
            f"Measured: {time_us:,g} us, the median of {len(runs_us)} runs from {min(runs_us):,g} to {max(runs_us):,g}",
            _against_the_model(measurement, time_us),
            *(_details(measurement, result) if explain else ()),
            *_failures(measurement, explain),
        )
    else:
        section(f"Measured: {time_us:,g} us")
