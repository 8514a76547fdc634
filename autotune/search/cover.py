"""The fewest tilings that keep every M of a range near its own best.

A tiling serves a step of the range if it is legal at each M, and near the best at both ends, where a search finds that
best. From the top down, each tiling serves as many steps as any can. A step that none serves is halved.
"""

from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, Mask
from autotune.core.parts import ERROR
from autotune.core.space import Space
from autotune.core.spans import Span
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.beam import NoLegalTiling
from autotune.kernels.job import Job
from autotune.kernels.limits import Rule, limits_of
from autotune.kernels.ranges import at_m
from autotune.kernels.spaces import admits
from autotune.search.tune import TIE, Progress, legal_shortlist

LOSS = 0.025  # at a step's ends. The rest of the promised 3% is for the M between them
RIVALS = 64  # that each search gives
LEADERS, NEIGHBOURS = 4, 256  # where no rival serves a step: around so many rivals, so many more tilings are tried


class Part(NamedTuple):
    serves_m: Span
    tiling: Tiling


class _Standard(NamedTuple):
    """What a tiling is held to at one M."""

    best: Tiling  # what a search for this M alone would return
    time_us: float  # its predicted time
    ranked_us: float  # the least of any rival, so that no tiling passes by a blind spot of the model
    cautions: float  # the fewest that can be had
    rules: tuple[Rule, ...]
    rivals: Tilings


class _Contenders(NamedTuple):
    """The tilings that serve all of some steps."""

    tilings: Tilings
    losses: Floats  # summed over the steps' ends
    steps: tuple[Span, ...] = ()  # from the top down

    @classmethod
    def of(cls, t: Tilings) -> "_Contenders":
        return cls(t, np.zeros(len(t)))

    def only(self, rows: Mask) -> "_Contenders":
        return self._replace(tilings=self.tilings[rows], losses=self.losses[rows])

    def part(self) -> Part:
        span = Span(min(self.steps).low, max(self.steps).high)
        return Part(span, self.tilings.row(self.losses.argmin()))


def _is(t: Tilings, tiling: Tiling) -> Mask:
    same: Mask = t.hashes() == Tilings.of(tiling).hashes()
    return same


class Cover:
    def __init__(self, job: Job, space: Space, given: Tiling | None = None) -> None:
        """`given` is the user's own tiling."""
        self._kernel, self._space = job.kernel, space
        self._given = [Tilings.of(given)] if given and admits(space, given) else []
        self._job_at = cache(partial(at_m, job))
        self._standards: dict[int, _Standard] = {}
        self.candidates = 0  # scored

    def _cautions(self, m: int, t: Tilings, rules: tuple[Rule, ...]) -> Floats:
        """Of each tiling, but for those that come with serving a smaller M; infinite for an illegal one."""
        counts, allowed = np.zeros(len(t)), (*self._space.allow, *self._kernel.range_cautions)
        for limit in limits_of(rules, self._job_at(m), t):
            if limit.level == ERROR:
                counts[limit.broken(t)] = np.inf
            elif limit.id not in allowed:
                counts += limit.broken(t)
        return counts

    def _default(self, m: int) -> Tiling | None:
        default = self._kernel.baseline(self._job_at(m))
        return default if isinstance(default, Tiling) and admits(self._space, default) else None

    def _search(self, m: int, known: Iterable[Tilings], spared_passes: int) -> _Standard:
        """What is `known` from a larger M makes up for the passes that are spared."""
        kernel, job, effort = self._kernel, self._job_at(m), self._space.effort
        passes, length = max(effort.passes - spared_passes, 1), min(effort.shortlist, RIVALS)
        try:
            listed = legal_shortlist(job, self._space.with_effort(passes=passes, shortlist=length))
        except NoLegalTiling as error:
            raise NoLegalTiling(f"a range needs a tiling for each M, and there is {error}") from None
        self.candidates += listed.candidates
        t = Tilings.join([listed.tilings, *known, *self._given]).distinct()
        cautions = self._cautions(m, t, listed.rules)
        t = t[cautions == cautions.min()]
        ranked_us = kernel.ranked_us(job, t)
        least_us, t = float(ranked_us.min()), t[kernel.ranking(t, ranked_us)[: 2 * RIVALS]]
        best = kernel.predict(job, t.row(0), exact=False)
        if default := self._default(m):
            untuned = kernel.predict(job, default, exact=False)
            if untuned.ranked_us <= (1 + TIE) * least_us:
                best, t = untuned, Tilings.join([Tilings.of(default).in_order(kernel.fields), t]).distinct()
        return _Standard(best.tiling, best.time_us, least_us, float(cautions.min()), listed.rules, t)

    def _standard(self, m: int, known: Iterable[Tilings], spared_passes: int) -> _Standard:
        if m not in self._standards:
            self._standards[m] = self._search(m, known, spared_passes)
        return self._standards[m]

    def _near_the_best(self, m: int, standard: _Standard, them: _Contenders) -> _Contenders:
        job, t = self._job_at(m), them.tilings
        is_sound, losses = self._cautions(m, t, standard.rules) <= standard.cautions, np.full(len(t), np.inf)
        if is_sound.any():
            sound = t[is_sound]
            outlook = self._kernel.outlook(job, sound)
            ranked_us = self._kernel.with_caution_us(job, sound, outlook)
            losses[is_sound] = np.maximum(outlook.time_us / standard.time_us, ranked_us / standard.ranked_us) - 1
        losses[_is(t, standard.best)] = 0
        return them._replace(losses=them.losses + losses).only(losses <= LOSS)

    def _legal(self, m: int, them: _Contenders) -> _Contenders:
        is_legal = np.isfinite(self._cautions(m, them.tilings, self._kernel.rules))
        if not is_legal.any() and (default := self._default(m)):
            is_legal = _is(them.tilings, default)  # some rules bind only a tuned tiling
        return them.only(is_legal)

    def _serving(self, step: Span, them: _Contenders) -> _Contenders | None:
        """Those that serve this step too."""
        top = self._standard(step.high, [them.tilings], spared_passes=1)
        them = self._near_the_best(step.high, top, them)
        if step.low < step.high and len(them.tilings):
            them = self._near_the_best(step.low, self._standard(step.low, [top.rivals], spared_passes=2), them)
        for m in step.sizes[1:-1]:
            them = self._legal(m, them) if len(them.tilings) else them
        return them._replace(steps=(*them.steps, step)) if len(them.tilings) else None

    def _neighbours(self, m: int, standard: _Standard) -> Tilings:
        """The best of those that differ from the leading rivals in one group of fields."""
        kernel, job, leaders = self._kernel, self._job_at(m), standard.rivals[:LEADERS]
        leaders = leaders[np.isfinite(self._cautions(m, leaders, standard.rules))]
        groups = kernel.builder(job, self._space, standard.rules).neighbourhoods()
        found = [t.in_order(kernel.fields) for group in groups if len(t := group.around(leaders))]
        t = Tilings.join([leaders, *found]).distinct()
        return t[np.argsort(kernel.roughly_ranked_us(job, t), kind="stable")[:NEIGHBOURS]]

    def _fresh(self, step: Span) -> _Contenders | None:
        """A search keeps only the best of each way through memory, and a lesser one may serve more M."""
        top = self._standard(step.high, [], spared_passes=1)
        return self._serving(step, _Contenders.of(top.rivals)) or self._serving(
            step, _Contenders.of(self._neighbours(step.high, top))
        )

    def _joined(self, lower: _Contenders, upper: _Contenders) -> _Contenders | None:
        """A tiling that was found only further down may serve the steps above as well."""
        both: _Contenders | None = lower
        for step in upper.steps:
            both = both and self._serving(step, both)
        return both

    def parts(self, span: Span, progress: Progress) -> list[Part]:
        """In rising order. Raises NoLegalTiling if some M has none."""
        steps, runs = span.steps(), list[_Contenders]()
        while steps:
            step = steps.pop()
            progress(span.high - step.high, len(span.sizes))
            if runs and (longer := self._serving(step, runs[-1])):
                runs[-1] = longer
            elif fresh := self._fresh(step):
                runs.append(fresh)
            else:  # its own best always serves a single M
                middle = (step.low + step.high) // 2
                steps += [Span(step.low, middle), Span(middle + 1, step.high)]
        kept = [runs.pop()]
        for upper in reversed(runs):
            kept[-1:] = [both] if (both := self._joined(kept[-1], upper)) else [kept[-1], upper]
        return [each.part() for each in kept]
