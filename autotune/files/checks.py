"""The verdict on the tilings in a file: a result document, or the struct that a kernel reads."""

import logging
import os
from pathlib import Path

import msgspec

from autotune.core.errors import InputError, VerdictError
from autotune.core.outputs import head
from autotune.core.parts import KEEP, NO_DEFAULT, NO_LABEL, NO_TILING, Judgement, Label
from autotune.core.result import Result
from autotune.core.spans import Span
from autotune.core.tiling import Tiling
from autotune.files.documents import errors_at, job_of, read_results
from autotune.kernels import TILING_EXAMPLE
from autotune.kernels.default import UnknownDefault
from autotune.kernels.job import Job
from autotune.kernels.spaces import parse_fields
from autotune.request import ProblemOptions, TargetOptions
from autotune.search import judge, verdict

log = logging.getLogger("autotune")


def is_struct(path: Path) -> bool:
    """By its name, or by its first field: a core count has high bytes of zero, which no text has."""
    if path.suffix.lower() == ".bin":
        return True
    return os.path.isfile(path) and os.access(path, os.R_OK) and head(path)[1:4] == bytes(3)


def _typed_tiling(job: Job, words: list[str], span: Span | None) -> Tiling:
    """Of `--tiling`: fields, or the word for the kernel's default."""
    if [word.strip().lower() for word in words] != ["default"]:
        return job.kernel.complete(job, parse_fields(words, "--tiling"))
    default = job.default()
    if isinstance(default, UnknownDefault):
        raise VerdictError(f"{NO_DEFAULT}: {default.reason}")
    if span and span.low < span.high:
        log.warning(
            f"A default is chosen for each M. This judges the one for M = {span.high} as a single tiling for all of "
            f"{span}, and not what runs untuned at the other M."
        )
    return default


def _judged(job: Job, tiling: Tiling, span: Span | None, label: Label = NO_LABEL, own: Tiling | None = None) -> Result:
    """Against the user's `own` tiling, if that is still legal."""
    from autotune.search import ranges  # a plain search imports this module

    if own and (set(own) != set(job.kernel.fields) or ranges.by_the_rules(job, own, span).errors):
        own = None
    return ranges.check(job, tiling, span, label, own) if span else judge.check(job, tiling, label, own)


def check_typed(job: Job, words: list[str], span: Span | None = None) -> Result:
    if not words:
        raise InputError(f"give the tiling to judge, as in --tiling {TILING_EXAMPLE}")
    return _judged(job, _typed_tiling(job, words, span), span)


def _check_struct(
    path: Path, layout: ProblemOptions, target: TargetOptions, dtype_given: bool
) -> tuple[Result, list[str]]:
    """The verdict, and notes on what was assumed."""
    sizeless = target.job(layout.problem(1, 1, 1))
    unpacked = sizeless.kernel.unpack(sizeless, path)
    if not dtype_given:
        raise InputError(
            f"{path} is a TCubeTiling, which holds no types or transposes; "
            "give --dtype, and --trans-a or --trans-b where they apply"
        )
    return judge.check(unpacked.job, unpacked.tiling), unpacked.notes


def _checked_again(stored: Result, chip: str) -> Result:
    if stored.tiling is None and stored.verdict == KEEP:
        return stored  # a card showed that another operator runs the shape, so it needs no tiling
    if stored.tiling is None:
        return msgspec.structs.replace(stored, judgement=Judgement(errors=[NO_TILING], findings=stored.findings))
    job = job_of(stored, chip)
    if job.processor.name != stored.chip:
        return _judged(job, stored.tiling, stored.serves_m, Label(name=stored.name))
    baseline = stored.baseline
    own = baseline.tiling if baseline and baseline.source == verdict.GIVEN else None
    result = _judged(job, stored.tiling, stored.serves_m, stored.label, own)
    if stored.was_timed_beside_its_baseline and not (stored.is_edited or result.errors or result.measured):
        return msgspec.structs.replace(result, against_baseline=stored.against_baseline)  # the model cannot overrule it
    return result


def check_results(results: list[Result], where: object, layout: ProblemOptions, target: TargetOptions) -> list[Result]:
    """Each result on its own chip, unless another is named."""
    if layout != ProblemOptions() or target != TargetOptions(chip=target.chip):
        raise InputError(f"{where} states its own problems and kernels; of the options, only --chip applies to it")
    checked = []
    for index, stored in enumerate(results):
        with errors_at(f"{where}: results[{index}]"):
            checked.append(_checked_again(stored, target.chip))
    return checked


def check_file(
    path: Path, layout: ProblemOptions, target: TargetOptions, dtype_given: bool
) -> tuple[list[Result], list[str]]:
    """The verdicts on a document or a struct, and notes on what was assumed."""
    if not is_struct(path):
        return check_results(read_results(path), path, layout, target), []
    result, notes = _check_struct(path, layout, target, dtype_given)
    return [result], notes
