import pytest
from support import cautions, errors, findings, job, samples, tiling

CUBE, V3 = (256, 1024, 256), {"kernel": "matmulv3"}
CHUNKS = "iterateOrder=1,stepM=3,stepKa=3,stepKb=3,depthA1=9,depthB1=6,singleCoreK=384,singleCoreN=256"
MODE_2 = CHUNKS + ",tilingEnable=2,singleCoreM=256"
MODE_3 = CHUNKS + ",tilingEnable=3,singleCoreM=384,usedCoreNum=3"


def changed(fields, changes):
    merged = dict(pair.split("=") for pair in f"{fields},{changes}".split(","))
    return ",".join(f"{name}={value}" for name, value in merged.items())


# Each case breaks exactly these rules: sizes, job, base block, other fields, errors, cautions.
CASES = [
    (CUBE, {}, "128x256x64", "", "", ""),
    (CUBE, {}, "128x256x64", "stepKa=0", "POS", ""),
    (CUBE, {}, "128x256x64", "iterateOrder=2,dbL0C=3", "ENUM", ""),
    (CUBE, {}, "16x16x64", "singleCoreM=32,singleCoreN=32", "CORES", ""),
    (CUBE, {"mix": True}, "16x16x64", "singleCoreM=32,singleCoreN=64", "", ""),
    (CUBE, {}, "128x128x64", "singleCoreM=128,usedCoreNum=1", "GRID", ""),
    (CUBE, {}, "128x128x64", "singleCoreM=128,usedCoreNum=3", "", "GRID"),
    ((1, 64, 64), {}, "16x64x64", "singleCoreM=16", "", ""),
    ((1, 64, 64), {}, "16x64x64", "singleCoreM=32", "", "SINGLE"),
    (CUBE, {}, "128x128x64", "singleCoreK=2048", "SINGLE-K", ""),
    (CUBE, {"out_dtype": "fp32"}, "128x128x64", "singleCoreK=512", "", ""),
    (CUBE, {}, "128x128x64", "singleCoreK=512", "", "SPLITK"),
    (CUBE, {"out_dtype": "fp32", "bias": True}, "128x128x64", "singleCoreK=512", "SPLITK", ""),
    (CUBE, {"out_dtype": "int8"}, "128x128x64", "singleCoreK=512", "SPLITK", ""),
    (CUBE, {"out_dtype": "fp32", "k_stagger": True}, "128x128x64", "singleCoreK=640", "SPLITK", ""),
    (CUBE, {}, "100x128x64", "", "ALIGN-MN", ""),
    (CUBE, {}, "128x100x64", "", "ALIGN-MN", ""),
    ((32, 80, 32), {"dtype": "int8", "trans_b": True}, "32x32x48", "", "ALIGN-K0", ""),
    (CUBE, {"dtype": "fp32"}, "64x64x40", "", "", "ALIGN-K16"),
    (CUBE, {"dtype": "fp32", "trans_b": True}, "64x64x40", "", "", ""),
    (CUBE, {"dtype": "fp32", "trans_a": True, "trans_b": True}, "64x64x40", "", "", "ALIGN-K16"),
    (CUBE, {}, "256x64x128", "", "L0A", ""),
    ((64, 128, 512), {}, "64x512x128", "", "L0B", ""),
    ((256, 256, 256), {}, "64x256x128", "", "L0B", ""),
    ((256, 256, 256), {}, "64x256x128", "dbL0A=1,dbL0B=1", "", ""),
    (CUBE, {"dtype": "int8"}, "16x112x288", "", "", "L0-PAD"),
    (CUBE, {}, "128x256x64", "dbL0C=2", "L0C", ""),
    (CUBE, {"bias": True}, "64x272x32", "", "BT", ""),
    (CUBE, {"bias": True}, "64x256x32", "", "", ""),
    (CUBE, {}, "64x272x32", "", "", ""),
    (CUBE, {}, "128x256x64", "stepKa=8,stepKb=8", "L1", ""),
    (CUBE, {}, "128x256x64", "stepKa=8,stepKb=4", "", "L1-RSV"),
    (CUBE, {"mix": True}, "128x256x64", "stepKa=8,stepKb=4", "L1-RSV", ""),
    (CUBE, {"out_dtype": "int8"}, "128x256x64", "stepKa=8,stepKb=4", "L1", ""),
    ((16, 64, 70000), {}, "16x256x64", "", "", "STRIDE"),
    ((16, 64, 65536), {}, "16x256x64", "", "", "STRIDE"),
    ((16, 64, 65535), {}, "16x256x64", "", "", ""),
    ((16, 64, 70000), {"trans_b": True}, "16x256x64", "", "", ""),
    ((16, 8192, 16), {"dtype": "int8", "trans_b": True}, "16x16x4096", "dbL0A=1,dbL0B=1", "INSTR", ""),
    ((16, 32768, 16), {}, "16x16x16", "stepKb=1024", "L1", ""),  # a copy of 16,384 rows
    ((16, 32768, 16), {}, "16x16x16", "stepKb=1025", "L1 INSTR", ""),
    ((250, 1024, 256), {"a_format": "nz"}, "128x128x64", "", "NZ", ""),
    (CUBE, {"dtype": "int8", "b_format": "nz"}, "128x48x64", "", "NZ", ""),
    (CUBE, {"c_format": "nz"}, "128x128x64", "singleCoreN=200", "NZ-OUT", ""),
    (CUBE, {"c_format": "nz"}, "128x48x64", "", "", ""),
    (CUBE, {"c_format": "nz", "out_dtype": "int8"}, "128x48x64", "", "NZ-OUT", ""),
    ((256, 64, 256), {"dtype": "int8"}, "128x48x64", "stepN=2", "", "I8-STEP"),
    ((256, 64, 256), {"dtype": "int8", "trans_a": True}, "48x128x64", "stepM=2", "", "I8-STEP"),
    ((256, 64, 256), {"dtype": "int8"}, "48x128x64", "stepM=2", "", ""),
    (CUBE, {}, "128x128x64", "stepKa=4,depthA1=3", "DEPTH", ""),
    (CUBE, {}, "128x128x64", "stepKa=2,depthA1=8", "", "DEPTH"),
    (CUBE, {"kernel": "norm"}, "128x128x64", "stepKa=4,depthA1=3", "", "DEPTH"),
    (CUBE, {"kernel": "norm"}, "128x128x64", "stepM=2,depthA1=1", "NORM-DEPTH", "DEPTH"),
    (CUBE, {}, "128x128x64", "stepM=2", "MDL-STEPM", ""),
    (CUBE, {}, "128x128x64", "stepN=2", "MDL-STEPN", ""),
    ((256, 11008, 256), {}, "128x128x64", "stepKa=8,stepKb=4", "", "MDL-KITER"),
    ((256, 256, 256), {}, "128x128x64", "stepKa=3,stepKb=2", "MDL-KNEST", ""),
    ((256, 256, 256), {"kernel": "norm"}, "128x128x64", "stepKa=3,stepKb=2", "", ""),
    (CUBE, {"mix": True, "a_position": "vecout"}, "16x128x64", "singleCoreM=64", "", ""),
    (CUBE, {"mix": True, "a_position": "vecout", "veccalc_bytes": 60000}, "16x128x64", "singleCoreM=64", "MIX-UB", ""),
    (CUBE, {"mix": True, "a_position": "vecout"}, "16x128x64", "singleCoreM=96", "MIX-UB MIX-RING", ""),
    ((64, 100, 64), {"mix": True, "a_position": "vecout"}, "16x64x64", "", "", "MIX-ROW"),
    # The UB has 188,160 bytes, and a tile of C takes 128 x 256 x 2.
    (CUBE, {"mix": True, "c_position": "vecin", "veccalc_bytes": 122624}, "128x256x64", "", "", ""),
    (CUBE, {"mix": True, "c_position": "vecin", "veccalc_bytes": 122625}, "128x256x64", "", "MIX-UB", ""),
    (CUBE, {"mix": True, "c_position": "vecin", "out_dtype": "fp32"}, "64x64x64", "singleCoreK=512", "SPLITK", ""),
    (CUBE, V3, "128x256x64", "stepKa=8,stepKb=4,dbL0C=2", "", ""),
    ((1024, 1000, 1024), V3, "112x128x64", "singleCoreM=100", "NZ", ""),  # the pre-pass makes A NZ
    ((1024, 16384, 80), {**V3, "dtype": "fp32"}, "128x80x24", "", "NZ", "ALIGN-K16"),
    (CUBE, V3, "128x256x64", "tilingEnable=4", "V3-MODE", ""),
    (CUBE, V3, "128x256x64", "singleCoreM=256", "V3-BLOCK", ""),
    (CUBE, V3, "128x256x64", "singleCoreK=512", "V3-K", ""),
    (CUBE, V3, "128x256x64", "l2MTileCnt=3,l2MTileBlock=1,l2NTileBlock=1", "V3-L2", ""),
    (CUBE, V3, "128x128x128", MODE_2, "", ""),
    (CUBE, V3, "64x128x128", MODE_2, "K1", ""),
    (CUBE, V3, "128x128x128", changed(MODE_2, "singleCoreK=256"), "K2", ""),
    (CUBE, V3, "128x128x128", changed(MODE_2, "iterateOrder=0"), "S1", ""),
    (CUBE, V3, "128x128x128", changed(MODE_2, "usedCoreNum=21"), "S2 CORES", ""),
    (CUBE, V3, "128x128x128", changed(MODE_2, "singleCoreN=200"), "S3", ""),
    (CUBE, V3, "128x128x128", changed(MODE_2, "l2IterateOrder=2"), "S4", ""),
    (CUBE, {**V3, "bias": True}, "128x128x128", changed(MODE_2, "l2IterateOrder=1"), "S5", ""),
    ((256, 1024, 240), {**V3, "out_dtype": "fp32"}, "128x128x128", MODE_2, "S6", ""),
    (CUBE, V3, "128x128x128", MODE_3, "", ""),
    (CUBE, V3, "128x128x128", changed(MODE_3, "singleCoreM=256"), "D1", ""),
    (CUBE, V3, "128x128x128", changed(MODE_3, "usedCoreNum=1"), "D2", ""),
    (CUBE, V3, "128x128x128", changed(MODE_3, "usedCoreNum=4"), "D2", ""),
    ((1279, 3587, 1793), V3, "128x128x128", changed(MODE_3, "singleCoreN=1808"), "D3", ""),
    ((2113, 4867, 2801), V3, "128x128x128", changed(MODE_3, "singleCoreN=2816"), "", ""),
    (
        (256, 1024, 250),
        V3,
        "128x128x128",
        changed(MODE_3, "iterateOrder=0,stepM=1,stepN=3,depthA1=6,depthB1=9,singleCoreM=256,singleCoreN=384"),
        "D4",
        "",
    ),
]


@pytest.mark.parametrize(("sizes", "given", "base", "fields", "broken", "cautioned"), CASES)
def test_a_tiling_breaks_exactly_its_rules(sizes, given, base, fields, broken, cautioned):
    each = job(*sizes, **given)
    chosen = tiling(each, base, fields)
    assert (errors(each, chosen), cautions(each, chosen)) == (broken.split(), cautioned.split())


def test_every_broken_rule_is_reported_with_its_numbers():
    each = job(64, 256, 512, bias=True)
    found = {f.rule: f.message for f in findings(each, tiling(each, "72x512x64", "stepKa=3,stepKb=2,usedCoreNum=0"))}
    assert set(found) == {"POS", "ALIGN-MN", "BT", "L0B", "L0C", "MDL-KNEST"}
    assert found["L0B"] == "L0B needs 131,072 bytes of 65,536"


def test_huge_fields_do_not_wrap_round_into_legality():
    each = job(64, 64, 64)
    assert "L1" in errors(each, tiling(each, "64x64x64", "depthA1=1073741824,depthB1=1073741824"))


@pytest.mark.parametrize("name", ["gettiling", "measured", "measured_small", "matmulv3_default"])
def test_tilings_that_the_vendor_makes_or_a_card_ran_are_legal(data, name):
    rows = samples(data / f"{name}.csv")[1]
    assert len(rows) > 40
    assert [each for each in rows if errors(each.job, each.tiling)] == []
