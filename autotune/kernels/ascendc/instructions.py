"""What the user's kernel must do for a tiling to hold."""

from autotune.core.arrays import parts_of
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.ascendc.rules import grid, long_pitches
from autotune.kernels.cube.dequant import needs_vectors
from autotune.kernels.cube.fields import Template
from autotune.kernels.job import Job

ZERO_AND_ADD = "zero C from the host before every launch (Fill does nothing on a cube core), and write with atomic add"
OPTION_CHANGES = {
    "split_k": ZERO_AND_ADD,
    "unit_flag": "set enUnitFlag in the MatmulConfig",
    "k_stagger": "set enableKdimReorderLoad in the MatmulConfig",
    "static_tiling": "make the tiling a compile-time constant with GetMatmulApiTiling",
}


def _grid_instruction(job: Job, tiling: Tiling) -> str:
    """The API knows nothing of cores: a kernel with another mapping leaves part of C unwritten."""
    along_m, along_n, along_k = (int(count[0]) for count in grid(job.problem, Tilings.of(tiling)))
    launch = f"Launch {tiling.usedCoreNum} blocks"
    if job.options.mix:
        launch = f"Launch {parts_of(tiling.usedCoreNum, 2)} blocks, for {tiling.usedCoreNum} vector cores"
    counts = f"{along_m} along M x {along_n} along N"
    starts = f"row (i % {along_m}) * {tiling.singleCoreM}, column (i / {along_m} % {along_n}) * {tiling.singleCoreN}"
    if along_k > 1:
        counts += f" x {along_k} along K"
        starts += f", and k (i / {along_m * along_n}) * {tiling.singleCoreK}"
    return f"{launch}, on a grid of {counts}. With i = GetBlockIdx(), a core's piece of C starts at {starts}"


def _conversions(job: Job) -> list[str]:
    p = job.problem
    if p.hf32:
        remark = "; the vendor documents that for cube-only kernels alone" if job.options.mix else ""
        return [f"Call SetHF32(true) before Iterate{remark}"]
    if needs_vectors(p):
        scales = "each column's scale and each row's" if p.scale == "token" else f"the scale of the {p.scale}"
        tiles = "each tile that you fetch" if p.c.position == "vecin" else "each tile, from one of two slots in GM,"
        return [
            f"Give the Matmul an int32 C. On both vector cores of its cube, multiply {tiles} by {scales} and cast it "
            f"to {p.out_dtype}: the Matmul API cannot (DQ-TYPE)"
        ]
    if p.scale == "channel":
        return [
            "Set SetDequantType(TENSOR) on the host, and call SetQuantVector before Iterate, with the uint64 scales "
            "from the core's first column on (DQ-MODE, DQ-OFFSET)"
        ]
    if p.scale == "tensor":
        return ["Set SetDequantType(SCALAR) on the host, and call SetQuantScalar before Iterate (DQ-MODE)"]
    return []


def needs(template: Template, job: Job, tiling: Tiling) -> list[str]:
    p, options, said = job.problem, job.options, [_grid_instruction(job, tiling)]
    if template is Template.MDL:
        said.append("Build with CFG_MDL: the tiling does not name its template, and the default is Norm")
    else:
        said.append("Build with CFG_NORM")
    said += _conversions(job)
    if p.trans_a or p.trans_b or p.dtype.bytes != 2:
        flags = f"A {str(p.trans_a).lower()} and B {str(p.trans_b).lower()}"
        said.append(f"Set ISTRANS in MatmulType, and the run-time transpose flags, to {flags} (TRANS)")
    if too_long := " and ".join(long_pitches(job)):
        said.append(f"Turn intrinsicsCheck on: rows of {too_long} are too long without it (STRIDE)")
    if p.m % tiling.singleCoreM or p.n % tiling.singleCoreN or p.k % tiling.singleCoreK:
        said.append("Call SetTail on the cores whose piece is clipped")
    if tiling.singleCoreK < p.k:
        said.append(f"K is split: {ZERO_AND_ADD} (SPLITK)")
    if max(p.m * p.k, p.k * p.n, p.m * p.n) >= 2**31:
        said.append("Compute the cores' offsets in 64 bits")
    if options.mix and tiling.usedCoreNum % 2:
        said.append("Let the spare vector core return after REGIST_MATMUL_OBJ, not before")
    if p.c.position == "vecin":
        said.append("Fetch C tile by tile with GetTensorC: the UB has room for one tile")
    if caveat := job.chip.design.caveat:  # here it also reaches the exports
        said.append(f"Check its result and its time on a card before you deploy it: {caveat}")
    return said
