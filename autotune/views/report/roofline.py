"""The place of a tiling under the chip's roofs."""

from xml.etree.ElementTree import Element

from rich.filesize import decimal

from autotune.core.chip import Chip
from autotune.core.result import Result
from autotune.cost.memory import hbm_us
from autotune.views.report.chart import BLUE, ORANGE, Chart, log_axis
from autotune.views.report.markup import MEASURED, PREDICTED, card, legend, note, number

LEAST_HBM_SHARE = 0.01  # of A, B and C; with less than this from HBM, its roof says nothing


def roofline_card(chip: Chip, today: Result, measured_us: float | None) -> Element:
    assert today.prediction and today.predicted_us
    p, unit = today.problem, "TOP/s" if today.problem.dtype == "int8" else "TFLOP/s"
    peak = chip.peak_flops_per_us(p.dtype) / 1e6
    copy_tb_per_s = chip.rates.copy_bytes_per_cycle * chip.cube_cores * chip.freq_mhz / 1e6
    paths = [("GM to L1", BLUE, copy_tb_per_s, today.traffic["a_bytes"] + today.traffic["b_bytes"])]
    uses_hbm = today.prediction.hbm_bytes > LEAST_HBM_SHARE * p.footprint_bytes
    paths += [("HBM", ORANGE, 1e-6 / hbm_us(chip, 1), today.prediction.hbm_bytes)] * uses_hbm
    times_us = {PREDICTED: today.predicted_us, **({MEASURED: measured_us} if measured_us else {})}
    rates = {source: p.flops / time_us / 1e6 for source, time_us in times_us.items()}

    intensities = [each for *_, tb_per_s, size_bytes in paths for each in (p.flops / size_bytes, peak / tb_per_s)]
    across = log_axis("operations per byte", intensities)
    up = log_axis(unit, [peak, peak / 10, *rates.values()])
    chart, keys = Chart(across, up, gridded=True), []
    # The second dot is smaller, so that both show where all data comes from HBM.
    for (name, colour, tb_per_s, size_bytes), radius in zip(paths, (6.5, 3.5), strict=False):
        start, intensity = max(across.first, up.first / tb_per_s), p.flops / size_bytes
        chart.line([(start, start * tb_per_s), (peak / tb_per_s, peak), (across.last, peak)], colour)
        for source, rate in rates.items():
            hint = f"{number(rate)} {unit} {source}, at {number(intensity)} operations per byte of {name}"
            chart.dot(intensity, rate, colour, hint, radius, hollow=source == MEASURED)
        keys.append((colour, f"{name}: {tb_per_s:.2f} TB/s, {decimal(size_bytes)} moved"))
    text = f"The dots are at {number(rates[PREDICTED])} {unit} predicted; the cube's peak is {number(peak)}."
    text += " A dot under the slope of its own colour is capped by that path."
    if measured_us:
        text += f" Hollow dots have the measured {number(rates[MEASURED])} {unit} and the predicted bytes."
    text += " HBM is left out: nearly all data stays in L2." * (not uses_hbm)
    return card("Roofline", rates, chart.svg("Roofline"), legend(*keys), note(text))
