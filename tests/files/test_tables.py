from pathlib import Path

import pytest

from autotune.core.errors import InputError
from autotune.files.tables import bare_cells, csv_text, parse_rows, positive_number, read_table, whole_number

CLEAN = "name,M,trans_b\n注意力投影,16,1\n前馈网络降维,4096,0\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("gbk"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        ("Shapes;;\n;;\n" + CLEAN.replace(",", ";").replace("\n", "\n;;\n")).encode(),
        CLEAN.replace("M,trans_b", " m , TransB").replace("4096", '"4,096"').encode(),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "t.csv").write_bytes(saved)
    rows = read_table(tmp_path / "t.csv", ["M"]).rows
    cells = [(row.get("name", str), row.get("M", whole_number), row.get("trans_b", int)) for row in rows]
    assert cells == [("注意力投影", 16, 1), ("前馈网络降维", 4096, 0)]


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        (whole_number, "16.000"),
        (whole_number, "1.5"),
        (positive_number, "1,234"),
        (positive_number, "nan"),
        (positive_number, "1e308"),
    ],
)
def test_an_ambiguous_number_is_refused(parse, text):
    with pytest.raises(InputError, match=text):
        parse(text)


def test_every_bad_row_is_named_at_once(tmp_path):
    (tmp_path / "t.csv").write_text("M,K\nx,1\n\n2,2\n,3\n")
    with pytest.raises(InputError, match=r"line 2: column M: 'x' is not.*\n.*line 5: column M is empty"):
        parse_rows(read_table(tmp_path / "t.csv", ["M"]).rows, lambda row: row.required("M", whole_number))


@pytest.mark.parametrize("text", ["1234.5", "1234,5", "1,234.5", "1.234,5", "1\u00a0234,5"])
def test_a_number_with_both_marks_is_not_ambiguous(text):
    assert positive_number(text) == 1234.5


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_the_first_letters_beyond_ascii_may_lie_far_down(tmp_path, encoding):
    (tmp_path / "t.csv").write_bytes(("name,M\n" + "up,1\n" * 60_000 + "注意力投影,2\n").encode(encoding))
    assert read_table(tmp_path / "t.csv", ["M"]).rows[-1].cells[0] == "注意力投影"


@pytest.mark.parametrize(
    ("last", "rows"),
    [("Total,,,", 2), ("合计,6,6,6", 2), ("SUM,6,6,6", 2), ("mean,3,3,3", 2), ("Average,,,", 2), ("sum,8,8,8", 3)],
)
def test_a_row_of_totals_is_no_data(tmp_path, last, rows):
    (tmp_path / "t.csv").write_bytes(f"name,M,K,N\nq,2,2,2\no,4,4,4\n{last}\n".encode())
    table = read_table(tmp_path / "t.csv", ["M"])
    assert (len(table.rows), len(table.left_out)) == (rows, 3 - rows)


def test_a_header_wins_over_a_comment_that_looks_like_one(tmp_path):
    (tmp_path / "t.csv").write_text("# M,K\nK,M\n1,2\n")
    assert [row.get("M", int) for row in read_table(tmp_path / "t.csv", ["M", "K"]).rows] == [2]


def test_a_spreadsheets_error_in_the_first_column_is_no_comment(autotune):
    Path("t.csv").write_text("M,K,N\n16,64,64\n#REF!,64,64\n")
    run = autotune("score t.csv --default")
    assert run.code == 2 and "line 3" in run.err and "#REF!" in run.err


def test_no_row_that_we_write_reads_as_a_comment(tmp_path):
    (tmp_path / "t.csv").write_text(csv_text([["name", "M"], ["#1 up", 2]]))
    assert len(read_table(tmp_path / "t.csv", ["M"]).rows) == 1


def test_bare_sizes_may_start_with_a_range():
    assert bare_cells("qkv 1..8x64x96") == bare_cells("qkv, 1..8 x 64 X 96") == ["qkv", "1..8", "64", "96"]
