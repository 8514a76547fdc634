"""One CATLASS tiling's counts and predicted time."""

from functools import cached_property

from autotune.core.arrays import rounded_us
from autotune.core.tiling import Tilings
from autotune.cost.counts import Work
from autotune.kernels.catlass import config
from autotune.kernels.cube import evidence
from autotune.kernels.cube.predicted import CubePredicted


class CatlassPredicted(CubePredicted):
    @cached_property
    def ranked_us(self) -> float:
        if self.job.is_untuned:
            return self.time_us
        t = Tilings.of(self.tiling)
        caution = evidence.caution(self.job, config.as_template(self.job, t, t.l0K), self.outlook.unexplained)
        return float(rounded_us(self.outlook.time_us * caution)[0])

    def total_work(self) -> Work:
        """The template's closed forms count a panel as one multiply."""
        work, per_block = super().total_work(), config.block_multiplies(self.job.problem, Tilings.of(self.tiling))
        return work if self.is_exact else work._replace(multiplies=work.tiles * float(per_block[0]))
