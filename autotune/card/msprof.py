"""The files that `msprof op` leaves: a kernel's time, and the time of each pipe."""

from pathlib import Path
from statistics import median

from autotune.core.errors import InputError
from autotune.files.tables import NO_VALUE, Row, parse_rows, positive_number, read_table

NAME, DURATION, BLOCK = "Op Name", "Task Duration(us)", "block_id"
PIPE_COLUMNS = {
    "cube": ("aic_cube_time(us)",),
    "l1_to_l0": ("aic_mte1_time(us)",),
    "gm_to_l1": ("aic_mte2_time(us)",),
    "mte3": ("aic_mte3_time(us)", "aiv_mte3_time(us)"),
    "write_out": ("aic_fixpipe_time(us)",),
    "scalar": ("aic_scalar_time(us)",),
}


def _rows(folder: Path, stem: str, *header: str) -> list[Row]:
    """msprof makes folders of its own, and one file per launch, with a timestamp in its name."""
    paths = sorted(path for path in folder.rglob(f"{stem}*") if path.suffix.lower() == ".csv")
    return [row for path in paths for row in read_table(path, header).rows]


def kernel_time_us(folder: Path) -> float | None:
    """The median over the launches of the one kernel; None if nothing was profiled."""
    rows = _rows(folder, "OpBasicInfo", NAME, DURATION)
    if len(names := sorted({row.get(NAME, str) or "" for row in rows})) > 1:
        raise InputError(f"msprof timed several kernels ({', '.join(names)[:200]}); give it --kernel-name")
    return median(parse_rows(rows, lambda row: row.required(DURATION, positive_number))) if rows else None


def _pipe_us(text: str) -> float | None:
    """A core has N/A for the pipes that it lacks."""
    if text.upper() in NO_VALUE:
        return None
    return positive_number(text) if text.strip("0.,") else 0.0


def _core_pipes_us(row: Row) -> list[tuple[str, float | None]]:
    return [(pipe, row.get(column, _pipe_us)) for pipe, columns in PIPE_COLUMNS.items() for column in columns]


def pipe_times_us(folder: Path) -> dict[str, float]:
    """Each pipe's time on the core where it is longest, which is what the model predicts."""
    longest_us: dict[str, float] = {}
    rows = _rows(folder, "PipeUtilization", BLOCK, *PIPE_COLUMNS["gm_to_l1"])
    cores = (row for row in rows if (row.get(BLOCK, str) or "")[:1].isdigit())  # a row of totals is no core's
    for core in parse_rows(cores, _core_pipes_us):
        for pipe, time_us in core:
            if time_us is not None:
                longest_us[pipe] = max(longest_us.get(pipe, 0), round(time_us, 2))
    return longest_us
