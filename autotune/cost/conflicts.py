"""Same-address conflicts: requests of several cores for one 512-byte line are served one after another."""

import numpy as np

from autotune.core.arrays import Floats, Ints, Numbers
from autotune.core.rates import Rates


def cores_on_line(moment: Ints, core: Ints, line: Ints) -> Floats:
    """For each access, how many cores are on its line at its moment."""
    order = np.lexsort((core, line, moment))
    moment, core, line = moment[order], core[order], line[order]
    new_line = np.append(True, (moment[1:] != moment[:-1]) | (line[1:] != line[:-1]))
    new_core = new_line | np.append(True, core[1:] != core[:-1])
    group = np.cumsum(new_line) - 1  # equal for accesses to one line at one moment
    sharers = np.empty(len(order))
    sharers[order] = np.bincount(group, new_core)[group]
    return sharers


def conflict_cycles(
    rates: Rates, sharers: Numbers, cycles: Numbers, returns: Numbers = 0, odd_requests: Numbers = 0
) -> Numbers:
    """What the other cores on its lines add to `cycles` of copying.

    Cores that each ask once for a line soon fall into single file, and lose little. They lose more where a copy
    `returns` to each line (narrow rows at a pitch below 512 bytes), and where adjacent rows cannot be merged, so
    that `odd_requests` follow one another on a line.
    """
    per_core = rates.sharer_slowdown * cycles + rates.conflict_cycles * returns + rates.odd_row_cycles * odd_requests
    return (sharers - 1) * per_core
