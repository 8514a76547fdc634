"""The library's calls beside `tune`. Each checks its arguments, and then does what its command does."""

import logging
import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, overload

from autotune.api import checked_sizes_or_range, given_options, problem_at_top
from autotune.core.errors import InputError
from autotune.core.result import Result
from autotune.files.checks import check_file, check_results, check_typed
from autotune.files.documents import read_results
from autotune.files.exports import Selection, export_results
from autotune.files.lookup import Table, refuse_others
from autotune.kernels import TILING_EXAMPLE
from autotune.kernels.export import DEFAULT_NAMESPACE
from autotune.kernels.spaces import load_space, with_limits_of
from autotune.request import ProblemOptions, TargetOptions, as_flag, as_pins, as_text, as_whole, checked_sizes, take
from autotune.search.shortlist import MAX_TOP, best_unlike

File = str | os.PathLike[str]
Source = File | Result | Iterable[Result]

log = logging.getLogger("autotune")


def _argument(name: str, value: object, wanted: str, convert: Callable[[Any], Any]) -> Any:
    try:
        return convert(value)
    except (TypeError, ValueError):
        raise InputError(f"{name} must be {wanted}, not {repr(value)[:80]}") from None


def _path(value: object) -> Path:
    return Path(_argument("path", value, "a string or a path", as_text))


def _several(convert: Callable[[Any], object]) -> Callable[[Any], list[object]]:
    return lambda value: list(
        map(convert, [value] if isinstance(value, str) or not isinstance(value, Iterable) else value)
    )


def _result(value: object) -> Result:
    if not isinstance(value, Result):
        raise TypeError
    return value


def _table(source: Source) -> Table:
    if isinstance(source, str | os.PathLike):
        return load(source)
    if isinstance(source, Table):
        return source
    return Table(_argument("the source", source, "a path, a result or several", _several(_result)))


def load(path: File) -> Table:
    """A result document from `search`, `check` or `batch`. Raises InputError for a bad file."""
    return Table(read_results(_path(path)), _path(path).absolute())


@overload
def check(
    m: int | str | range | tuple[int, int], k: int, n: int, /, *, tiling: Mapping[str, int] | str, **options: object
) -> Result: ...
@overload
def check(source: Source, /, **options: object) -> Table: ...
def check(*what: Any, tiling: object = None, **options: object) -> Result | Table:
    """Judges a tiling for M, or a range of it, K and N; or all those of a file, of a result or of several.

    `tiling` maps fields to numbers, or is "default". An illegal one raises nothing: its result has `errors`.
    """
    given = given_options(options)
    layout, target = take(ProblemOptions, given), take(TargetOptions, given)
    refuse_others("check", given)
    if len(what) == 3:
        span, m, k, n = checked_sizes_or_range(*what)
        job = target.job(problem_at_top(layout, span, m, k, n))
        wanted = f'a mapping to whole numbers, "default", or a string such as "{TILING_EXAMPLE}"'
        return check_typed(job, _argument("tiling", tiling, wanted, as_pins), span)
    if len(what) != 1 or tiling is not None:
        raise InputError("check takes M, K, N and a tiling; or else a path or results, which hold their own tilings")
    if not isinstance(what[0], str | os.PathLike):
        table = _table(what[0])
        return Table(check_results(table.results, table.path or "the table", layout, target))
    results, notes = check_file(_path(what[0]), layout, target, dtype_given="dtype" in options)
    for note in notes:
        log.warning(note)
    return Table(results, _path(what[0]).absolute())


def export(
    source: Source,
    /,
    format: str,
    path: File,
    *,
    name: str | Iterable[str] = (),
    index: int | Iterable[int] = (),
    kernel: str = "",
    chip: File = "",
    namespace: str = DEFAULT_NAMESPACE,
    replace: bool = False,
    all: bool = False,
) -> list[str]:
    """Writes a table, a result or a document's file as `autotune export` does, and returns the lines that it prints.

    Those on results that were left out are logged as warnings too.
    """
    text, flag = (
        partial(_argument, wanted="a string", convert=as_text),
        partial(_argument, wanted="True or False", convert=as_flag),
    )
    table, said = _table(source), list[str]()

    def warn(line: str) -> None:
        said.append(line)
        log.warning(line)

    selection = Selection(
        _argument("name", name, "one or several strings", _several(as_text)),
        _argument("index", index, "one or several whole numbers", _several(as_whole)),
        text("kernel", kernel),
    )
    export_results(
        table,
        text("format", format),
        _path(path),
        selection,
        chip=text("chip", chip),
        namespace=text("namespace", namespace),
        replace=flag("replace", replace),
        takes_all=flag("all", all),
        say=said.append,
        warn=warn,
    )
    return said


def shortlist(m: int, k: int, n: int, /, *, top: int = 8, **options: object) -> list[Result]:
    """At most `top` legal tilings that are unlike each other, best first. They are predicted, and none is run.

    It takes the options of a problem and a target, `space` and `fix`. Raises VerdictError if no tiling is legal.
    """
    given = given_options({**options, "top": top})
    layout, target = take(ProblemOptions, given), take(TargetOptions, given)
    places, space = given.pop("top"), load_space(given.pop("space", "default"), given.pop("fix", ()))
    refuse_others("shortlist", given)
    if not 1 <= places <= MAX_TOP:
        raise InputError(f"top is {places}; it must be from 1 to {MAX_TOP:,}")
    job = with_limits_of(space, target.job(layout.problem(*checked_sizes(m, k, n))))
    return best_unlike(job, space, places)
