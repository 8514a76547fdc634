"""The registry of kernels. Each is one folder, which is imported when the kernel is first asked for."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING

from autotune.core.errors import choose

if TYPE_CHECKING:
    from autotune.kernels.kernel import Kernel

# A kernel's name -> "module:attribute" of its object.
REGISTRY = {
    "mdl": "autotune.kernels.ascendc.kernel:MDL",
    "norm": "autotune.kernels.ascendc.kernel:NORM",
    "matmulv3": "autotune.kernels.matmulv3.kernel:MATMULV3",
    "quantmatmul": "autotune.kernels.quantmatmul.kernel:QUANTMATMUL",
    "groupedmatmul": "autotune.kernels.groupedmatmul.kernel:GROUPEDMATMUL",
    "host": "autotune.kernels.host.kernel:HOST",
}
DEFAULT_KERNEL = "mdl"
GROUPED_KERNEL = "groupedmatmul"  # takes the default's place for a problem with groups
THIS_MACHINE = "host"  # as a chip's name, it selects the kernel of the same name
LIBRARY_CALLS = {"matmul": "autotune.kernels.host.matmul"}  # what kernels add to the `autotune` module

# For --help, which imports no kernel.
KERNEL_HELP = "The Matmul API's mdl or norm template, or an operator: matmulv3, quantmatmul or groupedmatmul."
PIN_EXAMPLE = "baseM=128"
TILING_EXAMPLE = "baseM=128,baseN=256,baseK=64,stepKa=4,stepKb=4"
FORMAT_HELP = {
    "cpp": "a C++ header, for mdl and norm",
    "bin": "one TCubeTiling, likewise",
    "project": "an Ascend C project that runs, checks and times one tiling, likewise",
    "bank": "a knowledge bank, for matmulv3 and quantmatmul",
}


def kernel_named(name: str) -> "Kernel":
    module, _, attribute = REGISTRY[name if name in REGISTRY else choose("kernel", name, REGISTRY)].partition(":")
    kernel: Kernel = getattr(import_module(module), attribute)
    return kernel


def all_kernels() -> list["Kernel"]:
    return [kernel_named(name) for name in REGISTRY]


def find_name(what: str, given: object, names_of: Callable[["Kernel"], Iterable[str]]) -> str:
    """`choose` among all kernels' names. One that is spelt exactly imports only the kernels up to its own."""
    if any(str(given) in names_of(kernel_named(name)) for name in REGISTRY):
        return str(given)
    return choose(what, given, (name for kernel in all_kernels() for name in names_of(kernel)))


def all_fields() -> list[str]:
    """Of every kernel's tilings, each once."""
    return list(dict.fromkeys(field for kernel in all_kernels() for field in kernel.fields))
