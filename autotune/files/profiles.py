"""The matmul calls in msprof's op_summary and kernel_details files, gathered by operator, tensors and phase."""

import logging
import math
import re
from array import array
from collections import defaultdict
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from autotune.core.errors import InputError
from autotune.core.parts import PassedOver
from autotune.files.columns import check_shape_count
from autotune.files.profile_chips import ChipTraces, filled
from autotune.files.tables import NO_VALUE, Row, column_key, each_parsed, has_columns, is_comment, positive_number
from autotune.kernels.calls import Call, NotModelled, Operand, Reading
from autotune.kernels.operators import MATMUL_WORDS, OPERATORS, Operator

_TENSOR_COLUMNS = tuple(
    f"{side} {part}" for side in ("Input", "Output") for part in ("Shapes", "Data Types", "Formats")
)
_HF32 = "HF32 Eligible"
# Each form's columns for an operator's name, type and time.
PROFILE_HEADERS = (("Op Name", "OP Type", "Task Duration(us)"), ("Name", "Type", "Duration(us)"))
PREFILL, DECODE = "prefill", "decode"
_TRACED_CALLS = 100  # of one shape: more would say nothing new of the chip
_MAX_TYPE_LENGTH = 40
_NO_SHAPES = "the profile does not show its shapes or its type"
_ASK_FOR_SHAPES = "profile at level 1, with shapes recorded"
log = logging.getLogger("autotune")


class Matmul(NamedTuple):
    """A call that was understood."""

    place: str
    name: str
    operator: Operator
    reading: Reading
    hf32: bool | None  # None if the profile does not say


class Unread(NamedTuple):
    operator: str
    reason: str


class Tally(defaultdict[tuple[Unread, str | None], "array[float]"]):
    """The times of the calls that are passed over, by their kind and phase."""

    def __init__(self) -> None:
        super().__init__(lambda: array("d"))

    def passed_over(self) -> tuple[PassedOver, ...]:
        """The longest first."""
        kinds = (
            PassedOver(operator=operator, phase=phase, reason=reason, calls=len(us), time_us=round(math.fsum(us), 3))
            for ((operator, reason), phase), us in self.items()
        )
        return tuple(sorted(kinds, key=lambda each: -each.time_us))


class Calls(NamedTuple):
    where: object
    read: list[tuple[Matmul, str | None, "array[float]"]]  # with its phase and times, in order of the first call
    unread: Tally
    traces: ChipTraces


def _operands(row: Row, side: str) -> list[Operand]:
    cells = (row.required(column, str) for column in _TENSOR_COLUMNS if column.startswith(side))
    texts, dtypes, layouts = ([part.strip('" ') for part in cell.split(";")] for cell in cells)
    if bad := [text for text in texts if not re.fullmatch(r"(\d{1,10}(, *\d{1,10}){0,15})?", text)]:
        raise InputError(f"column {side} Shapes: {bad[0][:40]!r} is not the shape of a tensor")
    shapes = [tuple(map(int, text.split(","))) if text else () for text in texts]
    # An absent input may keep its place among the shapes, and lose it among the types.
    present = [at for at, shape in enumerate(shapes) if shape]
    words = []
    for what, parts in (("Data Types", dtypes), ("Formats", layouts)):
        if len(parts) < len(present):
            raise InputError(f"column {side} {what} has {len(parts)} values for {len(present)} shapes")
        words.append(dict(zip(present if len(parts) == len(present) else range(len(parts)), parts, strict=True)))
    return [Operand.of(shape, words[0].get(at, ""), words[1].get(at, "")) for at, shape in enumerate(shapes)]


def _reading(row: Row, operator: Operator) -> Reading:
    call = Call(_operands(row, "Input"), _operands(row, "Output"))
    if len(call.inputs) < 2:
        raise InputError(f"column Input Shapes holds no A and B; {_ASK_FOR_SHAPES}")
    if not (reading := operator.read(call)).problems:
        raise NotModelled("a transposed A is not modelled for this operator")
    return reading


def _understood(row: Row, name: str, kind: str) -> Matmul | Unread:
    """The forms of plain calls are well known, so one that makes no sense means a damaged file."""
    operator = OPERATORS.get(kind.lower())
    if not kind or (operator and not (filled(row, "Input Shapes") and filled(row, "Output Shapes"))):
        return Unread(operator.name if operator else "unknown", _NO_SHAPES)
    if not operator:
        return Unread(kind[:_MAX_TYPE_LENGTH], "this operator is not modelled")
    try:
        reading = _reading(row, operator)
    except NotModelled as error:
        return Unread(operator.name, str(error))
    except InputError as error:
        if operator.is_plain:
            shapes = " to ".join(row.required(f"{side} Shapes", str).strip('"')[:60] for side in ("Input", "Output"))
            raise InputError(f"{error} ({shapes})") from None
        return Unread(operator.name, f"its tensors are not understood: {error}")
    says_hf32 = {"YES": True, "NO": False}.get(row.get(_HF32, str.upper) or "")
    return Matmul(row.place, name, operator, reading, says_hf32)


def _phase(call: Matmul | Unread, before: str | None, decode_rows: int) -> str | None:
    """By the tokens of a step. `before` is the phase of the last call that told its own."""
    if isinstance(call, Unread):
        return before
    p = call.reading.problems[0]
    # A token has a row in at least one group, and at most in each. The matrices of a batch have one for every token.
    fewest = p.m / (p.group_count or 1)
    most = fewest if isinstance(p.groups, tuple) else p.m
    return DECODE if most <= decode_rows else PREFILL if fewest > decode_rows else before


def read_calls(header: list[str], rows: Iterable[Row], chip: str, decode_rows: int, where: object) -> Calls:
    """A profile may hold millions of calls, so of each only the time is kept."""
    if missing := [column for column in _TENSOR_COLUMNS if not has_columns(header, [column])]:
        raise InputError(f"{where}: this profile has no shapes (it lacks the column {missing[0]}); {_ASK_FOR_SHAPES}")
    if not chip:
        raise InputError(f"{where} is a profile, which does not name its chip; give --chip or set AUTOTUNE_CHIP")
    name_column, kind_column, duration = next(form for form in PROFILE_HEADERS if has_columns(header, form))
    columns = [column for column in (kind_column, *_TENSOR_COLUMNS, _HF32) if has_columns(header, [column])]
    text_of = itemgetter(*(list(map(column_key, header)).index(column_key(column)) for column in columns))
    kinds: dict[tuple[str, ...], Matmul | Unread] = {}
    times_us: dict[tuple[tuple[str, ...], str | None], array[float]] = defaultdict(lambda: array("d"))
    unread, traces = Tally(), ChipTraces()
    last_phase: str | None = None

    def add(row: Row) -> None:
        nonlocal last_phase
        kind = row.get(kind_column, str) or ""
        kind = "" if kind.upper() in NO_VALUE else kind  # at level 0 a call has a name, but neither type nor shapes
        if not any(map((kind or row.get(name_column, str) or "").lower().__contains__, MATMUL_WORDS)):
            return
        if is_comment(row.cells):
            return log.warning(f"{row.place} is left out: it starts with #.")
        if (call := kinds.get(text := text_of(row.cells))) is None:
            call = _understood(row, row.get(name_column, str) or "", kind)
            if isinstance(call, Matmul) or call.operator.lower() in OPERATORS:
                kinds[text] = call
        phase = _phase(call, last_phase, decode_rows)
        is_plain = isinstance(call, Matmul) and call.operator.is_plain
        if not is_plain and not filled(row, duration):
            operator = call.operator.name if isinstance(call, Matmul) else call.operator
            return unread[Unread(operator, "the profile has no time for it"), phase].append(0)
        time_us = row.required(duration, positive_number)
        if isinstance(call, Unread):
            return unread[call, phase].append(time_us)
        last_phase = last_phase if call.reading.problems[0].groups else phase
        times_us[text, phase].append(time_us)
        if len(times_us[text, phase]) <= _TRACED_CALLS:
            traces.add(row)

    for _ in each_parsed(rows, add):
        check_shape_count(max(len(kinds), len(unread)), where)
    if not times_us and any(each.reason == _NO_SHAPES for each, _ in unread):
        raise InputError(f"{where}: this profile has no shapes; {_ASK_FOR_SHAPES}")
    if not times_us and not unread:
        raise InputError(f"{where}: column {kind_column} names no matmul")
    read = [(call, phase, us) for (text, phase), us in times_us.items() if isinstance(call := kinds[text], Matmul)]
    return Calls(where, read, unread, traces)
