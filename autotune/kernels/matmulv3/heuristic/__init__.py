"""The tiling that MatMulV3 chooses for itself (ops-nn, commit e5c3fa9), without HF32.

It holds if the problem reaches MatMulV3 and no bank has an entry for it. The thresholds in these modules are the
vendor's, and many single out one model's shapes. What looks like a slip is kept on purpose.
"""

from autotune.core.chip import Chip
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.kernels.default import UnknownDefault, has_standard_buffers
from autotune.kernels.job import Job
from autotune.kernels.matmulv3.heuristic import other_modes, prepass, split_k
from autotune.kernels.matmulv3.heuristic.base import base_fields, k_steps
from autotune.kernels.matmulv3.heuristic.block import balanced, first_block
from autotune.kernels.matmulv3.heuristic.l2 import l2_tiles
from autotune.kernels.matmulv3.heuristic.prepass import Prepass
from autotune.kernels.matmulv3.heuristic.shapes import is_all_nz

KNOWN_CORE_COUNTS = (20, 24)
KNOWN_L2_BYTES = range(96 * 2**20, 192 * 2**20 + 1)
_OTHER_CHIP = UnknownDefault("MatMulV3's choice is not modelled for a chip with such cores, buffers or L2")


def default_tiling(job: Job) -> Tiling | UnknownDefault:
    """Where split-K overwrites MatMulV2's tiler, the L2 tiles may not be the vendor's. No split-K kernel reads them."""
    if unknown := _why_unknown(job):
        return unknown
    choice = _choose(job.problem, job.chip)
    return UnknownDefault(choice.reason) if isinstance(choice, other_modes.Unmodelled) else job.kernel.tiling(choice)


def default_mode(job: Job) -> int | UnknownDefault:
    """The default's tilingEnable, which is known even where its other fields are not."""
    if unknown := _why_unknown(job):
        return unknown
    choice = _choose(job.problem, job.chip)
    return choice.mode if isinstance(choice, other_modes.Unmodelled) else choice["tilingEnable"]


def default_prepass(job: Job) -> Prepass | UnknownDefault:
    """Some modes cancel a conversion when the heuristic picks them, but not when a bank does."""
    mode = default_mode(job)
    if isinstance(mode, UnknownDefault):
        return mode
    problem = job.problem
    planned = prepass.by_shape(problem, job.chip.cube_cores)
    if mode in split_k.MULTI_CORE_MODES:
        return prepass.in_multi_core_split(problem, planned)
    if mode in other_modes.FIXPIPE_MODES:
        return prepass.in_fixpipe_mode(problem, planned)
    return planned


def _why_unknown(job: Job) -> UnknownDefault | None:
    if job.problem.hf32:
        return UnknownDefault("MatMulV3's choice under HF32 is not modelled")
    if job.problem.dtype == "int8":
        return UnknownDefault("MatMulV3 does not take int8")
    return None if _is_known(job.chip) else _OTHER_CHIP


def _is_known(chip: Chip) -> bool:
    return chip.cube_cores in KNOWN_CORE_COUNTS and chip.l2_bytes in KNOWN_L2_BYTES and has_standard_buffers(chip)


def _choose(problem: Problem, chip: Chip) -> dict[str, int] | other_modes.Unmodelled:
    cores = chip.cube_cores
    planned = prepass.by_shape(problem, cores)
    first = first_block(problem, cores)
    block = balanced(problem, cores, first)
    has_only_base_kernel = is_all_nz(problem)
    if not has_only_base_kernel and (other := other_modes.unmodelled(problem, cores, block, planned)):
        return other
    tiles = l2_tiles(problem, chip, block)
    fields = None
    if not has_only_base_kernel:
        fields = split_k.single_core_fields(problem, chip, block, planned, tiles.search_failed)
        fields = fields or split_k.multi_core_fields(problem, chip)
    fields = fields or base_fields(problem, cores, block, k_steps(problem, first), planned)
    return {**fields, **tiles.fields, "dbL0A": 2, "dbL0B": 2}
