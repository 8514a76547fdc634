import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from autotune.cli import completion
from autotune.core.errors import InputError
from autotune.core.outputs import write_atomically
from autotune.files.guard import Output, guard
from autotune.files.kinds import SHAPE_LIST
from autotune.files.model_configs import read_config, shape_rows
from autotune.files.tables import csv_text


def shapes(
    config: Annotated[Path, typer.Argument(metavar="CONFIG.json", help="A Hugging Face model's config.")],
    tokens: Annotated[
        list[str], typer.Option(metavar="N,N,...", help="Tokens in one forward pass; each gives a set of rows.")
    ],
    tp: Annotated[int, typer.Option(min=1, metavar="N", help="Devices that tensor parallelism splits over.")] = 1,
    dtype: Annotated[
        str,
        typer.Option(
            metavar="TYPE", help="Type of A and B.", show_default="the config's", autocompletion=completion.input_types
        ),
    ] = "",
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="LIST.csv", help="Where the list goes.", show_default="standard output"),
    ] = None,
) -> None:
    """Example: autotune shapes config.json --tokens 1,16,4096 --tp 8 -o shapes.csv"""
    words = ",".join(tokens).replace(",", " ").split()
    if not words or not all(re.fullmatch(r"[1-9][0-9]{0,9}", word) for word in words):
        raise InputError(f"--tokens {','.join(tokens).strip()[:60]}: give whole numbers above 0, as in 1,16,4096")
    guard([Output("-o", output, SHAPE_LIST)], [config])
    token_counts = list(dict.fromkeys(map(int, words)))
    text = csv_text(shape_rows(read_config(config, tp), token_counts, dtype))
    if output:
        write_atomically(output, text)
    else:
        sys.stdout.write(text)
