"""The model on the rows that it is fitted to: cross-validation, an ablation, and the plot in the manual.

With --refit, it first writes the shipped rates.
"""

import copy
import sys
from pathlib import Path

import msgspec
import numpy as np
from evidence import print_table, records, samples

from autotune.core.chip import CHIP_FOLDER
from autotune.core.rates import PRIORS, Rates
from autotune.files.chips import rates_yaml
from autotune.search.calibration import Evidence
from autotune.views.accuracy import HEADER, cells

START = Rates(*(prior.start for prior in PRIORS.values()))
FITTED_TABLES = "measured.csv", "measured_small.csv"
LINE_BYTES = 512
OFF, NEVER = 1e-9, 1e3
# The rates that switch each effect off.
EFFECTS = {
    "512-byte lines": dict.fromkeys(
        ("request_cycles", "tiny_row_cycles", "partial_line_cost", "partial_write_ns"), OFF
    ),
    "all conflicts": dict.fromkeys(("sharer_slowdown", "conflict_cycles", "odd_row_cycles"), OFF),
    "conflicts: single file": {"sharer_slowdown": OFF},
    "conflicts: returning to a line": {"conflict_cycles": OFF},
    "conflicts: unmerged rows": {"odd_row_cycles": OFF},
    "L2 misses of reused data": {"l2_reach": NEVER},
    "waiting for a miss": {"miss_ns_per_kb": OFF},
    "queueing at HBM": {"hbm_queueing": OFF},
    "the knee at HBM's limit": {"hbm_knee": NEVER},
    "write-backs": {"write_back_cost": OFF},
    "power-of-two pitches": {"pitch_hbm_loss": OFF},
    "32-byte rows": {"tiny_row_cycles": OFF},
    "stalls in the copy queue": {"queue_slack": NEVER},
    "handing over L0": {"handover_cycles": OFF},
    "transposing fp32": {"fp32_transpose_loss": OFF},
    "scalar work": {"scalar_step_cycles": OFF, "scalar_copy_cycles": OFF},
    "writes under the unit flag": {"unit_flag_exposed": OFF},
    "launch": dict.fromkeys(("launch_us", "launch_per_core_us", "vector_launch_us", "runtime_tiling_us"), OFF),
    "the pre-pass": {"prepass_us": OFF, "prepass_bytes_per_cycle": 1e6},
    "the sum of split-K": {"sum_load_us": OFF, "vector_bytes_per_cycle": 1e6},
}


def without_line_rounding(evidence):
    """A miss then fetches only the bytes that were asked for."""
    changed = copy.copy(evidence)
    changed.by_chip = []
    for group in evidence.by_chip:
        work = group.traffic.core
        work = work._replace(a_lines=work.a_bytes / LINE_BYTES, b_lines=work.b_bytes / LINE_BYTES)
        changed.by_chip.append(group._replace(traffic=group.traffic._replace(core=work)))
    return changed


def ablation(evidence, small):
    measured, rows = evidence.measured, []
    for name, off in {"nothing": {}, **EFFECTS}.items():
        seen = without_line_rounding(evidence) if name == "512-byte lines" else evidence
        predicted_us = seen.predicted_us(seen.fit(msgspec.structs.replace(START, **off), fixed=off).rates)
        groups = (measured.contenders & ~small, ~small, small)
        rows.append([name, *(cell for group in groups for cell in cells(measured.accuracy(predicted_us, group))[2:4])])
    header = ["without", "contenders: mean", "pairs", "all rows: mean", "pairs", "small: mean", "pairs"]
    print_table("Ablation: the other rates refitted, judged on the fitted rows", header, rows)


def pipes(evidence):
    names = {"total": "time_us", "cube": "mac_us", "l1_to_l0": "mte1_us", "gm_to_l1": "mte2_us", "scalar": "scalar_us"}
    rows = []
    for record, (job, tiling, *_) in zip(records("measured.csv"), evidence.samples, strict=False):
        if record["mac_us"]:
            predicted = job.kernel.predict(job, tiling)
            # The profiler gives the mean core, the model the busiest.
            mean_share = predicted.total_work().multiplies / tiling.usedCoreNum / predicted.counts.core.multiplies[0]
            times_us = {"total": predicted.time_us} | {pipe: us * mean_share for pipe, us in predicted.pipes_us.items()}
            label = "{}, {usedCoreNum} cores, {baseM}x{baseN}, steps {stepKa}/{stepKb}".format(
                job.kernel.name, **tiling.fields()
            )
            rows.append([label, *(f"{times_us[pipe] / float(record[column]):.2f}" for pipe, column in names.items())])
    print_table("The vendor's 8192-cubed sample: predicted over measured", ["tiling", *names], rows)


def plot(evidence, predicted_us, path):
    import matplotlib.pyplot as plt

    sources, times_us = np.array([each.source for each in evidence.samples]), evidence.measured.times_us
    figure, (against, ratio) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
    for source in sorted(set(sources), key=lambda source: -np.sum(sources == source)):
        rows = sources == source
        against.loglog(times_us[rows], predicted_us[rows], ".", markersize=4, label=source)
        ratio.semilogx(times_us[rows], (predicted_us / times_us)[rows], ".", markersize=4)
    against.axline((10, 10), (100, 100), color="grey", linewidth=0.5)
    ratio.axhspan(0.9, 1.1, color="grey", alpha=0.15)
    against.set(xlabel="measured (us)", ylabel="predicted (us)")
    ratio.set(xlabel="measured (us)", ylabel="predicted / measured")
    against.legend()
    figure.suptitle("All rows, each predicted by a fit that did not see its problem")
    figure.savefig(path, dpi=90)


def main():
    evidence = Evidence(samples(*FITTED_TABLES))
    fit, measured = evidence.fit(START), evidence.measured
    if "--refit" in sys.argv:
        note = "# Written by `python benchmarks/model_accuracy.py --refit`; docs/model.md gives meanings and sources.\n"
        (CHIP_FOLDER / "rates.yaml").write_text(note + rates_yaml(fit))
        return
    sources = np.array([each.source for each in evidence.samples])
    small, held_out_us = sources == "ako", evidence.cross_validated_us(START)
    groups = measured.breakdown(evidence.samples, np.where(small, np.nan, held_out_us))
    unseen_us = evidence.predicted_us(evidence.fit(START, sources != "op_opt").rates)
    groups["op_opt contenders, source left out"] = measured.accuracy(
        unseen_us, measured.contenders & (sources == "op_opt")
    )
    groups["small problem, left out"] = measured.accuracy(held_out_us, small)
    groups["small problem, in the fit"] = measured.accuracy(evidence.predicted_us(fit.rates), small)
    print_table("Cross-validated over problems", HEADER, [[name, *cells(each)] for name, each in groups.items()])
    pipes(evidence)
    constants = [
        [
            f"`{name}`",
            f"{getattr(fit.rates, name):.3g}" + " (held)" * (name in fit.held),
            prior.unit,
            f"{prior.low:g} to {prior.high:g}",
            prior.meaning,
        ]
        for name, prior in PRIORS.items()
    ]
    print_table("Constants", ["name", "value", "unit", "range", "meaning"], constants)
    plot(evidence, held_out_us, Path(__file__).parents[1] / "docs/images/accuracy.png")
    ablation(evidence, small)


if __name__ == "__main__":
    main()
