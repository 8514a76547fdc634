"""The groups of a grouped matmul: each owns the next rows of A and C, and has a B of its own."""

import re
from functools import lru_cache

import numpy as np

from autotune.core.errors import InputError

Routing = tuple[int, ...]  # each group's rows
Groups = int | Routing  # how many there are, where their rows are not known; 0 in a plain matmul

MAX_GROUPS = 65536
# Where only the number of groups is known. These are judgements: no published routing stands behind them.
ROUTINGS = 3
POPULARITY_SPREAD = 1.0  # the standard deviation of the log of a group's share of the rows
IDLE_SHARE = 1 / 8  # of the groups, rounded, get no row however many there are

_NUMBER = r"\d{1,10}(?:\.0*)?"  # a spreadsheet may write 32.0


def _checked_count(count: int) -> int:
    if not 1 <= count <= MAX_GROUPS:
        raise InputError(f"there are {count:,} groups, and there must be from 1 to {MAX_GROUPS:,}")
    return count


def parse_groups(text: str) -> Groups:
    """`32` is that many groups, `40,0,12` or `40 0 12` each one's rows, and `8x64` eight groups of 64 rows."""
    bare = text.strip().lower()
    if bare in ("", "none"):
        return 0
    if equal := re.fullmatch(r"(\d{1,10}) *[x*] *(\d{1,10})", bare):
        return (int(equal[2]),) * _checked_count(int(equal[1]))
    words = re.split(r"\s*[,;]\s*|\s+", bare.strip("[]() ").removesuffix(","))
    if bad := [word for word in words if not re.fullmatch(_NUMBER, word) or word.endswith(".000")]:
        raise InputError(
            f"groups has {bad[0][:40]!r}; give their number, as in 32, or each one's rows, as in 40,0,12, "
            "in whole numbers from 0 up"
        )
    numbers = tuple(int(word.partition(".")[0]) for word in words)
    is_list = len(numbers) > 1 or bare.endswith((",", "]", ")"))
    return numbers if is_list else _checked_count(numbers[0])


def checked_groups(groups: Groups, m: int) -> Groups:
    """One group is always given by its number, since it can only have all of the rows."""
    if isinstance(groups, int):
        return groups and _checked_count(groups)
    _checked_count(len(groups))
    if min(groups) < 0:
        raise InputError(f"a group has {min(groups)} rows; it cannot have fewer than 0")
    if sum(groups) != m:
        raise InputError(
            f"the groups' rows sum to {sum(groups):,} and M is {m:,}; M counts the real rows of all groups"
        )
    return tuple(groups) if len(groups) > 1 else 1


def group_count(groups: Groups) -> int:
    return groups if isinstance(groups, int) else len(groups)


def _skewed(m: int, count: int, seed: int) -> Routing:
    random = np.random.RandomState(seed)  # unlike a Generator's, its numbers are the same in every NumPy
    popularity = random.lognormal(0, POPULARITY_SPREAD, count)
    popularity[random.permutation(count)[: int(count * IDLE_SHARE + 0.5)]] = 0
    rows, busy = np.zeros(count, np.int64), np.flatnonzero(popularity)
    rows[busy] = random.multinomial(m, popularity[busy] / popularity.sum())
    return tuple(rows.tolist())


@lru_cache(maxsize=256)
def routings(groups: Groups, m: int) -> tuple[Routing, ...]:
    """Over which a tiling is judged: the given one, or else seeded, skewed ones. Even ones would flatter it."""
    if not isinstance(groups, int):
        return (groups,)
    return tuple(_skewed(m, groups, seed) for seed in range(ROUTINGS)) if groups > 1 else ((m,),)


@lru_cache(maxsize=256)
def busy_groups(groups: Groups, m: int) -> float:
    """Those with rows, whose B is read; the mean over the routings."""
    return float(np.count_nonzero(routings(groups, m), axis=1).mean())
