"""The best setting of a vendor's operator that takes no tiling, but has a few levers."""

from autotune.core.parts import OperatorSetting
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job
from autotune.kernels.kernel import Setting
from autotune.kernels.predicted import Predicted
from autotune.search import gain

LEVER_GAIN = 1.03  # that each lever must bring to be worth pulling
FINALISTS = 3  # by closed forms, which the backend then counts


def best_setting(job: Job, exact: bool) -> OperatorSetting | None:
    """None for a kernel without levers, and where its default is unknown."""
    kernel = job.kernel
    if not kernel.levers or not isinstance(default := kernel.baseline(job), Tiling):
        return None
    untuned = kernel.predict(job, default, exact)
    changes = [each for each in kernel.settings(job) if each.values]

    def cautious_us(time_us: float, levers: int) -> float:
        return time_us * LEVER_GAIN**levers

    def predicted(settings: list[Setting], exact: bool) -> list[tuple[Predicted, Setting]]:
        found = kernel.predict_all([(each.job, each.tiling) for each in settings], exact)
        return list(zip(found, settings, strict=True))

    roughly = sorted(predicted(changes, False), key=lambda pair: cautious_us(pair[0].time_us, len(pair[1].values)))
    timed = predicted([each for _, each in roughly[:FINALISTS]], exact)
    useful = [(best, each) for best, each in timed if cautious_us(best.time_us, len(each.values)) < untuned.time_us]
    if not useful:
        return OperatorSetting(predicted_us=untuned.time_us)
    best, setting = min(useful, key=lambda pair: cautious_us(pair[0].time_us, len(pair[1].values)))
    over_default = gain.of_predictions(best, untuned)
    return OperatorSetting(values=setting.values, code=setting.code, predicted_us=best.time_us, gain=over_default)
