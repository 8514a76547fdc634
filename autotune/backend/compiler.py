"""All that touches Numba. It is imported only when the disk lacks a function's machine code."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core.codegen import CodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import cpu_target
from numba.np.arrayobj import populate_array

from autotune.backend.emitter import I64, WORD_BYTES, Emitter, Value
from autotune.backend.machine import SYMBOL
from autotune.core.errors import InputError

# Without Numba's runtime and its wrappers, the code stands alone, and compiles in a fraction of the time.
_STANDALONE = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
_KEPT_ALIVE: list[object] = []  # a type refers to its function only weakly


class _PlainIr(CodeLibrary):  # type: ignore[misc]  # Numba is untyped
    """One function's IR as it was written. Numba would optimise and assemble it anew within each of its callers."""

    def __init__(self, name: str) -> None:
        super().__init__(cpu_target.target_context.codegen(), name)
        self.callees: list[Any] = []
        self._text = ""

    def add_linking_library(self, library: Any) -> None:
        self.callees.append(library)

    def add_ir_module(self, module: ir.Module) -> None:
        self._text = str(module)

    def get_llvm_str(self) -> str:
        return self._text

    def with_callees(self, found: dict[Any, None]) -> dict[Any, None]:
        found[self] = None
        for callee in self.callees:
            if callee not in found:
                found |= callee.with_callees(found) if isinstance(callee, _PlainIr) else {callee: None}
        return found

    @property
    def codegen(self) -> "_PlainIr":
        return self

    def _nothing(self, *arguments: object) -> int:
        return 0

    # Numba never runs this code itself.
    finalize = get_function = get_asm_str = get_pointer_to_function = set_env = _nothing


class _ToPlainIr(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.library = _PlainIr(function.__name__)
        return super().compile_extra(function)


def function_type(function: Callable[..., Any], options: dict[str, Any]) -> Any:
    if numba.config.DISABLE_JIT:
        raise InputError("NUMBA_DISABLE_JIT is set, and the backend runs only as compiled code; unset it")
    _KEPT_ALIVE.append(dispatcher := numba.njit(pipeline_class=_ToPlainIr, **_STANDALONE, **options)(function))
    return types.Dispatcher(dispatcher)


def _as_words(kind: Any) -> Any:
    if isinstance(kind, types.BaseTuple):
        return types.BaseTuple.from_types([_as_words(each) for each in kind], getattr(kind, "instance_class", None))
    return types.int64


def intrinsic_type(emit: Callable[..., Value], returns: Any) -> Any:
    result = {None: types.void, int: types.int64}.get(returns)
    if result is None:
        result = types.NamedUniTuple(types.int64, len(returns._fields), returns)

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, given: Sequence[Value]) -> Value:
        arguments = (builder.extract_value(given[0], index) for index in range(len(signature.args[0])))
        return emit(Emitter(builder), *arguments)

    def typed(typing: Any, *arguments: Any) -> Any:
        return result(types.StarArgTuple.from_types([_as_words(each) for each in arguments])), generate

    _KEPT_ALIVE.append(function := extending.intrinsic(typed))
    cpu_target.typing_context.refresh()
    return cpu_target.typing_context.resolve_value_type(function)


def _type_of(value: object) -> Any:
    if isinstance(value, tuple):
        return types.BaseTuple.from_types([_type_of(each) for each in value], type(value))
    if isinstance(value, np.ndarray):
        return types.Array(numba.from_dtype(value.dtype), value.ndim, "C")
    return types.int64


def _rebuilt(builder: ir.IRBuilder, kind: Any, words: Iterator[Value]) -> Value:
    """The value that `jit` flattened."""
    context = cpu_target.target_context
    if isinstance(kind, types.BaseTuple):
        return context.make_tuple(builder, kind, [_rebuilt(builder, each, words) for each in kind])
    if not isinstance(kind, types.Array):
        return next(words)
    element = context.get_data_type(kind.dtype)
    data, shape = (
        builder.inttoptr(Emitter(builder).data_of(next(words)), element.as_pointer()),
        [next(words) for _ in range(kind.ndim)],
    )
    strides = [I64(context.get_abi_sizeof(element))]
    for length in reversed(shape[1:]):
        strides.insert(0, builder.mul(strides[0], length))
    array = context.make_array(kind)(context, builder)
    return populate_array(array, data, shape, strides, strides[-1], None)._getvalue()


def entry_module(function: Any, example: tuple[object, ...]) -> str:
    """An LLVM module whose SYMBOL takes the address of the result and the arguments, and returns 0 if all went well."""
    context, kinds = cpu_target.target_context, tuple(map(_type_of, example))
    function.dispatcher.compile(kinds)
    compiled = function.dispatcher.overloads[kinds]
    module = context.create_module(SYMBOL)
    wrapper = ir.Function(module, ir.FunctionType(I64, [I64]), SYMBOL)
    emit = Emitter(builder := ir.IRBuilder(wrapper.append_basic_block()))
    words = (emit.load(emit.offset(wrapper.args[0], index, WORD_BYTES), I64) for index in count(1))
    arguments, returns = [_rebuilt(builder, kind, words) for kind in kinds], compiled.signature.return_type
    callee = context.declare_function(module, compiled.fndesc)
    status, result = context.call_conv.call_function(builder, callee, returns, kinds, arguments)
    if returns != types.void:
        emit.store(context.cast(builder, result, returns, types.int64), wrapper.args[0])
    builder.ret(builder.zext(status.is_error, I64))

    linked = llvm.parse_assembly(str(module))
    for library in compiled.library.with_callees({}):
        linked.link_in(llvm.parse_assembly(library.get_llvm_str()))
    for each in linked.functions:
        if each.name != SYMBOL and not each.is_declaration:
            each.linkage = "internal"  # so that none is kept beside its inlined copy
    return str(linked)
