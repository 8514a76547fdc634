"""Writes LLVM IR by hand, for code whose every instruction matters."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

from llvmlite import ir

from autotune.backend import machine

Value: TypeAlias = Any  # an LLVM value
I8, I16, I32, I64, FLOAT = *map(ir.IntType, (8, 16, 32, 64)), ir.FloatType()
WORD_BYTES = 8
_ARRAY_DATA_OFFSET = object.__basicsize__  # fixed by NumPy's C ABI: the data pointer follows the object header


class Emitter:
    """Writes vector instructions of any width; LLVM fits them to the CPU's registers."""

    def __init__(self, builder: ir.IRBuilder) -> None:
        self.builder = builder

    def offset(self, address: Value, count: Value | int, stride: Value | int = 1) -> Value:
        count, stride = (I64(factor) if isinstance(factor, int) else factor for factor in (count, stride))
        return self.builder.add(address, self.builder.mul(count, stride))

    def call(self, name: str, returns: ir.Type, *args: Value) -> Value:
        module, signature = self.builder.module, ir.FunctionType(returns, [arg.type for arg in args])
        return self.builder.call(module.globals.get(name) or ir.Function(module, signature, name), args)

    def shuffle(self, first: Value, second: Value, picks: Sequence[int]) -> Value:
        return self.builder.shuffle_vector(first, second, ir.VectorType(I32, len(picks))(list(picks)))

    def splat(self, scalar: Value, lanes: int) -> Value:
        one = self.builder.insert_element(ir.VectorType(scalar.type, 1)(None), scalar, I32(0))
        return self.shuffle(one, one, [0] * lanes)

    def first_lanes(self, count: Value, lanes: int) -> Value:
        """The mask of the first `count` lanes."""
        indices = ir.VectorType(I32, lanes)(list(range(lanes)))
        return self.builder.icmp_signed("<", indices, self.splat(self.builder.trunc(count, I32), lanes))

    def load(self, address: Value, kind: ir.Type, mask: Value = None) -> Value:
        """Lanes outside `mask` are zero, and their memory is not touched."""
        pointer = self.builder.inttoptr(address, kind.as_pointer())
        if mask is None:
            return self.builder.load(pointer, align=1)
        return self.call(f"llvm.masked.load.{_suffix(kind)}.p0", kind, pointer, I32(1), mask, kind(None))

    def store(self, value: Value, address: Value, mask: Value = None) -> None:
        pointer = self.builder.inttoptr(address, value.type.as_pointer())
        if mask is None:
            self.builder.store(value, pointer, align=1)
        else:
            self.call(f"llvm.masked.store.{_suffix(value.type)}.p0", ir.VoidType(), value, pointer, I32(1), mask)

    def data_of(self, array_id: Value) -> Value:
        """The data address of the live NumPy array with this `id`. Far quicker than `ctypes.data`, for any dtype."""
        return self.load(self.offset(array_id, _ARRAY_DATA_OFFSET), I64)

    def prefetch(self, address: Value) -> None:
        """A hint, which never faults, whatever the address."""
        pointer = self.builder.inttoptr(address, I8.as_pointer())
        for_reading, into_every_cache, as_data = I32(0), I32(3), I32(1)
        self.call("llvm.prefetch.p0", ir.VoidType(), pointer, for_reading, into_every_cache, as_data)

    def add(self, first: Value, second: Value) -> Value:
        return (self.builder.fadd if first.type.element == FLOAT else self.builder.add)(first, second)

    def smaller(self, first: Value, second: Value) -> Value:
        return self.call("llvm.smin.i64", I64, first, second)

    def parts(self, size: Value, unit: int) -> Value:
        return self.builder.sdiv(self.offset(size, unit - 1), I64(unit))

    def room(self, kind: ir.Type, count: int = 1) -> Value:
        """On the stack. LLVM keeps in registers only what the entry block sets aside."""
        with self.builder.goto_entry_block():
            return self.builder.alloca(kind, count)

    def variable(self, initial: Value) -> Value:
        self.builder.store(initial, place := self.room(initial.type))
        return place

    def opaque(self, value: Value) -> Value:
        """`value`, hidden from LLVM, which would precompute every address of an unrolled loop and spill them."""
        return self.builder.asm(ir.FunctionType(I64, [I64]), "", "=r,0", [value], side_effect=True)

    def advance(self, cursor: Value, stride: Value) -> None:
        self.builder.store(self.opaque(self.builder.add(self.builder.load(cursor), stride)), cursor)

    @contextmanager
    def loop(self, start: Value, stop: Value, step: int = 1) -> Iterator[Value]:
        """A loop that LLVM leaves as written: its own unrolling costs compile time and gains nothing here."""
        builder, module = self.builder, self.builder.module
        test, body, end = (builder.append_basic_block() for _ in range(3))
        counter = self.variable(start)
        builder.branch(test)
        builder.position_at_end(test)
        index = builder.load(counter)
        builder.cbranch(builder.icmp_signed("<", index, stop), body, end)
        builder.position_at_end(body)
        yield index
        builder.store(builder.add(index, I64(step)), counter)
        back = builder.branch(test)
        builder.position_at_end(end)
        hint = module.add_metadata([ir.MetaDataString(module, "llvm.loop.unroll.disable")])
        identity = ir.MDValue(module, [], name=str(len(module.metadata)))
        identity.operands = (identity, hint)  # LLVM wants a loop's node to name itself first
        back.metadata["llvm.loop"] = identity


def _suffix(vector: ir.VectorType) -> str:
    return f"v{vector.count}{vector.element.intrinsic_name}"


class Generated:
    """Turns `generate(emit, variant, *integers)` into a function from a variant to the address of its machine code.

    Calling by address lets one compiled loop nest serve every tile shape and element type, and a new shape costs only
    the compilation of its own few instructions.
    """

    def __init__(self, generate: Callable[..., None]) -> None:
        self._generate = generate
        self._addresses: dict[tuple[object, ...], int] = {}

    def ir_text(self, variant: tuple[object, ...]) -> str:
        module, arity = ir.Module(), self._generate.__code__.co_argcount - 2
        function = ir.Function(module, ir.FunctionType(ir.VoidType(), [I64] * arity), machine.SYMBOL)
        builder = ir.IRBuilder(function.append_basic_block())
        builder.branch(body := function.append_basic_block())
        builder.position_at_end(body)
        self._generate(Emitter(builder), variant, *function.args)
        builder.ret_void()
        return str(module)

    def __call__(self, variant: tuple[object, ...]) -> int:
        if variant not in self._addresses:
            name = f"{self._generate.__module__}.{self._generate.__name__}{variant}"
            self._addresses[variant] = machine.address_of(name, lambda: self.ir_text(variant))
        return self._addresses[variant]
