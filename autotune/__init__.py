"""Finds, verifies and explains matmul tilings."""

from importlib import import_module
from typing import TYPE_CHECKING

from autotune.core.errors import InputError, VerdictError
from autotune.kernels import LIBRARY_CALLS

__all__ = ["InputError", "Tiling", "VerdictError", "matmul", "tune"]

# These are imported on first use, so that `autotune --help` loads no NumPy.
_HOME_OF = {"tune": "autotune.api", "Tiling": "autotune.core.tiling", **LIBRARY_CALLS}

if TYPE_CHECKING:
    from autotune.api import tune
    from autotune.core.tiling import Tiling
    from autotune.kernels.host.matmul import matmul
else:

    def __getattr__(name: str) -> object:
        if name not in _HOME_OF:
            raise AttributeError(f"module 'autotune' has no attribute {name!r}")
        globals()[name] = getattr(import_module(_HOME_OF[name]), name)
        return globals()[name]
