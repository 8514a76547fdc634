"""A tiling of the template in the form that the backend runs."""

import numpy as np

from autotune.backend.nest import Nest, Side
from autotune.backend.plan import Source
from autotune.core.tiling import Tiling, Tilings
from autotune.kernels.cube import buffers
from autotune.kernels.cube.fields import Template
from autotune.kernels.cube.template import norm_pinned_blocks, operands, slots
from autotune.kernels.job import Job


def nest_and_sources(
    template: Template, job: Job, tiling: Tiling, unit_flag: bool
) -> tuple[Nest, tuple[Source, Source]]:
    p, t, copies_panels = job.problem, Tilings.of(tiling), template is Template.MDL
    blocks_bytes = buffers.a_block_bytes(p, t), buffers.b_block_bytes(p, t)
    sides, sources, l1_start = [], [], 0
    for operand, block_bytes in zip(operands(template, job, t), blocks_bytes, strict=True):
        step, step_k = int(operand.step[0]), int(operand.step_k[0])
        block_size = int(block_bytes[0]) // p.dtype.bytes  # in elements, as are all places in L1
        side_unit, k_unit = buffers.load_padding(p, operand.along_k)
        side = Side(
            along_k=operand.along_k,
            nz=operand.nz,
            outer=bool(operand.is_outer[0]),
            base=int(operand.base[0]),
            step=step,
            step_k=step_k,
            pinned=0 if copies_panels else int(norm_pinned_blocks(operand, t)[0]),
            slots=int(slots(operand)[0]),
            slot_size=block_size * (step * step_k if copies_panels else 1),
            l1_start=l1_start,
            side_unit=side_unit,
            k_unit=k_unit,
        )
        sides.append(side)
        sources.append(Source(operand.size, operand.along_k, operand.nz, operand.staged, int(np.max(operand.pitch))))
        l1_start += int(operand.depth[0]) * block_size
    nest = Nest(
        a=sides[0],
        b=sides[1],
        base_k=tiling.baseK,
        piece_k=tiling.singleCoreK,
        panels=copies_panels,
        staggered=job.options.k_stagger,
        ping_pong=tiling.dbL0A == tiling.dbL0B == 2,
        accumulators=1 if unit_flag else tiling.dbL0C,
        c0=p.dtype.c0,
        l1_end=l1_start,
    )
    return nest, (sources[0], sources[1])
