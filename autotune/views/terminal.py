"""The consoles, and the pieces that every terminal view is built from. Text is never read as markup."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def printable(text: object) -> str:
    """Users' text without the control characters that would steer the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", str(text))


def table(rows: Iterable[Iterable[object]], header: Iterable[str] = (), right: Iterable[int] = ()) -> Table:
    """Plain columns; those numbered in `right` hold numbers."""
    grid = Table(*header, box=None, show_header=bool(header), pad_edge=False, header_style="dim")
    for row in rows:
        grid.add_row(*map(printable, row))
    for index, column in enumerate(grid.columns):
        column.justify, column.overflow = "right" if index in right else "left", "fold"
    return grid


def section(title: str, *parts: RenderableType, style: str = "bold") -> None:
    """A heading over indented parts."""
    out.print()
    out.print(printable(title), style=style)
    for part in parts:
        with out.capture() as captured:
            out.print(Padding(printable(part) if isinstance(part, str) else part, (0, 0, 0, 2), expand=False))
        out.file.write(re.sub(r" +$", "", captured.get(), flags=re.MULTILINE))


def change(time_us: float, reference_us: float) -> str:
    return f"{time_us / reference_us - 1:+.1%}"


def bar(share: float, width: int = 20) -> str:
    filled = round(min(max(share, 0), 1) * width)
    full, empty = ("█", "·") if out.is_terminal and out.encoding.startswith("utf") else ("#", ".")
    return full * filled + empty * (width - filled)


@contextmanager
def progress(description: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, if that is a terminal. Call what it yields with (done, total)."""
    if not err.is_terminal:
        yield lambda done, total: None
        return
    from rich.progress import Progress  # slow to import, and only a terminal needs it

    with Progress(console=err, transient=True) as bars:
        task = bars.add_task(description, total=None)
        yield lambda done, total: bars.update(task, completed=done, total=total)
