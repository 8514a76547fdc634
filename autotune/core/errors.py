"""The two ways in which a request fails. Each is shown as its message alone."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Bad usage or a bad file: exit code 2."""


class VerdictError(RuntimeError):
    """A verdict against well-formed input, such as a space without a legal tiling: exit code 1."""


def unknown(what: str, given: object, valid: Iterable[str]) -> InputError:
    """The error for a name that is not among `valid`, with the nearest one."""
    names = {name.lower(): name for name in valid}
    nearest = get_close_matches(str(given).lower()[:80], names, n=1, cutoff=0)
    hint = f" Did you mean {names[nearest[0]]}?" if nearest else ""
    return InputError(f"unknown {what} {str(given)[:80]!r}.{hint} Choices: {', '.join(names.values())}")


def choose(what: str, given: object, valid: Iterable[str]) -> str:
    """The entry of `valid` that `given` names, in any letter case."""
    if isinstance(valid, tuple | dict) and type(given) is str and given in valid:
        return given
    names = {name.lower(): name for name in valid}
    if (key := str(given).strip().lower()) not in names:
        raise unknown(what, given, names.values())
    return names[key]
