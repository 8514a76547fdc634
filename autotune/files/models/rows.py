"""A model's weights as a shape list, each in the layout that vLLM-Ascend gives it and with the kernel that runs it."""

import logging
from collections import Counter
from functools import cache
from itertools import product

from autotune.core.arrays import parts_of
from autotune.core.errors import InputError
from autotune.core.outputs import Kind, starts_with
from autotune.core.problem import Problem
from autotune.files.models.config import Config, note_limits
from autotune.files.models.layers import Devices, Linear, linears
from autotune.files.models.quantisation import FLOAT, Scheme, is_quantised, quantised
from autotune.kernels import GROUPED_KERNEL, REGISTRY, kernel_named

_PLAIN_COLUMNS = ("name", "M", "K", "N", "dtype", "trans_b", "bias", "count")
_MORE_COLUMNS = ("out_dtype", "b_format", "scale", "groups", "kernel")  # only in a list that needs them
_HALF_TYPES = ("fp16", "bf16")
SHAPE_LIST = Kind(
    "a list from `shapes`", starts_with(rf"{','.join(_PLAIN_COLUMNS)}(,{','.join(_MORE_COLUMNS)})?\r?\n".encode())
)
log = logging.getLogger("autotune")


@cache
def _scaling_operator() -> str:
    """The vendor's operator for a scaled matmul. Unlike a template that scales, it has a bank."""
    return next(kernel.name for kernel in map(kernel_named, REGISTRY) if "scale" in kernel.features and kernel.bank)


def _type_name(spelling: object) -> str:
    return Problem.of(1, 1, 1, str(spelling)).dtype.name if spelling else ""


def _output_type(given: str, own: str) -> str:
    """Of the W8A8 rows, and the type of the others."""
    if given and given not in _HALF_TYPES:
        raise InputError(f"with --quant, --dtype is the type of the outputs and the head: fp16 or bf16, not {given}")
    if not given and own not in _HALF_TYPES:
        log.warning("The config gives no 16-bit type, so the outputs are taken as fp16; --dtype bf16 changes that.")
        return "fp16"
    return given or own


def _row(weight: Linear, scheme: Scheme, m: int, dtype: str, is_grouped: bool) -> dict[str, object]:
    """A plain 16-bit row names no kernel: only a profile tells which operator runs it, so `batch --kernel` decides."""
    row: dict[str, object] = {"K": weight.k, "N": weight.n, "dtype": dtype, "trans_b": 1, "bias": int(weight.bias)}
    calls = len(weight.layers)
    if scheme.scale:
        row |= {"dtype": "int8", "out_dtype": dtype, "scale": scheme.scale, "bias": int(scheme.int32_bias)}
        row |= {"trans_b": 0, "b_format": "nz", "kernel": _scaling_operator()}
    if weight.experts and is_grouped:
        row |= {"trans_b": 0, "groups": weight.experts, "kernel": GROUPED_KERNEL}
    elif weight.experts:
        busy = min(weight.experts, m)
        m, calls = parts_of(m, busy), calls * busy
    Problem.of(m, weight.k, weight.n)  # refuses sizes past the limits
    return row | {"M": m, "count": calls}


def shape_rows(
    c: Config, token_counts: list[int], devices: Devices, dtype: str = "", quant: str = "", is_grouped: bool = True
) -> list[tuple[object, ...]]:
    """A shape list, header first. If neither `dtype` nor the config gives a type, that is left to `batch`."""
    weights, dtype = linears(c, devices), _type_name(dtype)
    note_limits(c, [weight.name for weight in weights])
    if is_quantised(c) and not quant and dtype and dtype not in _HALF_TYPES:
        log.warning(f"The checkpoint is quantised, which the list does not reflect: --dtype makes every row {dtype}.")
        quant = FLOAT.name
    parts = quantised(c, weights, quant)
    if any(scheme.scale for _, scheme in parts):
        dtype = _output_type(dtype, "" if dtype else _type_name(c.get("dtype")))
    dtype = dtype or _type_name(c.get("dtype"))
    if biased := [weight.name for weight, scheme in parts if weight.bias and scheme.scale and not scheme.int32_bias]:
        log.warning(f"A float bias after the scales is not modelled, so {', '.join(biased)} are listed without theirs.")
    if devices.replicas > 1:
        log.warning(
            f"--ep {devices.ep} with --tp {devices.tp} is taken as {devices.replicas} data-parallel replicas, "
            "each of which sends --tokens to the experts."
        )

    schemes = Counter(weight.name for weight, _ in parts)
    rows = []
    for tokens, (weight, scheme) in product(token_counts, parts):
        routed = tokens * devices.replicas * weight.experts_per_token
        m = parts_of(routed, devices.ep) if weight.experts else tokens
        name = f"{weight.name}_{scheme.name}" if schemes[weight.name] > 1 and scheme.scale else weight.name
        rows.append({"name": name.replace("-", "_")} | _row(weight, scheme, m, dtype, is_grouped))
    columns = _PLAIN_COLUMNS + (_MORE_COLUMNS if any("kernel" in row for row in rows) else ())
    return [columns, *(tuple(row.get(column, "") for column in columns) for row in rows)]
