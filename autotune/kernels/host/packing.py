"""The generated copies that pack a panel as words for the tiles. A panel is read as contiguous lines."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from llvmlite import ir

from autotune.backend.emitter import I32, I64, Emitter, Generated, Value
from autotune.backend.products import Product
from autotune.backend.words import load_elements, load_words
from autotune.core.dtype import ACCUMULATOR_BYTES, DType

_QUAD = 4  # shuffles are cheapest within 128 bits
_LINES_AT_ONCE = 8  # streams that a copy reads side by side


class Packing(NamedTuple):
    """What a copy is compiled for."""

    dtype: DType
    product: Product
    lines_along_k: bool
    width: int  # words in a row of a packed strip
    lanes: int


class _Panel:
    """Lines of elements, seen as lines of words. What the last word along K lacks is zero."""

    def __init__(
        self, emit: Emitter, packing: Packing, lines: Value, length: Value, source: Value, stride: Value
    ) -> None:
        self._emit, self._packing, self._source, self._stride = emit, packing, source, stride
        self._stored_lines, self._stored_length = lines, length
        elements = packing.product.elements
        self._per_word, self._lines_per_word = (elements, 1) if packing.lines_along_k else (1, elements)
        self.lines, self.length = emit.parts(lines, self._lines_per_word), emit.parts(length, self._per_word)

    def whole(self, words: int) -> Value:
        """How many runs of so many words a line has that lack nothing."""
        return self._emit.builder.sdiv(self._stored_length, I64(words * self._per_word))

    def reader(self, line: Value) -> Callable[[Value, int, bool], Value]:
        """Gives so many words of a line from a given one on; clipped at its end, if asked."""
        emit, (dtype, product, *_) = self._emit, self._packing
        builder, last = emit.builder, emit.offset(self._stored_lines, -1)
        stored = [emit.offset(I64(index), line, self._lines_per_word) for index in range(self._lines_per_word)]
        starts = [emit.offset(self._source, emit.smaller(each, last), self._stride) for each in stored]

        def read(at: Value, count: int, is_clipped: bool) -> Value:
            first, words = builder.mul(at, I64(self._per_word)), ir.VectorType(I32, count)
            valid = builder.sub(self._stored_length, first) if is_clipped else None
            addresses = [emit.offset(start, first, dtype.bytes) for start in starts]
            if len(stored) == 1:
                return load_words(emit, product, dtype, addresses[0], count, valid)
            parts = []
            for index, address in enumerate(addresses):
                elements = builder.zext(load_elements(emit, product, dtype, address, count, valid), words)
                parts.append(builder.shl(elements, words(32 // len(stored) * index)))
            missing_bits = builder.mul(builder.sub(stored[-1], emit.smaller(stored[-1], last)), I64(32 // len(stored)))
            present = builder.lshr(I32(-1), builder.trunc(missing_bits, I32))
            return builder.and_(reduce(builder.or_, parts), emit.splat(present, count))

        return read


@Generated
def copy_lines(
    emit: Emitter, packing: Packing, lines: Value, length: Value,
    source: Value, source_stride: Value, target: Value, target_stride: Value, strip_stride: Value,
) -> None:  # fmt: skip
    """Cuts lines into strips: word j of line i goes to strip j // width, row i, place j % width."""
    panel, width = _Panel(emit, packing, lines, length, source, source_stride), packing.width
    strips, together = panel.whole(width), _LINES_AT_ONCE // (1 if packing.lines_along_k else packing.product.elements)

    def copy(first: Value, last: Value, strip: Value, is_clipped: bool) -> None:
        at, destination = emit.builder.mul(strip, I64(width)), emit.offset(target, strip, strip_stride)
        with emit.loop(first, last) as line:
            emit.store(panel.reader(line)(at, width, is_clipped), emit.offset(destination, line, target_stride))

    with emit.loop(I64(0), panel.lines, together) as first:
        last = emit.smaller(emit.offset(first, together), panel.lines)
        with emit.loop(I64(0), strips) as strip:
            copy(first, last, strip, is_clipped=False)
        with emit.loop(strips, emit.parts(panel.length, width)) as strip:
            copy(first, last, strip, is_clipped=True)


@Generated
def transpose_lines(
    emit: Emitter, packing: Packing, lines: Value, length: Value,
    source: Value, source_stride: Value, target: Value, target_stride: Value, strip_stride: Value,
) -> None:  # fmt: skip
    """Turns lines into columns: word j of line i goes to strip i // width, row j, place i % width.

    Places up to the end of the last vector repeat the last line.
    """
    builder, width, lanes = emit.builder, packing.width, packing.lanes
    panel = _Panel(emit, packing, lines, length, source, source_stride)
    whole = builder.mul(panel.whole(_QUAD), I64(_QUAD))

    def joined(parts: list[Value]) -> Value:
        while len(parts) > 1:
            parts = [emit.shuffle(x, y, range(2 * x.type.count)) for x, y in zip(parts[::2], parts[1::2], strict=True)]
        return parts[0]

    def mix(x: Value, y: Value, picks: tuple[int, ...]) -> Value:
        """The same shuffle in every quad; picks from 4 up are of y."""
        return emit.shuffle(x, y, [q + p % _QUAD + p // _QUAD * lanes for q in range(0, lanes, _QUAD) for p in picks])

    with emit.loop(I64(0), panel.lines, lanes) as first:

        def reader(lane: Value | int) -> Callable[[Value, int, bool], Value]:
            return panel.reader(emit.smaller(emit.offset(first, lane), emit.offset(panel.lines, -1)))

        readers = [reader(lane) for lane in range(lanes)]
        strip = emit.offset(target, builder.sdiv(first, I64(width)), strip_stride)
        destination = emit.offset(strip, builder.srem(first, I64(width)), ACCUMULATOR_BYTES)
        with emit.loop(I64(0), whole, _QUAD) as at:
            w, x, y, z = (joined([read(at, _QUAD, False) for read in readers[i::_QUAD]]) for i in range(_QUAD))
            halves = [(mix(w, x, picks), mix(y, z, picks)) for picks in ((0, 4, 1, 5), (2, 6, 3, 7))]
            columns = (mix(*half, picks) for half in halves for picks in ((0, 1, 4, 5), (2, 3, 6, 7)))
            for row, column in enumerate(columns):
                emit.store(column, emit.offset(destination, emit.offset(at, row), target_stride))
        with emit.loop(whole, panel.length) as at, emit.loop(I64(0), I64(lanes)) as lane:
            row_start = emit.offset(destination, at, target_stride)
            emit.store(reader(lane)(at, 1, True), emit.offset(row_start, lane, ACCUMULATOR_BYTES))
