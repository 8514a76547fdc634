"""Whether a profile can come from a chip. Times from another would show savings that no tiling gives."""

import math
from array import array
from statistics import median

from autotune.core.chip import Chip, chip_names, load_chip
from autotune.core.errors import InputError
from autotune.files.tables import NO_VALUE, Row, positive_number, whole_number

CLOCK_TOLERANCE = 0.015  # the parts' closest clocks, 1800 and 1850 MHz, are 2.8% apart
_OWN_CHIP = "No shipped chip fits; give --chip a file that extends one and sets cube_cores and freq_mhz"


def filled(row: Row, column: str) -> bool:
    """msprof writes N/A or 0 for what it did not record."""
    text = (row.get(column, str) or "").strip('"')
    return text.upper() not in NO_VALUE and bool(text.strip("0.,; "))


class ChipTraces:
    """What the calls show of the chip that they ran on."""

    def __init__(self) -> None:
        self.cores = 0  # the most that one call launched
        self.clocks_mhz = array("d")

    def add(self, row: Row) -> None:
        core_type = (row.get("Accelerator Core", str.upper) or row.get("Task Type", str.upper)) or ""
        column = "Block Num" if "blocknum" in row.columns else "Block Dim"
        if "VECTOR" in core_type or "AIV" in core_type or not filled(row, column):
            return
        cores = row.required(column, whole_number)
        self.cores = max(self.cores, cores)
        if filled(row, "aic_total_cycles") and filled(row, "aicore_time(us)"):
            cycles = row.required("aic_total_cycles", _cycles)  # summed over the cores
            self.clocks_mhz.append(cycles / cores / row.required("aicore_time(us)", _time_us))

    def check(self, chip: Chip, all_cores_ran: bool, where: object) -> None:
        clock_mhz = median(self.clocks_mhz) if self.clocks_mhz else None

        def misfit(chip: Chip) -> str:
            if self.cores > chip.cube_cores:
                return f"calls ran on {self.cores} cores, and {chip.name} has {chip.cube_cores}"
            if clock_mhz and not math.isclose(clock_mhz, chip.freq_mhz, rel_tol=CLOCK_TOLERANCE):
                return (
                    f"cycles over time give {clock_mhz:.0f} MHz on {self.cores} cores, "
                    f"and {chip.name} runs at {chip.freq_mhz:.0f} MHz"
                )
            if all_cores_ran and 0 < self.cores < chip.cube_cores:
                return f"even large calls ran on only {self.cores} cores, and {chip.name} has {chip.cube_cores}"
            return ""

        if cause := misfit(chip):
            parts = [each for each in map(load_chip, chip_names()) if not misfit(each)]
            # A few cores at a like clock also fit a larger part of another architecture.
            alike = [each for each in parts if self.cores == each.cube_cores or each.architecture == chip.architecture]
            fitting = [each.name for each in alike or parts]
            advice = f"Chips that fit: {', '.join(fitting)}" if fitting else _OWN_CHIP
            raise InputError(f"{where} is from another chip: {cause}. {advice}")


def _cycles(text: str) -> float:
    """A spreadsheet saves a long count as 5,472,561 or 5.47E+06."""
    return positive_number(text) if "e" in text.lower() else whole_number(text)


def _time_us(text: str) -> float:
    """msprof writes three decimals, so the comma in 165,688 marks them."""
    return positive_number(text.replace(",", ".") if text.replace(",", "", 1).isdigit() else text)
