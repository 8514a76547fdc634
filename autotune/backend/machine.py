"""LLVM IR becomes machine code for this CPU, which is kept on disk and called by its address.

Loading needs only llvmlite. Numba, which takes several times as long to start, is imported only to compile.
"""

import ctypes
import logging
import os
import sys
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import llvmlite.binding as llvm

from autotune.backend import cache as disk

SYMBOL = "autotune_entry"  # of the one function that a module offers
_AT_HWCAP, _HWCAP_DOT_PRODUCT = 16, 1 << 20  # Linux on aarch64

# A child forked while another thread compiles would wait for the compiler for ever.
_LOCK = threading.RLock()
os.register_at_fork(before=_LOCK.acquire, after_in_parent=_LOCK.release, after_in_child=_LOCK.release)
_ENGINES: list[object] = []  # machine code is freed with its engine


class Target(NamedTuple):
    """In LLVM's words."""

    triple: str
    model: str
    features: str

    @property
    def is_arm(self) -> bool:
        return self.triple.startswith(("aarch64", "arm64"))

    def has(self, feature: str) -> bool:
        return f"+{feature}" in self.features.split(",")


@cache
def target() -> Target:
    """This CPU, or the one that NUMBA_CPU_NAME and NUMBA_CPU_FEATURES describe, as they do for Numba."""
    model, features = os.environ.get("NUMBA_CPU_NAME"), os.environ.get("NUMBA_CPU_FEATURES")
    cpu = Target(llvm.get_process_triple(), model or llvm.get_host_cpu_name(), features or "")
    if features is not None or model == "generic":
        return cpu
    features = llvm.get_host_cpu_features().flatten()
    if cpu.is_arm and sys.platform == "linux" and ctypes.CDLL(None).getauxval(_AT_HWCAP) & _HWCAP_DOT_PRODUCT:
        features += ",+dotprod"  # which LLVM does not report
    return cpu._replace(features=features.strip(","))


def target_machine(cpu: Target) -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    llvm.initialize_native_asmparser()
    kind = llvm.Target.from_triple(cpu.triple)
    return kind.create_target_machine(cpu.model, cpu.features, opt=3, codemodel="jitdefault", jit=True)


def optimised(ir_text: str, cpu: Target) -> Any:
    module, machine = llvm.parse_assembly(ir_text), target_machine(cpu)
    module.triple, module.data_layout = cpu.triple, str(machine.target_data)
    module.verify()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    passes.getModulePassManager().run(module, passes)
    return module


@cache
def _say_once_why_it_is_slow() -> None:
    logging.getLogger("autotune").info("Compiling the backend for this machine; later runs reuse it.")


def address_of(name: str, build: Callable[[], str]) -> int:
    """Of the SYMBOL in the IR that `build` makes. That is called only if the disk has no code by this name."""
    with _LOCK:
        machine, key = target_machine(target()), (name, target())
        if (code := disk.read(key)) is None:
            _say_once_why_it_is_slow()
            disk.write(key, code := machine.emit_object(optimised(build(), target())))
        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
        engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        engine.finalize_object()
        _ENGINES.append(engine)
        return int(engine.get_function_address(SYMBOL))
