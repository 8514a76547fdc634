"""Reading users' YAML and JSON within stated limits."""

import json
import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import msgspec
import yaml

from autotune.core.errors import InputError, unknown

MAX_FILE_BYTES = 256 * 2**20
MAX_SETTINGS_BYTES = 2**20  # chip files and search spaces
MAX_NESTING = 32
MAX_ALIASED_NODES = 1_000_000
_ESCAPED_PAIR = re.compile(rb"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)

Decoded = TypeVar("Decoded")
Int32 = Annotated[int, msgspec.Meta(ge=-(2**31), lt=2**31)]


def read_bytes(path: Path, limit_bytes: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size_bytes = os.fstat(file.fileno()).st_size
            data = b"" if size_bytes > limit_bytes else file.read(limit_bytes + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    if max(size_bytes, len(data)) > limit_bytes:
        raise InputError(f"{path} is larger than the limit of {limit_bytes / 2**20:g} MiB")
    return data


class _Loader(yaml.CSafeLoader):
    """Refuses a repeated key, of which PyYAML would keep the last in silence."""

    def __init__(self, source: str | bytes) -> None:
        super().__init__(source)
        self.resolve = lru_cache(maxsize=4096)(self.resolve)  # type: ignore[method-assign,assignment]  # scalars recur

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        """PyYAML calls this before it builds a mapping, and again for each merge of it, which repeats keys."""
        if not hasattr(node, "keys"):
            node.keys = keys = set()  # type: ignore[attr-defined]
            for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
                if key.value in keys:
                    raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
                keys.add(key.value)
        super().flatten_mapping(node)


def _check_size(source: str | bytes) -> None:
    """Bounds nesting and what aliases expand to, before anything is built."""
    nodes_of: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    nodes = aliased = 0
    for event in yaml.parse(source, Loader=yaml.CSafeLoader):
        if isinstance(event, yaml.ScalarEvent):
            nodes += 1
            nodes_of[event.anchor] = 1
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            nodes_of[anchor] = nodes - start
        elif isinstance(event, yaml.AliasEvent):
            endless = any(event.anchor == anchor for anchor, _ in opened)
            size = MAX_ALIASED_NODES + 1 if endless else nodes_of.get(event.anchor, 0)
            nodes, aliased = nodes + size, aliased + size
        if len(opened) > MAX_NESTING or aliased > MAX_ALIASED_NODES:
            problem = f"past the limits of {MAX_NESTING} levels and {MAX_ALIASED_NODES:,} values from aliases"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]


def parse_yaml(source: str | bytes, where: object, as_nodes: bool = False) -> Any:
    """Plain data; or, `as_nodes`, PyYAML's nodes, which keep each value's spelling and line."""
    syntax = "JSON" if str(where).lower().endswith(".json") else "YAML"
    if syntax == "JSON" and isinstance(source, bytes):
        # JSON escapes a rare letter as two halves, the one piece of JSON that YAML's parser refuses.
        source = _ESCAPED_PAIR.sub(lambda pair: rb"\U%08x" % ord(json.loads(b'"%s"' % pair[0])), source)
    try:
        _check_size(source)
        return (yaml.compose if as_nodes else yaml.load)(source, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise InputError(f"{where}{place}: broken {syntax}: {error.problem}") from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"{where}, byte {error.position + 1}: {error.reason}; save it as UTF-8 text") from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError) as error:  # bad dates and tags
        raise InputError(f"{where}: broken {syntax}: {str(error).splitlines()[0]}") from None


def read_yaml(path: Path, limit_bytes: int = MAX_FILE_BYTES) -> Any:
    return parse_yaml(read_bytes(path, limit_bytes), path)


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        node = super().represent_mapping(tag, mapping, flow_style)
        for key, _ in node.value:
            if key.value == "N":  # some YAML 1.1 readers take a bare N for false
                key.style = '"'
        return node


class LinePerKey(dict[str, Any]):
    """Written to be read, edited and compared. Other flat mappings get one line."""


_Dumper.add_representer(
    LinePerKey, lambda dumper, data: dumper.represent_mapping(dumper.DEFAULT_MAPPING_TAG, data, False)
)


def dump_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=160)


def _struct_keys(kind: Any, path: list[str]) -> list[str]:
    """The keys of the struct that `path` leads to from `kind`."""
    if not (isinstance(kind, type) and issubclass(kind, msgspec.Struct)):
        return [key for inner in get_args(kind) for key in _struct_keys(inner, path)]
    fields = {field.encode_name: field.type for field in msgspec.structs.fields(kind)}
    return _struct_keys(fields.get(path[0]), path[1:]) if path else list(fields)


def _whole_numbers(kind: type, data: Any) -> Any:
    """Makes the one type that msgspec does not know: a tiling."""
    numbers = {}
    try:
        for name, value in data.items():
            numbers[str(name)] = msgspec.convert(value, Int32, strict=False)
    except AttributeError:
        raise ValueError("Expected fields and their values") from None
    except msgspec.ValidationError as error:
        raise ValueError(f"{name}: {error}") from None
    return kind(numbers)


def convert(data: Any, kind: type[Decoded], where: object) -> Decoded:
    """Plain data as a typed object, or a message with the place of the fault."""
    try:
        return msgspec.convert(data, kind, strict=False, dec_hook=_whole_numbers)
    except msgspec.ValidationError as error:
        message, _, place = str(error).partition(" - at `$")
        place = place.strip(".`")
        if key := re.match(r"Object contains unknown field `(.*)`", message):
            message = str(unknown("key", key[1], _struct_keys(kind, re.findall(r"[A-Za-z_]\w*", place))))
        raise InputError(f"{where}: {place + ': ' if place else ''}{message}") from None


def layered(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """`base` with `changes` laid over it, one level into each mapping."""
    nested = {
        key: {**base[key], **value}
        for key, value in changes.items()
        if isinstance(value, dict) and isinstance(base.get(key), dict)
    }
    return {**base, **changes, **nested}
