"""The loop nest of the host kernel: pieces for threads, panels for caches, tiles for registers.

It is symmetric in A and B. One operand is *held*: a strip of it stays in L1 while the strips of a panel of the other,
*swept* operand pass by from L2. iterateOrder 1 holds A, and 0 holds B. Indices i, j and k run along the held operand,
the swept one and K. A tile's *seed* is what its sums start from: the bias, C so far, or zero.
"""

from typing import NamedTuple

from autotune.backend import STEPS_PER_FETCH
from autotune.backend.emitter import WORD_BYTES
from autotune.backend.jit import call, compiled
from autotune.kernels.host.native import fetch_add, reader


class Side(NamedTuple):
    """An operand along its own axis: M for A, N for B. Sizes are in elements and strides in bytes."""

    size: int
    piece: int
    panel: int
    base: int
    stride: int
    k_stride: int
    c_stride: int
    bias_stride: int
    pack: int  # address of the packing function; 0 reads in place
    lines_along_k: int  # the operand is contiguous along K
    element_bytes: int
    pack_row_stride: int
    pack_strip_stride: int
    scratch_offset: int
    # How tiles find their data, packed or in place
    tile_stride: int
    tile_k_stride: int
    tile_next: int


class Plan(NamedTuple):
    """The rest of a tiling, made concrete. In memory it is followed by the held side, the swept side and Kernels."""

    k: int
    k_piece: int
    k_panel: int
    holds_a: int
    holds_rows: int  # the held operand gives the kernel's rows; those are of B where vectors run along M
    last_lanes: int
    c_row_stride: int
    partial_bytes: int  # one copy of C, for each part of K but the first
    scratch_bytes: int  # for each thread
    word_elements: int  # along K
    narrow: int  # address of the function that rounds finished sums into `out`; 0 if there is none
    out_row_stride: int


class Kernels(NamedTuple):
    """Addresses of the tile runs for whole tiles, and for those cut short on the swept side, the held side or both."""

    whole: int
    swept_edge: int
    held_edge: int
    corner: int


class Task(NamedTuple):
    """The addresses of one call."""

    next_piece: int  # first, so that the task's address is this counter's
    plan: int
    a: int
    b: int
    c: int
    bias: int
    partials: int
    out: int
    scratch: int


NARROW_BYTES = 2  # of fp16 and bf16
_PLAN_BYTES, _SIDE_BYTES = WORD_BYTES * len(Plan._fields), WORD_BYTES * len(Side._fields)
_task_at, _plan_at, _side_at, _kernels_at = map(reader, (Task, Plan, Side, Kernels))


@compiled
def _lines(side: Side, size: int, depth: int) -> tuple[int, int, int]:
    """A panel as contiguous lines: their number, their length and their stride."""
    return (size, depth, side.stride) if side.lines_along_k else (depth, size, side.k_stride)


@compiled
def _stage(side: Side, source: int, size: int, depth: int, scratch: int) -> int:
    """Packs a panel if the tiling says so. Returns where tiles find it."""
    if not side.pack:
        return source
    target = scratch + side.scratch_offset
    lines, length, stride = _lines(side, size, depth)
    call(side.pack, (lines, length, source, stride, target, side.pack_row_stride, side.pack_strip_stride))
    return target


@compiled
def _multiply_panels(
    plan: Plan, kernels: Kernels, held: Side, swept: Side, held_at: int, held_size: int, swept_at: int, swept_size: int,
    depth: int, c: int, seed: int, adds_to_c: bool, next_source: int,
) -> None:  # fmt: skip
    """One run of tiles for each held strip. Each tile fetches one line of the panel that is packed next."""
    tiles = swept_size // swept.base
    held_seed, swept_seed = (held.c_stride, swept.c_stride) if adds_to_c else (held.bias_stride, swept.bias_stride)
    if not seed:
        held_seed = swept_seed = 0
    seed_row_stride = plan.c_row_stride if adds_to_c else 0
    lines, length, line_stride = _lines(swept, swept_size, depth)
    fetch_stride = length * swept.element_bytes * STEPS_PER_FETCH * plan.word_elements // depth
    line, strip_at = 0, held_at
    for i in range(0, held_size, held.base):
        ahead = (next_source + line * line_stride, fetch_stride, line_stride)
        if not swept.pack or line >= lines:
            ahead = (strip_at, 0, 0)
        whole, edge = kernels.whole, kernels.swept_edge
        if i + held.base > held_size:
            whole, edge = kernels.held_edge, kernels.corner
        for kernel, first, count in ((whole, 0, tiles), (edge, tiles, int(tiles * swept.base < swept_size))):
            if count:
                j = first * swept.base
                strip = (strip_at, held.tile_stride, held.tile_k_stride, 0)
                strips = (swept_at + first * swept.tile_next, swept.tile_stride, swept.tile_k_stride, swept.tile_next)
                operands = strip + strips if plan.holds_rows else strips + strip
                outputs = (c + i * held.c_stride + j * swept.c_stride, plan.c_row_stride, swept.base * swept.c_stride)
                seeds = (seed + i * held_seed + j * swept_seed, seed_row_stride, swept.base * swept_seed)
                call(kernel, (count, depth, plan.last_lanes, *operands, *outputs, *seeds, *ahead))
        line, strip_at = line + tiles, strip_at + held.tile_next


@compiled
def work(task_at: int, thread: int) -> None:
    """Computes pieces until none is left. Threads that share a task have different numbers."""
    task = _task_at(task_at)
    plan = _plan_at(task.plan)
    held, swept = _side_at(task.plan + _PLAN_BYTES), _side_at(task.plan + _PLAN_BYTES + _SIDE_BYTES)
    kernels = _kernels_at(task.plan + _PLAN_BYTES + 2 * _SIDE_BYTES)
    held_data, swept_data = (task.a, task.b) if plan.holds_a else (task.b, task.a)
    scratch = task.scratch + thread * plan.scratch_bytes
    held_pieces, swept_pieces = -(-held.size // held.piece), -(-swept.size // swept.piece)
    while True:
        piece = fetch_add(task_at, 1)
        part = piece // (held_pieces * swept_pieces)
        i0 = piece // swept_pieces % held_pieces * held.piece
        j0 = piece % swept_pieces * swept.piece
        k0 = part * plan.k_piece
        if k0 >= plan.k:
            return
        i1, j1, k1 = min(i0 + held.piece, held.size), min(j0 + swept.piece, swept.size), min(k0 + plan.k_piece, plan.k)
        c = task.partials + (part - 1) * plan.partial_bytes if part else task.c
        for i in range(i0, i1, held.panel):
            held_size = min(held.panel, i1 - i)
            for k in range(k0, k1, plan.k_panel):
                depth = min(plan.k_panel, k1 - k)
                held_at = _stage(held, held_data + i * held.stride + k * held.k_stride, held_size, depth, scratch)
                for j in range(j0, j1, swept.panel):
                    swept_size = min(swept.panel, j1 - j)
                    source = swept_data + j * swept.stride + k * swept.k_stride
                    swept_at = _stage(swept, source, swept_size, depth, scratch)
                    next_j, next_k = (j + swept.panel, k) if j + swept.panel < j1 else (j0, k + depth)
                    next_source = swept_data + next_j * swept.stride + next_k * swept.k_stride
                    seed = c_at = c + i * held.c_stride + j * swept.c_stride
                    if k == k0:
                        seed = task.bias + i * held.bias_stride + j * swept.bias_stride if task.bias and not part else 0
                    _multiply_panels(
                        plan, kernels, held, swept, held_at, held_size, swept_at, swept_size, depth, c_at, seed, k > k0,
                        next_source,
                    )  # fmt: skip
                    if plan.narrow and k + depth == k1:
                        row, column, rows, columns = (
                            (i, j, held_size, swept_size) if plan.holds_a else (j, i, swept_size, held_size)
                        )
                        out_at = task.out + row * plan.out_row_stride + column * NARROW_BYTES
                        call(plan.narrow, (rows, columns, c_at, plan.c_row_stride, out_at, plan.out_row_stride))
