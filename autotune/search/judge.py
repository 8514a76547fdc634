"""The verdict on one tiling, as a result."""

import msgspec

from autotune.job import Job
from autotune.kernels import findings, kernel_of, rule_ids
from autotune.kernels.limits import CAUTION, ERROR
from autotune.result import Result
from autotune.search import advice
from autotune.search.nearest import nearest_legal
from autotune.search.predict import Predicted, buffer_fills, explanation, predict, traffic_counts
from autotune.tiling import Tiling, Tilings


def blank_result(job: Job) -> Result:
    return Result(
        problem=job.problem,
        chip=job.chip.name,
        chip_file=job.chip.file or None,
        kernel=job.kernel,
        l2=job.l2,
        options=job.options,
    )


def legality(job: Job, tiling: Tiling) -> Result:
    """What the rules say. Split-K is asked of the kernel exactly when the tiling splits K."""
    found = findings(job, tiling)
    job = job.with_options(split_k=job.kernel != "matmulv3" and 0 < tiling.singleCoreK < job.problem.k)
    return msgspec.structs.replace(
        blank_result(job),
        tiling=tiling,
        errors=rule_ids(found, ERROR),
        cautions=rule_ids(found, CAUTION),
        findings=tuple(found),
        buffers=buffer_fills(job, tiling),
    )


def described(predicted: Predicted) -> Result:
    """A legal tiling with its prediction. If the backend counted it, it also computes with it."""
    job, tiling, verified = predicted.job, predicted.tiling, None
    if predicted.counted:
        from autotune.backend.verify import verify  # loads Numba

        verified = verify(job, tiling)
    return msgspec.structs.replace(
        verdict := legality(job, tiling),
        predicted_us=predicted.time_us,
        times_for=verdict.subject,
        needs=tuple(kernel_of(job).needs(job, tiling)),
        verified=verified,
        prediction=explanation(predicted),
        traffic=traffic_counts(predicted),
    )


def check(job: Job, tiling: Tiling) -> Result:
    """Every broken rule and the nearest legal tiling, or else the tiling's run and cost."""
    result = legality(job, tiling)
    if result.errors:
        return msgspec.structs.replace(result, nearest_legal=nearest_legal(job, tiling))
    predicted = predict(job, tiling)
    return msgspec.structs.replace(
        described(predicted), advice=advice.option_advice(predicted, Tilings.of(tiling), None)
    )
