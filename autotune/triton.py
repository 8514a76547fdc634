"""Cuts a list of Triton-Ascend configs to the few that are worth timing. Triton itself is never imported."""

import logging
import operator
import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from autotune.core.chip import Processor
from autotune.core.errors import InputError, choose
from autotune.core.problem import MAX_SIZE, Problem
from autotune.kernels.job import L2_STATES, processor_named
from autotune.kernels.triton_blocks import Block, check_processor, judged
from autotune.request import checked_options

MAX_CONFIGS = 100_000
# The model cannot tell configs with the same block apart. Each further one ranks this share behind the one before.
REPEAT_PENALTY = 0.05
USUAL_NAMES = {
    **{size: (size.upper(), size) for size in "mkn"},
    **{f"block_{size}": (f"BLOCK_{size.upper()}", f"BLOCK_SIZE_{size.upper()}") for size in "mkn"},
    "group_m": ("GROUP_M", "GROUP_SIZE_M"),
}

log = logging.getLogger("autotune")


class Config(Protocol):
    """What is read of a triton.Config."""

    kwargs: dict[str, Any]


Own = TypeVar("Own", bound=Config)
Arguments = Mapping[str, Any]
Source = str | int | Callable[[Arguments], int] | None  # a name, the number itself, or how to compute it


def _plain(value: Any) -> Any:
    return getattr(value, "value", value)  # a tl.constexpr wraps its value


def _number(keyword: str, source: Source, arguments: Arguments, least: int) -> int:
    """`arguments` are the call's, and for a block also the config's."""
    value: Any = source(arguments) if callable(source) else source
    if source is None or isinstance(source, str):
        names = [source] if source else USUAL_NAMES[keyword]
        if not (found := [name for name in names if name in arguments]):
            raise InputError(
                f"prune finds no {' or '.join(names)} among {', '.join(arguments)[:200]}; "
                f'give your name for it, as in prune({keyword}="...")'
            )
        keyword, value = found[0], arguments[found[0]]
    try:
        if not isinstance(value := _plain(value), bool) and least <= operator.index(value) <= MAX_SIZE:
            return operator.index(value)
    except TypeError:
        pass
    raise InputError(f"prune: {keyword} is {repr(value)[:80]} and must be a whole number from {least} to {MAX_SIZE:,}")


def _operand_type(arguments: Arguments) -> str:
    """That of the first two tensors, which are taken to be A and B."""
    types = [str(each.dtype) for each in arguments.values() if hasattr(each, "data_ptr") and hasattr(each, "dtype")]
    if len(set(types[:2])) != 1:
        seen = f"the first two tensors are {' and '.join(types[:2])}" if types else "no argument is a tensor"
        raise InputError(f'prune cannot tell the type of A and B: {seen}; give it, as in prune(dtype="bf16")')
    return types[0]


@dataclass(frozen=True)
class Pruner:
    """Make one with `prune`."""

    top: int
    sources: Mapping[str, Source]
    layout: Mapping[str, Any]  # keywords of a problem
    processor: Processor
    l2: str

    def __call__(self, configs: Sequence[Own], named_args: Arguments | None, /, **keywords: Any) -> list[Own]:
        """The user's own objects, the most promising first."""
        if not 1 <= len(configs) <= MAX_CONFIGS:
            raise InputError(f"prune takes from 1 to {MAX_CONFIGS:,} configs, not {len(configs):,}")
        arguments = {**(named_args or {}), **keywords}
        blocks = [self._block(config, arguments) for config in configs]
        fill, times_us = judged(self._problem(arguments), self.processor, self.l2, blocks)
        if fill.min() > 1:  # the limits are inferred, so the compiler has the last word
            log.warning(f"No config seems to fit a core of {self.processor.name}; keeping the nearest to fitting.")
            return [configs[index] for index in fill.argsort(kind="stable")[: self.top]]
        ranks, repeats = {}, Counter[tuple[int, ...]]()
        for index in times_us.argsort(kind="stable").tolist():
            if fill[index] <= 1:
                sizes = blocks[index].m, blocks[index].n, blocks[index].k
                ranks[index] = times_us[index] * (1 + REPEAT_PENALTY * repeats[sizes])
                repeats[sizes] += 1
        return [configs[index] for index in sorted(ranks, key=ranks.__getitem__)[: self.top]]

    def _problem(self, arguments: Arguments) -> Problem:
        """An empty matrix, which Triton can be given, counts as the smallest."""
        sizes = (max(_number(size, self.sources[size], arguments, least=0), 1) for size in "mkn")
        return Problem.of(*sizes, **{**self.layout, "dtype": self.layout.get("dtype") or _operand_type(arguments)})

    def _block(self, config: Config, arguments: Arguments) -> Block:
        own = {**arguments, **config.kwargs}
        m, n, k = (_number(f"block_{size}", self.sources[f"block_{size}"], own, least=1) for size in "mnk")
        is_grouped = self.sources["group_m"] is not None or any(name in own for name in USUAL_NAMES["group_m"])
        group_m = _number("group_m", self.sources["group_m"], own, least=0) if is_grouped else 0
        is_single = own.get("num_stages", getattr(config, "num_stages", None)) == 1 or own.get("multibuffer") == 0
        return Block(m, n, k, group_m, stages=1 if is_single else 2)


def prune(
    top: int = 8,
    *,
    m: Source = None,
    k: Source = None,
    n: Source = None,
    block_m: Source = None,
    block_k: Source = None,
    block_n: Source = None,
    group_m: Source = None,
    dtype: object = None,
    trans_a: bool = False,
    trans_b: bool = False,
    chip: str | os.PathLike[str] | None = None,
    l2: str = "cold",
) -> Pruner:
    """A function for `triton.autotune`'s `early_config_prune`. It keeps at most `top` configs, and promises no times.

    Each size and block is the name of an argument or of a config's key, a number, or a function of those by name.
    By default they are M, K, N, and BLOCK_M or BLOCK_SIZE_M and so on, and the type is that of the first two tensors.
    """
    given = checked_options({"top": top, "trans_a": trans_a, "trans_b": trans_b, "chip": chip, "l2": l2})
    if given["top"] < 1:
        raise InputError(f"top is {top}; it must be at least 1")
    sources = dict(zip(USUAL_NAMES, (m, k, n, block_m, block_k, block_n, group_m), strict=True))
    layout = {"trans_a": given["trans_a"], "trans_b": given["trans_b"]}
    if dtype is not None:
        layout["dtype"] = Problem.of(1, 1, 1, str(dtype)).dtype
    processor = processor_named(given.get("chip") or os.environ.get("AUTOTUNE_CHIP", ""))
    check_processor(processor)
    return Pruner(given["top"], sources, layout, processor, choose("L2 state", given["l2"], L2_STATES))
