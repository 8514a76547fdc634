"""The vendor's operators: how a profile names them, which kernel stands for each, and what none lets a user change."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from autotune.core.errors import InputError
from autotune.core.options import Options
from autotune.kernels import DEFAULT_KERNEL, GROUPED_KERNEL
from autotune.kernels.job import Job

if TYPE_CHECKING:
    from autotune.kernels.calls import Call, Reading

_PLAIN, _GROUPS = "autotune.kernels.calls:plain", "autotune.kernels.groupedmatmul.profiled"


class Operator(NamedTuple):
    name: str
    kernel: str  # that models it; or, if it takes no tiling, that a user would write in its place
    reader: str  # "module:attribute" of what turns its calls into problems
    wrappers: tuple[str, ...] = ()  # other names that a profile has for it

    @property
    def is_plain(self) -> bool:
        return self.reader == _PLAIN

    def read(self, call: "Call") -> "Reading":
        reader: Callable[[Call], Reading] = resolve_name(self.reader)
        return reader(call)


_ALL = (
    Operator("MatMul", DEFAULT_KERNEL, _PLAIN),
    Operator("MatMulV2", DEFAULT_KERNEL, _PLAIN, ("MatMulCommon",)),
    Operator("MatMulV3", "matmulv3", _PLAIN, ("MatMulV3Common",)),
    Operator("QuantBatchMatmulV3", "quantmatmul", "autotune.kernels.quantmatmul.profiled:quantised"),
    Operator("GroupedMatmul", GROUPED_KERNEL, f"{_GROUPS}:grouped"),
    Operator("BatchMatMul", GROUPED_KERNEL, f"{_GROUPS}:batched"),
    Operator("BatchMatMulV2", GROUPED_KERNEL, f"{_GROUPS}:batched", ("BatchMatMulNd",)),
    Operator("BatchMatMulV3", GROUPED_KERNEL, f"{_GROUPS}:batched"),
    Operator("TransposeBatchMatMul", GROUPED_KERNEL, f"{_GROUPS}:permuted"),
)
OPERATORS = {name.lower(): each for each in _ALL for name in (each.name, *each.wrappers)}
PLAIN_OPERATORS = {name: each.name for name, each in OPERATORS.items() if each.is_plain}
MATMUL_WORDS = ("matmul", "gemm", "ffn")  # a type with one of these in its name counts towards the matmul time

# This one spreads a C with so many rows and columns, 128 blocks of 128 x 256, over every core.
ALL_CORES_OPERATOR, ALL_CORES_SIDE = "MatMulV3", 2048


def check_unchanged(job: Job, operator: str) -> None:
    p = job.problem
    if limits := job.options.limit_flags():
        raise InputError(f"{limits[0]} is a limit of your own kernel, not of {operator}; use --kernel mdl or norm")
    if job.options != Options() or {p.a.position, p.b.position, p.c.position} != {"gm"} or p.c.format != "nd":
        raise InputError(
            f"{operator} cannot be changed: kernel options, UB positions and NZ output are for --kernel mdl or norm"
        )
