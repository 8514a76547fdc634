import csv
import json
import struct
import subprocess
import sys
from itertools import product
from pathlib import Path

import msgspec
import pytest
from exporting import edited, files, result, save
from support import errors, findings, job, predict, random_legal, samples

from autotune import tune
from autotune.core.chip import load_chip
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling
from autotune.kernels.banks.key import packed_key
from autotune.kernels.matmulv3.aclnn import bypass, casts_to_nz
from autotune.kernels.matmulv3.bank_key import info_dict, served_sizes
from autotune.kernels.matmulv3.bank_rules import fault_under_key

BANK = Path("kb/Ascend910B3/unified_bank/Ascend910B3_20_AiCore_MatMulV3_runtime_kb.json")
EXPORT = "export in.yaml --format bank -o kb --all"
MODE_3 = (
    "tilingEnable=3,usedCoreNum=2,iterateOrder=1,stepM=3,stepKa=3,stepKb=3,depthA1=9,depthB1=6,"
    "singleCoreM=384,singleCoreK=384,singleCoreN="
)


def v3(*arguments, **given):
    return result(*arguments, kernel="matmulv3", **given)


def lines(path=BANK):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_a_line_has_the_vendors_form_and_id(autotune):
    save(entry := v3(8192, 5120, 6272))
    assert autotune(EXPORT).code == 0
    (line,) = lines()
    assert {**line, "info_dict": len(line["info_dict"]), "knowledge": len(line["knowledge"])} == {
        "id": 1836242645,
        "info_dict": 34,
        "knowledge": 23,
        "op": "MatMulV3",
        "version": 0,
    }
    assert line["knowledge"] == entry.tiling.fields()
    assert [line["info_dict"][axis] for axis in "mkn"] == [8192, 5120, 6272]


@pytest.mark.parametrize(
    ("problem", "sizes", "codes", "flags"),
    [
        (Problem.of(2, 17, 32, "bf16", "fp32", trans_a=True), (16, 32, 32), (1, 1, 0, 2, 2, 2), (1, 0, 0, 0, 0, 0, 1)),
        (
            Problem.of(16, 24, 40, "fp32", bias=True, b_format="nz"),
            (16, 24, 48),
            (0, 0, 0, 2, 29, 2),
            (0, 0, 1, 0, 1, 1, 0),
        ),
    ],
)
def test_the_key_is_packed_as_the_runtime_packs_it(problem, sizes, codes, flags):
    expected = struct.pack("<11q", *sizes, *[1] * 8) + struct.pack("<4f6i", 0, 1, 1, 0, *codes) + bytes(flags)
    assert packed_key(info_dict(problem)) == expected + bytes(48)


@pytest.mark.parametrize("dtype", ["fp16", "fp32"])
@pytest.mark.parametrize("sizes", [(1, 16, 32), (32, 25, 16), (16, 24, 47)])
def test_a_key_serves_exactly_the_problems_that_pack_to_it(dtype, sizes):
    problem = Problem.of(*sizes, dtype)
    key = info_dict(problem)
    same = [[size for size in range(1, 70) if info_dict(problem.changed(**{axis: size})) == key] for axis in "mkn"]
    assert set(product(*served_sizes(problem))) == set(product(*same))


def test_no_rule_tells_fp16_from_bf16():
    for seed in range(40):
        each, _ = random_legal(seed, "matmulv3")
        _, foreign = random_legal(seed + 40, "matmulv3")
        twins = [each.problem.changed(dtype=name, out_dtype=name) for name in ("fp16", "bf16")]
        first, second = (findings(msgspec.structs.replace(each, problem=twin), foreign) for twin in twins)
        assert [found.rule for found in first] == [found.rule for found in second]


@pytest.mark.parametrize(
    ("entry", "says"),
    [
        (v3(256, 749, 256), "would sum 749 terms for all"),
        (v3(256, 748, 256, "128x128x32", dtype="fp32"), "pad K to a multiple of 8"),
        # Up to M = 124 there is no second row of blocks for the second L2 tile.
        (
            v3(125, 512, 256, fields="singleCoreM=124,l2MTileCnt=2,l2MTileBlock=1"),
            "A[113,512] x B[512,256], where it breaks V3-L2",
        ),
        (v3(120, 512, 256, fields="singleCoreM=120"), "M = 127, which it cuts into 2 pieces, not 1"),
        (v3(16, 4096, 151936), "it then runs MatMulV2"),
        (v3(4096, 4096, 100), "it then runs MatMulV2"),
        (v3(256, 1, 256), "element by element"),
        (v3(256, 512, 256, a_format="nz"), "an NZ A with an ND B"),
        (v3(256, 4096, 65536, "128x128x128", MODE_3 + "256"), "aclnn makes these NZ"),
        (v3(256, 4096, 250, "128x128x128", MODE_3 + "250"), "B[4096,241], where it breaks D3"),
        (v3(256, 512, 208, "128x128x32", "singleCoreN=100", dtype="fp32"), "under HF32, singleCoreN is 100"),
    ],
)
def test_an_entry_that_is_wrong_for_another_problem_of_its_key_is_left_out(autotune, entry, says):
    save(entry)
    before, run = files(), autotune(EXPORT)
    assert run.code == 1 and says in run.err
    assert files() == before
    save(entry, v3(100, 512, 512), v3(256, 4090, 256, "128x128x128", MODE_3 + "256"))
    run = autotune(EXPORT)
    assert run.code == 0 and run.err.count("Left out") == 1 and "Left out results[0]" in run.err
    assert [(line["info_dict"]["m"], line["info_dict"]["k"]) for line in lines()] == [(112, 512), (256, 4096)]


@pytest.mark.parametrize("seed", range(24))
def test_an_entry_passes_exactly_if_it_is_legal_at_every_size_of_its_key(seed):
    each, chosen = random_legal(seed, "matmulv3")
    aligned = ("k",) if chosen.tilingEnable == 0 else "mk"[seed % 2]  # keeps the full product small
    sizes = {axis: -(-getattr(each.problem, axis) // 16) * 16 for axis in aligned}
    each = msgspec.structs.replace(each, problem=each.problem.changed(dtype="fp16", out_dtype="fp16", **sizes))
    if chosen.tilingEnable == 0:
        chosen = Tiling(chosen, singleCoreK=each.problem.k, singleCoreM=chosen.baseM - seed % 3)
    problems = (each.problem.changed(m=m, k=k, n=n) for m, k, n in product(*served_sizes(each.problem)))
    illegal = any(errors(msgspec.structs.replace(each, problem=problem), chosen) for problem in problems)
    largest_m, _, largest_n = (sizes[-1] for sizes in served_sizes(each.problem))
    sides = (each.problem.m, largest_m, chosen.singleCoreM), (each.problem.n, largest_n, chosen.singleCoreN)
    more_pieces = any(-(-largest // piece) > -(-size // piece) for size, largest, piece in sides)
    if not (bypass(each.problem) or casts_to_nz(each.problem)):
        assert bool(fault_under_key(each, chosen)) == (illegal or more_pieces)


@pytest.mark.parametrize(
    ("problem", "expected"),
    [
        (Problem.of(16, 4096, 65536), {"a_format": 29, "b_format": 29, "out_format": 2}),
        (Problem.of(4096, 100, 256, "bf16"), {"a_format": 29, "b_format": 29}),
        (Problem.of(16, 4096, 151936, b_format="nz"), {"a_format": 29, "b_format": 29}),
        (Problem.of(16, 4096, 65536, trans_b=True), {"a_format": 2, "b_format": 2}),
        (Problem.of(16, 4096, 65536, "fp16", "fp32"), {"a_format": 2, "b_format": 2}),
        (Problem.of(64, 100, 256), {"a_format": 2, "b_format": 2}),
        (Problem.of(64, 65536, 256), {"a_format": 2, "b_format": 2}),
        (Problem.of(4096, 4096, 1), {"trans_b_flag": True, "b_format": 2}),
        (Problem.of(1, 4096, 4096, trans_a=True), {"trans_a_flag": False, "a_format": 2}),
    ],
)
def test_the_key_is_that_of_the_problem_which_aclnn_looks_up(problem, expected):
    assert expected.items() <= info_dict(problem).items()


@pytest.mark.parametrize(
    ("sizes", "installs"),
    [((1, 4096, 2048), True), ((300, 20001, 768), True), ((777, 8200, 768), False), ((16, 4096, 151936), False)],
)
def test_a_search_says_install_it_exactly_if_export_does(autotune, sizes, installs):
    said = " ".join(autotune("search --kernel matmulv3 -o in.yaml", *sizes).out.split())
    assert ("Install it" in said, "Keep the operator's own" not in said) == (installs, installs)
    assert autotune(EXPORT).code == (not installs)


def test_a_winner_is_good_across_its_key():
    small, large = (tune(m, 1024, 32000, dtype="fp32", kernel="matmulv3") for m in (8, 15))
    assert predict(job(15, 1024, 32000, "matmulv3", dtype="fp32"), small.tiling).time_us < 1.05 * large.predicted_us


def test_what_a_profile_speaks_against_is_left_out(autotune):
    def profiled(m, operator, time_us):
        return edited(v3(m, 512, 512), profiled_op=operator, profiled_us=time_us)

    save(profiled(256, "MatMulV2", 99), profiled(100, "MatMulV3", 1), v3(101, 512, 512), profiled(512, "MatMulV3", 99))
    run = autotune(EXPORT)
    assert "results[0]: the profile shows MatMulV2" in run.err and "the profile measured 1.0 us without it" in run.err
    assert "results[2]: it shares its key with results[1]" in run.err
    assert [line["info_dict"]["m"] for line in lines()] == [512]


def test_the_vendors_aligned_entries_pass(data):
    with (data / "bank.csv").open() as file:
        aligned = [all(row[f"{axis}_align_flag"] == "1" for axis in "mnk") for row in csv.DictReader(file)]
    shipped = [each for each, keep in zip(samples(data / "bank.csv")[1], aligned, strict=True) if keep]
    supported = [each for each in shipped if each.tiling.tilingEnable <= 3]
    assert len(supported) > 40
    assert [fault for each in supported if (fault := fault_under_key(each.job, each.tiling))] == []


def test_of_results_with_one_key_the_most_called_is_written(autotune):
    save(
        v3(100, 512, 512, name="rare"),
        v3(101, 512, 512, "64x64x64", name="busy", count=9, dtype="bf16"),
        v3(101, 512, 512, "64x64x64", name="repeat"),
    )
    run = autotune(EXPORT)
    assert [line["knowledge"]["baseM"] for line in lines()] == [64]
    assert "Left out results[0] 'rare': it shares its key with results[1] 'busy'" in run.err
    assert "repeat" not in run.err


def test_each_chip_gets_its_own_file(autotune):
    save(v3(256, 512, 512), v3(256, 512, 512, chip=load_chip("910_9382")))
    assert autotune(EXPORT).code == 0
    other = Path("kb/Ascend910_9382/unified_bank/Ascend910_9382_24_AiCore_MatMulV3_runtime_kb.json")
    assert len(lines()) == len(lines(other)) == 1


@pytest.fixture
def foreign(autotune):
    """A bank of two lines as another tool might write it: spaced, with wrong ids, and no last newline."""
    save(v3(256, 512, 512), v3(512, 512, 512))
    autotune(EXPORT)
    texts = [json.dumps({"note": "é", **line, "id": 2**33}, ensure_ascii=False).encode() for line in lines()]
    BANK.write_bytes(b"\n\n".join(texts))
    return texts


def test_a_merge_keeps_every_line_and_adds_no_second_one_for_a_key(autotune, foreign):
    save(v3(256, 512, 512, "64x64x64"), v3(512, 512, 512), v3(768, 512, 512))
    run = autotune(EXPORT)
    assert run.code == 0 and "Left out results[0]: the bank has another tiling" in run.err
    assert "1 added, 1 already there, 3 in all" in run.err
    assert BANK.read_bytes().split(b"\n")[:2] == foreign
    assert [line["info_dict"]["m"] for line in lines()] == [256, 512, 768]
    before = files()
    assert autotune(EXPORT).code == 0
    assert autotune(EXPORT + " --index 0").code == 1
    assert files() == before


def test_replace_saves_the_lines_that_it_takes_out(autotune, foreign):
    for side in (64, 32):
        save(v3(256, 512, 512, f"{side}x64x64"))
        assert autotune(EXPORT + " --replace").code == 0
    assert [(line["info_dict"]["m"], line["knowledge"]["baseM"]) for line in lines()] == [(512, 128), (256, 32)]
    (saved,) = Path("kb").glob("*.replaced.jsonl")
    assert saved.read_bytes().startswith(foreign[0] + b"\n")
    assert [line["knowledge"]["baseM"] for line in lines(saved)] == [128, 64]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-40],
        lambda text: b"[1, 2]",
        lambda text: text.replace(b'"k_align_flag"', b'"k_align"'),
        lambda text: text.replace(b'"a_dtype": 1', b'"a_dtype": 99999999999'),
        lambda text: text.replace(b'"baseM": 128', b'"baseM": -128'),
        lambda text: text.replace(b"MatMulV3", b"\xff\xfe"),
        lambda text: b'{"deep":' + b"[" * 100_000,
    ],
)
def test_a_damaged_bank_gets_one_message_and_no_bank_changes(autotune, foreign, damage):
    BANK.write_bytes(foreign[0] + b"\n" + damage(foreign[1]))
    save(v3(768, 512, 512, chip=load_chip("910b2")), v3(768, 512, 512))
    before, run = files(), autotune(EXPORT)
    assert run.code == 2 and run.err.count("\n") == 1
    assert f"{BANK}, line 2: the bank is damaged" in run.err
    assert files() == before


def test_a_chip_file_must_give_the_runtimes_name(autotune):
    Path("mine.yaml").write_text("extends: ascend910b3\nsoc: ../elsewhere\n")
    save(v3(256, 512, 512, chip=load_chip("mine.yaml")))
    before, run = files(), autotune(EXPORT)
    assert run.code == 2 and "soc: Ascend910B3" in run.err
    assert files() == before


def test_exports_at_the_same_time_lose_no_line(autotune):
    """Each waits between reading and writing, so without the lock both would start from the empty bank."""
    save(v3(256, 512, 512), v3(512, 512, 512))
    slowed = (
        "import time, autotune.cli, autotune.kernels.banks.export as bank\n"
        "bank.check_writable = lambda path: time.sleep(0.7)\nautotune.cli.main()"
    )
    exports = [subprocess.Popen([sys.executable, "-c", slowed, *EXPORT.split(), "--index", index]) for index in "01"]
    assert [each.wait() for each in exports] == [0, 0]
    assert sorted(line["info_dict"]["m"] for line in lines()) == [256, 512]
