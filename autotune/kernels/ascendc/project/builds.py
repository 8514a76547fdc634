"""Builds of projects, kept for later searches and shared between processes."""

import hashlib
import logging
import os
import platform
import re
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from autotune.core.errors import InputError
from autotune.core.locks import locked
from autotune.kernels.ascendc.project.sources import PROGRAM
from autotune.kernels.runner import SHOWN_LINES, Launcher, Toolkit

KEPT_BUILDS = 64  # the last used; --static-tiling makes one for each trial
IN_USE_SECONDS = 2 * 3600  # another process may be running a build that was asked for within this time
_KEY_DIGITS = 24
_COMPILER_VARIABLES = ("CXX", "CXXFLAGS", "LDFLAGS")
log = logging.getLogger(__name__)


class BuildFailed(Exception):
    def __init__(self, failure: str, output: str) -> None:
        self.failure, self.output = failure, output

    @property
    def compilers_words(self) -> str:
        """From the first error on: later ones mostly follow from it."""
        lines = self.output.splitlines()
        errors = (index for index, line in enumerate(lines) if re.search(r"\berror\b|undefined ref", line, re.I))
        return "\n".join(lines[next(errors, max(len(lines) - SHOWN_LINES, 0)) :][:SHOWN_LINES])


def _cache_folder() -> Path:
    try:
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "autotune", "builds").absolute()
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError) as error:  # the second for a user without a home
        raise InputError(f"cannot keep builds in the cache ({error}); set XDG_CACHE_HOME to another folder") from None
    return folder


def _installation(toolkit: Toolkit) -> object:
    """What tells one CANN from another, also after an upgrade in place."""
    libraries = sorted(toolkit.root.glob("lib64/libascendcl*"))
    stamps = [(path.stat().st_size, path.stat().st_mtime_ns) for path in libraries if path.exists()]
    return os.fsencode(toolkit.root.resolve()), toolkit.version, stamps


class Builds:
    """A build is found by its sources, which name the chip, and by the CANN and the machine that made it."""

    def __init__(self, toolkit: Toolkit, launch: Launcher) -> None:
        self._toolkit, self._launch, self._root = toolkit, launch, _cache_folder()
        settings = [os.fsencode(toolkit.environment.get(name, "")) for name in _COMPILER_VARIABLES]
        self._made_by = _installation(toolkit), platform.machine(), platform.libc_ver(), settings

    def program(self, sources: dict[str, bytes]) -> Path:
        """Builds it if need be. Raises BuildFailed."""
        key = hashlib.sha256(msgspec.json.encode([sources, self._made_by])).hexdigest()[:_KEY_DIGITS]
        folder = self._root / key
        with locked(self._root, self._root):
            folder.mkdir(exist_ok=True)
            os.utime(folder)
            self._remove_old()
        program, is_complete = folder / "build" / PROGRAM, folder / "complete"
        with locked(folder, folder):
            if not (is_complete.exists() and program.exists()):
                is_complete.unlink(missing_ok=True)
                self._build(folder, sources)
                is_complete.touch()
        return program

    def _build(self, folder: Path, sources: dict[str, bytes]) -> None:
        log.info("Building the kernel in %s", folder)
        shutil.rmtree(folder / "build", ignore_errors=True)  # left by a build that was cut short
        for name, content in sources.items():
            (folder / name).write_bytes(content)
        configure = "-S", folder, "-B", folder / "build", f"-DASCEND_CANN_PACKAGE_PATH={self._toolkit.root}"
        for words in (configure, ("--build", folder / "build")):
            if (finished := self._launch(["cmake", *words], builds=True)).failure:
                raise BuildFailed(finished.failure, finished.out + finished.err)

    def _remove_old(self) -> None:
        with suppress(OSError):
            folders = sorted(self._root.glob("[0-9a-f]" * _KEY_DIGITS), key=os.path.getmtime, reverse=True)
            for folder in folders[KEPT_BUILDS:]:
                if time.time() - os.path.getmtime(folder) > IN_USE_SECONDS:
                    shutil.rmtree(folder, ignore_errors=True)
