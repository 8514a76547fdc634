import msgspec

from autotune.core.parts import Record


class Listing(Record, frozen=True, kw_only=True):
    names: tuple[str, ...] = ()


def test_an_empty_tuple_is_left_out_however_it_was_made():
    empty = tuple(name for name in ())  # under Python 3.10, not the same object as ()
    assert msgspec.to_builtins(Listing(names=empty)) == {}
    assert msgspec.to_builtins(msgspec.structs.replace(Listing(), names=empty)) == {}
