"""The objective without a clock: the backend counts a tiling's work, and the model times that."""

import math
import time

from autotune.core.objective import Estimate, Objective
from autotune.core.space import Space
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job
from autotune.kernels.kernel import Predicted
from autotune.search.names import predicted_study
from autotune.search.settings import Settings


class Backend(Objective):
    def __init__(self, job: Job, space: Space, settings: Settings, study_label: str = "") -> None:
        self.trials = space.effort.trials if settings.trials is None else settings.trials
        self.trials_end = time.perf_counter() + (settings.timeout or math.inf)
        self._job, self._space = job, space
        self._tied_to = [self.trials, settings.seed, settings.sampler_name, study_label]
        self._predicted: dict[Tiling, Predicted] = {}

    def predicted(self, tiling: Tiling) -> Predicted:
        if tiling not in self._predicted:
            self._predicted[tiling] = self._job.kernel.predict(self._job, tiling)
        return self._predicted[tiling]

    def __call__(self, tiling: Tiling, repeat: bool) -> Estimate:
        return Estimate(self.predicted(tiling).ranked_us)

    def study_names(self) -> list[str]:
        return [predicted_study(self._job, self._space, self._tied_to)]
