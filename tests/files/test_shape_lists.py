import csv
import io
import json
import os
import re
import zipfile
from pathlib import Path

import pytest

from autotune.core.errors import InputError
from autotune.core.problem import Problem
from autotune.files.columns import MAX_SHAPES
from autotune.files.shape_lists import read_shapes
from autotune.request import ProblemOptions, TargetOptions

WANTED = [Problem.of(8, 320, 96, "bf16", trans_b=True), Problem.of(1024, 64, 48, "bf16", trans_b=True, bias=True)]
CLEAN = "M,K,N,dtype,trans_b,bias\n8,320,96,bf16,1,0\n1024,64,48,bf16,1,1\n"


def read(path, content=None, columns="", chip="", **layout):
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_shapes(path, ProblemOptions(**layout), TargetOptions(chip=chip), columns, lambda shape: None).shapes


def problems(*given, **more):
    return [shape.job.problem for shape in read(*given, **more)]


def workbook(text):
    """The least that an xlsx file must hold."""
    cell = {True: "<c><v>{}</v></c>", False: '<c t="inlineStr"><is><t>{}</t></is></c>'}
    rows = ("".join(cell[value.isdigit()].format(value) for value in line.split(",")) for line in text.splitlines())
    link = '<Relationships><Relationship Id="a" Type="{}" Target="{}"/></Relationships>'
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts = {
        "_rels/.rels": link.format(f"{kinds}/officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{kinds}"><sheets><sheet name="s" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": link.format(f"{kinds}/worksheet", "worksheets/s.xml"),
        "xl/worksheets/s.xml": f"<worksheet><sheetData><row>{'</row><row>'.join(rows)}</row></sheetData></worksheet>",
    }
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as book:
        for name, part in parts.items():
            book.writestr(name, part)
    return packed.getvalue()


FORMS = {
    "clean.csv": CLEAN,
    "excel.txt": ("My shapes\n\n" + CLEAN.upper().replace(",", "\t")).encode("utf-16"),
    "numpy.txt": "# " + CLEAN.replace(",", " "),
    "book.xlsx": workbook("My shapes\n" + CLEAN),
    "other.csv": 'n,m,k,in_dtype,rowMajorB,has_bias,b\n96,8,320,DT_BF16,N,,1\n48,"1,024",64,torch.bfloat16,N,yes,\n',
    "list.json": '{"dtype":"bf16","transB":true,"shapes":[{"m":8,"k":320,"n":96},{"m":1024,"k":64,"n":48,"bias":1}]}',
    "merged.yaml": "- &a {M: 8, K: 320, N: 96, dtype: bf16, trans_b: yes}\n- {<<: *a, M: 1024, K: 064, N: 48, bias: 1}",
    "named.yml": "defaults: {dtype: bf16, transB: 1}\nshapes:\n a: {M: 8, K: 320, N: 96}\n b: {m: 1024, k: 64, n: 48, bias: y}",  # noqa: E501
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_problems_and_wins_over_options(tmp_path, name):
    assert problems(tmp_path / name, FORMS[name], dtype="fp32") == WANTED


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Shapes\n# two of them\n8  96 320\n\n1024 x 48 x 64 # second\n"),
        ("a.csv", "8;96;320\n1024;48;64\n"),
        ("a.yaml", "- [8, 96, 320]\n- 1024x48x64\n"),
        ("a.xlsx", workbook("8,96,320\n1024,48,64")),
    ],
    ids=lambda given: given[:6] if isinstance(given, str) else "",
)
def test_bare_numbers_need_their_order(tmp_path, name, content):
    with pytest.raises(InputError, match="--columns M,K,N"):
        read(tmp_path / name, content)
    assert problems(tmp_path / name, columns="M,N,K") == [Problem.of(8, 320, 96), Problem.of(1024, 64, 48)]


def test_columns_do_not_overrule_a_header(tmp_path):
    with pytest.raises(InputError, match="line 1 is a header"):
        read(tmp_path / "a.csv", CLEAN, columns="MNK")


def test_all_bad_rows_are_named_before_any_tuning(autotune):
    Path("l.csv").write_text("M,K,N,dtype,batch\n1,2,3,,\nx,y,3,,\n1,2,3,fp8,\n1,2,3,,4\n1,0,3,,\n1,2,,,\n")
    run = autotune("batch l.csv -o t.yaml")
    assert (run.code, Path("t.yaml").exists()) == (2, False)
    faults = ("3: column M: 'x' is not a whole number; column K", "4: unknown dtype", "5: column batch", "6: K is 0")
    assert all(f"l.csv, line {fault}" in run.err for fault in (*faults, "7: column N is empty"))


ALIASES = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
REFUSED = {
    "line 2: column K": ("a.yaml", "- {M: 1, K: 2, N: 3}\n- {M: 1, K: [2], N: 3}"),
    "m is given twice": ("a.yaml", "- {M: 1, m: 2, K: 2, N: 3}"),
    "contradicts": ("a.csv", "M,K,N,trans_b,rowMajorB\n1,2,3,1,1"),
    "one type": ("a.csv", "M,K,N,a_dtype,b_dtype\n1,2,3,fp16,int8"),
    "unknown column Flip B": ("a.csv", "M,K,N,Flip B\n1,2,3,no\n1,2,3,yes"),
    "unknown column flip": ("a.yaml", "q: {M: 1, K: 2, N: 3}\no: {M: 1, K: 2, N: 3, flip: true}"),
    "unknown column mode": ("a.csv", "M,K,N,mode\n1,2,3,NN\n1,2,3,NT"),
    "C must be row-major": ("a.csv", "M,K,N,C\n1,2,3,f16:column"),
    "line 1: .* column-major": ("a.yaml", "- {function: matmul, M: 8, N: 4, K: 2, transA: T, a_type: bf16}"),
    "line 2: .* column-major": ("a.csv", "m,n,k,transA,transB,lda,ldb,ldc\n8,4,2,T,N,2,2,8"),
    "a.csv: .* column-major": ("a.csv", "GemmTunableOp_Half_TN,tn_8_4_2,Default,0.1"),
    "byte .* save it as UTF-8": ("a.yaml", "- {name: 注意力, M: 1, K: 2, N: 3}".encode("gbk")),
    "holds no shapes": ("a.csv", "M,K,N\n"),
    "autotune shapes": ("a.json", '{"hidden_size": 4096}'),
    "32 levels": ("a.json", "[" * 40 + "]" * 40),
    "from aliases": ("a.yaml", ALIASES),
    "limit of 50,000": ("a.csv", "M,K,N\n" + "1,2,3\n" * (MAX_SHAPES + 1)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_list_is_refused_with_its_cause(tmp_path, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path / REFUSED[cause][0], REFUSED[cause][1])


@pytest.mark.filterwarnings("error")
def test_a_workbook_is_read_without_a_warning(tmp_path):
    assert problems(tmp_path / "a.xlsx", workbook(CLEAN)) == WANTED


@pytest.mark.parametrize("name", ["q→k", "q\u00d7k", "µ", "注意力", "𠮷"])
def test_names_stay_as_typed(tmp_path, name):
    forms = {
        "a.csv": f"name,M,K,N\n{name},1,2,3\n",
        "marked.csv": f"\ufeffname,M,K,N\n{name},1,2,3\n",
        "a.yaml": f"- {{name: {name}, M: 1, K: 2, N: 3}}",
        "a.json": json.dumps([{"name": name, "M": 1, "K": 2, "N": 3}]),
    }
    assert {read(tmp_path / file, text)[0].label.name for file, text in forms.items()} == {name}


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("name,M,K,N,count\n# old,4,4,4,1\n#1 up,5,5,5\n# a remark\no#2,1,2,3,1\nTotal,10,11,12,2\n", ""),
        ("Shapes\n#4 4 4\n# 5 5 5\n# a remark\n1 2 3 # kept\n#6 6 6\n", "MKN"),
    ],
)
def test_each_row_that_is_left_out_is_named(tmp_path, caplog, text, columns):
    assert problems(tmp_path / "a.csv", text, columns) == [Problem.of(1, 2, 3)]
    assert re.findall(r"line (\d) is left out", caplog.text) == ["2", "3", "6"]


@pytest.mark.parametrize(
    "text",
    [
        "m,n,k,A,B,C\n8,96,320,bf16:row,bf16:column,f32:row\n",
        "m,n,k,dtype,c_type,layout_a,B layout\n8,96,320,bf16,fp32,RowMajor,ColumnMajor\n",
        "m,n,k,dtype,c_type,a_t,b_t,lda,ldb,ldc\n8,96,320,bf16,fp32,false,true,320,320,96\n",
    ],
)
def test_layouts_as_other_tools_write_them(tmp_path, text):
    assert problems(tmp_path / "a.csv", text) == [Problem.of(8, 320, 96, "bf16", "fp32", trans_b=True)]


def test_a_sweep_may_repeat_a_problem(tmp_path):
    text = "case_id,task_duration(us),description,baseM,m,n,k\n1,5.5,a,64,8,8,8\n2,6.5,b,128,8,8,8\n"
    assert len(read(tmp_path / "a.csv", text)) == 2
    assert len(read(tmp_path / "a.csv", "name,M,K,N,stage\nq,8,8,8,prefill\no,8,8,8,decode\n")) == 2


@pytest.mark.parametrize(
    ("family", "part", "other"),
    [(name, "910b4-1", "9391") for name in ("A2", "910B", "Ascend910B", "Atlas 800I A2")]
    + [(name, "9391", "910b3") for name in ("a3", "910C", "Atlas A3", "ascend910_93")],
)
def test_a_family_is_answered_with_its_parts(tmp_path, family, part, other):
    with pytest.raises(InputError, match=f"family.*{part}") as refusal:
        read(tmp_path / "a.csv", f"M,K,N,chip\n1,2,3,{family}\n")
    assert other not in str(refusal.value).partition("family,")[2]


def profile(*calls):
    """Each call is its type, time, input shapes, output shape and input formats."""
    tensors = [f"{side} {part}" for side in ("Input", "Output") for part in ("Shapes", "Data Types", "Formats")]
    rows = [
        ("op", kind, time_us, f'"{inputs}"', "FLOAT16;FLOAT16;FLOAT", formats, f'"{output}"', "FLOAT16", "ND")
        for kind, time_us, inputs, output, formats in calls
    ]
    csv.writer(text := io.StringIO()).writerows([("Op Name", "OP Type", "Task Duration(us)", *tensors), *rows])
    return text.getvalue()


PROFILE = profile(
    ("MatMulV2", 100, "8,320;96,320", "8,96", "ND;ND"),
    ("Add", 5, "8;8", "8", "ND;ND"),
    ("MatMulV3", 150, "64,1024;64,48;48", "1024,48", "ND;ND;ND"),
    ("MatmulAllReduce", 5, "2,8,8;2,8,8", "2,8,8", "ND;ND"),
    ("MatMulV2", 110, "8,320;96,320", "8,96", "ND;ND"),
    ("MatMulV2", 400, "8,100;20,7,16,16", "8,310", "ND;FRACTAL_NZ"),
    ("MatMulV2", 500, "8,64;64,64", "8,64", "ND;ND"),
)


@pytest.mark.parametrize("trans_b", [False, True])
def test_a_profile_gives_merged_calls_and_their_transposes(tmp_path, trans_b):
    shapes = read(tmp_path / "p.csv", PROFILE, chip="910b4", trans_b=trans_b)
    assert [(each.job.problem, each.label.count, each.label.profiled_us) for each in shapes] == [
        (Problem.of(8, 320, 96, trans_b=True), 2, 105),
        (Problem.of(1024, 64, 48, trans_a=True, bias=True), 1, 150),
        (Problem.of(8, 100, 310, b_format="nz"), 1, 400),
        (Problem.of(8, 64, 64, trans_b=trans_b), 1, 500),
    ]


def test_a_profile_needs_its_chip_and_is_shown_by_saving(autotune):
    Path("p.csv").write_text(PROFILE)
    assert "AUTOTUNE_CHIP" in autotune("batch p.csv -o t.yaml").err
    run = autotune("batch p.csv -o t.yaml --trials 0 --chip 910b4")
    # One has no tiling, and so no saving: NZ needs whole fractals.
    header, *rows = (line.split() for line in run.out.split("\n\n")[5].splitlines())
    assert [row[header.index("profile")] for row in rows] == ["500.0", "105.0", "400.0", "150.0"]  # decode first
    assert run.err.count("cannot tell") == run.out.count("Passed over MatmulAllReduce") == 1
    assert "Passed over MatMulV2, 31.6% of all: no tiling" in run.out


@pytest.mark.skipif("AUTOTUNE_CASES" not in os.environ, reason="AUTOTUNE_CASES is not set")
@pytest.mark.parametrize(
    "name", ["excel_gbk.csv", "excel_semicolons.csv", "list.json", "list.yaml", "mnk_torch_names.csv"]
)
def test_lists_from_the_field(name):
    sizes = ((16, 4096, 6144), (2048, 12288, 4096), (128, 538, 1152))
    wanted = [Problem.of(*each, "bf16", trans_b=True, bias=each[0] == 128) for each in sizes]
    assert problems(Path(os.environ["AUTOTUNE_CASES"], "shape_lists", name)) == wanted


def test_real_profiles(data):
    (square,) = read(data / "profiles/op_summary.csv", chip="910b1")
    assert (square.job.problem, square.label.count) == (Problem.of(4096, 4096, 4096, "fp32", hf32=True), 4)
    details = problems(data / "profiles/kernel_details.csv", chip="910b4")
    assert [(p.k, p.trans_b) for p in details] == [(4096, False), (1024, True), (2048, True), (1024, True)]
