"""Logs of column-major BLAS libraries. Their M, N and transposes look like ours, and mean something else."""

import re

from autotune.core.errors import InputError
from autotune.files.tables import Row

_TRACES = re.compile(
    r"TunableOp|PT_VERSION|function: *matmul|(hip|roc|cu)blas(lt)?[-_]?(bench|\w*gemm|matmul)", re.IGNORECASE
)
_REAL_TYPE = re.compile(r"(bf|[fi])\d+_r", re.IGNORECASE)  # as in bf16_r
_LEADING_SIZES = {"lda", "ldb", "ldc", "ldd"}
_REFUSAL = (
    "this is a log of a column-major BLAS (hipBLASLt, rocBLAS, cuBLAS, PyTorch TunableOp), and lists here are "
    "row-major. Write a list with M and N swapped, transB as trans_a, transA as trans_b, and no lda, ldb or ldc; "
    "if it is row-major already, only remove those columns"
)


def _is_column_major(row: Row) -> bool:
    if any(_REAL_TYPE.fullmatch(row.get(column, str) or "") for column in ("a_type", "dtype", "precision")):
        return True
    if "rocblasfunction" in row.columns or {"function", "atype"} <= row.columns.keys():
        return True
    return bool(_LEADING_SIZES & row.columns.keys()) and row.get("ldc", str) != row.get("N", str)


def refuse_blas_rows(rows: list[Row]) -> None:
    """Leading sizes mark a log, unless they show C to be row-major: ldc is N throughout, and not always M."""
    undecided = all("ldc" in row.columns and row.get("ldc", str) == row.get("M", str) for row in rows)
    for row in rows:
        if undecided or _is_column_major(row):
            raise InputError(f"{row.place}: {_REFUSAL}")


def refuse_blas_text(text: str, where: object) -> None:
    """For the logs that are no table: commands of a benchmark, or TunableOp's results."""
    if _TRACES.search(text):
        raise InputError(f"{where}: {_REFUSAL}")
