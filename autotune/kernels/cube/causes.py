"""What a faster tiling does differently from a slower one, in words."""

from typing import TYPE_CHECKING

import numpy as np

from autotune.cost.lines import LINE_BYTES, unit_name

if TYPE_CHECKING:
    from autotune.kernels.cube.predicted import CubePredicted

NOTABLE_RATIO = 1.15  # between two counts; a smaller difference is not named as a cause
MB = 1e6


def _most(values: object) -> float:
    return float(np.max(np.asarray(values)))


def _counts(predicted: "CubePredicted", pipe: str) -> dict[str, float]:
    """What keeps that pipe busy, each under a sentence that takes the two tilings' counts."""
    work = predicted.counts.core
    if pipe == "gm_to_l1":
        unit = unit_name(predicted.job.chip.design.sector_bytes)
        read_bytes = _most(work.a_bytes + work.b_bytes)
        fetched_bytes, requests = (
            _most(work.a_lines + work.b_lines) * LINE_BYTES,
            _most(work.a_requests + work.b_requests),
        )
        return {
            "a core reads {:,.2f} MB, not {:,.2f}": read_bytes / MB,
            "a core makes {:,.0f} copies, not {:,.0f}": _most(work.a_copies + work.b_copies),
            "a core fetches {:.1f} bytes for each that it uses, not {:.1f}": fetched_bytes / read_bytes,
            f"its rows take {{:.1f}} requests for each {unit}, not {{:.1f}}": requests * LINE_BYTES / fetched_bytes,
            "{:g} cores are on one line at once, not {:g}": max(predicted.cores_on_a_line.values()),
            **_counts(predicted, "hbm"),
        }
    if pipe == "hbm":
        return {"{:,.1f} MB pass through HBM, not {:,.1f}": _most(predicted.terms.hbm_bytes) / MB}
    if pipe in ("cube", "l1_to_l0", "scalar"):
        return {"a core makes {:,.0f} multiplies, not {:,.0f}": _most(work.multiplies)}
    if pipe == "write_out":
        return {"a core writes {:,.0f} lines, not {:,.0f}": _most(work.c_lines)}
    return {}


def chief_cause(faster: "CubePredicted", slower: "CubePredicted", pipe: str) -> str:
    """The count behind `pipe` that shrinks most; empty if none does notably."""
    ours, theirs = _counts(faster, pipe), _counts(slower, pipe)
    ratios = {words: theirs[words] / ours[words] for words in ours if ours[words]}
    causes = {words.format(ours[words], theirs[words]): ratio for words, ratio in ratios.items()}
    cores, their_cores = _most(faster.setup.cores), _most(slower.setup.cores)
    if pipe not in ("hbm", "vector", "launch") and cores / their_cores >= NOTABLE_RATIO:
        return f"{cores:g} cores share the work, not {their_cores:g}"
    chief = max(causes, key=causes.__getitem__, default="")
    return chief if chief and causes[chief] >= NOTABLE_RATIO else ""
