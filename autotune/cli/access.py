from typing import Annotated

import typer

from autotune.cli import completion
from autotune.core.chip import DEFAULT_CHIP
from autotune.cost.elementwise import access_patterns
from autotune.request import ascend_chip
from autotune.views.terminal import section, table


def access(
    rows: Annotated[int, typer.Argument(metavar="ROWS")],
    columns: Annotated[int, typer.Argument(metavar="COLS")],
    dtype: Annotated[
        str, typer.Option(metavar="TYPE", help="fp16, bf16, fp32, int8 or int32.", autocompletion=completion.all_types)
    ] = "fp32",
    cores: Annotated[int | None, typer.Option(metavar="N", help="Vector cores at work.", show_default="all")] = None,
    block_bytes: Annotated[int, typer.Option(metavar="BYTES", help="What a core copies in one round.")] = 16384,
    chip: Annotated[
        str,
        typer.Option(metavar="NAME|FILE", envvar="AUTOTUNE_CHIP", help="The chip.", autocompletion=completion.chips),
    ] = DEFAULT_CHIP,
) -> None:
    """Example: autotune access 8192 128 --dtype fp32 --cores 16"""
    loaded = ascend_chip(chip)
    patterns = access_patterns(
        loaded, rows, columns, dtype, loaded.vector_cores if cores is None else cores, block_bytes
    )
    cells = (
        (
            each.name,
            f"{each.block_rows} x {each.block_columns}",
            each.cores_on_a_line,
            f"{each.mte2_us:,.1f}",
            f"{each.mte3_us:,.1f}",
        )
        for each in patterns
    )
    best = min(patterns, key=lambda each: (round(each.mte2_us + each.mte3_us, 2), each.cores_on_a_line))
    section(
        f"({rows}, {columns}) {dtype} on {loaded.name}; times are predicted, from L2",
        table(cells, ("split and order", "a round", "cores on a line", "MTE2 us", "MTE3 us"), right=range(1, 5)),
    )
    section(f"Best: {best.name}", "The rates were fitted to cube cores' copies: trust the order more than the times.")
