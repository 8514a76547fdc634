"""Numba compilation with a disk cache that follows the source."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from autotune.backend.cache import SealedCache

Function = TypeVar("Function", bound=Callable[..., Any])


class _CompileNotice(event.Listener):  # type: ignore[misc]  # Numba is untyped
    """Says once why the first run is slow."""

    said = False

    def on_start(self, started: Any) -> None:
        if not self.said and started.data["dispatcher"].__module__.startswith("autotune"):
            self.said = True
            logging.getLogger("autotune").info("Compiling the backend for this machine; later runs reuse it.")

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _CompileNotice())


def compiled(**options: Any) -> Callable[[Function], Function]:
    """`numba.njit`, cached on disk and free of the GIL."""

    def decorate(function: Function) -> Function:
        dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(function)
        dispatcher._cache = SealedCache(function)
        return cast(Function, dispatcher)

    return decorate
