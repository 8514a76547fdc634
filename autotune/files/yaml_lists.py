"""A shape list in YAML or JSON, as rows of text, so that it is read by the same rules as a table."""

from collections.abc import Mapping
from pathlib import Path

import yaml

from autotune.core.errors import InputError
from autotune.core.textio import MAX_NESTING
from autotune.files.tables import Row, bare_cells, cell_text, column_key

_LIST_KEYS = ("shapes", "problems", "matmuls")
ASK_FOR_ORDER = "name the order of its values, as in --columns M,K,N or --columns name,M,N,K"


def row_of(place: str, cells: Mapping[str, object]) -> Row:
    texts = [cell_text(cell) for cell in cells.values()]
    return Row(place, texts, {column_key(name): index for index, name in enumerate(cells)}, list(cells))


def _place(path: Path, node: yaml.Node) -> str:
    return f"{path}, line {node.start_mark.line + 1}"


def entries(node: yaml.Node, path: Path, depth: int = 0) -> dict[str, yaml.Node]:
    """A mapping by column_key, with `<<` merged in."""
    if not isinstance(node, yaml.MappingNode):
        raise InputError(f"{_place(path, node)}: expected keys and values, as in {{M: 16, K: 4096, N: 6144}}")
    if depth > MAX_NESTING:
        raise InputError(f"{_place(path, node)}: merges go past the limit of {MAX_NESTING} levels")
    own: dict[str, yaml.Node] = {}
    merged: dict[str, yaml.Node] = {}
    for key, value in node.value:
        if key.tag.endswith(":merge"):
            for source in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                merged = entries(source, path, depth + 1) | merged
        elif (name := column_key(_text(key))) in own:
            raise InputError(f"{_place(path, key)}: {_text(key)} is given twice")
        else:
            own[name] = value
    return merged | own


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        return "[...]"
    return "" if node.tag.endswith(":null") else node.value


def _cell(key: str, node: yaml.Node) -> str:
    """Only the groups' rows may be a sequence."""
    if key == "groups" and isinstance(node, yaml.SequenceNode):
        return f"[{' '.join(_text(rows) or 'null' for rows in node.value)}]"
    return _text(node)


def _cells(node: yaml.Node, path: Path, columns: list[str]) -> dict[str, str]:
    if isinstance(node, yaml.MappingNode):
        typed = {column_key(_text(key)): _text(key) for key, _ in node.value}
        return {typed.get(key, key): _cell(key, value) for key, value in entries(node, path).items()}
    values = list(map(_text, node.value)) if isinstance(node, yaml.SequenceNode) else bare_cells(_text(node))
    if not columns:
        raise InputError(f"{_place(path, node)}: this shape has no keys M, K and N; add them, or {ASK_FOR_ORDER}")
    if len(values) > len(columns):
        raise InputError(f"{_place(path, node)}: {len(values)} values for the {len(columns)} of --columns")
    return dict(zip(columns, values, strict=False))


def listed_rows(root: yaml.Node, path: Path, columns: list[str]) -> tuple[Row, list[Row]]:
    """The defaults and the shapes: a sequence, or a mapping by name, alone or under `shapes`.

    Settings beside `shapes` are defaults, as are those under `defaults`.
    """
    defaults, shapes = {}, root
    top = entries(root, path) if isinstance(root, yaml.MappingNode) else {}
    if key := next((key for key in _LIST_KEYS if key in top), None):
        shapes, given = top.pop(key), top.pop("defaults", None)
        defaults = {name: _cell(name, value) for name, value in (top | (entries(given, path) if given else {})).items()}
        defaults.pop("name", None)  # of the list, not of each shape
    if isinstance(shapes, yaml.SequenceNode):
        named = [("", node) for node in shapes.value]
    elif isinstance(shapes, yaml.MappingNode) and all(isinstance(v, yaml.CollectionNode) for _, v in shapes.value):
        named = [(_text(name), node) for name, node in shapes.value]
    else:
        raise InputError(
            f"{_place(path, shapes)}: expected a list of shapes, alone or under `shapes:`. "
            "For a model's config.json, `autotune shapes` makes one"
        )
    return row_of(_place(path, root), defaults), [
        row_of(_place(path, node), ({"name": name} if name else {}) | _cells(node, path, columns))
        for name, node in named
    ]
