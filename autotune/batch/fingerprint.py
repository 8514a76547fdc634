"""What a table's entry depends on, as short digests, so that a stale entry can say what changed."""

import hashlib
from typing import NamedTuple

import msgspec

from autotune.core.parts import Label
from autotune.core.result import Result

_DIGITS = 12


class Fingerprint(NamedTuple):
    problem: str
    chip: str  # its data
    kernel: str  # with its options and the state of L2
    space: str
    search: str  # trials, seed and the like
    model: str  # its version

    def sealed(self, result: Result) -> str:
        """As an entry holds it. The last part covers the result itself, and so shows an edit.

        A row may be renamed or recounted without being tuned again, so the list's own words are left out.
        """
        bare = msgspec.structs.replace(result.with_chip_file(None), label=Label(), fingerprint=None)
        return "-".join((*self, digest(bare.entry())))

    def of_measurement(self, chip_name: str) -> "Fingerprint":
        """A card's times hold whatever the model, or its rates for the chip, may become."""
        return self._replace(chip=digest(chip_name), model=digest("measured"))


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, enc_hook=dict, order="sorted")).hexdigest()[:_DIGITS]


def _as_written(result: Result) -> Fingerprint | None:
    parts = (result.fingerprint or "").split("-")[:-1]
    return Fingerprint(*parts) if len(parts) == len(Fingerprint._fields) else None


def fingerprint_of(result: Result) -> Fingerprint | None:
    """What a stored entry was tuned for; None if `batch` did not write it."""
    written = _as_written(result)
    return written.of_measurement(result.chip) if written and result.measurement else written


def is_intact(result: Result) -> bool:
    return (written := _as_written(result)) is not None and written.sealed(result) == result.fingerprint
