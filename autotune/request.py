"""The options of a request, in groups. The command line and the library take the same ones."""

import operator
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from autotune.core.chip import DEFAULT_CHIP, Chip, Processor, load_chip
from autotune.core.errors import InputError, unknown
from autotune.core.groups import parse_groups
from autotune.core.options import Options, check_limit_number, split_axis
from autotune.core.problem import Problem, scale_name
from autotune.core.textio import convert
from autotune.kernels import DEFAULT_KERNEL, GROUPED_KERNEL, KERNEL_HELP, PIN_EXAMPLE, THIS_MACHINE
from autotune.kernels.job import Job, checked_job, processor_named

Group = TypeVar("Group", bound="ProblemOptions | TargetOptions | SearchOptions")
Value = TypeVar("Value")


def option(default: Value, help: str, **more: str) -> Value:
    """A field of a group. `more` goes to typer.Option."""
    return field(default=default, metadata={"help": help, **more})


@dataclass(frozen=True)
class ProblemOptions:
    """Problem"""

    dtype: str = option(
        "fp16", "Type of A and B: fp16, bf16, fp32, int8; on a 950, fp8_e4m3 or fp8_e5m2.", metavar="TYPE"
    )
    out_dtype: str = option(
        "", "Type of C.", metavar="TYPE", show_default="the input's; int32 for int8; fp16 for fp8, or with --scale"
    )
    trans_a: bool = option(False, "A is stored as K x M.")
    trans_b: bool = option(False, "B is stored as N x K, as a Linear layer's weight is.")
    bias: bool = option(False, "A bias is added to every row (fp32; int32 for int8).")
    a_format: str = option("nd", "Layout of A.", metavar="nd|nz")
    b_format: str = option("nd", "Layout of B.", metavar="nd|nz")
    c_format: str = option("nd", "Layout of C.", metavar="nd|nz")
    a_position: str = option("gm", "Where A is; vecout needs --mix.", metavar="gm|vecout")
    b_position: str = option("gm", "Where B is; vecout needs --mix.", metavar="gm|vecout")
    c_position: str = option("gm", "Where C goes; vecin needs --mix.", metavar="gm|vecin")
    scale: str = option(
        "none", "Scales of an int8 product; token is per token and per channel.", metavar="none|tensor|channel|token"
    )
    groups: str = option(
        "",
        "Groups that each have their own B: their number (32), each one's rows (40,0,12), or equal ones (8x64). "
        "M is the total.",
        metavar="N|ROWS,...",
    )
    hf32: bool = option(False, "fp32 operands are rounded to HF32, which the cube multiplies faster.")

    def __post_init__(self) -> None:
        """Here a bad option is one fault, and not one in each row of a list."""
        scale_name(self.scale)
        parse_groups(self.groups)

    def problem(self, m: int, k: int, n: int) -> Problem:
        return Problem.of(m, k, n, **vars(self) | {"groups": parse_groups(self.groups)})


@dataclass(frozen=True)
class TargetOptions:
    """Chip and kernel"""

    chip: str = option(
        "",
        f"A chip's name or file, or {THIS_MACHINE} for this CPU.",
        metavar="NAME|FILE",
        envvar="AUTOTUNE_CHIP",
        show_default=DEFAULT_CHIP,
    )
    kernel: str = option(DEFAULT_KERNEL, KERNEL_HELP, metavar="NAME")
    l2: str = option("cold", "cold: the inputs come from HBM, as a model's weights do.", metavar="cold|warm")
    split_k: bool = option(False, "The kernel adds atomically to a C zeroed before its launch, so K may be split.")
    unit_flag: bool = option(False, "The kernel sets enUnitFlag.")
    k_stagger: bool = option(False, "The kernel sets enableKdimReorderLoad.")
    static_tiling: bool = option(False, "The kernel has a compile-time tiling.")
    mix: bool = option(False, "The kernel runs on cube and vector cores.")
    veccalc_bytes: int = option(0, "UB that a mixed kernel keeps for its own buffers.", metavar="BYTES")
    veccalc_bytes_per_element: int | None = option(
        None, "More UB that it keeps, for each element of C in a base block.", metavar="BYTES"
    )
    split: str = option("", "The kernel cuts C along this axis only.", metavar="m|n")
    no_tails: bool = option(False, "The kernel never calls SetTail, so every core's piece must be whole.")
    piece_multiple: int | None = option(None, "Both sides of a core's piece of C must be multiples of N.", metavar="N")

    def __post_init__(self) -> None:
        """Here a bad option is one fault, and not one in each row of a list."""
        split_axis(self.split)
        check_limit_number("piece_multiple", self.piece_multiple)
        check_limit_number("veccalc_bytes_per_element", self.veccalc_bytes_per_element)

    def options(self) -> Options:
        given = {name: getattr(self, name) for name in Options.__struct_fields__} | {"split": split_axis(self.split)}
        return convert(given, Options, "kernel options")

    def job(self, problem: Problem, processor: Processor | None = None) -> Job:
        """`processor` is that of `chip`, if the caller has loaded it already."""
        options, processor = self.options(), processor or processor_named(self.chip)
        is_grouped = problem.groups and self.kernel == DEFAULT_KERNEL and isinstance(processor, Chip)
        return checked_job(problem, processor, GROUPED_KERNEL if is_grouped else self.kernel, self.l2, options)


@dataclass(frozen=True)
class SearchOptions:
    """Search"""

    space: str = option("default", "default, quick, exhaustive, another shipped space, or a file.", metavar="NAME|FILE")
    fix: list[str] | None = option(None, f"Pin a field, as in {PIN_EXAMPLE}. Repeatable.", metavar="FIELD=N")
    trials: int | None = option(
        None,
        "Runs on the backend, or tilings to measure; 0 takes the cost model alone, unverified.",
        metavar="N",
        show_default="8 to 48, or the space's; 32 with --measure",
    )
    timeout: float | None = option(
        None, "Stop trying tilings after this long.", metavar="SECONDS", show_default="none; on this CPU, 15 or more"
    )
    seed: int = option(0, "The same seed gives the same result, except where a clock decides.", metavar="N")
    sampler: str = option(
        "model", "What proposes the trials: the cost model, or Optuna's own samplers.", metavar="model|tpe|random"
    )
    top: int = option(3, "Runners-up to report.", metavar="N")
    measure: str | None = option(
        None,
        "Time each trial on a card: `card` for the built-in runner, or your own command, which gets {yaml}, {bin}, "
        "{bank}, {dir} and the problem.",
        metavar="card|COMMAND",
    )
    measure_timeout: float = option(300.0, "A run of that command fails after this long.", metavar="SECONDS")
    device: str = option("0", "The card: one command runs on it at a time, and gets it as {device}.", metavar="ID")
    measurements: str | None = option(None, "Add the measured times to this table, for calibrate.", metavar="FILE.csv")
    storage: str | None = option(
        None, "Keep and share the measurements, in a journal file or at postgresql://...", metavar="FILE|URL"
    )
    study: str = option("", "Names the study in the storage, in place of the command's words.", metavar="NAME")

    def check(self, runs_here: bool) -> None:
        """Raises InputError for an option that would have no effect."""
        needs = {"measure_timeout": "measure", "device": "measure", "measurements": "measure", "study": "storage"}
        for name, needed in needs.items():
            if getattr(self, name) != getattr(SearchOptions, name) and getattr(self, needed) is None:
                raise InputError(f"--{name.replace('_', '-')} has no effect without --{needed}")
        for name in ("space", "measure", "storage") if runs_here else ():
            if getattr(self, name) != getattr(SearchOptions, name):
                raise InputError(f"--{name} is for Ascend chips; on this CPU, use --fix, --trials and --timeout")


def ascend_chip(name_or_file: str) -> Chip:
    """For the work that only the model of an Ascend chip can do."""
    if name_or_file.strip().lower() == THIS_MACHINE:
        raise InputError(f"this needs an Ascend chip; the {THIS_MACHINE} is timed, by `search` and `check`")
    return load_chip(name_or_file or DEFAULT_CHIP)


def take(group: type[Group], given: dict[str, Any]) -> Group:
    """Moves a group's options out of `given`."""
    return group(**{each.name: given.pop(each.name) for each in fields(group) if each.name in given})


def as_flag(value: object) -> bool:
    if value not in (False, True):  # also 0, 1 and NumPy's; the text "0" would count as true
        raise TypeError
    return bool(value)


def as_whole(value: Any) -> int:
    if str(value) in ("True", "False"):  # NumPy's too
        raise TypeError
    return int(value) if isinstance(value, str) else operator.index(value)


def as_text(value: Any) -> str:
    if not isinstance(text := os.fspath(value), str) or b"\0" in os.fsencode(text):
        raise TypeError
    return str(text)


def as_pins(value: Any) -> list[str]:
    if isinstance(value, Mapping):
        return [f"{name}={as_whole(number)}" for name, number in value.items()]
    return [value] if isinstance(value, str) else [as_text(each) for each in value]


def _groups(value: Any) -> str:
    if isinstance(value, str):
        return value
    is_list = isinstance(value, Iterable) and not isinstance(value, bytes | Mapping | set)
    return str([as_whole(rows) for rows in value] if is_list else as_whole(value))


# By an option's name, or else by its type: what it takes, and how that becomes the command line's value.
_CONVERSIONS: dict[object, tuple[str, Callable[[Any], object]]] = {
    bool: ("True or False", as_flag),
    **dict.fromkeys((int, int | None), ("a whole number", as_whole)),
    **dict.fromkeys((float, float | None), ("a number of seconds", lambda value: float(str(value)))),
    **dict.fromkeys((str, str | None), ("a string", as_text)),
    **dict.fromkeys(("chip", "space", "measurements", "storage"), ("a string or a path", as_text)),
    **dict.fromkeys(("dtype", "out_dtype"), ("a type's name", str)),  # NumPy's and PyTorch's types print as their names
    "device": (
        "a string or a whole number",
        lambda value: as_text(value) if isinstance(value, str) else str(as_whole(value)),
    ),
    "sampler": (
        "a name or an Optuna sampler",
        lambda value: value if hasattr(value, "sample_relative") else as_text(value),
    ),
    "groups": ("a number of groups, or a sequence of each one's rows", _groups),
    "fix": (f'a mapping to whole numbers, or strings such as "{PIN_EXAMPLE}"', as_pins),
}


def checked_options(options: Mapping[str, object]) -> dict[str, Any]:
    """A caller's options, as the command line would give them. None leaves out one that has no default value."""
    known = {each.name: each for group in (ProblemOptions, TargetOptions, SearchOptions) for each in fields(group)}
    checked = {}
    for name, value in options.items():
        if name not in known:
            raise unknown("option", name, known)
        if value is None and known[name].default in (None, ""):
            continue
        wanted, convert = _CONVERSIONS.get(name) or _CONVERSIONS[known[name].type]
        try:
            checked[name] = convert(value)
        except (TypeError, ValueError):
            # A URL or a command may hold a password.
            shown = f"this {type(value).__name__}" if name in ("storage", "measure") else repr(value)[:80]
            raise InputError(f"{name} must be {wanted}, not {shown}") from None
    return checked


def checked_baseline(value: object) -> str | None:
    """As the command line would give it."""
    try:
        return None if value is None else ",".join(as_pins(value)) if isinstance(value, Mapping) else as_text(value)
    except (TypeError, ValueError):
        raise InputError(f"baseline must be a mapping to whole numbers, or a path, not {repr(value)[:80]}") from None


def checked_sizes(m: object, k: object, n: object) -> list[int]:
    with suppress(TypeError):
        if not any(isinstance(size, str) for size in (m, k, n)):
            return [as_whole(size) for size in (m, k, n)]
    raise InputError(f"M, K and N must be whole numbers, not {m!r}, {k!r} and {n!r}")
