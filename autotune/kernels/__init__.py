"""The registry of kernels. Each is one folder, which is imported when the kernel is first asked for."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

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
    "catlass": "autotune.kernels.catlass.kernel:CATLASS",
    "host": "autotune.kernels.host.kernel:HOST",
}
DEFAULT_KERNEL = "mdl"
GROUPED_KERNEL = "groupedmatmul"  # takes the default's place for a problem with groups
THIS_MACHINE = "host"  # as a chip's name, it selects the kernel of the same name
LIBRARY_CALLS = {"matmul": "autotune.kernels.host.matmul"}  # what kernels add to the `autotune` module
UNADVISED = ("catlass",)  # to move to one of these is to rewrite a kernel, so no search proposes it
KERNEL_SPACES = {"mstuner-basic": "catlass", "mstuner-optimized": "catlass"}  # shipped spaces that serve one kernel


class Tuner(NamedTuple):
    """A kernel's own tuner, whose table of results is read as it is."""

    name: str
    kernel: str
    tiling_column: str
    prefix: str  # of that column's cells
    reader: str  # "module:attribute" of what takes such a cell, its problem and whether it ran, and gives the tiling
    time_column: str  # in microseconds; 0 for a run that failed
    l2: str  # as its runs find it


TUNERS = (
    Tuner(
        name="msTuner",
        kernel="catlass",
        tiling_column="description",
        prefix="catlass_gemm_",
        reader="autotune.kernels.catlass.mstuner:described_tiling",
        time_column="task_duration(us)",
        l2="cold",
    ),
)

# For --help, which imports no kernel.
KERNEL_HELP = "The Matmul API's mdl or norm template; an operator: matmulv3, quantmatmul, groupedmatmul; or catlass."
PIN_EXAMPLE = "baseM=128"
TILING_EXAMPLE = "baseM=128,baseN=256,baseK=64,stepKa=4,stepKb=4"
FORMAT_HELP = {
    "cpp": "a C++ header, for mdl and norm",
    "bin": "one TCubeTiling, likewise",
    "project": "an Ascend C project that runs, checks and times one tiling, likewise",
    "bank": "a knowledge bank, for matmulv3 and quantmatmul",
    "catlass": "a header of type aliases, for catlass",
    "mstuner": "the filter with which msTuner times only the winners and runners-up, likewise",
}


def imported(place: str) -> Any:
    """What "module:attribute" names."""
    module, _, attribute = place.partition(":")
    return getattr(import_module(module), attribute)


def kernel_named(name: str) -> "Kernel":
    kernel: Kernel = imported(REGISTRY[name if name in REGISTRY else choose("kernel", name, REGISTRY)])
    return kernel


def all_kernels() -> list["Kernel"]:
    return [kernel_named(name) for name in REGISTRY]


def advised_kernels() -> list["Kernel"]:
    return [kernel_named(name) for name in REGISTRY if name not in UNADVISED]


def find_name(what: str, given: object, names_of: Callable[["Kernel"], Iterable[str]]) -> str:
    """`choose` among all kernels' names. One that is spelt exactly imports only the kernels up to its own."""
    if any(str(given) in names_of(kernel_named(name)) for name in REGISTRY):
        return str(given)
    return choose(what, given, (name for kernel in all_kernels() for name in names_of(kernel)))


def all_fields() -> list[str]:
    """Of every kernel's tilings, each once."""
    return list(dict.fromkeys(field for kernel in all_kernels() for field in kernel.fields))
