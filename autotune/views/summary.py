"""A summary's tables and sentences, laid out for the terminal and as Markdown."""

import re
import textwrap
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from rich.cells import cell_len

from autotune.views.terminal import printable
from autotune.views.words import pipe_label

MAX_MARKDOWN_ROWS = 2000  # GitHub drops a summary of more than 1 MiB
TERMINAL_WIDTH = 80
SHARE_NOTE = "A share is predicted: of the cube's peak, or of the HBM floor if memory-bound."
# The others hold numbers.
TEXT_COLUMNS = ("name", "phase", "operator", "type", "scale", "chip", "verdict", "part", "setting", "limit")
# For a table that would not fit the terminal
_SHORT_TITLES = {
    "measured us (profile)": "profile",
    "measured us": "measured",
    "predicted us": "predicted",
    "saving us": "saving",
    "own kernel's saving us": "own kernel",
}
_DISPENSABLE = ("setting", "own kernel", "saving", "limit", "share")  # in the order in which they go
# A profile's names are long and say no more than its operators, and its account has the savings.
_DISPENSABLE_OF_PROFILE = ("name", *_DISPENSABLE, "verdict", "operator", "gain", "predicted")
_SHORT_LIMITS = {
    pipe_label("l1_to_l0"): "MTE1",
    pipe_label("gm_to_l1"): "MTE2",
    pipe_label("write_out"): "fixpipe",
    pipe_label("vector"): "vector",
}

Columns = dict[str, list[str]]  # the cells under each title


class Account(NamedTuple):
    """Where a profile's matmul time goes."""

    headline: str
    tables: dict[str, Columns]  # each under a sentence
    notes: list[str]


class Summary(NamedTuple):
    columns: Columns
    notes: list[str]  # sentences under the table
    lines: list[str]  # after those, one for each shape that needs attention
    lead: tuple[str, ...] = ()  # sentences before the table
    account: Account | None = None  # before everything else
    warnings: tuple[str, ...] = ()  # in a terminal, they go to standard error


def one_line(text: object) -> str:
    return printable(text).replace("\n", " ")


def _aligned(columns: Columns, gap: str) -> list[str]:
    """Never folded: Rich would take seconds to lay out a long list."""
    aligned = []
    for title, cells in columns.items():
        width = max(map(cell_len, (title, *cells)))
        padded = ((cell, " " * (width - cell_len(cell))) for cell in (title, *cells))
        aligned.append([cell + padding if title in TEXT_COLUMNS else padding + cell for cell, padding in padded])
    return [gap.join(row).rstrip() for row in zip(*aligned, strict=True)]


def _too_wide(rows: list[str]) -> bool:
    return any(cell_len(row) > TERMINAL_WIDTH for row in rows)


def _narrowed(columns: Columns) -> tuple[list[str], list[str]]:
    """The rows, and the columns that had to go. None goes if the rest would still be too wide."""
    short = {_SHORT_TITLES.get(title, title): cells for title, cells in columns.items()}
    if "limit" in short:
        short["limit"] = [_SHORT_LIMITS.get(cell, cell) for cell in short["limit"]]
    dispensable = [title for title in (_DISPENSABLE_OF_PROFILE if "part" in short else _DISPENSABLE) if title in short]
    for count in range(len(dispensable) + 1):
        kept = {title: cells for title, cells in short.items() if title not in dispensable[:count]}
        for gap in ("  ", " "):
            if not _too_wide(rows := _aligned(kept, gap)):
                return rows, dispensable[:count]
    return _aligned(short, gap="  "), []


def _wrapped(sentences: Iterable[str]) -> list[str]:
    wrapper = textwrap.TextWrapper(TERMINAL_WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    return [line for sentence in sentences for line in wrapper.wrap(sentence)]


def _account_text(account: Account | None) -> list[list[str]]:
    if not account:
        return []
    tables = [[*_wrapped([title]), *_narrowed(columns)[0]] for title, columns in account.tables.items()]
    return [_wrapped([account.headline]), *tables, _wrapped(account.notes)]


def as_text(summary: Summary) -> str:
    rows, notes = _aligned(summary.columns, gap="  "), summary.notes
    if _too_wide(rows):
        rows, left_out = _narrowed(summary.columns)
        elsewhere = f" --summary also has the columns: {', '.join(left_out)}." if left_out else ""
        notes = [
            f"Times are in us.{elsewhere}",
            *(note for note in notes if note != SHARE_NOTE or "share" not in left_out),
        ]
    blocks = (*_account_text(summary.account), _wrapped(summary.lead), rows, [*_wrapped(notes), *summary.lines])
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks if block)


def _escaped(text: str) -> str:
    """So that it starts no emphasis, link, mention, emoji or list."""
    return re.sub(r"[\\`*_\[\]<>|~&$#!@]|:(?=\S)|(?<=www)\.|^[-+=](?!\d)", r"\\\g<0>", one_line(text))


def _grid(columns: Columns) -> list[str]:
    rows = [list(map(_escaped, row)) for row in islice(zip(*columns.values(), strict=True), MAX_MARKDOWN_ROWS)]
    rule = ["---" if name in TEXT_COLUMNS else "---:" for name in columns]
    return [f"| {' | '.join(row)} |" for row in (list(columns), rule, *rows) if rows]


def _bullets(lines: list[str]) -> list[str]:
    return [f"- {_escaped(line)}" for line in lines]


def as_markdown(title: str, summary: Summary) -> str:
    blocks = [[f"### {_escaped(title)}"]]
    if account := summary.account:
        blocks.append([_escaped(account.headline)])
        for heading, columns in account.tables.items():
            blocks += [[_escaped(heading)], _grid(columns)]
    above = account.notes if account else []
    lines = [*above, *summary.warnings, *summary.lead, *summary.notes, *summary.lines][:MAX_MARKDOWN_ROWS]
    if (shapes := max(map(len, summary.columns.values()), default=0)) > MAX_MARKDOWN_ROWS:
        lines.append(f"The table shows {MAX_MARKDOWN_ROWS:,} of {shapes:,} shapes.")
    blocks += [_bullets(lines), _grid(summary.columns)]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"
