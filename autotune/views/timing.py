"""What the clock said about a tiling for this CPU."""

from autotune.core.result import Result
from autotune.core.tiling import assignments
from autotune.views.terminal import bar, section, table


def show_timing(result: Result) -> None:
    if (timing := result.timing) and (time_us := result.measured_us):
        rival = "NumPy, on its own threads" + ("" if result.problem.dtype == "fp32" else ", in fp32")
        times_us = {"this tiling": time_us, "the model's choice": timing.model_choice_us, rival: timing.numpy_us}
        slowest_us = max(us or 0 for us in times_us.values())
        rows = [
            (name, bar(us / slowest_us), f"{us:,.1f} us", f"{us / time_us:.2f}x") for name, us in times_us.items() if us
        ]
        unit = "GOP/s" if result.problem.dtype == "int8" else "GFLOP/s"
        title = f"Measured: {time_us:,.1f} us, spread {timing.spread:.1%}, {timing.gflops:,.1f} {unit}"
        section(title, table(rows, right=[2, 3]), f"On {timing.cpu}.")
        if result.runners_up:
            others = [
                (f"{(each.measured_us or time_us) / time_us - 1:+.1%}", f"{assignments(each.differs)}: {each.why}")
                for each in result.runners_up
            ]
            section("Runners-up (measured time)", table(others, right=[0]))
    elif result.predicted_us:
        section(f"Predicted: about {result.predicted_us:,.0f} us", "Not run: this is the model's rough estimate alone.")
    lines = [f"Verified: all {result.verified.outputs:,} outputs equal NumPy's."] if result.verified else []
    if study := result.study:
        scored = f"{study.candidates:,} legal candidates scored, {len(study.trials_us)} trials checked and timed."
        section("Search", scored, *lines)
    elif lines:
        section("Run", *lines)
