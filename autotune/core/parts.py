"""The parts of a result. Their fields are the document's keys."""

import hashlib
from typing import Annotated, Final, Literal

import msgspec

from autotune.core.options import Options
from autotune.core.problem import Problem
from autotune.core.spans import Span
from autotune.core.tiling import Tiling

ERROR, CAUTION = "error", "caution"  # the levels of a finding
FASTER: Final = "faster"
KEEP: Final = "keep"
UNKNOWN: Final = "unknown"
Basis = Literal["predicted", "unvalidated", "half measured", "measured apart", "measured"]  # of a gain
NO_DEFAULT = "NO-DEFAULT"  # the error where a default is asked for and unknown
NO_TILING = "NO-TILING"  # the error of an entry for which no tiling is legal


class Record(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What is unknown or empty is left out of the document."""

    def __post_init__(self) -> None:
        # msgspec knows a default by identity, and Python 3.10 has more than one empty tuple.
        for name in self.__struct_fields__:
            if isinstance(value := getattr(self, name), tuple) and not value:
                msgspec.structs.force_setattr(self, name, ())


class Label(Record, frozen=True, kw_only=True):
    """What a list or a profile says of the problem."""

    name: str | None = None
    count: int | None = None  # calls
    profiled_us: float | None = None  # measured for one call, with whatever tiling the profiled program had
    profiled_op: str | None = None  # the operator that ran it there
    phase: str | None = None  # of a server's work, such as prefill or decode
    assumed: str | None = None  # what the profile does not settle, and how it was taken; clauses between semicolons

    @property
    def assumptions(self) -> list[str]:
        return self.assumed.split("; ") if self.assumed else []

    def ran_other_than(self, operator: str) -> bool:
        return bool(self.profiled_op) and str(self.profiled_op).lower() != operator.lower()


NO_LABEL = Label()
TotalTime = Annotated[float, msgspec.Meta(ge=0, le=1e24)]  # in microseconds


class PassedOver(Record, frozen=True, kw_only=True):
    """A profile's calls of one type that have no entry, for one reason."""

    operator: str
    phase: str | None = None
    reason: str
    calls: Annotated[int, msgspec.Meta(ge=0, le=2**62)]
    time_us: TotalTime  # measured, of them all


class Profile(Record, frozen=True, kw_only=True):
    """What a table keeps of its profile, beside the entries."""

    time_us: TotalTime  # measured, of all its matmul calls
    passed_over: tuple[PassedOver, ...] = ()
    warnings: tuple[str, ...] = ()


class Subject(Record, frozen=True, kw_only=True):
    """What the result is about."""

    problem: Problem
    chip: str
    chip_file: str | None = None
    kernel: str
    l2: str | None = None
    tiling: Tiling | None = None  # absent where no tiling is legal
    options: Options | None = None
    serves_m: Span | None = None  # every M that the tiling is for; the times are those of the problem's own

    @property
    def digest(self) -> str:
        timed = self.problem.flat(), self.chip, self.kernel, self.l2, self.tiling, self.options
        ranged = (self.serves_m,) if self.serves_m else ()
        return hashlib.sha256(msgspec.json.encode((*timed, *ranged), enc_hook=dict)).hexdigest()[:8]


class Finding(Record, frozen=True, kw_only=True):
    """A broken rule, with its numbers."""

    rule: str
    level: str
    message: str


class Fill(Record, frozen=True, kw_only=True):
    used_bytes: int
    capacity_bytes: int


class Verification(Record, frozen=True, kw_only=True):
    """What was computed with real data and compared with the reference."""

    scope: Literal["whole", "parts"]
    outputs: int
    parts: int | None = None
    at_m: tuple[int, ...] = ()  # of a range, the M that ran; the counts are their sums


class Judgement(Record, frozen=True, kw_only=True):
    """Whether the tiling is right: by the rules, and by running it."""

    errors: list[str]
    cautions: list[str] | None = None
    findings: tuple[Finding, ...] = ()
    nearest_legal: Tiling | None = None
    needs: tuple[str, ...] = ()  # what the user's code must do
    verified: Verification | None = None
    buffers: dict[str, Fill] = {}


class Prediction(Record, frozen=True, kw_only=True):
    """What stands behind `predicted_us`."""

    counts: Literal["backend", "closed form"]
    expected_error: float  # a share of predicted_us
    share_of_peak: float
    share_of_hbm_floor: float | None = None  # where HBM allows less than the cubes do: its least time over this one
    limit: str  # the pipe that is busiest
    pipes_us: dict[str, float]
    costs_us: dict[str, float]  # time that would go without each effect
    correction: float | None = None  # the learned factor on the formulas' time
    cores_on_a_line: dict[str, float]
    hbm_bytes: int
    outside_evidence: tuple[str, ...] = ()


class Forecast(Record, frozen=True, kw_only=True):
    """What the model says of a legal tiling."""

    predicted_us: float
    predicted_low_us: float | None = None  # a 90% interval for the real time
    predicted_high_us: float | None = None
    ranked_us: float | None = None  # with a margin for being unlike what was measured
    prediction: Prediction | None = None
    traffic: dict[str, int] = {}


class Timing(Record, frozen=True, kw_only=True):
    """What stands behind `measured_us` on this CPU. All times are medians, taken in turns."""

    cpu: str
    spread: float  # the interquartile range, as a share of measured_us
    gflops: float
    numpy_us: float  # in fp32, on NumPy's own threads
    model_choice_us: float | None = None


class Measurement(Record, frozen=True, kw_only=True):
    """What stands behind `measured_us` on a card."""

    study: str  # its name in a storage
    runs: int  # of the command
    repeats_us: tuple[float, ...]  # of the winner as a finalist; measured_us is their median
    model_choice_repeats_us: tuple[float, ...] = ()  # likewise of the model's choice, unless it failed
    pipes_us: dict[str, float] = {}  # from msprof
    failures: dict[str, int] = {}  # what the command did -> runs


class Measured(Record, frozen=True, kw_only=True):
    """What a clock says of it."""

    measured_us: float
    timing: Timing | None = None
    measurement: Measurement | None = None


class Baseline(Record, frozen=True, kw_only=True):
    """What the user has today."""

    source: str
    tiling: Tiling | None = None  # a profile does not show it
    predicted_us: float | None = None
    measured_us: float | None = None


class Gain(Record, frozen=True, kw_only=True):
    """The baseline's time over the result's, with a 90% interval."""

    ratio: float
    low: float
    high: float
    basis: Basis


class Verdict(Record, frozen=True, kw_only=True):
    """Whether the tiling is worth deploying."""

    baseline: Baseline | None = None
    gain: Gain | None = None
    verdict: Literal["faster", "keep", "unknown"]
    verdict_reason: str = ""


class Advice(Record, frozen=True, kw_only=True):
    option: str
    change: str
    predicted_us: float | None = None  # absent where the option cannot be used
    gain: Gain | None = None  # over the result; only of a change to the problem or to another kernel, and only if clear


class OperatorSetting(Record, frozen=True, kw_only=True):
    """The best that the vendor's operator can do, where it takes no tiling."""

    values: dict[str, int | str] = {}  # empty if nothing helps
    code: tuple[str, ...] = ()  # to paste
    predicted_us: float
    gain: Gain | None = None  # over the operator's default


class ConflictRemedy(Record, frozen=True, kw_only=True):
    """The fastest way found to put fewer cores on one line."""

    cure: str
    differs: dict[str, int]  # from the winner
    cores_on_a_line: float
    predicted_us: float


class RunnerUp(Record, frozen=True, kw_only=True):
    differs: dict[str, int]  # from the winner
    why: str
    predicted_us: float | None = None
    measured_us: float | None = None


class Comparison(Record, frozen=True, kw_only=True):
    """What else could be had."""

    setting: OperatorSetting | None = None
    advice: tuple[Advice, ...] = ()
    cures: tuple[ConflictRemedy, ...] = ()
    runners_up: tuple[RunnerUp, ...] = ()


class Study(Record, frozen=True, kw_only=True):
    """How the winner was found."""

    space: str
    seed: int
    sampler: str | None = None  # unless it was the model's
    candidates: int
    is_complete: bool | None = None  # if the whole space was asked for: each tiling was scored or ruled out
    fixed: dict[str, int] = {}
    rejected: dict[str, int] = {}  # rule id -> candidates
    trials_us: tuple[float | None, ...] = ()  # the objective of each trial, in order; null where it failed
