from autotune.core.chip import DEFAULT_CHIP, Chip, architectures, chip_names, design_of, load_chip
from autotune.core.dtype import DType
from autotune.kernels import THIS_MACHINE, all_kernels
from autotune.views.terminal import section, table

HEADER = ("chip", "cubes", "MHz", "L2 MiB", "fp16 TFLOP/s", "measurements")


def _row(chip: Chip) -> tuple[object, ...]:
    tflops = f"{chip.peak_flops_per_us(DType.fp16) / 1e6:.0f}"
    return chip.name, chip.cube_cores, f"{chip.freq_mhz:g}", chip.l2_bytes >> 20, tflops, chip.measurements or "none"


def _preview(architecture: str) -> str:
    kernels = " and ".join(kernel.name for kernel in all_kernels() if architecture in kernel.architectures)
    return f"A preview, for the {kernels} kernels: {design_of(architecture).caveat}."


def chips() -> None:
    """Example: autotune chips"""
    parts = [load_chip(name) for name in chip_names()]
    for architecture in architectures():
        design, rows = design_of(architecture), [_row(chip) for chip in parts if chip.architecture == architecture]
        notes = [_preview(architecture)] if design.caveat else []
        section(design.title[0].upper() + design.title[1:], table(rows, HEADER, right=range(1, 5)), *notes)
    section(
        "Also",
        f"The default is {DEFAULT_CHIP}. --chip FILE takes your own, and --chip {THIS_MACHINE} is this CPU.",
        "The 310P takes other kernel paths and is not supported.",
    )
