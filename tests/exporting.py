"""Result documents for the tests of `export`."""

from pathlib import Path

import msgspec
from support import job, tiling

from autotune.core.result import Result
from autotune.files.documents import write_results


def stored(each, chosen, **keys):
    """A result that claims to be legal, whatever its tiling is."""
    subject = msgspec.structs.replace(each.subject(), tiling=chosen)
    return edited(Result(subject=subject), errors=[], **keys)


def edited(result, **keys):
    """With other values for some keys of its document."""
    return msgspec.structs.replace(result.entry(), **keys).result()


def result(m, k, n, base="128x128x64", fields="", name=None, count=None, **given):
    each = job(m, k, n, **given)
    return stored(each, base and tiling(each, base, fields), name=name, count=count)


def save(*results):
    write_results(Path("in.yaml"), list(results))


def files():
    """Everything under the working folder, to show that a refusal changed nothing."""
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}
