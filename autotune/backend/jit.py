"""Python functions that Numba compiles, marked without importing it. They cannot allocate: callers give them room."""

import ctypes
from array import array
from collections.abc import Callable, Sequence
from functools import cached_property, update_wrapper
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite import ir

from autotune.backend import machine
from autotune.backend.emitter import I64, Emitter, Value

Function = TypeVar("Function", bound=Callable[..., Any])

_C_FUNCTION = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p)  # ctypes lets go of the GIL for the call


class _Compiled:
    """Compiled code calls its machine code, and Python its source."""

    def __init__(self, function: Callable[..., Any], options: dict[str, Any]) -> None:
        update_wrapper(self, function)
        self.function, self.options = function, options

    @cached_property
    def _numba_type_(self) -> Any:
        """Numba asks for this when it meets the object in a function that it compiles."""
        from autotune.backend import compiler

        return compiler.function_type(self.function, self.options)

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)


def _flatten(values: Sequence[Any], words: list[int], element_types: list[str]) -> None:
    """An array becomes its id and its shape. `compiler` puts the values together again."""
    for value in values:
        if isinstance(value, int):
            words.append(value)
        elif isinstance(value, tuple):
            _flatten(value, words, element_types)
        elif isinstance(value, np.ndarray):
            if not value.flags.c_contiguous:
                raise ValueError("compiled code takes only contiguous arrays")
            words += (id(value), *value.shape)
            element_types.append(value.dtype.char * value.ndim)
        else:
            words.append(value)


class _Entry(_Compiled):
    """Python calls its machine code too."""

    def __init__(self, function: Callable[..., Any], options: dict[str, Any]) -> None:
        super().__init__(function, options)
        self._variants: dict[tuple[object, ...], Callable[[int], int]] = {}
        self._takes_only_numbers = set(function.__annotations__.values()) - {None} == {int}

    def _load(self, variant: tuple[object, ...], arguments: tuple[Any, ...]) -> Callable[[int], int]:
        def build() -> str:
            from autotune.backend import compiler

            return compiler.entry_module(self._numba_type_, arguments)

        name = f"{self.function.__module__}.{self.function.__qualname__}{variant}"
        self._variants[variant] = _C_FUNCTION(machine.address_of(name, build))
        return self._variants[variant]

    def __call__(self, *arguments: Any) -> Any:
        element_types: list[str] = []
        if self._takes_only_numbers:
            memory = array("q", (0, *arguments))  # the first is for the result
        else:
            _flatten(arguments, words := [0], element_types)
            memory = array("q", words)
        variant = len(memory), *element_types
        if (self._variants.get(variant) or self._load(variant, arguments))(memory.buffer_info()[0]):
            raise RuntimeError(f"{self.function.__name__} failed in compiled code")
        return memory[0]


def compiled(function: Function) -> Function:
    return cast(Function, _Compiled(function, {}))


def entry(**options: Any) -> Callable[[Function], Function]:
    """For a function that takes whole numbers, arrays and tuples of them, and returns a whole number or nothing."""

    def marked(function: Function) -> Function:
        return cast(Function, _Entry(function, options))

    return marked


class Intrinsic:
    """Instructions that compiled code takes in as if it called a function of whole numbers, or tuples of them."""

    def __init__(self, emit: Callable[..., Any], returns: type | None) -> None:
        """`emit` takes an Emitter and the arguments. `returns` is int, a named tuple of them, or None."""
        self.emit, self.returns = emit, returns

    @cached_property
    def _numba_type_(self) -> Any:
        from autotune.backend import compiler

        return compiler.intrinsic_type(self.emit, self.returns)

    def __call__(self, *arguments: Any) -> Any:
        raise TypeError(f"only compiled code can call {self.emit.__name__}")


def intrinsic(returns: type | None = None) -> Callable[[Callable[..., Any]], Intrinsic]:
    return lambda emit: Intrinsic(emit, returns)


@intrinsic()
def call(emit: Emitter, address: Value, integers: Value) -> None:
    """Calls a function that is `Generated`."""
    arguments = [emit.builder.extract_value(integers, index) for index in range(len(integers.type))]
    kind = ir.FunctionType(ir.VoidType(), [I64] * len(arguments))
    emit.builder.call(emit.builder.inttoptr(address, kind.as_pointer()), arguments)
