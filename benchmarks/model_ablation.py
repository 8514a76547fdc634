"""What each effect of the formulas is worth, how single pipes compare, and the shipped constants."""

import copy

import msgspec
from evidence import print_table, records
from fitted_rows import START, FittedRows

from autotune.core.chip import load_chip
from autotune.core.rates import PRIORS
from autotune.views.accuracy import cells

LINE_BYTES = 512
OFF, NEVER = 1e-9, 1e3
# The rates that switch each effect off.
EFFECTS = {
    "512-byte lines": dict.fromkeys(
        ("request_cycles", "tiny_row_cycles", "write_request_cycles", "partial_line_cost", "partial_write_ns"), OFF
    ),
    "all conflicts": dict.fromkeys(("sharer_slowdown", "conflict_cycles", "odd_row_cycles"), OFF),
    "conflicts: single file": {"sharer_slowdown": OFF},
    "conflicts: returning to a line": {"conflict_cycles": OFF},
    "conflicts: unmerged rows": {"odd_row_cycles": OFF},
    "L2 misses of reused data": {"l2_reach": NEVER},
    "waiting for a miss": {"miss_ns_per_kb": OFF},
    "misses that fall together": {"miss_bunching": OFF},
    "fewer cores copying faster": {"lone_core_gain": OFF},
    "NZ copying faster": {"nz_copy_gain": OFF},
    "mode 6's prefetching": {"prefetch_gain": OFF},
    "the API's pause between tiles": {"tile_pause_us": OFF},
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


def ablation(evidence):
    measured, rows, small = evidence.measured, [], evidence.tables == "measured_small.csv"
    for name, off in {"nothing": {}, **EFFECTS}.items():
        seen = without_line_rounding(evidence) if name == "512-byte lines" else evidence
        predicted_us = seen.formula_us(seen.fit(msgspec.structs.replace(START, **off), fixed=off).rates)
        groups = (measured.contenders & evidence.is_exact & ~small, ~evidence.is_exact, small)
        rows.append([name, *(cell for group in groups for cell in cells(measured.accuracy(predicted_us, group))[2:4])])
    header = ["without", "contenders: mean", "pairs", "stand-in tilings: mean", "pairs", "small: mean", "pairs"]
    print_table(
        "The formulas alone, without one effect: the other rates refitted, judged on the fitted rows", header, rows
    )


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


def constants(evidence):
    rates, held = load_chip("910b3").rates, evidence.fit(START).held
    rows = [
        [f"`{name}`", f"{getattr(rates, name):.3g}" + " (held)" * (name in held), prior.unit, prior.meaning]
        for name, prior in PRIORS.items()
    ]
    print_table(f"{len(rows)} rates, {len(held)} of them held", ["name", "value", "unit", "meaning"], rows)


if __name__ == "__main__":
    fitted_rows = FittedRows()
    for part in (ablation, pipes, constants):
        part(fitted_rows)
