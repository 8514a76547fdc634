import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from exporting import edited, result, save, stored
from support import random_legal

import autotune as library
from autotune.backend.layouts import to_nz
from autotune.core.chip import load_chip
from autotune.core.spans import Span

needs_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")

# The vendor's members in order, written out again here; the last 17 are never set.
MEMBERS = """usedCoreNum M N Ka Kb singleCoreM singleCoreN singleCoreK baseM baseN baseK depthA1 depthB1 stepM stepN
isBias transLength iterateOrder shareMode shareL1Size shareL0CSize shareUbSize batchM batchN singleBatchM singleBatchN
stepKa stepKb depthAL1CacheUB depthBL1CacheUB dbL0A dbL0B dbL0C"""
STAND_INS = f"""
#include "tilings.h"
#include "tilings.h"
#include <stdio.h>
using namespace autotune;
struct Plain {{ int32_t {", ".join(MEMBERS.split())}, rest[17]; }};
class WithSetters {{
    Plain data;
public:
    explicit WithSetters(Plain start) : data(start) {{}}
    {" ".join(f"void set_{name}(int32_t value) {{ data.{name} = value; }}" for name in MEMBERS.split())}
}};
"""


def output_of(body):
    Path("main.cpp").write_text(f"{STAND_INS} int main() {{ {body} }}")
    strict = ["-std=c++11", "-Wall", "-Wextra", "-Wshadow", "-pedantic", "-Werror"]
    subprocess.run(["g++", *strict, "main.cpp", "-o", "main"], check=True)
    return subprocess.run(["./main"], capture_output=True, check=True).stdout


def arguments(p):
    names = [f"Type::k{name.title()}" for name in (p.dtype, p.out_dtype)]
    formats = [f"Format::k{name.title()}" for name in (p.a_format, p.b_format, p.c_format)]
    positions = [f"Position::k{name.title()}" for name in (p.a_position, p.b_position, p.c_position)]
    flags = [str(flag).lower() for flag in (p.trans_a, p.trans_b, p.bias)]
    return ", ".join(map(str, [p.m, p.k, p.n, *names, *flags, *formats, *positions]))


@needs_compiler
def test_both_forms_of_the_struct_end_up_equal_to_bin(autotune):
    pairs = [random_legal(seed, ("mdl", "norm")[seed % 2]) for seed in range(12)]
    save(*(stored(*pair) for pair in pairs))
    assert autotune("export in.yaml --format cpp -o tilings.h").code == 0
    body, expected = "", b""
    for index, (each, chosen) in enumerate(pairs):
        p = each.problem
        assert autotune(f"export in.yaml --format bin -o t.bin --index {index}").code == 0
        expected += 2 * Path("t.bin").read_bytes()
        expected += bytes(
            [each.kernel.name == "mdl", chosen.singleCoreK < p.k, each.options.k_stagger, each.options.mix]
        )
        body += f"""{{
            Plain plain = Plain();
            plain.M = {p.m}; plain.N = {p.n}; plain.Ka = plain.Kb = {p.k}; plain.isBias = {int(p.bias)};
            plain.batchM = plain.batchN = plain.singleBatchM = plain.singleBatchN = 1;
            WithSetters other(plain);
            const Entry& e = *Find({{{arguments(p)}}});
            Apply(e, plain); Apply(e, other);
            fwrite(&plain, sizeof plain, 1, stdout); fwrite(&other, sizeof other, 1, stdout);
            putchar(e.kernelTemplate == Template::kMdl);
            printf("%c%c%c", e.options.split_k, e.options.k_stagger, e.options.mix);
            static_assert(kEntries[{index}].tiling.baseN == {chosen.baseN}, "a compile-time constant");
        }}"""
    assert output_of(body) == expected


@needs_compiler
def test_pieces_cover_the_problem_once_and_their_offsets_find_their_data(autotune):
    pairs = [random_legal(seed, "mdl") for seed in range(40)]
    save(*(stored(*pair) for pair in pairs))
    assert autotune("export in.yaml --format cpp -o tilings.h").code == 0
    printed = output_of(
        "for (const Entry& e : kEntries) for (int i = 0; i < 41; ++i) {"
        "Piece piece = PieceOf(e, i); fwrite(&piece, sizeof piece, 1, stdout); }"
    )
    for (each, chosen), pieces in zip(pairs, np.frombuffer(printed, np.int64).reshape(-1, 41, 10), strict=True):
        p, depth = each.problem, np.zeros((each.problem.m, each.problem.n), int)
        assert not pieces[chosen.usedCoreNum :].any()
        for m0, n0, k0, m, n, k, *offsets in pieces[: chosen.usedCoreNum]:
            depth[m0 : m0 + m, n0 : n0 + n] += k
            starts = (
                ((p.m, p.k), (m0, k0), p.trans_a, p.a_format, p.dtype.c0),
                ((p.k, p.n), (k0, n0), p.trans_b, p.b_format, p.dtype.c0),
                ((p.m, p.n), (m0, n0), False, p.c_format, 16),
            )
            for offset, (shape, start, transposed, layout, strip) in zip(offsets, starts, strict=False):
                numbered = np.arange(np.prod(shape)).reshape(shape)
                laid_out = numbered.T if transposed else numbered
                flat = to_nz(laid_out, 16, strip) if layout == "nz" else laid_out.ravel()
                assert flat[offset] == numbered[start]
            assert offsets[3] == n0 and m0 + m <= p.m and n0 + n <= p.n and k0 + k <= p.k
        assert (depth == p.k).all()


@needs_compiler
def test_nz_pieces_start_by_the_strip_of_their_own_type(autotune):
    save(result(256, 512, 384))
    autotune("export in.yaml --format cpp -o tilings.h")
    printed = output_of("""
        struct { int singleCoreM, singleCoreN, singleCoreK; } halves = {16, 32, 64};
        const Type types[3][2] = {{Type::kFp32, Type::kFp32}, {Type::kFp16, Type::kFp16}, {Type::kInt8, Type::kInt8}};
        for (const auto& type : types) {
            Problem p(32, 128, 64, type[0], type[1], false, false, false, Format::kNz, Format::kNz, Format::kNz);
            Piece last = PieceOf(p, halves, 7);
            printf("%d %d %d ", int(last.offsetA), int(last.offsetB), int(last.offsetC));
        }""")
    # The last piece starts at m 16, n 32, k 64: past whole columns, and then some rows into a strip.
    strips = [(8, 16), (16, 16), (32, 32)]  # of the inputs and of C
    expected = [[64 * 32 + 16 * c0, 32 * 128 + 64 * c0, 32 * 32 + 16 * c_strip] for c0, c_strip in strips]
    assert np.array(printed.split(), int).reshape(3, 3).tolist() == expected


def test_the_instructions_start_with_the_grid(autotune):
    fields = "baseM=64,baseN=64,baseK=64,singleCoreM=100,singleCoreN=128,singleCoreK=256"
    needs = json.loads(autotune("check 300 512 256 --out-dtype fp32 --json --tiling", fields).out)["results"][0][
        "needs"
    ]
    assert needs[0].startswith("Launch 12 blocks, on a grid of 3 along M x 2 along N x 2 along K")
    assert needs[0].endswith("row (i % 3) * 100, column (i / 3 % 2) * 128, and k (i / 6) * 256")
    assert any("zero C from the host" in need for need in needs)


@needs_compiler
def test_the_look_up_misses_a_problem_that_differs_in_anything(autotune):
    save(result(256, 512, 384))
    autotune("export in.yaml --format cpp -o tilings.h")
    changes = ["m = 255", "k = 513", "n = 385", "m += int64_t(1) << 32", "dtype = Type::kBf16"]
    changes += ["outDtype = Type::kFp32", "transA = true", "transB = true", "bias = true"]
    changes += [f"{x}Format = Format::kNz" for x in "abc"] + [f"{x}Position = Position::kVecout" for x in "abc"]
    asks = "{{ Problem p(256, 512, 384, Type::kFp16, Type::kFp16, false, false, false); p.{}; putchar(!!Find(p)); }}"
    assert output_of("".join(map(asks.format, ["m = 256", *changes]))) == b"\1" + bytes(len(changes))


@needs_compiler
def test_names_stay_text_and_repeats_share_an_entry(autotune):
    names = ['say "hi" \\', "a */ b // c\n#error d", "what??/", "注意力1", "$namespace %s"]
    save(
        *(result(128 * size, 512, 384, name=name) for size, name in enumerate(names, 1)),
        result(128, 512, 384, name="2"),
    )
    assert autotune("export in.yaml --format cpp -o tilings.h").code == 0
    printed = output_of('for (const Entry& entry : kEntries) printf("%s|", entry.name);')
    assert printed.decode().split("|") == [names[0] + ", 2", *names[1:], ""]


def test_the_header_says_what_each_kernel_needs(autotune):
    split = result(128, 4096, 128, fields="singleCoreK=1024", out_dtype="fp32", kernel="norm")
    save(split, result(128, 65536, 128, unit_flag=True))
    assert autotune("export in.yaml --format cpp -o tilings.h --namespace llama").code == 0
    start, first, second = Path("tilings.h").read_text().split("// kEntries[")
    assert "namespace llama {" in start
    said = ["CFG_NORM", "atomic add", "/*split_k*/ true", "CFG_MDL", "enUnitFlag", "intrinsicsCheck"]
    assert [words for words in said if words in first] == said[:3]
    assert [words for words in said if words in second] == said[3:]


@pytest.mark.parametrize(
    ("other", "says"),
    [
        (result(256, 512, 384, "64x64x64"), "the look-up can return only one"),
        (result(256, 512, 384, kernel="norm"), "the look-up can return only one"),
        (result(256, 512, 384, unit_flag=True), "the look-up can return only one"),
        (result(512, 512, 384, chip=load_chip("910b2")), "a header is for one chip"),
    ],
)
def test_an_ambiguous_header_is_refused(autotune, other, says):
    save(result(256, 512, 384), other)
    run = autotune("export in.yaml --format cpp -o tilings.h")
    assert run.code == 2 and says in run.err
    assert not Path("tilings.h").exists()


@needs_compiler
def test_find_serves_every_m_of_a_range_with_that_ms_own_pieces(autotune):
    wide = edited(result(200, 64, 96, "32x32x32", "singleCoreM=48,singleCoreN=64", name="wide"), serves_m=Span(5, 200))
    narrow = edited(result(40, 64, 96, "32x32x32", name="narrow"), serves_m=Span(30, 40))
    save(wide, narrow, result(33, 64, 96, "32x32x32", name="exact"))
    assert autotune("export in.yaml --format cpp -o tilings.h").code == 0
    printed = output_of(
        """for (int m = 1; m <= 201; ++m) {
            const Entry* e = Find({m, 64, 96, Type::kFp16, Type::kFp16, false, false, false});
            if (Find({m, 64, 96, Type::kFp16, Type::kFp16, false, true, false})) return 1;
            printf("%s", e ? e->name : "none");
            for (int i = 0; e && i < e->tiling.usedCoreNum; ++i) {
                const Piece p = PieceOf(*e, i);
                printf(" %d %d %d %d", int(p.m0), int(p.m), int(p.n0), int(p.n));
            }
            puts("");
        }"""
    )
    table = library.load("in.yaml")
    for m, (name, *numbers) in enumerate(map(str.split, printed.decode().splitlines()), 1):
        assert name == ("exact" if m == 33 else "narrow" if 30 <= m <= 40 else "wide" if 5 <= m <= 200 else "none")
        assert name == getattr(table.find(m, 64, 96), "name", "none")
        stores = np.zeros((300, 200), int)
        for m0, rows, n0, columns in np.array(numbers, int).reshape(-1, 4):
            stores[m0 : m0 + rows, n0 : n0 + columns] += 1
        assert name == "none" or ((stores[:m, :96] == 1).all() and stores.sum() == m * 96)


def test_ranges_that_overlap_must_be_for_one_kernel(autotune):
    save(edited(result(40, 64, 64), serves_m=Span(1, 40)), result(33, 64, 64, kernel="norm"))
    run = autotune("export in.yaml --format cpp -o tilings.h")
    assert run.code == 2 and "both serve M = 33" in run.err


@needs_compiler
def test_scales_and_hf32_are_part_of_the_key(autotune):
    kinds = {"full": {}, "hf32": {"hf32": True}}
    scaled = [result(64, 64, 64, name=s, dtype="int8", out_dtype="fp16", scale=s) for s in ("none", "tensor", "token")]
    save(*(result(64, 64, 64, "32x32x32", name=name, dtype="fp32", **more) for name, more in kinds.items()), *scaled)
    assert autotune("export in.yaml --format cpp -o tilings.h").code == 0
    printed = output_of(
        """constexpr Problem f(64, 64, 64, Type::kFp32, Type::kFp32, false, false, false);
        constexpr Problem i(64, 64, 64, Type::kInt8, Type::kFp16, false, false, false);
        const Problem all[] = {f, f.WithHf32(), i, i.WithScale(Scale::kTensor), i.WithScale(Scale::kChannel),
                               i.WithScale(Scale::kToken)};
        for (const Problem& p : all) printf("%s ", Find(p) ? Find(p)->name : "-");"""
    )
    assert printed == b"full hf32 none tensor - token "
