"""What else could be had: kernel options, cures for conflicts, and why the runners-up lose."""

import numpy as np

from autotune.job import Job
from autotune.kernels import KERNELS, estimated_us
from autotune.kernels.api.rules import ZERO_AND_ADD
from autotune.kernels.growth import Grower
from autotune.result import Advice, Cure, RunnerUp
from autotune.search.predict import Predicted, predict
from autotune.search.shortlist import NoLegalTiling, rounded_us, shortlist
from autotune.space import Space
from autotune.tiling import Tilings

CHANGES = {
    "split_k": ZERO_AND_ADD,
    "unit_flag": "set enUnitFlag in the MatmulConfig",
    "k_stagger": "set enableKdimReorderLoad in the MatmulConfig",
    "static_tiling": "make the tiling a compile-time constant with GetMatmulApiTiling",
}
PIPE_NAMES = {
    "cube": "the cube",
    "l1_to_l0": "L1 to L0",
    "gm_to_l1": "GM to L1",
    "write_out": "write-out",
    "scalar": "scalar work",
    "hbm": "HBM",
    "vector": "vector work",
    "launch": "launch",
}
CONFLICTS_WORTH_CURING = 0.01  # of the time
SLOWEST_CURE = 2  # times the winner's; a slower one is no cure


def _best_us(job: Job, pool: Tilings, best: Predicted) -> float:
    """The faster of the winner and the pool's favourite, in a kernel with another option."""
    pool = Tilings.join([Tilings.of(best.tiling), pool])
    if job.options.k_stagger:  # it may hang on unequal parts of K
        pool = pool[job.problem.k % pool.singleCoreK == 0]
    if not len(pool):
        return best.time_us
    estimates_us = estimated_us(job, pool)
    if best.counted is None:
        return float(rounded_us(estimates_us.min()))
    return min(predict(job, pool.row(row)).time_us for row in {0, int(estimates_us.argmin())})


def _split_k(best: Predicted, space: Space) -> Advice:
    p, job = best.job.problem, best.job.with_options(split_k=True)
    if p.bias or p.out_bytes < 4 or p.c_position != "gm":
        return Advice(option="split_k", change="needs a 32-bit C in GM, and no bias")
    try:
        time_us = predict(
            job,
            shortlist(job, space.with_effort(passes=1, splits=2, blocks=2)).tilings.row(0),
            best.counted is not None,
        ).time_us
    except NoLegalTiling:
        time_us = best.time_us
    return Advice(option="split_k", change=CHANGES["split_k"], predicted_us=min(time_us, best.time_us))


def option_advice(best: Predicted, pool: Tilings, space: Space | None) -> tuple[Advice, ...]:
    """The time that each option which the kernel lacks would give. Without a space, the tiling stays as it is."""
    job = best.job
    if job.kernel == "matmulv3":
        return ()
    options = ("static_tiling",) if job.kernel == "norm" else ("unit_flag", "k_stagger", "static_tiling")
    changes = dict(CHANGES)
    if job.problem.k % best.tiling.singleCoreK:
        changes["k_stagger"] += ", and search again: this tiling's unequal parts of K are illegal with it"
    advice = [
        Advice(
            option=option, change=changes[option], predicted_us=_best_us(job.with_options(**{option: True}), pool, best)
        )
        for option in options
        if not getattr(job.options, option)
    ]
    return (*advice, _split_k(best, space)) if space and not job.options.split_k else tuple(advice)


def cures(best: Predicted, conflicts_us: float, space: Space) -> tuple[Cure, ...]:
    """Where conflicts cost something: the fastest other order, and other split, with half as many cores on a line."""
    job, kernel, t = best.job, KERNELS[best.job.kernel], Tilings.of(best.tiling)
    if conflicts_us < CONFLICTS_WORTH_CURING * best.time_us:
        return ()
    most, walked, tried = max(best.cores_on_a_line.values()), best.counted is not None, {}
    if job.kernel == "mdl" and not job.options.k_stagger and job.problem.k % best.tiling.singleCoreK == 0:
        tried["another order: --k-stagger"] = predict(job.with_options(k_stagger=True), best.tiling, walked)
    for name, move in kernel.cures.items():
        if move.applies and not move.applies(t)[0]:
            continue
        if len(others := move.grow(Grower(job, space, kernel.rules), t.without(move.varied))):
            traffic = kernel.estimate(job, others)
            others = others[np.maximum(traffic.a_sharers, traffic.b_sharers) <= max(most / 2, 1)]
        if len(others):
            tried[name] = predict(job, others.row(int(estimated_us(job, others).argmin())), walked)
    return tuple(
        Cure(
            cure=name, differs=each.tiling.changes_from(best.tiling), cores_on_a_line=sharers, predicted_us=each.time_us
        )
        for name, each in tried.items()
        if (sharers := max(each.cores_on_a_line.values())) < most and each.time_us < SLOWEST_CURE * best.time_us
    )


def runner_up(other: Predicted, best: Predicted) -> RunnerUp:
    """Names the pipe that grows most among those that matter."""
    ours, theirs = best.pipes_us, other.pipes_us
    growth_us = {
        pipe: (theirs[pipe] - ours[pipe]) * (1 if pipe in ("launch", "vector") else theirs[pipe] / other.time_us)
        for pipe in ours
    }
    pipe, loss_us = max(growth_us, key=growth_us.__getitem__), other.time_us - best.time_us
    if loss_us <= 0:
        why = "ties, and takes no less of the chip"
    elif (
        np.max(other.setup.unmeasured_traits) > np.max(best.setup.unmeasured_traits) and loss_us < 0.004 * best.time_us
    ):
        why = "is less like the tilings that were measured"
    elif growth_us[pipe] > loss_us / 4:
        why = f"{PIPE_NAMES[pipe]} takes {theirs[pipe]:g} us, not {ours[pipe]:g}"
    else:
        why = "its copies and multiplies overlap less"
    return RunnerUp(differs=other.tiling.changes_from(best.tiling), predicted_us=other.time_us, why=why)
