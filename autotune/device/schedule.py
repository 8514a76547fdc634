"""What a study runs next: new tilings until there are enough, then its finalists again, in turns."""

from statistics import median

from autotune.device.ledger import Run
from autotune.device.strategy import Strategy, Times
from autotune.tiling import Tiling

FINALISTS = 4  # beside the model's favourite
REPEATS = 3


def first_times(runs: list[Run]) -> Times:
    """Each tiling's first run, in order."""
    times: dict[Tiling, float | None] = {}
    for run in runs:
        if not run.repeat:
            times.setdefault(run.tiling, run.time_us)
    return times


def repeats_us(runs: list[Run], tiling: Tiling) -> list[float]:
    return [run.time_us for run in runs if run.repeat and run.tiling == tiling and run.time_us]


class Schedule:
    def __init__(self, strategy: Strategy, trials: int) -> None:
        self.strategy, self.trials = strategy, trials
        self.favourite = strategy.pool.tilings.row(0)

    def finalists(self, runs: list[Run]) -> list[Tiling]:
        """A tiling that has failed even once is none. The model's favourite is one, so that a gain is a fair one."""
        failed = {run.tiling for run in runs if run.failure}
        sound = [tiling for tiling in self.strategy.ranked(first_times(runs)) if tiling not in failed]
        return [tiling for place, tiling in enumerate(sound) if place < FINALISTS or tiling == self.favourite]

    def standings_us(self, runs: list[Run]) -> dict[Tiling, float]:
        """The finalists, fastest first, by their repeats alone: a first time that got a tiling here was often lucky."""
        times_us = {tiling: median(repeats_us(runs, tiling)) for tiling in self.finalists(runs)}
        return dict(sorted(times_us.items(), key=lambda entry: entry[1]))

    def next_run(self, runs: list[Run], claims: list[Run]) -> Run | None:
        """Never waits for a claim, whose worker may be dead; so several workers may overshoot by a run each."""
        times, claimed = first_times(runs), [claim.tiling for claim in claims]
        if len(times) < self.trials:
            tiling = self.strategy.propose(times, claimed) or self.strategy.propose(times)
            if tiling:
                return Run(tiling=tiling)
        counts = {tiling: len(repeats_us(runs, tiling)) for tiling in self.finalists(runs)}
        due = [tiling for tiling, count in counts.items() if count < REPEATS]
        return Run(tiling=min(due, key=lambda each: counts[each] + claimed.count(each)), repeat=True) if due else None
