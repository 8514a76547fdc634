import pytest

from autotune.errors import InputError
from autotune.files.tables import parse_rows, positive_number, read_table, whole_number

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
