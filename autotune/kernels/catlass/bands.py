"""The swizzle in closed form: which cores get the clipped blocks, and which share a strip.

A band is a few lanes that are walked side by side. A lane is a row of blocks, or in direction 1 a column.
"""

from typing import NamedTuple

import numpy as np

from autotune.core.arrays import Floats, Mask, ceil_div, remainder
from autotune.core.tiling import Tilings
from autotune.kernels.job import Job


class Bands(NamedTuple):
    lanes_are_rows: Mask
    lanes: Floats  # of all bands
    length: Floats  # blocks in a lane
    width: Floats  # lanes in a whole band
    number: Floats  # of bands
    last_width: Floats


def bands_of(job: Job, t: Tilings) -> Bands:
    rows, columns, by_rows = ceil_div(job.problem.m, t.l1M), ceil_div(job.problem.n, t.l1N), t.swizzleDirection == 0
    lanes, length = np.where(by_rows, rows, columns), np.where(by_rows, columns, rows)
    width = np.minimum(t.swizzleOffset, lanes)
    number = ceil_div(lanes, width)
    return Bands(by_rows, lanes, length, width, number, lanes - (number - 1) * width)


def _dealt(first: Floats, step: Floats, terms: Floats, cores: int) -> Floats:
    """By [tiling, core]: its share of the tasks first, first + step and so on. The cores recur every `cores` terms."""
    turn, rows = np.arange(cores), len(first)
    core = remainder(remainder(first, cores)[:, None] + remainder(step, cores)[:, None] * turn, cores).astype(np.int64)
    times = np.maximum(ceil_div(terms[:, None] - turn, cores), 0)
    cells = (core + cores * np.arange(rows)[:, None]).ravel()
    return np.asarray(np.bincount(cells, times.ravel(), rows * cores), float).reshape(rows, cores)


def _in_runs(starts: Floats, length: Floats) -> Floats:
    """By [tiling, core]: the same for runs of consecutive tasks, given how many start on each core."""
    cores = starts.shape[1]
    laps, rest = np.divmod(length.astype(np.int64), cores)
    summed = np.cumsum(np.hstack([starts, starts]), axis=1)
    before = np.take_along_axis(summed, np.arange(cores, 2 * cores) - rest[:, None], axis=1)
    tasks: Floats = laps[:, None] * summed[:, cores - 1 : cores] + summed[:, cores:] - before
    return tasks


def blocks_by_core(bands: Bands, cores: int) -> Floats:
    """By [tiling, core, kind]. The kinds are inner blocks, and those of the last row, the last column and both."""
    keys = (bands.lanes * (bands.length.max() + 1) + bands.length) * (bands.width.max() + 1) + bands.width
    _, first, alike = np.unique(2 * keys + bands.lanes_are_rows, return_index=True, return_inverse=True)
    by_core: Floats = _blocks_by_core(Bands._make(column[first] for column in bands), cores)[alike]
    return by_core


def _blocks_by_core(bands: Bands, cores: int) -> Floats:
    one, band_tasks, whole_bands = np.ones(len(bands.lanes)), bands.width * bands.length, bands.number - 1
    last_start, last_width = whole_bands * band_tasks, bands.last_width
    every = _dealt(0 * one, one, bands.lanes * bands.length, cores)
    last_lane = _dealt(last_start + last_width - 1, last_width, bands.length, cores)
    # The lanes' far ends come last in even bands, and first in odd ones.
    even = _dealt(band_tasks - bands.width, 2 * band_tasks, np.ceil(whole_bands / 2), cores)
    odd = _dealt(band_tasks, 2 * band_tasks, np.floor(whole_bands / 2), cores)
    last_ends = last_start + np.where(remainder(whole_bands, 2), 0, (bands.length - 1) * last_width)
    far_ends = _in_runs(even + odd, bands.width) + _dealt(last_ends, one, last_width, cores)
    corner = _dealt(last_ends + last_width - 1, one, one, cores)
    last_row = np.where(bands.lanes_are_rows[:, None], last_lane, far_ends) - corner
    last_column = np.where(bands.lanes_are_rows[:, None], far_ends, last_lane) - corner
    return np.stack([every - last_row - last_column - corner, last_row, last_column, corner], axis=2)


class Sharing(NamedTuple):
    """Of one operand in a mean round."""

    strips: Floats  # that are read
    cores: Floats  # on each of them
    apart: Floats  # the difference between the numbers of two such cores


def sharing(bands: Bands, cores: int) -> tuple[Sharing, Sharing]:
    """For the operand of which each lane has one strip, and for the one whose strips the lanes cross."""
    tasks = bands.lanes * bands.length
    at_once, width = np.minimum(tasks, cores), bands.lanes / bands.number
    # Unless it is the only one, a round starts anywhere, and so has part of one more strip.
    straddles = (tasks > cores) * (remainder(cores, bands.width) > 0) * (1 - 1 / width)
    lanes = np.minimum(np.maximum(np.minimum(width, at_once), at_once / bands.length), bands.lanes)
    crossed = np.clip(at_once / width + straddles, 1, np.minimum(bands.length, at_once))
    return Sharing(lanes, at_once / lanes, bands.width), Sharing(crossed, at_once / crossed, np.ones(len(tasks)))
