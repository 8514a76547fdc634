"""msTuner, CATLASS's own tuner. It knows a candidate by a description, in its results and in its filter alike."""

import re
from collections.abc import Iterator

from autotune.core.errors import InputError, VerdictError
from autotune.core.outputs import Kind, starts_with
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, assignments
from autotune.kernels.catlass import config
from autotune.kernels.catlass.aliases import layout_name
from autotune.kernels.export import Destination, Exported, Format
from autotune.kernels.limits import errors_in_words
from autotune.kernels.spaces import admits, load_space

SPACES = ("mstuner-basic", "mstuner-optimized")  # the candidates that it registers, by `preload`
_REGISTERED_OPERANDS = "fp16xRowMajor_fp16xRowMajor_fp16xRowMajor"
_PADDINGS = {
    (True, True): "padding_ab",
    (True, False): "padding_a_only",
    (False, True): "padding_b_only",
    (False, False): "without_padding",
}
_SIZE = r"(\d{1,9})"
_DESCRIPTION = re.compile(
    rf"catlass_gemm_(?:\d\d_)?(\w+?)_((?:[a-z]+\d+x[A-Za-z]+_){{3}})"
    rf"{_SIZE}x{_SIZE}x{_SIZE}_{_SIZE}x{_SIZE}x{_SIZE}_swizzle{_SIZE}x{_SIZE}",
    re.ASCII,
)
_LONGEST_DESCRIPTION = 300  # letters


def _operands(p: Problem) -> str:
    return "_".join(f"{tensor.dtype}x{layout_name(tensor)}" for tensor in (p.a, p.b, p.c))


def description(p: Problem, tiling: Tiling) -> str:
    kernel = f"06_optimized_matmul_{_PADDINGS[config.padded_operands(p)]}" if tiling.preload else "00_basic_matmul"
    tiles = "_".join(f"{tiling.l1M}x{tiling.l1N}x{depth}" for depth in (tiling.l1K, tiling.l0K))
    return f"catlass_gemm_{kernel}_{_operands(p)}_{tiles}_swizzle{tiling.swizzleOffset}x{tiling.swizzleDirection}"


def described_tiling(text: str, p: Problem, has_run: bool) -> Tiling:
    """The tiling of a row of its results. Raises InputError if the row's problem is not what the candidate ran."""
    if len(text) > _LONGEST_DESCRIPTION or not (found := _DESCRIPTION.fullmatch(text)):
        raise InputError(f"{text[:120]!r} does not name a kernel, three operands, two tiles and a swizzle")
    kernel, operands, *numbers = found.groups()
    m, n, l1_depth, l0_m, l0_n, l0_depth, offset, direction = map(int, numbers)
    padding = kernel.removeprefix("optimized_matmul").removeprefix("_")
    if kernel != "basic_matmul" and (padding == kernel or padding not in ("", *_PADDINGS.values())):
        raise InputError(f"the kernel {kernel} is not modelled; basic_matmul and optimized_matmul are")
    preload, expected = int(kernel != "basic_matmul"), _PADDINGS[config.padded_operands(p)]
    if has_run and preload and padding not in ("", expected):
        raise InputError(f"it ran as {padding}, but for this problem example 06 chooses {expected}")
    if operands != f"{_operands(p)}_":
        raise InputError(f"it is for {operands[:-1]}, but the row's problem is {_operands(p)}")
    if p.bias:
        raise InputError("this kernel adds no bias, but the row's problem has one")
    if (l0_m, l0_n) != (m, n):
        raise InputError(f"CT-MN: the L1 tile is {m} x {n} and the L0 tile {l0_m} x {l0_n}; they must agree")
    swizzle = {"swizzleOffset": offset, "swizzleDirection": direction}
    return Tiling(l1M=m, l1N=n, l1K=l1_depth, l0K=l0_depth, **swizzle, preload=preload, shuffleK=preload)


def _with_runners_up(entry: Exported) -> Iterator[Tiling]:
    yield entry.tiling
    for other in entry.stored.runners_up:
        yield entry.job.kernel.tiling({**entry.tiling, **other.differs})


def _obstacle(entry: Exported, tiling: Tiling) -> str:
    """Why no description can stand for the tiling; empty if one can."""
    p = entry.job.problem
    if p.bias or "nz" in (p.a_format, p.b_format):
        return "msTuner's kernels 00 and 06 take neither a bias nor an NZ input"
    if tiling.preload != tiling.shuffleK:
        return "msTuner's Preload kernel always shuffles K"
    return errors_in_words(entry.job.kernel.findings(entry.job, tiling))


def _write(entries: list[Exported], to: Destination) -> None:
    spaces, is_registered = [load_space(name) for name in SPACES], {}
    for entry in entries:
        p = entry.job.problem
        for tiling in _with_runners_up(entry):
            if obstacle := _obstacle(entry, tiling):
                to.warn(f"Left out {assignments(tiling)} of {entry.label}: {obstacle}")
            else:
                is_known = _operands(p) == _REGISTERED_OPERANDS and admits(spaces[tiling.preload], tiling)
                is_registered[description(p, tiling)] = is_known
    if not is_registered:
        raise VerdictError("nothing was written, because msTuner can time none of these tilings")
    kernels = ",".join(is_registered)
    to.save({to.path: (f"{kernels}\n", FILTER)})
    to.say(f"Build msTuner with -DCATLASS_LIBRARY_KERNELS={kernels}")
    if unknown := [name for name, is_known in is_registered.items() if not is_known]:
        to.warn(
            f"msTuner will not find {len(unknown)} of these {len(is_registered)}, such as {unknown[0]}, until you "
            f"register them in its search_space_config.py. For plain fp16, --space {' or '.join(SPACES)} keeps to "
            "the candidates that it has."
        )


FILTER = Kind("a filter for msTuner from `export`", starts_with(rb"catlass_gemm_[\w,]+\s*\Z"))
FORMAT = Format(_write)
