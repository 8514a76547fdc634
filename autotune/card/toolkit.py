"""Finding CANN, and the card that --device means."""

import os
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

from autotune.core.errors import InputError
from autotune.kernels.runner import Toolkit

VISIBLE_DEVICES = "ASCEND_RT_VISIBLE_DEVICES"
RUNTIME_LIBRARY = "lib64/libascendcl.so"
INSTALL_FOLDERS = ("~/Ascend", "/usr/local/Ascend")  # of an ordinary user, and of root
_SET_UP_SCRIPTS = ("cann/set_env.sh", "ascend-toolkit/set_env.sh")
_VERSION_FILES = ("compiler/version.info", "runtime/version.info", "share/info/runtime/version.info")
_SET_UP_SECONDS = 60


def _after_sourcing(script: Path) -> dict[str, str]:
    words = ["bash", "-c", 'source "$0" >&2; env -0', str(script)]
    try:
        printed = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SET_UP_SECONDS).stdout
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(f"--measure card: cannot source {script}: {error}") from None
    pairs = (pair.partition("=") for pair in os.fsdecode(printed).split("\0") if pair)
    return {name: value for name, _, value in pairs}


def _environment() -> dict[str, str]:
    """That of the CANN which the user has set up, or else of one in a usual place."""
    if os.environ.get("ASCEND_HOME_PATH"):
        return dict(os.environ)
    scripts = (Path(os.path.expanduser(folder), name) for folder in INSTALL_FOLDERS for name in _SET_UP_SCRIPTS)
    if script := next(filter(os.path.isfile, scripts), None):
        if not (environment := _after_sourcing(script)).get("ASCEND_HOME_PATH"):
            raise InputError(f"--measure card needs CANN's toolkit, and {script} does not set ASCEND_HOME_PATH")
        return environment
    raise InputError(
        f"--measure card needs CANN, and found none: ASCEND_HOME_PATH is not set, and {' and '.join(INSTALL_FOLDERS)} "
        "hold no toolkit. Source CANN's set_env.sh, or leave out --measure to tune by the model"
    )


def _version(root: Path) -> str:
    texts = (path.read_text(errors="replace") for name in _VERSION_FILES if os.path.isfile(path := root / name))
    return next((found[1] for text in texts if (found := re.search(r"^Version=([\w.-]+)", text, re.MULTILINE))), "")


def find_toolkit() -> Toolkit:
    environment = _environment()
    root = Path(environment["ASCEND_HOME_PATH"]).absolute()
    if not os.path.isfile(root / RUNTIME_LIBRARY):
        raise InputError(f"--measure card needs CANN, and ASCEND_HOME_PATH is {root}, which has no {RUNTIME_LIBRARY}")
    return Toolkit(root, _version(root), environment)


def card_id(device: str, environment: Mapping[str, str]) -> str:
    """A user who was given some of a machine's cards counts among those, as the runtime does."""
    if not re.fullmatch(r"\d{1,4}", device := device.strip(), re.ASCII):
        raise InputError(f"--device is {device[:40]!r}; with --measure card it is one card's number, such as 0")
    if VISIBLE_DEVICES not in environment:
        return str(int(device))
    visible = environment[VISIBLE_DEVICES].replace(",", " ").split()
    if int(device) >= len(visible):
        raise InputError(
            f"--device is {device}, and counts from 0 among the {len(visible)} cards of "
            f"{VISIBLE_DEVICES}={environment[VISIBLE_DEVICES][:80]}"
        )
    return visible[int(device)]
