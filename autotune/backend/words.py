"""The instructions for each kind of product, and those that turn stored elements into its words and sums back."""

import llvmlite.binding as llvm
from llvmlite import ir

from autotune.backend import machine
from autotune.backend.emitter import FLOAT, I8, I16, I32, Emitter, Value
from autotune.backend.products import Product
from autotune.core.dtype import DType

UNSIGNED_OFFSETS = -0x7F7F7F80  # 128 in each byte of a word
_PMADDWD = {4: "llvm.x86.sse2.pmadd.wd", 8: "llvm.x86.avx2.pmadd.wd", 16: "llvm.x86.avx512.pmaddw.d.512"}  # by lanes
_HALF_SMALLEST_NORMAL, _HALF_INFINITY, _HALF_MAGNITUDE = 0x0400, 0x7C00, 0x7FFF  # bits of fp16
_HALF_SUBNORMAL_STEP = 2.0**-24
_FLOAT_INFINITY, _FLOAT_SIGN = 0xFF << 23, -(2**31)  # bits of fp32
_EXTRA_FRACTION_BITS, _EXTRA_EXPONENT_BIAS = 13, (127 - 15) << 23  # of fp32 over fp16
_BF16_QUIET = 0x40


class _BFloat(ir.Type):  # type: ignore[misc]  # llvmlite is untyped, and lacks this type
    def _to_string(self) -> str:
        return "bfloat"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _BFloat)

    def __hash__(self) -> int:
        return hash(_BFloat)


def sum_type(product: Product, lanes: int) -> ir.VectorType:
    return ir.VectorType(I32 if product.is_integer else FLOAT, lanes)


def multiply_add(emit: Emitter, product: Product, left: Value, right: Value, total: Value) -> Value:
    """Of two vectors of words. DPBUSD takes `right` as unsigned."""
    builder, lanes = emit.builder, total.type.count

    def as_elements(kind: ir.Type, count: int) -> list[Value]:
        return [builder.bitcast(words, ir.VectorType(kind, count * lanes)) for words in (left, right)]

    if product is Product.FMA:
        return emit.call(f"llvm.fmuladd.v{lanes}f32", total.type, *as_elements(FLOAT, 1), total)
    if product is Product.MULTIPLY:
        return builder.add(total, builder.mul(left, right))
    if product is Product.PMADDWD:
        return builder.add(total, emit.call(_PMADDWD[lanes], total.type, *as_elements(I16, 2)))
    if product is Product.SDOT:
        return emit.call("llvm.aarch64.neon.sdot.v4i32.v16i8", total.type, total, *as_elements(I8, 4))
    if product is Product.DPBUSD:
        return emit.call(f"llvm.x86.avx512.vpdpbusd.{32 * lanes}", total.type, total, right, left)
    pairs = as_elements(_BFloat(), 2) if llvm.llvm_version_info >= (16,) else (left, right)
    return emit.call(f"llvm.x86.avx512bf16.dpbf16ps.{32 * lanes}", total.type, total, *pairs)


def converts_halves() -> bool:
    """Otherwise LLVM would call a library for each."""
    return machine.target().is_arm or machine.target().has("f16c")


def _widened_halves(emit: Emitter, raw: Value) -> Value:
    builder, count = emit.builder, raw.type.count
    words, floats = ir.VectorType(I32, count), ir.VectorType(FLOAT, count)
    if converts_halves():
        return builder.bitcast(builder.fpext(builder.bitcast(raw, ir.VectorType(ir.HalfType(), count)), floats), words)
    bits = builder.sext(raw, words)
    magnitude = builder.and_(bits, words(_HALF_MAGNITUDE))
    normal = builder.add(builder.shl(magnitude, words(_EXTRA_FRACTION_BITS)), words(_EXTRA_EXPONENT_BIAS))
    subnormal = builder.bitcast(builder.fmul(builder.sitofp(magnitude, floats), floats(_HALF_SUBNORMAL_STEP)), words)
    finite = builder.select(builder.icmp_signed("<", magnitude, words(_HALF_SMALLEST_NORMAL)), subnormal, normal)
    is_finite = builder.icmp_signed("<", magnitude, words(_HALF_INFINITY))
    value = builder.select(is_finite, finite, builder.or_(normal, words(_FLOAT_INFINITY)))
    return builder.or_(value, builder.and_(bits, words(_FLOAT_SIGN)))


def load_elements(
    emit: Emitter, product: Product, dtype: DType, address: Value, count: int, valid: Value = None
) -> Value:
    """Each as the bits that it has within a word. Only the first `valid` are read, and the others are zero."""
    builder, wide = emit.builder, ir.VectorType(ir.IntType(32 // product.elements), count)
    mask = None if valid is None else emit.first_lanes(valid, count)
    raw = emit.load(address, ir.VectorType(ir.IntType(8 * dtype.bytes), count), mask)
    if raw.type == wide:
        return raw
    if dtype is DType.fp16:
        return _widened_halves(emit, raw)
    return builder.shl(builder.zext(raw, wide), wide(16)) if dtype is DType.bf16 else builder.sext(raw, wide)


def load_words(emit: Emitter, product: Product, dtype: DType, address: Value, count: int, valid: Value = None) -> Value:
    """From elements that run along K; or along any axis, if a word has only one. `valid` counts elements."""
    elements = load_elements(emit, product, dtype, address, count * product.elements, valid)
    return emit.builder.bitcast(elements, ir.VectorType(I32, count))


def narrowed(emit: Emitter, sums: Value, dtype: DType) -> Value:
    """The bits of fp32 sums as fp16 or bf16, rounded to the nearest and ties to even."""
    builder, count = emit.builder, sums.type.count
    words, halves = ir.VectorType(I32, count), ir.VectorType(I16, count)
    if dtype is DType.fp16:
        return builder.bitcast(builder.fptrunc(sums, ir.VectorType(ir.HalfType(), count)), halves)
    bits = builder.bitcast(sums, words)
    upper = builder.lshr(bits, words(16))
    rounded = builder.lshr(builder.add(builder.add(bits, words(0x7FFF)), builder.and_(upper, words(1))), words(16))
    is_nan = builder.fcmp_unordered("uno", sums, sums)
    return builder.trunc(builder.select(is_nan, builder.or_(upper, words(_BF16_QUIET)), rounded), halves)
