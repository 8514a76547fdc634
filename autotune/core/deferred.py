"""A part of a result that is worked out only if someone reads it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

Part = TypeVar("Part")


class _Deferred(Generic[Part]):
    def __init__(self, make: Callable[[], Part]) -> None:
        self._make = make

    def _made(self) -> Part:
        part = self._make()
        self._make = lambda: part  # which also lets go of all that it was made from
        return part

    def __getattr__(self, name: str) -> Any:
        return getattr(self._made(), name)

    def __eq__(self, other: object) -> bool:
        return self._made() == other

    def __repr__(self) -> str:
        return repr(self._made())

    def __reduce__(self) -> Any:
        """A copy, or another process, gets the part itself."""
        return self._made().__reduce__()


def deferred(make: Callable[[], Part]) -> Part:
    """Reads, compares, prints and pickles as what `make` returns."""
    return cast(Part, _Deferred(make))
