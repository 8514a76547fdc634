"""Predicted against measured times, in the terminal."""

import math

from autotune.core.rates import PRIORS, Rates
from autotune.search.accuracy import Accuracy
from autotune.search.calibration import Fit
from autotune.views.terminal import section, table

HEADER = ("", "rows", "median error", "mean error", "pairs", "pick", "worst")


def cells(figures: Accuracy) -> list[str]:
    forms = ("d", ".1%", ".1%", ".1%", ".3f", ".2f")
    return ["-" if math.isnan(value) else format(value, form) for value, form in zip(figures, forms, strict=True)]


def show_accuracy(title: str, groups: dict[str, Accuracy]) -> None:
    section(title, table(([name, *cells(figures)] for name, figures in groups.items()), HEADER, right=range(1, 7)))


def show_fit(start: Rates, fit: Fit) -> None:
    fitted = [name for name in PRIORS if name not in fit.held]
    rows = (
        (name, f"{getattr(start, name):.4g}", f"{getattr(fit.rates, name):.4g}", PRIORS[name].unit) for name in fitted
    )
    section("Fitted", table(rows, ("", "before", "after", "unit"), right=(1, 2)) if fitted else "nothing")
    if fit.correction:
        section("Learned", f"a correction of {len(fit.correction.centres.values)} centres, for what the rates leave")
    section("Held, because the table does not determine them", ", ".join(fit.held) or "none")
