"""One CATLASS tiling's counts and predicted time."""

from autotune.core.tiling import Tilings
from autotune.cost.counts import Work
from autotune.kernels.catlass import config
from autotune.kernels.cube.predicted import CubePredicted


class CatlassPredicted(CubePredicted):
    def total_work(self) -> Work:
        """The template's closed forms count a panel as one multiply."""
        work, per_block = super().total_work(), config.block_multiplies(self.job.problem, Tilings.of(self.tiling))
        return work if self.is_exact else work._replace(multiplies=work.tiles * float(per_block[0]))
