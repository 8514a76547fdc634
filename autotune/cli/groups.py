"""Lets a command take a whole group of options as one parameter."""

import inspect
from collections.abc import Callable
from dataclasses import Field, fields, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from autotune.cli import completion
from autotune.request import take

AsJson = Annotated[bool, typer.Option("--json", help="Print the result document as JSON, and nothing else.")]
Explain = Annotated[
    bool, typer.Option("--explain", help="Also show the buffers, the pipes, the runners-up and the search.")
]
SavedResult = Annotated[Path | None, typer.Option("-o", "--output", metavar="FILE", help="Save the result as YAML.")]


def _option(field: Field[object]) -> object:
    values = completion.for_option(field.name, field.metadata.get("metavar", ""))
    return typer.Option("--" + field.name.replace("_", "-"), autocompletion=values, **field.metadata)


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """`command`, with each dataclass parameter spread out into one option per field."""
    declared = inspect.signature(command).parameters.values()
    groups: dict[str, Any] = {each.name: each.annotation for each in declared if is_dataclass(each.annotation)}
    spread = [
        inspect.Parameter(
            each.name,
            inspect.Parameter.KEYWORD_ONLY,
            default=each.default,
            annotation=Annotated[each.type, _option(each)],
        )
        for group in groups.values()
        for each in fields(group)
    ]

    @wraps(command)
    def gathered(**given: object) -> None:
        taken = {name: take(group, given) for name, group in groups.items()}
        command(**taken, **given)

    own = [each.replace(kind=inspect.Parameter.KEYWORD_ONLY) for each in declared if each.name not in groups]
    parameters = own + spread
    vars(gathered).update(__signature__=inspect.Signature(parameters))
    gathered.__annotations__ = {each.name: each.annotation for each in parameters}
    return gathered
