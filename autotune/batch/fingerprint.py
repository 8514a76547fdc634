"""What a table's entry depends on, as short digests, so that a stale entry can say what changed."""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from autotune.result import Result

PACKAGE = Path(__file__).parents[1]
# Any other source file counts as the model, so a new one cannot be forgotten.
_DECIDES_NOTHING = (
    "cli/",
    "views/",
    "files/",
    "batch/fingerprint.py",
    "batch/spread.py",
    "batch/table.py",
    "search/accuracy.py",
    "search/calibrate.py",
    "errors.py",
    "outputs.py",
    "textio.py",
    "__",
)
_BEYOND_THE_PLAIN_SEARCH = ("host/", "search/host.py", "device/")


class Fingerprint(NamedTuple):
    problem: str
    chip: str  # its data
    kernel: str  # with its options and the state of L2
    space: str
    search: str  # trials, seed and the like
    model: str

    def sealed(self, result: Result) -> str:
        """As an entry holds it. The last part covers the result itself, and so shows an edit."""
        return "-".join((*self, digest(unlabelled(result))))


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:12]


@cache
def model_digest(is_plain: bool, package: Path = PACKAGE) -> str:
    """Of all code that decides a result. Line endings do not count, since git may change them."""
    skipped = _DECIDES_NOTHING + _BEYOND_THE_PLAIN_SEARCH * is_plain
    sources = {path.relative_to(package).as_posix(): path for path in package.rglob("*.py")}
    return digest({name: path.read_text("utf-8") for name, path in sources.items() if not name.startswith(skipped)})


def unlabelled(result: Result) -> Result:
    """Without what the list says of it: a row may be renamed or recounted without being tuned again."""
    return msgspec.structs.replace(
        result, name=None, count=None, profiled_us=None, profiled_op=None, chip_file=None, fingerprint=None
    )


def fingerprint_of(result: Result) -> Fingerprint | None:
    """What a stored entry was tuned for; None if `batch` did not write it."""
    parts = (result.fingerprint or "").split("-")[:-1]
    return Fingerprint(*parts) if len(parts) == len(Fingerprint._fields) else None


def is_intact(result: Result) -> bool:
    return (stored := fingerprint_of(result)) is not None and stored.sealed(result) == result.fingerprint
