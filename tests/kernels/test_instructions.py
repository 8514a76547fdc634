import pytest
from support import job, tiling

CUBE = (256, 512, 256)
OCCASIONAL = ("ISTRANS", "intrinsicsCheck", "SetTail", "atomic add", "64 bits", "spare vector core", "GetTensorC")


def needs(sizes, given, fields):
    each = job(*sizes, **given)
    return each.kernel.needs(each, tiling(each, "64x64x64", fields))


@pytest.mark.parametrize(
    ("sizes", "given", "fields", "expected"),
    [
        (CUBE, {}, "singleCoreM=128", []),
        (CUBE, {"trans_a": True}, "", ["ISTRANS"]),
        (CUBE, {"trans_b": True}, "", ["ISTRANS"]),
        (CUBE, {"dtype": "fp32"}, "", ["ISTRANS"]),
        ((256, 65535, 256), {}, "", []),
        ((256, 65536, 256), {}, "", ["intrinsicsCheck"]),
        ((256, 65536, 256), {"a_format": "nz"}, "", []),
        (CUBE, {}, "singleCoreM=192", ["SetTail"]),
        (CUBE, {}, "singleCoreN=192", ["SetTail"]),
        (CUBE, {"out_dtype": "fp32"}, "singleCoreK=256", ["atomic add"]),
        (CUBE, {"out_dtype": "fp32"}, "singleCoreK=384", ["SetTail", "atomic add"]),
        ((2**16 - 1, 64, 2**15), {}, "", []),
        ((2**16, 64, 2**15), {}, "", ["64 bits"]),
        (CUBE, {"mix": True}, "", ["spare vector core"]),
        (CUBE, {"mix": True, "c_position": "vecin"}, "singleCoreM=128", ["GetTensorC"]),
    ],
)
def test_an_instruction_is_given_exactly_where_it_applies(sizes, given, fields, expected):
    said = "\n".join(needs(sizes, given, fields))
    assert [words for words in OCCASIONAL if words in said] == expected


def test_a_mixed_kernel_launches_a_block_for_two_vector_cores():
    assert needs((192, 512, 256), {"mix": True}, "singleCoreM=64")[0].startswith("Launch 2 blocks, for 3 vector cores")


def test_the_transpose_flags_are_spelt_out():
    assert needs(CUBE, {"trans_b": True}, "")[2].endswith("to A false and B true (TRANS)")
