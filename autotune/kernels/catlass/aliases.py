"""A tiling as the type aliases with which a CATLASS program builds its kernel."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from autotune.core.errors import InputError
from autotune.core.outputs import Kind, starts_with
from autotune.core.problem import Problem, Tensor
from autotune.core.spans import Span
from autotune.core.tiling import Tiling
from autotune.kernels.catlass import config
from autotune.kernels.export import DEVICE_TYPES, Destination, Exported, Format
from autotune.kernels.job import Job

_LAYOUTS = {("nd", False): "RowMajor", ("nd", True): "ColumnMajor", ("nz", False): "zN", ("nz", True): "nZ"}
_FIRST_LINE = "// CATLASS type aliases, written by `autotune export`."
_PREAMBLE = f"""{_FIRST_LINE}
// Include this after CATLASS's headers, and use it in place of an example's aliases of the same names.
// CATLASS gives sizes in the order M, N, K.
#pragma once
"""


def layout_name(tensor: Tensor) -> str:
    return _LAYOUTS[tensor.format, tensor.transposed]


def _padded_names(p: Problem, preload: int) -> list[str]:
    return [name for name, is_padded in zip("AB", config.padded_under(p, preload), strict=True) if is_padded]


def _policy(job: Job, tiling: Tiling) -> str:
    flags = [config.has_unit_flag(job), *[tiling.shuffleK] * tiling.preload]
    return f"{config.policy_and_kernel(job.problem, tiling)[0]}<{', '.join(str(bool(on)).lower() for on in flags)}>"


def _padding_needs(p: Problem, tiling: Tiling) -> list[str]:
    says = (
        "Pad {} to NZ, as example 06 does. The launch then needs a workspace and the hardware synchronisation "
        "address (CT-SYNC)"
    )
    return [says.format(padded)] if (padded := " and ".join(_padded_names(p, tiling.preload))) else []


def instructions(job: Job, tiling: Tiling) -> list[str]:
    p = job.problem
    said = [
        f"Build {config.policy_and_kernel(p, tiling)[1]} with {_policy(job, tiling)}, and launch all {job.cores} cube "
        "cores; `export --format catlass` writes the type aliases",
        *_padding_needs(p, tiling),
    ]
    if not (tiling.preload or p.bias) and (spared := " and ".join(_padded_names(p, preload=1))):
        said.append(
            f"Leave {spared} unpadded, unlike example 06. If you run example 00 today, compare "
            "with --baseline preload=0"
        )
    return said


def _aliases(job: Job, tiling: Tiling) -> list[str]:
    p, sides = config.as_read(job.problem, tiling.preload), f"{tiling.l1M}, {tiling.l1N}"
    operands = {f"{name}Type": (each.dtype, layout_name(each)) for name, each in (("A", p.a), ("B", p.b), ("C", p.c))}
    if p.bias:
        operands["BiasType"] = p.dtype.accumulator, "VectorLayout"
    swizzle = f"{tiling.swizzleOffset}, {tiling.swizzleDirection}"
    types = {
        "ArchTag": "Arch::AtlasA2",
        "DispatchPolicy": f"Gemm::{_policy(job, tiling)}",
        "L1TileShape": f"GemmShape<{sides}, {tiling.l1K}>",
        "L0TileShape": f"GemmShape<{sides}, {tiling.l0K}>",
        **{
            name: f"Gemm::GemmType<{DEVICE_TYPES[dtype]}, Catlass::layout::{layout}>"
            for name, (dtype, layout) in operands.items()
        },
        "BlockMmad": f"Gemm::Block::BlockMmad<DispatchPolicy, L1TileShape, L0TileShape, {', '.join(operands)}>",
        "BlockScheduler": f"Gemm::Block::GemmIdentityBlockSwizzle<{swizzle}>",
    }
    lines = [f"using {alias} = Catlass::{meaning};" for alias, meaning in types.items()]

    kernel, padded = config.policy_and_kernel(job.problem, tiling)[1], _padded_names(job.problem, tiling.preload)
    arguments = ["BlockMmad", "void", "BlockScheduler"]
    if kernel == "OptimizedMatmul":
        arguments[:0] = (f"Padder{name}" if name in padded else "void" for name in "AB")
    if padded:
        lines.append("// Give it the padders of example 06. The types above have the layout after padding.")
        lines.append(f"template <{', '.join(f'class Padder{name}' for name in padded)}>")
    return [*lines, f"using MatmulKernel = Catlass::Gemm::Kernel::{kernel}<{', '.join(arguments)}>;"]


def _builds(entry: Exported) -> Iterator[tuple[Job, Span]]:
    """The parts of its range that one build serves. Padding is compiled in, and a transposed A's depends on M."""
    job, preload = entry.job, entry.tiling.preload
    for _, run in groupby(entry.stored.span.sizes, lambda m: config.padded_under(job.problem.changed(m=m), preload)):
        sizes = list(run)
        yield job.with_problem(job.problem.changed(m=sizes[-1])), Span(sizes[0], sizes[-1])


def _comments(entry: Exported, job: Job, span: Span) -> list[str]:
    """A name keeps only letters that can neither end a comment nor continue it."""
    stored, name = entry.stored, re.sub(r"[^\w .,:=+-]", "_", entry.stored.name or "", flags=re.ASCII)
    times_us = {"Predicted": stored.predicted_us, "Measured": stored.measured_us}
    at = f" at M = {entry.job.problem.m}" if stored.serves_m else ""
    return [
        f"{name}: " * bool(name) + f"{job.problem.shapes}, on {job.cores} cube cores",
        *([f"It serves every M from {span.low} to {span.high}"] if span.low < span.high else []),
        *_padding_needs(job.problem, entry.tiling),
        *(f"Caution {finding.rule}: {finding.message}" for finding in entry.cautions),
        *(f"{kind}: {time_us:g} us{at}" for kind, time_us in times_us.items() if time_us),
    ]


def header_text(entries: list[Exported], namespace: str) -> str:
    """Each result has a namespace named for its sizes. A lone one's is inline, so that its name can be left out."""
    if not (namespace.isascii() and namespace.isidentifier()):
        raise InputError(f"--namespace is {namespace[:80]!r} and must be a C++ name, such as llama_tiles")
    lines, seen = [_PREAMBLE, f"namespace {namespace} {{"], Counter[str]()
    builds = [(entry, *build) for entry in entries for build in _builds(entry)]
    for entry, job, span in builds:
        rows = f"{span.low}to{span.high}" if span.low < span.high else span.high
        seen[sizes := f"m{rows}_k{job.problem.k}_n{job.problem.n}"] += 1
        name = sizes if seen[sizes] == 1 else f"{sizes}_{seen[sizes]}"
        lines += ["", *(f"// {comment}" for comment in _comments(entry, job, span))]
        lines += ["inline " * (len(builds) == 1) + f"namespace {name} {{", *_aliases(job, entry.tiling), "}"]
    return "\n".join([*lines, "", f"}}  // namespace {namespace}", ""])


def _write(entries: list[Exported], to: Destination) -> None:
    to.save({to.path: (header_text(entries, to.namespace), HEADER)})


HEADER = Kind("a CATLASS header from `export`", starts_with(rb"(?s:.*)" + re.escape(_FIRST_LINE.encode())))
FORMAT = Format(_write, options=("namespace",))
