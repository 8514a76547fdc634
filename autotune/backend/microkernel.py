"""The one generator of vector micro-kernels: a tile of C kept in registers while K streams past."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from autotune.arrays import Array
from autotune.backend.jit import compiled

ROWS, COLS, LANES = 4, 16, 8


@intrinsic
def _tile(typing: Any, a: Any, a_at: Any, b: Any, b_at: Any, c: Any, c_at: Any, cols: Any, depth: Any) -> Any:
    if not a.dtype == b.dtype == c.dtype or a.dtype not in (types.float32, types.int32):
        return None

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        a, b, c = (
            builder.gep(context.make_array(signature.args[i])(context, builder, args[i]).data, [args[i + 1]])
            for i in (0, 2, 4)
        )
        cols, depth = args[6:]
        vector = ir.VectorType(a.type.pointee, LANES)
        word = ir.IntType(32)

        def at(base: Any, row: Any, stride: Any, column: Any) -> Any:
            return builder.gep(base, [builder.add(builder.mul(row, stride), column)])

        def wide(pointer: Any) -> Any:
            return builder.bitcast(pointer, vector.as_pointer())

        n = cols.type
        homes = {(i, j): wide(at(c, n(i), cols, n(j))) for i in range(ROWS) for j in range(0, COLS, LANES)}
        sums = {key: cgutils.alloca_once_value(builder, builder.load(home, align=4)) for key, home in homes.items()}
        with cgutils.for_range(builder, depth) as loop:
            for (i, j), total in sums.items():
                one = builder.insert_element(vector(None), builder.load(at(a, n(i), depth, loop.index)), word(0))
                left = builder.shuffle_vector(one, one, ir.VectorType(word, LANES)(None))
                right = builder.load(wide(at(b, loop.index, cols, n(j))), align=4)
                if vector.element == word:
                    builder.store(builder.add(builder.load(total), builder.mul(left, right)), total)
                else:
                    product = builder.fmul(left, right, flags=["contract"])
                    builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        for key, home in homes.items():
            builder.store(builder.load(sums[key]), home, align=4)

    return types.void(a, types.int64, b, types.int64, c, types.int64, types.int64, types.int64), generate


@compiled()
def multiply_add(a: Array, b: Array, c: Array, rows: int, cols: int, depth: int) -> None:
    """c[rows x cols] += a[rows x depth] @ b[depth x cols], all flat and row-major, all float32 or all int32.

    rows and cols are multiples of 16.
    """
    for col in range(0, cols, COLS):
        for row in range(0, rows, ROWS):
            _tile(a, row * depth, b, col, c, row * cols + col, cols, depth)
