"""The order of a search's trials. It sees only a pool of legal tilings and a callable."""

from collections.abc import Callable, Iterator
from random import Random

from autotune.tiling import Tiling, Tilings

Objective = Callable[[Tiling], float | None]  # microseconds; None for a trial that failed
FAVOURITE_SHARE = 2 / 3  # of the trials go to the head of the pool


def study(pool: Tilings, objective: Objective, trials: int, seed: int) -> Iterator[tuple[int, float | None]]:
    """Tries up to `trials` rows of `pool`, which is best first, and yields each row with its time.

    The head of the pool goes first, then a seeded sample of the rest. Of all generators, only Python's `random()`
    promises the same numbers in every version.
    """
    favourites, random = round(trials * FAVOURITE_SHARE), Random(seed).random
    rows = sorted(range(len(pool)), key=lambda row: row if row < favourites else favourites + row * random())
    for row in rows[:trials]:
        yield row, objective(pool.row(row))
