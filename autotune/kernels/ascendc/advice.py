"""What each option that the user's kernel lacks would gain."""

from collections.abc import Iterator

from autotune.core.dtype import ACCUMULATOR_BYTES
from autotune.core.parts import Advice, ConflictRemedy
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.ascendc.instructions import OPTION_CHANGES
from autotune.kernels.beam import NoLegalTiling
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.predicted import CubePredicted
from autotune.kernels.job import Job

RIVALS = 64  # of the shortlist, among which an option may favour another tiling
# Norm has the unit flag on already, and cannot stagger K.
_ADVISED = {Template.MDL: ("unit_flag", "k_stagger", "static_tiling"), Template.NORM: ("static_tiling",)}


def _has_equal_k_parts(best: CubePredicted) -> bool:
    """Without them, a staggered K may hang."""
    return best.job.problem.k % best.tiling.singleCoreK == 0


def _contenders(best: CubePredicted, others: Tilings, option: str) -> list[tuple[Job, Tiling]]:
    """In a kernel with that option: the winner, and the best of the others."""
    job, t = best.job.with_options(**{option: True}), Tilings.join([Tilings.of(best.tiling), others[:RIVALS]])
    if job.options.k_stagger:
        t = t[job.problem.k % t.singleCoreK == 0]
    if len(t.distinct()) < 2:
        return [(job, t.row(0))] if len(t) else []
    return [(job, t.row(row)) for row in {0, int(best.kernel.roughly_ranked_us(job, t).argmin())}]


def _with_options(best: CubePredicted, others: Tilings, options: list[str]) -> Iterator[Advice]:
    contenders = {option: _contenders(best, others, option) for option in options}
    predicted = iter(best.kernel.predict_all([each for own in contenders.values() for each in own], best.is_exact))
    for option, own in contenders.items():
        change = OPTION_CHANGES[option]
        if option == "k_stagger" and not _has_equal_k_parts(best):
            change += ", and search again: this tiling's unequal parts of K are illegal with it"
        time_us = min([next(predicted).time_us for _ in own], default=best.time_us)
        yield Advice(option=option, change=change, predicted_us=time_us)


def _with_split_k(best: CubePredicted, space: Space) -> Advice:
    kernel, p, job = best.kernel, best.job.problem, best.job.with_options(split_k=True)
    if p.bias or p.out_dtype.bytes < ACCUMULATOR_BYTES or p.c.position != "gm":
        return Advice(option="split_k", change="needs a 32-bit C in GM, and no bias")
    try:
        choice = kernel.shortlist(job, space.with_one_pass(shortlist=1).with_effort(splits=2, blocks=2)).tilings.row(0)
        time_us = min(kernel.predict(job, choice, best.is_exact).time_us, best.time_us)
    except NoLegalTiling:
        time_us = best.time_us
    return Advice(option="split_k", change=OPTION_CHANGES["split_k"], predicted_us=time_us)


def option_advice(best: CubePredicted, others: Tilings, space: Space | None) -> tuple[Advice, ...]:
    """Split-K needs other tilings, so it is advised only where there is a space to search."""
    in_use = best.job.options.in_use()
    advice = _with_options(best, others, [option for option in _ADVISED[best.kernel.template] if option not in in_use])
    return (*advice, _with_split_k(best, space)) if space and "split_k" not in in_use else tuple(advice)


def stagger_remedy(best: CubePredicted) -> list[ConflictRemedy]:
    if best.kernel.template is Template.NORM or best.job.options.k_stagger or not _has_equal_k_parts(best):
        return []
    staggered = best.kernel.predict(best.job.with_options(k_stagger=True), best.tiling, best.is_exact)
    return [staggered.as_remedy("another order: --k-stagger", best.tiling)]
