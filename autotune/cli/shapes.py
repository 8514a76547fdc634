import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from autotune.cli import completion
from autotune.core.errors import InputError
from autotune.core.outputs import write_atomically
from autotune.files.guard import Output, guard
from autotune.files.models.config import read_config
from autotune.files.models.layers import Devices
from autotune.files.models.quantisation import CHOICES
from autotune.files.models.rows import SHAPE_LIST, shape_rows
from autotune.files.tables import csv_text


def shapes(
    config: Annotated[Path, typer.Argument(metavar="CONFIG.json", help="A Hugging Face model's config.")],
    tokens: Annotated[
        list[str], typer.Option(metavar="N,N,...", help="Tokens in one forward pass; each gives a set of rows.")
    ],
    tp: Annotated[int, typer.Option(min=1, metavar="N", help="Devices that tensor parallelism splits over.")] = 1,
    ep: Annotated[int, typer.Option(min=1, metavar="N", help="Devices that the experts are dealt to.")] = 1,
    quant: Annotated[
        str,
        typer.Option(
            metavar="|".join(CHOICES),
            help="int8 weights and activations, with static scales or with scales per token.",
            show_default="the checkpoint's",
            autocompletion=lambda: list(CHOICES),
        ),
    ] = "",
    dtype: Annotated[
        str,
        typer.Option(
            metavar="TYPE",
            help="Type of A and B; under W8A8, of the outputs and the unquantised rows.",
            show_default="the config's",
            autocompletion=completion.input_types,
        ),
    ] = "",
    per_expert: Annotated[
        bool, typer.Option("--per-expert", help="A plain matmul for each expert, in place of a grouped one.")
    ] = False,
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
    text = csv_text(shape_rows(read_config(config), token_counts, Devices(tp, ep), dtype, quant, not per_expert))
    if output:
        write_atomically(output, text)
    else:
        sys.stdout.write(text)
