"""A result of search, check or batch: a few parts, and the flat entry of a document that they make."""

from collections.abc import Iterable
from typing import Any, Generic, Literal, TypeVar

import msgspec

from autotune.core import parts
from autotune.core.options import Options
from autotune.core.problem import FEATURES, LAYOUT_CHOICES, FlatProblem, Problem
from autotune.core.spans import Span
from autotune.core.tiling import Tiling

Value = TypeVar("Value")

# Keys that a document leaves out while they have these values.
_RARE_KEYS: dict[str, dict[str, object]] = {
    "problem": {key: choices[0] for key, choices in LAYOUT_CHOICES.items()} | FEATURES,
    "options": {"mix": False, "veccalc_bytes": 0},
}


class _Key(Generic[Value]):
    """A key of the document, as an attribute. It is read from its part; without that, it is `empty`."""

    def __init__(self, part: str, empty: Any = None) -> None:
        self.part, self.empty = part, empty

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, result: "Result", owner: type) -> Value:
        value: Value = getattr(getattr(result, self.part), self.name, self.empty)
        return value


class Result(msgspec.Struct, frozen=True, kw_only=True):
    subject: parts.Subject
    label: parts.Label = parts.Label()
    judgement: parts.Judgement | None = None  # absent only from a document written by hand
    forecast: parts.Forecast | None = None  # of every legal tiling
    measured: parts.Measured | None = None  # where a clock timed it
    against_baseline: parts.Verdict | None = None  # of every legal tiling, except in a document of version 0.1.0
    comparison: parts.Comparison = parts.Comparison()
    study: parts.Study | None = None  # of a search
    times_for: str | None = None  # the subject's digest when the times were found; it shows a later edit
    is_trial: bool = False  # given to a --measure command, which must deploy it whatever it promises
    fingerprint: str | None = None  # of all that a batch entry depends on

    name = _Key[str | None]("label")
    count = _Key[int | None]("label")
    profiled_us = _Key[float | None]("label")
    profiled_op = _Key[str | None]("label")
    phase = _Key[str | None]("label")
    assumed = _Key[str | None]("label")
    problem = _Key[Problem]("subject")
    serves_m = _Key[Span | None]("subject")
    chip = _Key[str]("subject")
    chip_file = _Key[str | None]("subject")
    kernel = _Key[str]("subject")
    l2 = _Key[str | None]("subject")
    tiling = _Key[Tiling | None]("subject")
    options = _Key[Options | None]("subject")
    errors = _Key[list[str] | None]("judgement")
    cautions = _Key[list[str] | None]("judgement")
    findings = _Key[tuple[parts.Finding, ...]]("judgement", ())
    nearest_legal = _Key[Tiling | None]("judgement")
    needs = _Key[tuple[str, ...]]("judgement", ())
    verified = _Key[parts.Verification | None]("judgement")
    buffers = _Key[dict[str, parts.Fill]]("judgement", {})
    predicted_us = _Key[float | None]("forecast")
    predicted_low_us = _Key[float | None]("forecast")
    predicted_high_us = _Key[float | None]("forecast")
    ranked_us = _Key[float | None]("forecast")
    prediction = _Key[parts.Prediction | None]("forecast")
    traffic = _Key[dict[str, int]]("forecast", {})
    measured_us = _Key[float | None]("measured")
    timing = _Key[parts.Timing | None]("measured")
    measurement = _Key[parts.Measurement | None]("measured")
    baseline = _Key[parts.Baseline | None]("against_baseline")
    gain = _Key[parts.Gain | None]("against_baseline")
    verdict = _Key[str | None]("against_baseline")
    verdict_reason = _Key[str]("against_baseline", "")
    setting = _Key[parts.OperatorSetting | None]("comparison")
    advice = _Key[tuple[parts.Advice, ...]]("comparison")
    cures = _Key[tuple[parts.ConflictRemedy, ...]]("comparison")
    runners_up = _Key[tuple[parts.RunnerUp, ...]]("comparison")

    @property
    def span(self) -> Span:
        """Every M that it is for."""
        return self.serves_m or Span(self.problem.m, self.problem.m)

    @property
    def shapes(self) -> str:
        """The problem's, with the range in place of M."""
        return self.problem.shapes.replace(f"A[{self.problem.m},", f"A[{self.serves_m or self.problem.m},")

    @property
    def is_edited(self) -> bool:
        """Whether the problem, target or tiling was changed after the times were found."""
        return self.times_for not in (None, self.subject.digest)

    @property
    def was_timed_beside_its_baseline(self) -> bool:
        return self.gain is not None and self.gain.basis == "measured"

    def serves(self, problem: Problem) -> bool:
        return problem.m in self.span.sizes and msgspec.structs.replace(problem, m=self.problem.m) == self.problem

    def without_times(self) -> "Result":
        return Result(subject=self.subject, label=self.label, judgement=self.judgement, is_trial=self.is_trial)

    def with_chip_file(self, file: str | None) -> "Result":
        return msgspec.structs.replace(self, subject=msgspec.structs.replace(self.subject, chip_file=file))

    def entry(self) -> "Entry":
        values = {key: getattr(self, key) for key in Entry.__struct_fields__}
        values["problem"] = self.problem.flat()
        return Entry(**values)

    def plain(self) -> dict[str, Any]:
        """As the document holds it."""
        data: dict[str, Any] = msgspec.to_builtins(self.entry(), enc_hook=dict)
        for name, rare in _RARE_KEYS.items():
            if name in data:
                data[name] = {key: value for key, value in data[name].items() if (key, value) not in rare.items()}
        return data


def _continues(lower: Result, upper: Result) -> bool:
    def request(each: Result) -> tuple[object, ...]:
        options = each.options and msgspec.structs.replace(each.options, split_k=False)  # which follows the tiling
        tuned_for = (each.fingerprint or "").rpartition("-")[0]
        return each.problem.changed(m=1), each.chip, each.kernel, each.l2, options, each.label, tuned_for

    adjoin = lower.serves_m and upper.serves_m and lower.serves_m.high + 1 == upper.serves_m.low
    return bool(adjoin) and request(lower) == request(upper)


def by_request(results: Iterable[Result]) -> list[list[Result]]:
    """The parts of one range together, and each other result alone."""
    groups: list[list[Result]] = []
    for result in results:
        if groups and _continues(groups[-1][-1], result):
            groups[-1].append(result)
        else:
            groups.append([result])
    return groups


def as_one(group: list[Result]) -> Result:
    """What a group of `by_request` was asked for."""
    if len(group) == 1:
        return group[0]
    last, span = group[-1], Span(group[0].span.low, group[-1].span.high)
    options = next((each.options for each in group if each.options and each.options.split_k), last.options)
    subject = msgspec.structs.replace(last.subject, serves_m=span, options=options, tiling=None)
    return Result(subject=subject, label=last.label)


class Entry(parts.Record, frozen=True, kw_only=True):
    """A result as a document of format 1 holds it, key by key. Keys may be added, and never changed."""

    name: str | None = None
    count: int | None = None
    profiled_us: float | None = None
    profiled_op: str | None = None
    phase: str | None = None
    assumed: str | None = None
    problem: FlatProblem
    serves_m: Span | None = None
    chip: str
    chip_file: str | None = None
    kernel: str
    l2: str | None = None
    tiling: Tiling | None = None
    options: Options | None = None
    predicted_us: float | None = None
    predicted_low_us: float | None = None
    predicted_high_us: float | None = None
    ranked_us: float | None = None
    measured_us: float | None = None
    baseline: parts.Baseline | None = None
    gain: parts.Gain | None = None
    verdict: Literal["faster", "keep", "unknown"] | None = None
    verdict_reason: str = ""
    is_trial: bool = False
    times_for: str | None = None
    errors: list[str] | None = None
    cautions: list[str] | None = None
    findings: tuple[parts.Finding, ...] = ()
    nearest_legal: Tiling | None = None
    needs: tuple[str, ...] = ()
    verified: parts.Verification | None = None
    buffers: dict[str, parts.Fill] = {}
    prediction: parts.Prediction | None = None
    timing: parts.Timing | None = None
    measurement: parts.Measurement | None = None
    traffic: dict[str, int] = {}
    setting: parts.OperatorSetting | None = None
    advice: tuple[parts.Advice, ...] = ()
    cures: tuple[parts.ConflictRemedy, ...] = ()
    runners_up: tuple[parts.RunnerUp, ...] = ()
    study: parts.Study | None = None
    fingerprint: str | None = None

    def result(self) -> Result:
        values = msgspec.structs.asdict(self) | {"problem": self.problem.problem()}

        def keys_of(part: type[parts.Record]) -> dict[str, Any]:
            return {key: values[key] for key in part.__struct_fields__}

        return Result(
            subject=parts.Subject(**keys_of(parts.Subject)),
            label=parts.Label(**keys_of(parts.Label)),
            judgement=None if self.errors is None else parts.Judgement(**keys_of(parts.Judgement)),
            forecast=None if self.predicted_us is None else parts.Forecast(**keys_of(parts.Forecast)),
            measured=None if self.measured_us is None else parts.Measured(**keys_of(parts.Measured)),
            against_baseline=None if self.verdict is None else parts.Verdict(**keys_of(parts.Verdict)),
            comparison=parts.Comparison(**keys_of(parts.Comparison)),
            study=self.study,
            times_for=self.times_for,
            is_trial=self.is_trial,
            fingerprint=self.fingerprint,
        )
