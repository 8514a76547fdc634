"""Numba compilation with a disk cache that follows the source."""

import hashlib
import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> str:
    """Numba's own cache misses an edit to a callee in another file, so each state of the source gets a folder."""
    package = Path(__file__).parents[1]
    sources = (path.read_bytes() for part in ("backend", "host") for path in sorted((package / part).glob("*.py")))
    digest = hashlib.sha256(b"".join(source for source in sources if b"@compiled" in source or b"intrinsic" in source))
    root = numba.config.CACHE_DIR or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "autotune")
    return str(Path(root, digest.hexdigest()[:16]))


_CACHE_FOLDER = _cache_folder()


class _CompileNotice(event.Listener):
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
        previous, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE_FOLDER
        try:
            return cast(Function, numba.njit(cache=True, nogil=True, error_model="numpy", **options)(function))
        finally:
            numba.config.CACHE_DIR = previous

    return decorate
