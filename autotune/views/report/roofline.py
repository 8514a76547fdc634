"""The place of a tiling under the chip's roofs."""

from typing import NamedTuple

from rich.filesize import decimal

from autotune.core.parts import Forecast
from autotune.cost.memory import hbm_us
from autotune.kernels.job import Job
from autotune.views.report.cards import MEASURED, PREDICTED, Card, number
from autotune.views.report.chart import BLUE, ORANGE, Chart, log_axis

LEAST_HBM_SHARE = 0.01  # of A, B and C; with less than this from HBM, its roof says nothing
TERA_PER_S = 1e6  # as a rate per microsecond


class Roof(NamedTuple):
    name: str
    colour: str
    tb_per_s: float
    moved_bytes: int
    dot_radius: float  # they differ, so that both dots show where all data comes from HBM


def roofline_card(job: Job, forecast: Forecast, hbm_bytes: int, measured_us: float | None) -> Card:
    p, chip = job.problem, job.chip
    unit = "TOP/s" if p.dtype == "int8" else "TFLOP/s"
    peak = job.peak_flops_per_us / TERA_PER_S
    copy_tb_per_s = chip.rates.copy_bytes_per_cycle * chip.cube_cores * chip.freq_mhz / TERA_PER_S
    copied_bytes = forecast.traffic["a_bytes"] + forecast.traffic["b_bytes"]
    roofs = [Roof("GM to L1", BLUE, copy_tb_per_s, copied_bytes, dot_radius=6.5)]
    rates = {PREDICTED: p.flops / forecast.predicted_us / TERA_PER_S}
    note = f"The dots are at {number(rates[PREDICTED])} {unit} predicted; the cube's peak is {number(peak)}."
    note += " A dot under the slope of its own colour is capped by that path."
    if measured_us:
        rates[MEASURED] = p.flops / measured_us / TERA_PER_S
        note += f" Hollow dots have the measured {number(rates[MEASURED])} {unit} and the predicted bytes."
    if hbm_bytes > LEAST_HBM_SHARE * p.footprint_bytes:
        roofs.append(Roof("HBM", ORANGE, 1 / TERA_PER_S / float(hbm_us(chip, 1)), hbm_bytes, dot_radius=3.5))
    else:
        note += " HBM is left out: nearly all data stays in L2."

    intensities = [each for roof in roofs for each in (p.flops / roof.moved_bytes, peak / roof.tb_per_s)]
    across = log_axis("operations per byte", intensities)
    up = log_axis(unit, [peak, peak / 10, *rates.values()])
    chart = Chart("Roofline", across, up, gridded=True)
    for roof in roofs:
        start, ridge = max(across.first, up.first / roof.tb_per_s), peak / roof.tb_per_s
        chart.line([(start, start * roof.tb_per_s), (ridge, peak), (across.last, peak)], roof.colour)
        intensity = p.flops / roof.moved_bytes
        for source, rate in rates.items():
            hint = f"{number(rate)} {unit} {source}, at {number(intensity)} operations per byte of {roof.name}"
            chart.dot(intensity, rate, roof.colour, hint, roof.dot_radius, hollow=source == MEASURED)
    legend = {
        each.colour: f"{each.name}: {each.tb_per_s:.2f} TB/s, {decimal(each.moved_bytes)} moved" for each in roofs
    }
    return Card("Roofline", list(rates), charts=[chart], legend=legend, note=note)
