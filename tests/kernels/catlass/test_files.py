"""CATLASS's aliases, and msTuner's results and filter."""

import csv
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from exporting import save, stored
from support import job

import autotune as library
from autotune.core.tiling import Tilings
from autotune.files.documents import read_results
from autotune.kernels.builder import cross
from autotune.kernels.spaces import load_space

HEADER = "case_id,task_duration(us),device_id,operation,description,m,n,k,A,B,C"
PLAIN = "fp16xRowMajor_fp16xRowMajor_fp16xRowMajor"
BASIC = f"catlass_gemm_00_basic_matmul_{PLAIN}_64x128x256_64x128x32_swizzle3x0"
OPTIMIZED = f"catlass_gemm_06_optimized_matmul_padding_a_only_{PLAIN}_128x256x128_128x256x48_swizzle4x1"
FIELDS = ("l1M", "l1N", "l1K", "l0K", "swizzleOffset", "swizzleDirection", "preload", "shuffleK")
# As much of CATLASS as the aliases name, with its templates' parameters.
DECLARATIONS = """
#include <cstdint>
#include <type_traits>
struct half; struct bfloat16_t;
namespace Catlass {
namespace Arch { struct AtlasA2; }
namespace layout { struct RowMajor; struct ColumnMajor; struct zN; struct nZ; struct VectorLayout; }
template <uint32_t M, uint32_t N, uint32_t K> struct GemmShape;
namespace Gemm {
template <bool> struct MmadAtlasA2Pingpong; template <bool> struct MmadAtlasA2PingpongBias;
template <bool, bool> struct MmadAtlasA2Preload; template <class, class> struct GemmType;
namespace Block {
template <class, class, class, class, class, class, class = void> struct BlockMmad;
template <uint32_t, uint32_t> struct GemmIdentityBlockSwizzle;
}
namespace Kernel {
template <class, class, class> struct BasicMatmul; template <class, class, class> struct MatmulBias;
template <class, class, class> struct BasicMatmulPreload;
template <class, class, class, class, class> struct OptimizedMatmul;
}}}
#include "out.h"
using namespace Catlass; using namespace Catlass::Gemm;
#define SAME(...) static_assert(std::is_same<__VA_ARGS__>::value, "")
"""


def result(m, k, n, fields=(), name=None, **given):
    each = job(m, k, n, "catlass", **given)
    return stored(each, each.kernel.complete(each, dict(fields)), name=name)


def write_results(*timed, sizes="256,512,1000"):
    rows = (f"{at},{time},0,Gemm,{text},{sizes},fp16:row,fp16:row,fp16:row" for at, (text, time) in enumerate(timed))
    Path("ms.csv").write_text("\n".join([HEADER, *rows, ""]))


def rows_of(text):
    return list(csv.DictReader(text.splitlines()))


def compiles(*claims):
    Path("use.cpp").write_text(DECLARATIONS + "".join(f"SAME({claim});\n" for claim in claims))
    subprocess.run(["g++", "-std=c++17", "-Wall", "-Werror", "-fsyntax-only", "use.cpp"], check=True)


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_the_aliases_compile_and_mean_the_tiling(autotune):
    own = {"l1M": 64, "l1N": 128, "l1K": 512, "l0K": 48, "swizzleOffset": 5, "swizzleDirection": 0, "shuffleK": 0}
    save(
        result(1, 256, 256, own, name="*/ ??/\n#error \\", dtype="bf16", out_dtype="fp32", trans_b=True),
        result(1, 256, 256, {"preload": 0}, dtype="int8"),
        result(2, 256, 256, bias=True),
        result(3, 256, 256, b_format="nz"),
        result(4, 100, 256, trans_a=True),
    )
    assert autotune("export in.yaml --format catlass -o out.h --namespace t").code == 0
    first, second, biased, nz, padded = (
        f"t::{name}::" for name in re.findall(r"^namespace (m\w+)", Path("out.h").read_text(), re.M)
    )
    operands = "GemmType<bfloat16_t, layout::RowMajor>, GemmType<bfloat16_t, layout::ColumnMajor>"
    tiles = "GemmShape<64, 128, 512>, GemmShape<64, 128, 48>"
    block = f"Block::BlockMmad<MmadAtlasA2Preload<true, false>, {tiles}, {operands}, GemmType<float, layout::RowMajor>>"
    swizzle = "Block::GemmIdentityBlockSwizzle<5, 0>"
    compiles(
        f"{first}MatmulKernel, Kernel::OptimizedMatmul<void, void, {block}, void, {swizzle}>",
        f"{second}DispatchPolicy, MmadAtlasA2Pingpong<false>",
        f"{second}CType, GemmType<int32_t, layout::RowMajor>",
        *(
            f"{space}MatmulKernel, Kernel::{kernel}<{space}BlockMmad, void, {space}BlockScheduler>"
            for space, kernel in ((second, "BasicMatmul"), (biased, "MatmulBias"), (nz, "BasicMatmulPreload"))
        ),
        f"{padded}AType, GemmType<half, layout::nZ>",
        f"{padded}MatmulKernel<int>, "
        f"Kernel::OptimizedMatmul<int, void, {padded}BlockMmad, void, {padded}BlockScheduler>",
    )
    assert autotune("export in.yaml --format catlass -o out.h --index 2").code == 0
    compiles("autotune::L1TileShape, GemmShape<128, 256, 256>")


def test_exports_refuse_what_they_cannot_hold(autotune):
    save(result(64, 64, 64, bias=True))
    Path("mine.h").write_text("int mine;\n")
    assert (
        autotune("export in.yaml --format catlass -o mine.h").code == 2 and Path("mine.h").read_text() == "int mine;\n"
    )
    assert autotune("export in.yaml --format catlass -o a.h --namespace a;b").code == 2
    assert "--format catlass" in autotune("export in.yaml --format cpp -o a.h").err
    refused = autotune("export in.yaml --format mstuner -o f.txt")
    assert refused.code == 1 and "bias" in refused.err and not Path("f.txt").exists()


def test_score_reads_mstuners_results_as_they_are(autotune):
    write_results((BASIC, "19.380"), (OPTIMIZED, "31.5"), (BASIC.replace("00_", ""), "0.000"))
    run = autotune("score ms.csv")
    rows = rows_of(run.out)
    assert run.code == 0 and "does not record the chip" in run.err
    assert [" ".join(row[field] for field in FIELDS) for row in rows[:2]] == [
        "64 128 256 32 3 0 0 0",
        "128 256 128 48 4 1 1 1",
    ]
    assert [row["time_us"] for row in rows] == ["19.38", "31.5", ""] and rows[0]["description"] == BASIC
    alone = library.check(256, 1000, 512, kernel="catlass", tiling={field: rows[1][field] for field in FIELDS})
    assert float(rows[1]["predicted_us"]) == alone.predicted_us
    Path("scored.csv").write_text(run.out)
    assert autotune("score scored.csv").out == run.out
    assert "chip" not in autotune("score ms.csv --chip 910b4").err


@pytest.mark.parametrize(
    ("text", "time", "words"),
    [
        (BASIC.replace("00_basic", "08_grouped"), "5", "grouped_matmul is not modelled"),
        (BASIC.replace("_64x128x32", "_32x128x32"), "5", "CT-MN"),
        (BASIC.replace("RowMajor", "ColumnMajor", 1), "5", "but the row's problem is"),
        (OPTIMIZED.replace("a_only", "ab"), "5", "chooses padding_a_only"),
        (BASIC[:-9], "5", "does not name"),
        ("", "5", "is empty"),
        (BASIC, "-5", "not a positive number"),
    ],
)
def test_a_bad_row_is_named(autotune, text, time, words):
    write_results((BASIC, "9"), (text, time))
    run = autotune("score ms.csv")
    assert run.code == 2 and "ms.csv, line 3" in run.err and words in run.err


def test_a_shortlist_goes_to_mstuner_and_its_times_calibrate_a_chip(autotune):
    few = library.shortlist(512, 2048, 1024, kernel="catlass", space="mstuner-basic", top=10)
    said = library.export(few, format="mstuner", path="filter.txt")
    names = Path("filter.txt").read_text().strip().split(",")
    assert len(said) == 2 and said[1].endswith("-DCATLASS_LIBRARY_KERNELS=" + ",".join(names))
    times_us = [0, *(round(1.3 * each.predicted_us, 3) for each in few[1:])]
    write_results(*zip(names, times_us, strict=True), sizes="512,1024,2048")
    scored = rows_of(autotune("score ms.csv").out)
    assert [{field: int(row[field]) for field in FIELDS} for row in scored] == [each.tiling.fields() for each in few]

    run = autotune("calibrate ms.csv --chip 910b3 -o mine.yaml")
    assert run.code == 0 and "left out: 1 of 10" in run.err
    after = rows_of(autotune("score ms.csv --chip mine.yaml").out)
    assert [float(row["predicted_us"]) for row in after[1:]] == pytest.approx(times_us[1:], rel=0.05)
    write_results((BASIC, "0"))
    assert "every run failed" in autotune("calibrate ms.csv -o other.yaml").err


def test_the_filter_has_the_runners_up_and_warns_of_what_mstuner_lacks(autotune):
    autotune("search 256 1000 512 --kernel catlass --space mstuner-optimized --trials 0 --top 4 -o a.yaml")
    (best,) = read_results(Path("a.yaml"))
    assert best.tiling.swizzleDirection == 0 and best.baseline.tiling.swizzleDirection == 1
    assert "register" not in autotune("export a.yaml --format mstuner -o f.txt").err
    assert Path("f.txt").read_text().count("06_optimized_matmul_padding_a_only") == 5
    save(result(256, 1000, 512, dict(zip(FIELDS, (128, 256, 128, 48, 4, 1, 1, 1), strict=True))))
    assert "register" in autotune("export in.yaml --format mstuner -o f.txt").err
    assert Path("f.txt").read_text() == f"{OPTIMIZED}\n"
    assert "is for --kernel catlass" in autotune("search 64 64 64 --space mstuner-basic").err


@pytest.mark.parametrize(("name", "candidates"), [("mstuner-basic", 1701), ("mstuner-optimized", 2376)])
def test_the_spaces_and_rules_leave_as_many_candidates_as_mstuner_has(name, candidates):
    each, space, t = job(4096, 4096, 4096, "catlass"), load_space(name), Tilings(l1M=0)
    for field in FIELDS:
        t = cross(t, **{field: np.array(space.fields[field])})
    assert len(each.kernel.builder(each, space, each.kernel.rules).prune(t, FIELDS)) == candidates


def test_batch_and_report(autotune):
    Path("list.csv").write_text("M,K,N,bias\n16,512,1024,0\n300,200,1000,1\n")
    assert autotune("batch list.csv --kernel catlass --trials 0 -o table.yaml").code == 0
    assert autotune("check table.yaml").code == 0
    save(
        *(
            stored(job(r.problem.m, r.problem.k, r.problem.n, "catlass"), r.tiling)
            for r in read_results(Path("table.yaml"))
        )
    )
    assert autotune("report in.yaml -o page.html").code == 0
    assert all(words in Path("page.html").read_text() for words in ("Time by l1M and l1N", "CT-L0C", "L1 tile"))
