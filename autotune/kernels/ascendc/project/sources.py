"""The files of a project. Unless the tiling is static, the sources depend on neither it nor the sizes."""

import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from autotune.core.dtype import FRACTAL_ROWS, DType
from autotune.core.errors import InputError
from autotune.core.outputs import Kind
from autotune.core.problem import Tensor
from autotune.core.tiling import Tiling
from autotune.kernels.ascendc import cube_tiling
from autotune.kernels.ascendc.header import kernel_notes, template_at
from autotune.kernels.ascendc.rules import long_pitches
from autotune.kernels.cube.buffers import is_quantised
from autotune.kernels.cube.fields import CUBE_FIELDS
from autotune.kernels.export import DEVICE_TYPES, Exported
from autotune.kernels.job import Job
from autotune.kernels.runner import UNTRIED, WHAT_TO_REPORT, runtime_name

PROGRAM, TILING_FILE = "matmul", "tiling.bin"
_TEMPLATES = Path(__file__).with_name("templates")
_SOURCES = ("CMakeLists.txt", "kernel.cpp", "main.cpp", "check.h", "problem.h")
_SHAPE_FIELDS = ("singleCoreM", "singleCoreN", "singleCoreK", "baseM", "baseN", "baseK")  # of MatmulShapeParams
_OVERWRITTEN_FIELDS = [
    name for name in (*CUBE_FIELDS, *cube_tiling.SHARE_FIELDS) if name not in ("usedCoreNum", *_SHAPE_FIELDS)
]
_COMMENTS = {".txt": "# {}", ".md": "<!-- {} -->"}
_STAMP = "Written by `autotune export` ({}), which never replaces this file once you have changed it."


class _Matrix(NamedTuple):
    dtype: DType
    element: str  # its type in Ascend C
    transposed: bool
    strip: int  # columns of a fractal; 0 for ND

    @staticmethod
    def of(tensor: Tensor, strip: int) -> "_Matrix":
        return _Matrix(
            tensor.dtype, DEVICE_TYPES[tensor.dtype], tensor.transposed, strip if tensor.format == "nz" else 0
        )


def refusal(job: Job) -> str:
    """Why there is no project for the job; empty if there is one."""
    p = job.problem
    if not job.chip.design.has_known_build:
        return f"the generated project has no code for {job.chip.name}: how to build a kernel for it is not known"
    if features := p.features():
        return f"the generated project has no code for --{features[0]}"
    places = {"a": p.a.position, "b": p.b.position, "c": p.c.position}
    unfit = [f"--{name}-position {place}" for name, place in places.items() if place != "gm"]
    if unfit := ["--mix"] * job.options.mix + unfit:
        return f"the generated project has a cube-only kernel on matrices in GM, so it cannot do {' or '.join(unfit)}"
    return ""


def _struct_fields(job: Job, tiling: Tiling) -> dict[str, int]:
    return dict(zip(cube_tiling.FIELDS, memoryview(cube_tiling.pack(job.problem, tiling)).cast("i"), strict=True))


def _values(job: Job, tiling: Tiling | None) -> dict[str, object]:
    if reason := refusal(job):
        raise InputError(reason)
    runtime_name(job.chip)
    p, options = job.problem, job.options
    # Only a member that is needed is named, since an older CANN may lack it.
    switches = {
        "enUnitFlag": options.unit_flag,
        "enableKdimReorderLoad": options.k_stagger,
        "intrinsicsCheck": bool(long_pitches(job)),
    }
    return {
        "chip": job.chip,
        "l2": job.l2,
        "template": job.kernel.name.upper(),
        "a": _Matrix.of(p.a, p.dtype.c0),
        "b": _Matrix.of(p.b, p.dtype.c0),
        "c": _Matrix.of(p.c, max(FRACTAL_ROWS, p.out_dtype.c0)),
        "bias": _Matrix.of(Tensor(p.dtype.accumulator), 0),
        "is_quantised": is_quantised(p),
        "switches": [name for name, is_on in switches.items() if is_on],
        "static": _struct_fields(job, tiling) if tiling and options.static_tiling else None,
        "shape_fields": _SHAPE_FIELDS,
        "overwritten_fields": _OVERWRITTEN_FIELDS,
    }


def _digest(text: bytes) -> str:
    return hashlib.sha256(text).hexdigest()[:8]


def _rendered(name: str, values: dict[str, object]) -> bytes:
    """The first line has a digest of the rest, which shows an edit."""
    comment = _COMMENTS.get(Path(name).suffix, "// {}") + "\n"
    warning = "" if name.endswith(".md") else comment.format(UNTRIED) + comment.format(WHAT_TO_REPORT) + "\n"
    body = (warning + template_at(_TEMPLATES / f"{name}.j2").render(values)).encode()
    return comment.format(_STAMP.format(_digest(body))).encode() + body


def _is_as_written(path: Path) -> bool:
    with path.open("rb") as file:
        stamp = re.search(rb"Written by `autotune export` \((\w+)\)", file.readline(len(_STAMP) * 2))
        return stamp is not None and stamp[1].decode() == _digest(file.read())


UNCHANGED_SOURCE = Kind("a project's file as `export` wrote it", _is_as_written)


def sources(job: Job, tiling: Tiling | None) -> dict[str, bytes]:
    """All that a build reads. Only a static tiling need be given."""
    values = _values(job, tiling)
    return {name: _rendered(name, values) for name in _SOURCES}


def project_files(entry: Exported) -> dict[str, bytes]:
    job, tiling = entry.job, entry.tiling
    about = {"problem": job.problem, "notes": kernel_notes(entry), "untried": UNTRIED, "what_to_report": WHAT_TO_REPORT}
    return {
        **sources(job, tiling),
        "README.md": _rendered("README.md", _values(job, tiling) | about),
        TILING_FILE: cube_tiling.pack(job.problem, tiling),
    }
