import csv
import json
import struct
from pathlib import Path

import pytest
from exporting import result, save
from support import job, samples, tiling

from autotune.core.errors import InputError
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.kernels.ascendc.cube_tiling import pack, read_cube_tiling
from autotune.kernels.cube.fields import CUBE_FIELDS


def in_field_order(*values):
    return Tiling(dict(zip(CUBE_FIELDS, values, strict=True)))


def words(data):
    return list(struct.unpack("<50i", data))


def write_struct(path="t.bin", changes=()):
    """256 x 512 x 384 on one core, with words changed by index."""
    each = job(256, 512, 384, bias=True)
    values = words(pack(each.problem, tiling(each, "128x128x64")))
    for index, value in dict(changes).items():
        values[index] = value
    Path(path).write_bytes(struct.pack("<50i", *values))


def test_every_field_is_at_the_vendors_offset():
    distinct = in_field_order(20, 21, 22, 23, 32, 48, 64, 3, 4, 5, 6, 7, 8, 9, 10, 11, 2)
    l1_bytes = (7 * 32 + 8 * 48) * 64 * 2 + 48 * 4
    head = [20, 100, 300, 200, 200, 21, 22, 23, 32, 48, 64, 7, 8, 3, 4, 1, 0, 9, 0, l1_bytes, 32 * 48 * 4 * 2, 0]
    expected = [*head, 1, 1, 1, 1, 5, 6, 0, 0, 10, 11, 2, *[0] * 17]
    assert words(pack(Problem.of(100, 200, 300, bias=True), distinct)) == expected


@pytest.mark.parametrize(("out_dtype", "scale_bytes"), [("int8", 8), ("fp16", 8), ("int32", 0)])
def test_the_l1_share_counts_padding_and_scales(out_dtype, scale_bytes):
    each = job(64, 64, 64, dtype="int8", out_dtype=out_dtype)
    assert words(pack(each.problem, tiling(each, "16x48x32")))[19] == 2 * 16 * 32 + 2 * 64 * 32 + scale_bytes * 48


def test_a_field_past_32_bits_is_refused():
    with pytest.raises(InputError, match="singleCoreM is 2147483648"):
        pack(Problem.of(64, 64, 64), in_field_order(1, 2**31, *[1] * 15))


def test_the_vendors_tilings_read_back_with_the_vendors_share_sizes(data, tmp_path):
    with (data / "gettiling.csv").open() as file:
        rows = list(csv.DictReader(file))
    unpadded = 0
    for row, sample in zip(rows, samples(data / "gettiling.csv")[1], strict=True):
        p, t = sample.job.problem, sample.tiling
        (tmp_path / "t.bin").write_bytes(pack(p, t))
        read = read_cube_tiling(tmp_path / "t.bin")
        assert (read.tiling, read.sizes, read.bias) == (t, (p.m, p.k, p.n), p.bias)
        assert read.fields["shareL0CSize"] == int(row["shareL0CSize"]) * t.dbL0C
        sides = [t.baseM] * p.trans_a + [t.baseN] * (not p.trans_b)
        padded = {"fp32": sides and t.baseK % 16, "int8": any(side % 32 for side in sides)}.get(p.dtype)
        extra_bytes = read.fields["shareL1Size"] - int(row["shareL1Size"])
        assert extra_bytes > 0 if padded else extra_bytes == 0
        unpadded += not padded
    assert unpadded > len(rows) / 2


def test_check_judges_an_exported_struct_as_it_judges_the_document(autotune):
    save(result(200, 512, 384, fields="singleCoreM=100,stepKa=2", dtype="bf16", trans_b=True, bias=True))
    assert autotune("export in.yaml --format bin -o tiling.dat").code == 0
    run = autotune("check tiling.dat --dtype bf16 --trans-b --json")
    assert run.code == 0
    assert json.loads(run.out) == json.loads(autotune("check in.yaml --json").out)
    assert "bf16 -> bf16, A stored [M,K] as ND, B stored [N,K] as ND, C as ND, the mdl template" in run.err
    assert "shareL1Size" not in run.err


def test_check_reports_broken_rules_stale_shares_and_fields_that_it_ignores(autotune):
    write_struct(changes={11: 64, 16: 4096})
    run = autotune("check t.bin --dtype fp16")
    assert run.code == 1
    assert "L1 needs 1,081,856 bytes" in run.out
    assert "shareL1Size is 66,048 and the buffers take 1,081,856" in run.out
    assert "transLength is 4096" in run.out


@pytest.mark.parametrize(
    ("changes", "options", "says"),
    [
        ({}, "", "give --dtype"),
        ({}, "--dtype fp16 --kernel matmulv3", "for --kernel mdl or norm"),
        ({}, "--dtype fp32 --chip host", "a TCubeTiling does not hold a host tiling"),
        ({15: 0}, "--dtype fp16 --bias", "isBias is 0"),
        ({15: 7}, "--dtype fp16", "byte 60: isBias is 7"),
        ({4: 100}, "--dtype fp16", "Kb is 100; Ka is 512"),
        ({48: 4}, "--dtype fp16", "batched"),
        ({18: 1}, "--dtype fp16", "shareMode is 1"),
        ({1: -1}, "--dtype fp16", "t.bin: M is -1"),
    ],
)
def test_check_refuses_a_struct_that_it_cannot_judge(autotune, changes, options, says):
    write_struct(changes=changes)
    run = autotune(f"check t.bin {options}")
    assert (run.code, run.out) == (2, "")
    assert says in run.err


@pytest.mark.parametrize(("name", "size_bytes"), [("t.bin", 0), ("t.bin", 199), ("t.dat", 120), ("t.bin", 208)])
def test_a_struct_of_the_wrong_length_gets_one_message(autotune, name, size_bytes):
    write_struct(name)
    Path(name).write_bytes(Path(name).read_bytes().ljust(size_bytes, b"\0")[:size_bytes])
    run = autotune(f"check {name} --dtype fp16 -o out.yaml")
    assert run.code == 2
    assert run.err.startswith(f"Error: {name} has {size_bytes} bytes and a TCubeTiling has 200")
    assert not Path("out.yaml").exists()
