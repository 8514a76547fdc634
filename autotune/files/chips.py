"""A chip file from a table of measured times."""

import logging
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from autotune.core.chip import Chip
from autotune.core.errors import InputError
from autotune.core.rates import PRIORS
from autotune.core.textio import dump_yaml
from autotune.files.tables import Table
from autotune.search.accuracy import Accuracy, Sample
from autotune.search.calibration import MIN_ROWS, Evidence, Fit
from autotune.search.judge import by_the_rules

MAX_ILLEGAL_SHOWN = 20
CLEARLY_WORSE = 0.01  # in mean error
MOST_SLOWDOWN = 100  # of a table's typical time over the model's; nanoseconds give 1,000
log = logging.getLogger("autotune")


class Calibrated(NamedTuple):
    chip: Chip  # with the rates that the fit started from
    fit: Fit
    chip_file: str  # its text
    before: dict[str, Accuracy]
    after: dict[str, Accuracy]
    method: str  # by which `after` was judged on rows that the fit did not see

    @property
    def doubts(self) -> list[str]:
        """Why the file may be worse than the chip that it started from."""
        before, after = (next(iter(figures.values())).mean_error for figures in (self.before, self.after))
        doubts = {
            f"on runs that it did not see, the fit is worse than {self.chip.name} (mean error {after:.1%}, "
            f"not {before:.1%}); keep that chip, or measure more problems.": after > before + CLEARLY_WORSE,
            f"the correction of {self.chip.name} is replaced, not added to; to keep what it learned, "
            "calibrate on one table with the old rows and the new.": self.chip.correction is not None,
        }
        return [doubt for doubt, applies in doubts.items() if applies]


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
    kept = {key: value for key, value in data.items() if key not in ("name", "file", "rates", "correction")}
    learned = dump_yaml({"correction": msgspec.to_builtins(fit.correction)})
    return "# Written by `autotune calibrate`.\n" + dump_yaml(kept) + rates_yaml(fit) + learned


def _check_evidence(path: Path, table: Table, samples: list[Sample]) -> None:
    illegal = [
        f"{row.place}: the tiling breaks {', '.join(errors)}, so its time says nothing"
        for row, sample in zip(table.rows, samples, strict=True)
        if (errors := by_the_rules(sample.job, sample.tiling).errors)
    ]
    if illegal:
        raise InputError("\n".join(illegal[:MAX_ILLEGAL_SHOWN]))
    unreachable = [
        f"{row.place}: {sample.time_us:g} us is below the floor of {least_us:.4g} us on {sample.job.chip.name}: "
        "another unit than microseconds, or another chip?"
        for row, sample in zip(table.rows, samples, strict=True)
        if sample.time_us < (least_us := sample.job.kernel.floor_us(sample.job, sample.tiling))
    ]
    if unreachable:
        raise InputError("\n".join(unreachable[:MAX_ILLEGAL_SHOWN]))
    if len(titles := dict.fromkeys(each.job.chip.design.title for each in samples)) > 1:
        raise InputError(
            f"{path} has rows for {', and for '.join(titles)}; fit each architecture to a table of its own"
        )
    if len(samples) < MIN_ROWS:
        raise InputError(f"{path} has {len(samples)} rows; a fit needs at least {MIN_ROWS}")


def _check_unit(path: Path, evidence: Evidence, chip: Chip) -> None:
    """The learner would take any factor for the card's own. Small problems have next to no floor to show it."""
    ratio = float(np.median(evidence.measured.times_us / evidence.formula_us(chip.rates)))
    if not 1 / MOST_SLOWDOWN < ratio < MOST_SLOWDOWN:
        raise InputError(
            f"the times in {path} are about {ratio:.3g} times the model's; time_us must be one launch, in microseconds"
        )


def _fitted(path: Path, evidence: Evidence, chip: Chip, places: list[str]) -> Fit:
    """To all rows, which `places` name."""
    _check_unit(path, evidence, chip)
    fit = evidence.calibrated(chip, np.ones(len(places), bool))
    for row in fit.strays[:MAX_ILLEGAL_SHOWN]:
        time_us = evidence.samples[row].time_us
        log.warning(f"Warning: {places[row]}: {time_us:g} us is far from what the others suggest, and is not fitted.")
    if len(fit.strays) > MAX_ILLEGAL_SHOWN:
        log.warning(f"Nor are {len(fit.strays) - MAX_ILLEGAL_SHOWN} more such rows.")
    return fit


def calibrated(path: Path, table: Table, samples: list[Sample]) -> Calibrated:
    """Fits the chip that has the most rows in the table that was read from `path`."""
    _check_evidence(path, table, samples)
    rows_on = Counter(each.job.chip.name for each in samples)
    chip = max((each.job.chip for each in samples), key=lambda chip: rows_on[chip.name])
    if len(rows_on) > 1:
        log.warning(f"One set of rates is fitted to {', '.join(rows_on)}; the file describes {chip.name}.")
    evidence = Evidence(samples)
    fit = _fitted(path, evidence, chip, [row.place for row in table.rows])
    unit = "problems" if evidence.has_several_problems else "rows, which flatters: the table has one problem"
    return Calibrated(
        chip=chip,
        fit=fit,
        chip_file=chip_yaml(chip, fit, f"{rows_on[chip.name]} tilings of {path.name}"),
        before=evidence.measured.breakdown(samples, evidence.outlook(chip).time_us),
        after=evidence.measured.breakdown(samples, evidence.cross_validated_us(chip)),
        method=f"cross-validated over {unit}",
    )


def surveyed(path: Path, teaching: list[Sample], held_back: list[Sample]) -> Calibrated:
    """The file is fitted to all of a survey's runs, and the figures are of a fit without those held back."""
    chip, samples = teaching[0].job.chip, teaching + held_back
    evidence, is_held_back = Evidence(samples), np.arange(len(samples)) >= len(teaching)
    fit = _fitted(path, evidence, chip, [f"{path}, a run of {each.job.problem.shapes}" for each in samples])

    def judged(model: Chip) -> dict[str, Accuracy]:
        return {"held back": evidence.measured.accuracy(evidence.outlook(model).time_us, is_held_back)}

    return Calibrated(
        chip=chip,
        fit=fit,
        chip_file=chip_yaml(chip, fit, f"{len(samples)} tilings of {path.name}"),
        before=judged(chip),
        after=judged(evidence.calibrated(chip, ~is_held_back).applied_to(chip)),
        method=f"fitted to the other {len(teaching)} runs",
    )
