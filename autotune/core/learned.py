"""What a learner keeps of the measurements that it has seen: constants, as a file holds them."""

from typing import Annotated

import msgspec

from autotune.core.arrays import Numbers

MAX_CENTRES = 512

Spread = Annotated[float, msgspec.Meta(ge=0, le=25)]  # a standard deviation, in natural logs of time
Bounded = Annotated[float, msgspec.Meta(ge=-100, le=100)]  # far beyond any fit; it also keeps out NaN


class Centres(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A few made-up observations that teach a Gaussian process what all the real ones did."""

    features: tuple[str, ...]
    places: Annotated[tuple[tuple[Bounded, ...], ...], msgspec.Meta(min_length=1, max_length=MAX_CENTRES)]
    values: tuple[Bounded, ...]
    noise_sds: tuple[Annotated[float, msgspec.Meta(ge=1e-4, le=1000)], ...]

    def __post_init__(self) -> None:
        if {len(self.values), len(self.noise_sds)} != {len(self.places)}:
            raise ValueError("places, values and noise_sds must be of one length")
        if {len(place) for place in self.places} != {len(self.features)}:
            raise ValueError("each place needs one number for each of the features")


class Side(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One side of a 90% interval is the root of the sum of the squares of three terms."""

    doubt: float  # times the deviation of what the measurements leave open
    roughness: float  # times that of what no feature explains
    growth: float = 0  # times the log of a gain: the farther apart two tilings are, the less their errors cancel

    def width(self, doubt: Numbers, roughness: Numbers, log_gain: Numbers = 0) -> Numbers:
        """In natural logs."""
        squares = (self.doubt * doubt) ** 2 + (self.roughness * roughness) ** 2 + (self.growth * log_gain) ** 2
        width: Numbers = squares**0.5
        return width


class Widths(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    below: Side
    above: Side

    def __call__(self, doubt: Numbers, roughness: Numbers, log_gain: Numbers = 0) -> tuple[Numbers, Numbers]:
        return self.below.width(doubt, roughness, log_gain), self.above.width(doubt, roughness, log_gain)


class Learned(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An architecture's correction. Every deviation but the source's is multiplied by a run's scale."""

    lengths: dict[str, float]  # by feature: runs so far apart in it share 61% of their error
    scale_slopes: dict[str, float]  # of the scale's log: a run that HBM limits errs more than one that the cube does
    scale_offset: float
    smooth_sd: float  # the part that features explain
    problem_sd: float  # common to all tilings of a problem
    tiling_sd: float  # common to its similar tilings
    tiling_length: float  # in units of `lengths`
    noise_sd: float  # of one run
    source_sd: float  # common to a card, its software and its timer
    time_widths: Widths
    gain_widths: Widths
    centres: Centres | None  # without any, the correction is zero and its doubt is smooth_sd


class CardCorrection(msgspec.Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """How one's own card departs from the shipped correction. `autotune calibrate` writes it."""

    offset_sd: Spread
    pipes_sd: Spread
    broad_sd: Spread
    local_sd: Spread  # times what the shipped correction leaves open
    roughness_sd: Spread
    centres: Centres
