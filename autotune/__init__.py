"""Finds, verifies and explains matmul tilings."""

from importlib import import_module
from typing import Any

from autotune.kernels import LIBRARY_CALLS

# Imported on first use, so that light commands load neither Numba nor Optuna.
_HOME_OF = {
    "tune": "autotune.api",
    **LIBRARY_CALLS,
    "InputError": "autotune.core.errors",
    "VerdictError": "autotune.core.errors",
    "Tiling": "autotune.core.tiling",
}
__all__ = list(_HOME_OF)


def __getattr__(name: str) -> Any:
    if name not in _HOME_OF:
        raise AttributeError(f"module 'autotune' has no attribute {name!r}")
    globals()[name] = getattr(import_module(_HOME_OF[name]), name)
    return globals()[name]
