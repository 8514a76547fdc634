"""Result documents for the tests of `export`."""

from pathlib import Path

import msgspec
from support import job, tiling

from autotune.files.documents import write_results
from autotune.search.judge import blank_result


def stored(each, chosen, **more):
    """A result that claims to be legal, whatever its tiling is."""
    return msgspec.structs.replace(blank_result(each), tiling=chosen, errors=[], **more)


def result(m, k, n, base="128x128x64", fields="", name=None, count=None, **given):
    each = job(m, k, n, **given)
    return stored(each, base and tiling(each, base, fields), name=name, count=count)


def save(*results):
    write_results(Path("in.yaml"), list(results))


def files():
    """Everything under the working folder, to show that a refusal changed nothing."""
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}
