"""One operator's bank: a JSON line per key, in a file per chip under TUNE_BANK_PATH."""

import os
import re
import struct
from abc import ABC, abstractmethod
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec

from autotune.core.chip import Chip
from autotune.core.errors import InputError
from autotune.core.problem import Problem
from autotune.core.textio import read_bytes
from autotune.core.tiling import Tiling
from autotune.kernels.banks.key import KEY_TYPES, Info, key_id, packed_key
from autotune.kernels.job import Job

MAX_BANK_BYTES = 64 * 2**20  # some 60,000 lines; the vendor's largest MatMulV3 bank has 140
_Unsigned = Annotated[int, msgspec.Meta(ge=0)]


class Line(NamedTuple):
    key: bytes
    knowledge: dict[str, int]
    text: bytes  # as it stands in the file, so that a merge changes no line


def stored_bytes(path: Path) -> bytes:
    return read_bytes(path, MAX_BANK_BYTES) if os.path.exists(path) else b""


class Bank(ABC):
    operator: str
    knowledge_fields: tuple[str, ...]
    reach: str  # a sentence on where an entry acts

    @abstractmethod
    def keys(self, problem: Problem) -> list[Info]:
        """Under which the operator may look the problem up."""

    @abstractmethod
    def knowledge(self, job: Job, tiling: Tiling) -> dict[str, int]: ...

    @abstractmethod
    def fault(self, job: Job, tiling: Tiling) -> str:
        """Why an entry with this legal tiling would not act, or would harm a problem of its key; empty if neither."""

    def tiling_for(self, other: Job, job: Job, tiling: Tiling) -> Tiling | None:
        """What the entry for `job` gives another problem of its key; None if it does not act there."""
        return tiling

    def cannot_reproduce(self, job: Job, tiling: Tiling) -> bool:
        """Whether it is a default that runs otherwise from an entry."""
        return job.kernel.as_run(job, tiling).is_untuned and bool(self.fault(job, tiling))

    def path(self, root: Path, chip: Chip) -> Path:
        if not re.fullmatch(r"Ascend[\w-]+", chip.soc, re.ASCII):
            raise InputError(
                f"{chip.file}: soc is {chip.soc[:80]!r}; a bank is found by the runtime's name for the chip, "
                "so set it as in `soc: Ascend910B3`"
            )
        return root / chip.soc / "unified_bank" / f"{chip.soc}_{chip.cube_cores}_AiCore_{self.operator}_runtime_kb.json"

    def lines(self, job: Job, tiling: Tiling) -> list[Line]:
        knowledge, lines = self.knowledge(job, tiling), []
        for info in self.keys(job.problem):
            key = packed_key(info)
            line = {"id": key_id(key), "info_dict": info, "knowledge": knowledge, "op": self.operator, "version": 0}
            lines.append(Line(key, knowledge, msgspec.json.encode(line, order="sorted")))
        return lines

    @cached_property
    def _decoder(self) -> msgspec.json.Decoder[Any]:
        info = msgspec.defstruct("Info", list(KEY_TYPES.items()))
        knowledge = msgspec.defstruct("Knowledge", [(field, _Unsigned) for field in self.knowledge_fields])
        fields = [("id", int), ("info_dict", info), ("knowledge", knowledge), ("op", str), ("version", int)]
        return msgspec.json.Decoder(msgspec.defstruct("Line", fields), strict=False)

    def read(self, path: Path) -> list[Line]:
        """A missing file is an empty bank. Blank lines, which the runtime cannot parse, are dropped."""
        lines = []
        for number, text in enumerate(stored_bytes(path).split(b"\n"), 1):
            if not text.strip():
                continue
            try:
                stored = msgspec.to_builtins(self._decoder.decode(text))
                lines.append(Line(packed_key(stored["info_dict"]), stored["knowledge"], text))
            except (msgspec.DecodeError, UnicodeError, RecursionError, struct.error, OverflowError) as error:
                fault = f"the bank is damaged, so nothing was written: {error}"
                raise InputError(f"{path}, line {number}: {fault}") from None
        return lines
