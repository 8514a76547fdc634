"""The objective without a clock: the backend counts a tiling's work, and the model times that."""

import math
import time
from collections.abc import Iterable

from autotune.core.objective import Estimate, Objective
from autotune.core.space import Space
from autotune.core.tiling import Tiling
from autotune.kernels.job import Job
from autotune.kernels.predicted import Predicted
from autotune.kernels.spaces import has_usual_trials
from autotune.search.names import predicted_study
from autotune.search.settings import Settings

UNSETTLED_TRIALS = 2  # times the usual number, where the closed forms go on proving wrong
AT_ONCE = 9  # the baseline, and the trials after which a study may settle


class Backend(Objective):
    def __init__(self, job: Job, space: Space, settings: Settings, study_label: str = "") -> None:
        self.trials = space.effort.trials if settings.trials is None else settings.trials
        self.may_settle = settings.trials is None and has_usual_trials(space)
        self.trials *= UNSETTLED_TRIALS if self.may_settle else 1
        self.trials_end = time.perf_counter() + (settings.timeout or math.inf)
        self._job, self._space = job, space
        self._tied_to = [settings.trials, settings.seed, settings.sampler_name, study_label]
        self._predicted: dict[Tiling, Predicted] = {}
        self._expected: list[Tiling] = []

    def expect(self, tilings: Iterable[Tiling]) -> None:
        self._expected = list(tilings)

    def predicted(self, tiling: Tiling) -> Predicted:
        """The first that is asked for of those expected is predicted together with some that follow it."""
        if tiling not in self._predicted:
            following = (
                self._expected[self._expected.index(tiling) :][:AT_ONCE] if tiling in self._expected else [tiling]
            )
            new = [each for each in dict.fromkeys(following) if each not in self._predicted]
            found = self._job.kernel.predict_all([(self._job, each) for each in new])
            self._predicted |= zip(new, found, strict=True)
        return self._predicted[tiling]

    def __call__(self, tiling: Tiling, repeat: bool) -> Estimate:
        return Estimate(self.predicted(tiling).ranked_us)

    def study_names(self) -> list[str]:
        return [predicted_study(self._job, self._space, self._tied_to)]
