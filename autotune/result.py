"""The result document: one form for search, check and batch."""

import hashlib
from typing import Any, Literal

import msgspec

from autotune.job import Options
from autotune.problem import Problem
from autotune.tiling import Tiling

NO_TILING = "NO-TILING"  # the error of an entry for which no tiling is legal


class Record(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A part of the document. What is unknown or empty is left out."""

    def __post_init__(self) -> None:
        # msgspec knows a default by identity, and Python 3.10 has more than one empty tuple.
        for name in self.__struct_fields__:
            if isinstance(value := getattr(self, name), tuple) and not value:
                msgspec.structs.force_setattr(self, name, ())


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


class Prediction(Record, frozen=True, kw_only=True):
    """What stands behind `predicted_us`."""

    counts: Literal["backend", "closed form"]
    expected_error: float  # a share of predicted_us
    share_of_peak: float
    limit: str  # the pipe that is busiest
    pipes_us: dict[str, float]
    costs_us: dict[str, float]  # time that would go without each effect
    cores_on_a_line: dict[str, float]
    hbm_bytes: int
    outside_evidence: tuple[str, ...] = ()


class Timing(Record, frozen=True, kw_only=True):
    """What stands behind `measured_us` on the host. All times are medians, taken in turns."""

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
    model_choice_repeats_us: tuple[float, ...] = ()  # likewise of the model's favourite, unless it failed
    pipes_us: dict[str, float] = {}  # from msprof
    failures: dict[str, int] = {}  # what the command did -> runs


class Advice(Record, frozen=True, kw_only=True):
    option: str
    change: str
    predicted_us: float | None = None  # absent where the option cannot be used


class RunnerUp(Record, frozen=True, kw_only=True):
    differs: dict[str, int]  # from the winner
    why: str
    predicted_us: float | None = None
    measured_us: float | None = None


class Cure(Record, frozen=True, kw_only=True):
    """The fastest way found to put fewer cores on one line."""

    cure: str
    differs: dict[str, int]  # from the winner
    cores_on_a_line: float
    predicted_us: float


class Study(Record, frozen=True, kw_only=True):
    """How the winner was found."""

    space: str
    seed: int
    candidates: int
    fixed: dict[str, int] = {}
    rejected: dict[str, int] = {}  # rule id -> candidates
    trials_us: tuple[float | None, ...] = ()  # the objective of each trial, in order; null where it failed


class Result(Record, frozen=True, kw_only=True):
    name: str | None = None
    count: int | None = None  # calls of this shape, from a list or a profile
    profiled_us: float | None = None  # measured for one call, with whatever tiling the profiled program had
    profiled_op: str | None = None  # the operator that ran it there, such as MatMulV2
    problem: Problem
    chip: str
    chip_file: str | None = None
    kernel: str
    l2: str | None = None
    tiling: Tiling | None = None  # absent where no tiling is legal
    options: Options | None = None
    predicted_us: float | None = None
    measured_us: float | None = None
    times_for: str | None = None  # `subject` when the times were found; it shows a later edit
    errors: list[str] | None = None
    cautions: list[str] | None = None
    findings: tuple[Finding, ...] = ()
    nearest_legal: Tiling | None = None
    needs: tuple[str, ...] = ()  # of the kernel, because of the problem
    verified: Verification | None = None
    buffers: dict[str, Fill] = {}
    prediction: Prediction | None = None
    timing: Timing | None = None
    measurement: Measurement | None = None
    traffic: dict[str, int] = {}
    advice: tuple[Advice, ...] = ()
    cures: tuple[Cure, ...] = ()
    runners_up: tuple[RunnerUp, ...] = ()
    study: Study | None = None
    fingerprint: str | None = None  # of all that a batch entry depends on

    @property
    def subject(self) -> str:
        """A digest of what the times are for."""
        timed = self.problem, self.chip, self.kernel, self.l2, self.tiling, self.options
        return hashlib.sha256(msgspec.json.encode(timed)).hexdigest()[:8]

    @property
    def is_edited(self) -> bool:
        """Whether the problem, target or tiling was changed after the times were found."""
        return self.times_for not in (None, self.subject)

    def without_times(self) -> "Result":
        """Without all that was predicted, measured or verified for its tiling."""
        return msgspec.structs.replace(
            self,
            **dict.fromkeys(("predicted_us", "measured_us", "times_for", "verified", "study")),
            **dict.fromkeys(("prediction", "timing", "measurement")),
        )

    def plain(self) -> dict[str, Any]:
        """As the document holds it."""
        data = msgspec.to_builtins(self)
        for part, rare in (("problem", Problem.__struct_fields__[8:]), ("options", Options.__struct_fields__[4:])):
            for field in rare:
                if part in data and data[part][field] in ("nd", "gm", 0):
                    del data[part][field]
        return data


class Document(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1]
    results: list[Result]
