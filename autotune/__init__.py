"""Finds, verifies and explains matmul tilings."""

from importlib import import_module
from typing import TYPE_CHECKING

from autotune.core.errors import InputError, VerdictError
from autotune.kernels import LIBRARY_CALLS

__all__ = [
    "InputError",
    "Result",
    "Table",
    "Tiling",
    "VerdictError",
    "check",
    "export",
    "load",
    "matmul",
    "shortlist",
    "triton",
    "tune",
]

# These are imported on first use, so that `autotune --help` loads no NumPy.
_HOME_OF = {
    "tune": "autotune.api",
    **dict.fromkeys(("check", "export", "load", "shortlist"), "autotune.library"),
    "Result": "autotune.core.result",
    "Table": "autotune.files.lookup",
    "Tiling": "autotune.core.tiling",
    **LIBRARY_CALLS,
}

if TYPE_CHECKING:
    from autotune import triton
    from autotune.api import tune
    from autotune.core.result import Result
    from autotune.core.tiling import Tiling
    from autotune.files.lookup import Table
    from autotune.kernels.host.matmul import matmul
    from autotune.library import check, export, load, shortlist
else:

    def __getattr__(name: str) -> object:
        if name == "triton":
            return import_module("autotune.triton")
        if name not in _HOME_OF:
            raise AttributeError(f"module 'autotune' has no attribute {name!r}")
        globals()[name] = getattr(import_module(_HOME_OF[name]), name)
        return globals()[name]
