"""QuantBatchMatmulV3 against the vendor's own tilings, and its bank."""

import csv
import json
from pathlib import Path

import pytest
from support import cautions, errors, job, tiling

from autotune.core.chip import load_chip
from autotune.core.problem import MAX_PRODUCT
from autotune.core.tiling import Tiling
from autotune.files.documents import job_of, read_results
from autotune.kernels.quantmatmul import entries
from autotune.kernels.quantmatmul.default import basic_fields
from autotune.kernels.quantmatmul.variants import forced_block, is_basic, variant_of

CHIPS = {"20": load_chip("ascend910b3"), "24": load_chip("ascend910b2")}
DYNAMIC = {"dtype": "int8", "out_dtype": "bf16", "scale": "token", "b_format": "nz"}
SEARCH = "--kernel quantmatmul --dtype int8 --out-dtype bf16 --scale token --b-format nz --trials 0"
BANK = Path("kb/Ascend910B3/unified_bank/Ascend910B3_20_AiCore_QuantBatchMatmulV3_runtime_kb.json")
TESTS_L1_BYTES = 524032  # what the vendor's tests give the tiler


def rows_of(data, name):
    with (data / name).open() as file:
        return list(csv.DictReader(file))


def quant(m, k, n, cores="20", **keys):
    return job(int(m), int(k), int(n), "quantmatmul", chip=CHIPS[cores], **DYNAMIC | keys)


def test_the_vendors_expected_tilings_have_our_variant_and_are_legal(data):
    judged, other_kernel, illegal = 0, [], []
    for row in rows_of(data, "quant_matmul_ut.csv"):
        m, k, n = (int(row[size]) for size in "MKN")
        if (row["asserted"], row["batch"], row["a_format"]) != ("1", "1", "ND") or m * k * n > MAX_PRODUCT:
            continue
        keys = {name: row[name] == "1" for name in ("trans_a", "trans_b")} | {"bias": row["bias"] == "int32"}
        keys |= {"scale": "token" if row["per_token"] == "1" else row["scale"], "b_format": row["b_format"]}
        each = quant(m, k, n, row["cores"], out_dtype=row["out_dtype"], **keys)
        pieces = {f"singleCore{axis}": side for axis in "MN" if (side := int(row[f"realSingleCore{axis}"]))}
        theirs, judged = Tiling({field: int(row[field]) for field in each.kernel.fields} | pieces), judged + 1
        assert is_basic(each) == (row["variant"] == "basic")
        other_kernel += [(m, k, n)] * (variant_of(each, theirs) != row["variant"])
        illegal += [(k, rule) for rule in errors(each, theirs)]
        if isinstance(each.kernel.default(each), Tiling):
            assert basic_fields(each.problem, 24, TESTS_L1_BYTES) == theirs.fields()
    # Within the grid family, the published conditions miss two shapes. And aclnn refuses one that the tiler takes.
    assert judged > 90 and set(other_kernel) == {(1, 2048, 8192), (256, 1536, 65536)}
    assert illegal == [(65536, "Q-INNER")]


def test_the_defaults_for_language_models_are_reproduced(data):
    for row in rows_of(data, "quant_matmul_default.csv"):
        scheme = {"scale": "channel", "bias": True} if row["scheme"] == "static" else {}
        each = quant(row["M"], row["K"], row["N"], row["cores"], **scheme)
        given = {field: int(row[field]) for field in each.kernel.fields if field in row}
        if row["variant"] == "basic":
            assert given.items() <= each.kernel.baseline(each).items()
            continue
        theirs = each.kernel.complete(each, given | {f"singleCore{axis}": int(row[f"piece{axis}"]) for axis in "MN"})
        assert variant_of(each, theirs) == row["variant"] and errors(each, theirs) == []
        assert bool(forced_block(each)) == (row["override"] == "1") and forced_block(each).items() <= theirs.items()


def test_each_shipped_entry_is_legal_for_a_kernel_of_its_key(data):
    """An entry for 16 bits does not say whether it was tuned with scales per token."""
    schemes = {"1": [("fp16", "channel"), ("bf16", "token")], "2": [("int8", "channel")], "3": [("int32", "none")]}
    rows = [row for row in rows_of(data, "quant_matmul_bank.csv") if (row["a_format"], row["k_dim"]) == ("2", "1")]
    for row in rows:
        entry = {name: int(value) for name, value in row.items() if value.isdigit()}
        keys = {"trans_b": row["trans_b_flag"] == "1", "bias": row["bias_flag"] == "1"}
        keys |= {"b_format": "nz" if row["b_format"] == "29" else "nd", "cores": row["cores"]}
        jobs = [quant(*map(row.get, "mkn"), out_dtype=c, scale=s, **keys) for c, s in schemes[row["out_dtype"]]]
        assert any(not errors(each, entries.tiling_of(each.problem, entry)) for each in jobs), row
    assert len(rows) > 400


@pytest.mark.parametrize(
    ("sizes", "keys", "base", "fields", "broken"),
    [
        ((16, 4096, 4096), {}, "16x256x128", "", []),
        ((16, 4096, 4096), {}, "16x256x128", "singleCoreN=128", ["Q-GRID"]),
        ((16, 4096, 4096), {}, "16x256x128", "singleCoreK=2048", ["Q-KDIM"]),
        ((16, 4096, 4096), {}, "16x256x160", "", ["Q-L0"]),
        ((16, 4096, 4096), {}, "16x256x128", "dbL0B=1", ["Q-L0"]),
        ((128, 4096, 4096), {}, "128x256x128", "dbL0C=2", ["Q-L0C"]),
        ((128, 4096, 4096), {"scale": "channel", "out_dtype": "fp16"}, "128x256x128", "dbL0C=2", []),
        ((16, 4096, 4096), {"b_format": "nd"}, "16x240x128", "", ["Q-N32"]),
        ((16, 4096, 4096), {"b_format": "nd", "trans_b": True}, "16x240x128", "", []),
        ((16, 4096, 4096), {"bias": True}, "16x288x64", "", ["Q-BT"]),
        ((16, 4096, 4096), {}, "16x256x128", "stepKa=8,stepKb=8", ["Q-L1"]),
        ((16, 65536, 4096), {}, "16x256x128", "", ["Q-INNER"]),
        ((4096, 4096, 4096), {}, "128x256x128", "singleCoreM=256", ["Q-BLOCK"]),
    ],
)
def test_rules(sizes, keys, base, fields, broken):
    each = quant(*sizes, **keys)
    assert errors(each, tiling(each, base, fields)) == broken


def test_a_tiling_that_only_one_kernel_of_its_key_can_run_is_not_installed():
    each = quant(128, 4096, 4096, scale="channel", out_dtype="fp16")
    sound, doubled = (tiling(each, "128x256x128", f"dbL0C={copies}") for copies in (1, 2))
    assert each.kernel.obstacle(each, sound) == "" and "other scales" in each.kernel.obstacle(each, doubled)


@pytest.mark.parametrize("pin", ["stepKa=2", "depthB1=4", "iterateOrder=1", "usedCoreNum=8", "singleCoreN=1024"])
def test_a_pin_holds_against_what_an_entry_would_derive(autotune, pin):
    assert autotune(f"search 32 32 9216 {SEARCH} --fix {pin} -o r.yaml").code == 0
    (result,), (field, value) = read_results(Path("r.yaml")), pin.split("=")
    assert result.errors == [] and result.tiling[field] == int(value)


def test_the_search_keeps_the_block_that_the_host_would_force(autotune):
    autotune(f"search 64 8192 7168 {SEARCH} --chip 910b2 -o r.yaml")
    (result,) = read_results(Path("r.yaml"))
    assert (result.tiling.baseM, result.tiling.baseN, result.tiling.baseK, result.cautions) == (64, 512, 64, [])
    assert "Q-OVERRIDE" in cautions(job_of(result), tiling(job_of(result), "64x256x128"))


def test_an_entry_needs_a_profile_or_all_and_gives_back_the_tiling(autotune):
    run = autotune(f"search 20 7168 2112 {SEARCH} -o r.yaml")
    assert "only the grid family" in " ".join(run.out.split()) and "inferred" in run.out
    assert autotune("export r.yaml --format bank -o kb").code == 0 and not BANK.exists()
    assert "inferred" in autotune("export r.yaml --format bank -o kb --all").err
    lines = [json.loads(line) for line in BANK.read_text().splitlines()]
    assert [line["info_dict"]["out_dtype"] for line in lines] == [1, 27]
    key = {"m": 32, "k": 7168, "n": 2112, "a_dtype": 2, "b_format": 29, "reserved_bool": True, "m_align_flag": False}
    (result,) = read_results(Path("r.yaml"))
    for line in lines:
        assert key.items() <= line["info_dict"].items() and line["op"] == "QuantBatchMatmulV3"
        assert len(line["knowledge"]) == 28
        for m in (17, 20, 31):
            assert entries.tiling_of(result.problem.changed(m=m), line["knowledge"]) == result.tiling
    assert "0 added, 2 already there" in autotune("export r.yaml --format bank -o kb --all").err


def test_only_a_grid_shape_that_beats_its_profile_reaches_the_bank(autotune):
    rows = ["slow,16,7168,2112,90", "quick,32,7168,2112,12", "prefill,4096,4096,4096,9000"]
    Path("list.csv").write_text("\n".join(["name,M,K,N,profiled_us", *rows]))
    assert autotune(f"batch list.csv {SEARCH} -o t.yaml").code == 0
    assert autotune("export t.yaml --format bank -o kb").code == 0
    assert {json.loads(line)["info_dict"]["m"] for line in BANK.read_text().splitlines()} == {16}
    run = autotune("export t.yaml --format bank -o other --all --name prefill")
    assert run.code == 1 and "a bank reaches only the grid family" in run.err
