from autotune.core.chip import DEFAULT_CHIP, chip_names, load_chip
from autotune.core.dtype import DType
from autotune.kernels import THIS_MACHINE
from autotune.views.terminal import section, table


def chips() -> None:
    """Example: autotune chips"""
    rows = (
        (
            chip.name,
            chip.cube_cores,
            f"{chip.freq_mhz:g}",
            chip.l2_bytes >> 20,
            f"{chip.peak_flops_per_us(DType.fp16) / 1e6:.0f}",
            chip.measurements or "none",
        )
        for chip in map(load_chip, chip_names())
    )
    header = ("chip", "cubes", "MHz", "L2 MiB", "fp16 TFLOP/s", "measurements")
    section("Atlas A2 and A3", table(rows, header, right=range(1, 5)))
    section(
        "Also",
        f"The default is {DEFAULT_CHIP}. --chip FILE takes your own, and --chip {THIS_MACHINE} is this CPU.",
        "The 310P and the 950 take other kernel paths and are not supported.",
    )
