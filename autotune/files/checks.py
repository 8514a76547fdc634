"""The verdict on the tilings in a file: a result document, or the struct that a kernel reads."""

import os
from pathlib import Path

import msgspec

from autotune.core.errors import InputError
from autotune.core.outputs import head
from autotune.core.parts import NO_TILING, Judgement, Label
from autotune.core.result import Result
from autotune.files.documents import errors_at, job_of, read_results
from autotune.request import ProblemOptions, TargetOptions
from autotune.search import judge


def is_struct(path: Path) -> bool:
    """By its name, or by its first field: a core count has high bytes of zero, which no text has."""
    if path.suffix.lower() == ".bin":
        return True
    return os.path.isfile(path) and os.access(path, os.R_OK) and head(path)[1:4] == bytes(3)


def check_struct(
    path: Path, layout: ProblemOptions, target: TargetOptions, dtype_given: bool
) -> tuple[Result, list[str]]:
    """The verdict, and notes on what was assumed."""
    sizeless = target.job(layout.problem(1, 1, 1))
    unpacked = sizeless.kernel.unpack(sizeless, path)
    if not dtype_given:
        raise InputError(
            f"{path} is a TCubeTiling, which holds no types or transposes; "
            "give --dtype, and --trans-a or --trans-b where they apply"
        )
    return judge.check(unpacked.job, unpacked.tiling), unpacked.notes


def _checked_again(stored: Result, chip: str) -> Result:
    if stored.tiling is None:
        return msgspec.structs.replace(stored, judgement=Judgement(errors=[NO_TILING], findings=stored.findings))
    result = judge.check(job_of(stored, chip), stored.tiling)
    return msgspec.structs.replace(result, label=Label(name=stored.name))


def check_document(path: Path, chip: str = "") -> list[Result]:
    """Each result on its own chip, unless another is named."""
    checked = []
    for index, stored in enumerate(read_results(path)):
        with errors_at(f"{path}: results[{index}]"):
            checked.append(_checked_again(stored, chip))
    return checked
