"""The Optuna study. It sees only a pool of legal tilings and a callable."""

from collections.abc import Callable, Iterator

import numpy as np

from autotune.tiling import Tiling, Tilings

Objective = Callable[[Tiling], float | None]  # microseconds; None for a trial that failed
FAVOURITE_SHARE = 2 / 3  # of the trials go to the head of the pool


def study(pool: Tilings, objective: Objective, trials: int, seed: int) -> Iterator[tuple[int, float | None]]:
    """Tries up to `trials` rows of `pool`, which is best first, and yields each row with its time.

    The head of the pool goes first. Then TPE proposes a value for every field, and the nearest untried row runs.
    """
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    # A field's parameter is the rank of its value in the pool, so that distances mean the same for all fields.
    ranks = {field: np.unique(column, return_inverse=True)[1] for field, column in pool.columns.items()}
    ranks = {field: column for field, column in ranks.items() if column.max() > 0}
    ranges = {field: optuna.distributions.IntDistribution(0, int(column.max())) for field, column in ranks.items()}
    favourites = len(pool) if len(pool) <= trials else int(np.ceil(trials * FAVOURITE_SHARE))
    history = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed % 2**32, n_startup_trials=1))
    tried = np.zeros(len(pool), bool)
    for number in range(min(trials, len(pool))):
        row = number
        if number >= favourites:
            proposal = history.ask(ranges)  # type: ignore[arg-type]
            history.tell(proposal, state=optuna.trial.TrialState.FAIL)  # it is the nearest row that gets a value
            distance = sum(np.abs(column - proposal.params[field]) / column.max() for field, column in ranks.items())
            row = int(np.where(tried, np.inf, distance).argmin())
        tried[row] = True
        time_us = objective(pool.row(row))
        if time_us is not None:
            point = {field: int(column[row]) for field, column in ranks.items()}
            history.add_trial(optuna.trial.create_trial(params=point, distributions=ranges, value=time_us))  # type: ignore[arg-type]
        yield row, time_us
