"""One call as a profile shows it, and the problems that it may be. Each operator's reader is built from these."""

import math
from itertools import product
from typing import Any, NamedTuple

from autotune.core.dtype import FRACTAL_ROWS, type_name
from autotune.core.errors import InputError
from autotune.core.problem import Problem


class NotModelled(InputError):
    """A sound call of a kind that no kernel has. Its message names no size, so that like calls add up."""


class Matrix(NamedTuple):
    batch: int  # how many there are
    rows: range  # the sizes that it may have: an NZ shape shows them padded
    columns: range

    def sides(self, transposed: bool) -> tuple[range, range]:
        return (self.columns, self.rows) if transposed else (self.rows, self.columns)


def exactly(size: int) -> range:
    return range(size, size + 1)


class Operand(NamedTuple):
    shape: tuple[int, ...]  # empty for a scalar, and for an absent input that keeps its place
    dtype: str  # by our name, if we have one
    layout: str  # nd or nz

    @staticmethod
    def of(shape: tuple[int, ...], dtype: str, layout: str) -> "Operand":
        """FORMAT_ND, NCL, NCHW and the rest all keep rows whole."""
        bare = type_name(dtype).lower().removeprefix("dt_")[:40]
        return Operand(shape, bare, "nz" if "NZ" in layout.upper() else "nd")

    @property
    def is_given(self) -> bool:
        return bool(self.shape) and 0 not in self.shape

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def matrix(self) -> Matrix:
        """Its last axes. An NZ tensor is shown either in fractals or by its logical axes."""
        if len(self.shape) < 2 or not self.is_given:
            raise InputError(f"{','.join(map(str, self.shape))!r} is not the shape of a matrix")
        if self.layout == "nd" or len(self.shape) < 4 or self.shape[-2] != FRACTAL_ROWS:
            return Matrix(math.prod(self.shape[:-2]), *map(exactly, self.shape[-2:]))
        *batch, strips, fractals, height, width = self.shape
        rows, columns = (range((n - 1) * unit + 1, n * unit + 1) for n, unit in ((fractals, height), (strips, width)))
        return Matrix(math.prod(batch), rows, columns)

    def folded(self) -> Matrix:
        """With its leading axes counted as rows."""
        batch, rows, columns = matrix = self.matrix()
        return Matrix(1, exactly(batch * rows[-1]), columns) if batch > 1 else matrix


class Call(NamedTuple):
    inputs: list[Operand]  # A and B come first
    outputs: list[Operand]

    @property
    def has_third_input(self) -> bool:
        return len(self.inputs) > 2 and self.inputs[2].is_given


class Reading(NamedTuple):
    problems: list[Problem]  # several, where equal sizes leave a transpose open
    assumed: tuple[str, ...] = ()  # a clause, without a semicolon, on each thing that the profile does not settle


def _common_size(first: range, second: range) -> int:
    """The largest size that both allow, or 0."""
    largest = min(first.stop, second.stop) - 1
    return largest if largest in first and largest in second else 0


def products(call: Call, a: Matrix, b: Matrix, c: Matrix, **keys: Any) -> list[Problem]:
    """Each way to transpose A and B that gives C. `keys` are further fields of the problem."""
    first, second, output = *call.inputs[:2], call.outputs[0]
    if first.dtype != second.dtype:
        raise NotModelled(f"A is {first.dtype} and B is {second.dtype}, and two types are not modelled")
    keys |= {"a_format": first.layout, "b_format": second.layout, "c_format": output.layout}
    problems = []
    for trans_a, trans_b in product((False, True), repeat=2):
        (m, a_k), (b_k, n) = a.sides(trans_a), b.sides(trans_b)
        sizes = (_common_size(m, c.rows), _common_size(a_k, b_k), _common_size(n, c.columns))
        if all(sizes):
            try:
                problems.append(Problem.of(*sizes, first.dtype, output.dtype, trans_a, trans_b, **keys))
            except InputError as error:
                raise NotModelled(str(error)) from None
    if not problems:
        raise InputError("no product of A and B has the output's shape")
    return problems


def with_one_b(call: Call, **keys: Any) -> list[Problem]:
    """Where all matrices of A share one B, they are the rows of one matmul."""
    a, b, c = call.inputs[0], call.inputs[1].matrix(), call.outputs[0]
    if b.batch > 1:
        raise NotModelled("a B with batch axes is not modelled for this operator")
    if a.matrix().batch == 1:
        return products(call, a.matrix(), b, c.folded(), **keys)
    if a.matrix().rows != c.matrix().rows and c.matrix().batch > 1:
        raise NotModelled("a batch of transposed A with one B is not modelled")
    return [each for each in products(call, a.folded(), b, c.folded(), **keys) if not each.trans_a]


def plain(call: Call) -> Reading:
    """The inputs are A, B and a bias."""
    return Reading(with_one_b(call, bias=call.has_third_input))
