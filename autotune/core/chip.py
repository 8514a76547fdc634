"""A chip's capacities and rates, read from data files."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from autotune.core.dtype import DType
from autotune.core.errors import InputError, unknown
from autotune.core.learned import CardCorrection
from autotune.core.rates import Rates
from autotune.core.textio import MAX_SETTINGS_BYTES, convert, layered, parse_yaml, read_yaml

DEFAULT_CHIP = "ascend910b3"
ATLAS_A2 = "atlas_a2"  # the architecture of Atlas A2 and A3 alike
CHIP_FOLDER = Path(__file__).parents[1] / "chips"
OTHER_KERNEL_PATHS = ("310p",)

Cores = Annotated[int, msgspec.Meta(ge=1, le=256)]
BufferBytes = Annotated[int, msgspec.Meta(ge=512, le=2**26)]
Amount = Annotated[int, msgspec.Meta(ge=1, le=2**50)]


class Family(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Parts that people call by one name."""

    title: str
    prefix: str  # of its parts' names
    called: str  # a pattern for what people type, in letters and digits alone


class Design(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What holds for a whole architecture, and how far it is modelled. No user's file changes it."""

    title: str  # for use in a sentence
    families: tuple[Family, ...]
    input_types: tuple[DType, ...]
    sector_bytes: int  # the least that L2 fetches or writes: all of a 512-byte line, or a part
    max_pitch: int | None  # the elements that a copy can step from row to row; None if there is no limit
    hf32_speedup: int  # over the cube's rate for fp32
    has_vector_model: bool  # of mixed and element-wise kernels
    has_known_tilers: bool  # what the vendor's tilers choose
    has_known_build: bool  # how to compile and launch a kernel
    caveat: str = ""  # which every prediction carries


class Processor(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """What a kernel runs on. Its architecture decides which kernels those are; nothing depends on its name."""

    name: str
    architecture: str
    file: str = ""  # where a user's chip came from


class Chip(Processor, frozen=True, kw_only=True):
    """An Ascend part."""

    format: Literal[1] = 1
    architecture: str = ATLAS_A2
    soc: str  # as the runtime spells it
    cube_cores: Cores
    vector_cores: Cores
    freq_mhz: Annotated[float, msgspec.Meta(ge=1, le=100_000)]
    l0a_bytes: BufferBytes
    l0b_bytes: BufferBytes
    l0c_bytes: BufferBytes
    l1_bytes: BufferBytes
    l1_reserved_bytes: Annotated[int, msgspec.Meta(ge=0, le=2**26)]
    bias_table_bytes: BufferBytes
    ub_bytes: BufferBytes
    staging_bytes: Annotated[int, msgspec.Meta(ge=0, le=2**26)]
    l2_bytes: Amount
    memory_bytes: Amount
    hbm_share: Annotated[float, msgspec.Meta(ge=0.01, le=100)]  # of rates.hbm_tb_per_s
    l0a_bytes_per_cycle: Amount
    l0b_bytes_per_cycle: Amount
    macs_per_cycle: dict[DType, Amount]
    measurements: str  # what was timed on this very part; empty if nothing
    rates: Rates
    correction: CardCorrection | None = None

    def __hash__(self) -> int:
        return hash((self.name, self.file))

    @property
    def design(self) -> Design:
        return design_of(self.architecture)

    def hardware(self) -> dict[str, object]:
        """What tells the part from others, without the figures that a better model may revise."""
        buffers = ("l0a_bytes", "l0b_bytes", "l0c_bytes", "l1_bytes", "bias_table_bytes", "ub_bytes")
        return {key: getattr(self, key) for key in ("name", "soc", "cube_cores", "vector_cores", *buffers)}

    def peak_flops_per_us(self, dtype: DType) -> float:
        return 2 * self.macs_per_cycle[dtype] * self.cube_cores * self.freq_mhz


@cache
def chip_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in CHIP_FOLDER.glob("ascend*.yaml")))


def _shipped_name(name: str, others: Iterable[str] = ()) -> str:
    bare = name.strip().lower().removeprefix("ascend").lstrip(" -_")
    if f"ascend{bare}" in chip_names():
        return f"ascend{bare}"
    for family in (family for architecture in architectures() for family in design_of(architecture).families):
        if re.fullmatch(family.called, re.sub(r"[\W_]|ascend|huawei", "", bare)):
            parts = ", ".join(part for part in chip_names() if part.startswith(family.prefix))
            raise InputError(f"{name} names the {family.title} family, whose parts differ; give one of {parts}")
    if bare.startswith(OTHER_KERNEL_PATHS):
        raise InputError(
            f"{name} is not supported: the 310P takes other kernel paths, so the rules for Atlas A2 and A3 "
            "do not hold there. `autotune chips` lists the supported parts"
        )
    if (line := f"ascend{bare.partition('_')[0]}") in chip_names():  # a part's number follows, as in 950PR_9589
        soc = _shipped_data(line)["soc"]
        if soc.lower() == f"ascend{bare}":
            return line
        raise InputError(
            f"{name[:80]} is not shipped: {line} is the {soc}. For another part, give --chip a file with "
            f"`extends: {line}` and its own soc, cube_cores and hbm_share"
        )
    raise unknown("chip", f"ascend{bare}" if bare[:1].isdigit() else name, [*chip_names(), *others])


@cache
def _shipped_data(name: str) -> dict[str, Any]:
    path = CHIP_FOLDER / f"{name}.yaml"
    data = parse_yaml(path.read_bytes(), path)
    return layered(_shipped_data(data.pop("extends")), data) if "extends" in data else data


@cache
def architectures() -> dict[str, str]:
    """Each with the name of the file that holds its design and what its parts share. The default's is first."""
    shared = sorted({path.stem for path in CHIP_FOLDER.glob("*.yaml")}.difference(chip_names()))
    files = {_shipped_data(name)["architecture"]: name for name in shared if "design" in _shipped_data(name)}
    return {ATLAS_A2: files[ATLAS_A2], **files}


@cache
def design_of(architecture: str) -> Design:
    shared = _shipped_data(architectures()[architecture])
    return convert({**shared["design"], "input_types": list(shared["macs_per_cycle"])}, Design, architecture)


def _part_data(name: str) -> dict[str, Any]:
    return {key: value for key, value in _shipped_data(name).items() if key != "design"}


@cache
def _shipped_chip(name: str) -> Chip:
    return convert({**_part_data(name), "name": name}, Chip, name)


def _base_of(data: dict[str, Any], path: Path) -> dict[str, Any]:
    """What a user's file extends: a part, or else what those of its architecture share."""
    stated, shared_files = str(data.get("architecture", ATLAS_A2)), architectures()
    if stated not in shared_files:
        raise unknown(f"architecture in {path}", stated, shared_files)
    base = str(data.pop("extends", shared_files[stated]))
    shipped = _part_data(base if base in shared_files.values() else _shipped_name(base))
    if "architecture" in data and stated != shipped["architecture"]:
        raise InputError(f"{path}: architecture is {stated}, and it extends {base}, which is {shipped['architecture']}")
    return shipped


def load_chip(name_or_file: str | Path, other_names: Iterable[str] = ()) -> Chip:
    """A shipped chip by name, or a user's file, which may extend a shipped one. A hint may offer `other_names`."""
    path = Path(name_or_file)
    if path.suffix.lower() not in (".yaml", ".yml", ".json") and len(path.parts) <= 1 and not path.is_file():
        return _shipped_chip(_shipped_name(str(name_or_file), other_names))
    data = convert(read_yaml(path, MAX_SETTINGS_BYTES), dict[str, Any], path)
    shipped = _base_of(data, path)
    own = {"name": path.stem, "soc": shipped.get("soc", path.stem), "measurements": "", **data, "file": str(path)}
    return convert(layered(shipped, own), Chip, path)
