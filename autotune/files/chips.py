"""Chip files written by a fit."""

import msgspec

from autotune.core.chip import Chip
from autotune.core.rates import PRIORS
from autotune.core.textio import dump_yaml
from autotune.search.calibration import Fit


def rates_yaml(fit: Fit) -> str:
    lines = (
        f"  {name}: {getattr(fit.rates, name):.4g}".ljust(36)
        + f"# {prior.unit}; {'held' if name in fit.held else 'fitted'}\n"
        for name, prior in PRIORS.items()
    )
    return "rates:\n" + "".join(lines)


def chip_yaml(chip: Chip, fit: Fit, measurements: str) -> str:
    """A file that stands alone, and takes its name from its file's."""
    data = {"format": chip.format, **msgspec.to_builtins(chip), "measurements": measurements}
    kept = {key: value for key, value in data.items() if key not in ("name", "file", "rates")}
    return "# Written by `autotune calibrate`.\n" + dump_yaml(kept) + rates_yaml(fit)
