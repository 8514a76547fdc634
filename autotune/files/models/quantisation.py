"""Which weights of a checkpoint are W8A8, and by which scheme. The schemes are vLLM-Ascend's."""

import json
import logging
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from autotune.core.errors import InputError, choose
from autotune.core.textio import convert, read_bytes
from autotune.files.models.config import QUANTISED_KEYS, Config
from autotune.files.models.layers import Linear
from autotune.files.models.modules import ELSEWHERE, NEVER_QUANTISED, full_names, paths_of, place_of

MAX_DESCRIPTION_BYTES = 64 * 2**20
_DESCRIPTIONS = "quant_model_description*.json"  # Ascend's msModelSlim leaves one beside the config
_OTHER_TOOLS_FILES = ("hf_quant_config.json", "quantize_config.json", "quant_config.json")  # ModelOpt, GPTQ, AWQ
log = logging.getLogger("autotune")


class Scheme(NamedTuple):
    name: str
    scale: str = ""  # empty: the row stays in the model's own type, as one whose scheme is not modelled does
    int32_bias: bool = False


FLOAT = Scheme("none")
STATIC = Scheme("w8a8", "channel", int32_bias=True)  # the bias takes out the activations' zero point
SYMMETRIC = Scheme("w8a8", "channel")  # compressed-tensors' static scheme, which has no zero point
DYNAMIC = Scheme("w8a8-dynamic", "token")
CHOICES = {scheme.name: scheme for scheme in (FLOAT, STATIC, DYNAMIC)}
SchemeOf = Callable[[str, int], Scheme]  # of a row's name and a layer


def _named(word: object) -> Scheme:
    name = str(word).strip().lower().replace("_", "-")
    # w8a8-mix is static only on a server that does nothing but decode.
    return (CHOICES | {"float": FLOAT, "w8a8-mix": DYNAMIC}).get(name, Scheme(name[:40]))


def _some(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(name[:80] for name in distinct[:3]) + (f" and {len(distinct) - 3:,} more" * (len(distinct) > 3))


def _all_paths(weights: list[Linear]) -> set[str]:
    return {path for weight in weights for path in paths_of(weight.name)}


def _described(entries: dict[str, Any], where: object, weights: list[Linear]) -> SchemeOf:
    """By msModelSlim's description, which gives the scheme of each tensor."""
    whole = _named(entries.get("model_quant_type") or "a scheme that is not named")
    words = {key.removesuffix(".weight"): str(word) for key, word in entries.items() if key.endswith(".weight")}
    if not words:
        return _everywhere(whole, where)
    listed = _all_paths(weights)
    found: dict[tuple[int, str], set[str]] = defaultdict(set)
    strays = []
    for module, word in words.items():
        if (place := place_of(module)) and place[1] in listed:
            found[place].add(word)
        elif _named(word) != FLOAT and not ELSEWHERE.search(module):
            strays.append(module)
    if strays:
        log.warning(f"{where} also quantises {_some(strays)}, which the list does not reflect.")

    def scheme_of(row: str, layer: int) -> Scheme:
        schemes = {_named(word) for path in paths_of(row) for word in found.get((layer, path), ())}
        if len(schemes) == 1:
            return schemes.pop()
        return Scheme("a mix of schemes in one matmul" if schemes else "a scheme that is not named")

    return scheme_of


class _Numbers(msgspec.Struct):
    """How compressed-tensors quantises weights or activations."""

    num_bits: int = 8
    type: str = "int"
    strategy: str | None = None
    dynamic: bool | str = False
    symmetric: bool = True

    def __str__(self) -> str:
        return f"{'' if self.symmetric else 'asymmetric '}{self.type[:10]}{self.num_bits} per {self.strategy!s:.20}"


class _Group(msgspec.Struct):
    targets: list[str]
    weights: _Numbers | None = None
    input_activations: _Numbers | None = None

    @property
    def scheme(self) -> Scheme:
        if self.weights == _Numbers(strategy="channel"):
            if self.input_activations == _Numbers(strategy="tensor"):
                return SYMMETRIC
            if self.input_activations == _Numbers(strategy="token", dynamic=True):
                return DYNAMIC
        name = f"weights in {self.weights} with activations in {self.input_activations or '16 bits'}"
        return Scheme(name) if self.weights else FLOAT


class _Compressed(msgspec.Struct):
    config_groups: dict[str, _Group] | None = None
    ignore: list[str] | None = None


def _selected(entries: list[str], where: object, weights: list[Linear]) -> set[tuple[str, int]]:
    """The rows and layers that compressed-tensors' entries name: a module, its class, or a pattern after `re:`."""
    rows = [(weight.name, layer) for weight in weights for layer in weight.layers]
    if "Linear" in entries:
        return set(rows)
    try:
        patterns = [re.compile(entry[3:]) for entry in entries if entry.startswith("re:")]
    except (re.error, OverflowError, RecursionError) as error:
        raise InputError(f"{where}: a pattern after re: is broken: {error}") from None
    places = {place: entry for entry in entries if not entry.startswith("re:") and (place := place_of(entry))}
    listed = _all_paths(weights)
    if strays := [name for (_, path), name in places.items() if not (path in listed or NEVER_QUANTISED.search(path))]:
        log.warning(f"{where} names {_some(strays)}, which fit no row; check which rows should be quantised.")
    is_gated = any(weight.name.endswith("gate_up") for weight in weights)
    return {
        (row, layer)
        for row, layer in rows
        if any((layer, path) in places for path in paths_of(row))
        or any(any(map(pattern.match, full_names(row, layer, is_gated))) for pattern in patterns)
    }


def _compressed(setting: object, where: object, weights: list[Linear]) -> SchemeOf:
    given = convert(setting, _Compressed, where)
    ignored = _selected(given.ignore or [], where, weights)
    # A group that names its modules wins over one that takes them all.
    groups = sorted((given.config_groups or {}).values(), key=lambda group: "Linear" not in group.targets)
    schemes = {each: group.scheme for group in groups for each in _selected(group.targets, where, weights)}
    if not schemes:
        return lambda row, layer: Scheme("compressed-tensors with targets that name none of these layers")
    return lambda row, layer: FLOAT if (row, layer) in ignored else schemes.get((row, layer), FLOAT)


def _everywhere(scheme: Scheme, where: object) -> SchemeOf:
    if scheme.scale:
        log.warning(
            f"{where} says {scheme.name}, but not for which layers, so all that can be are listed as quantised."
        )
    return lambda row, layer: scheme


def _read_description(path: Path) -> dict[str, Any]:
    """Not by the YAML parser, as a model with experts has over 100,000 tensors."""
    try:
        return convert(json.loads(read_bytes(path, MAX_DESCRIPTION_BYTES)), dict[str, Any], path)
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: broken JSON: {error}") from None


def _descriptions(c: Config) -> list[Path]:
    return sorted(c.path.parent.glob(_DESCRIPTIONS))


def _other_tools_file(c: Config) -> str:
    return next((name for name in _OTHER_TOOLS_FILES if (c.path.parent / name).is_file()), "")


def is_quantised(c: Config) -> bool:
    return bool(_descriptions(c) or _other_tools_file(c)) or any(map(c.get, QUANTISED_KEYS))


def _own_schemes(c: Config, weights: list[Linear]) -> SchemeOf:
    if len(files := _descriptions(c)) > 1:
        raise InputError(f"{files[0]} and {files[1].name} both describe the weights; remove one, or give --quant")
    if files:
        return _described(_read_description(files[0]), files[0], weights)
    if not (key := next(filter(c.get, QUANTISED_KEYS), None)):
        file = _other_tools_file(c)
        return _everywhere(Scheme(f"the scheme in {file}") if file else FLOAT, c.path)
    setting, where = c.get(key), f"{c.path}: {key}"
    if not isinstance(setting, dict):
        return _everywhere(_named(setting), where)
    if "config_groups" in setting:
        return _compressed(setting, where, weights)
    if method := setting.get("quant_method"):
        setting = {"model_quant_type": method} | setting
    return _described({str(name): word for name, word in setting.items()}, where, weights)


def quantised(c: Config, weights: list[Linear], quant: str) -> list[tuple[Linear, Scheme]]:
    """Each weight once for each scheme that its layers have. An empty `quant` takes the checkpoint's own."""
    chosen = CHOICES[choose("--quant", quant.replace("_", "-"), CHOICES)] if quant else None
    scheme_of = (lambda row, layer: chosen) if chosen else _own_schemes(c, weights)
    parts = []
    unmodelled: dict[str, list[str]] = defaultdict(list)
    for weight in weights:
        layers: dict[Scheme, list[int]] = defaultdict(list)
        for layer in weight.layers:
            scheme = scheme_of(weight.name, layer) if paths_of(weight.name) else FLOAT
            if not scheme.scale and scheme != FLOAT:
                unmodelled[scheme.name].append(weight.name)
                scheme = FLOAT
            layers[DYNAMIC if scheme.scale and weight.experts else scheme].append(layer)  # experts have no static one
        parts += [(weight._replace(layers=each), scheme) for scheme, each in layers.items()]
    for name, rows in list(unmodelled.items())[:10]:
        log.warning(
            f"The checkpoint is quantised by {name}, which is not modelled. So {', '.join(dict.fromkeys(rows))} are "
            "listed unquantised, and are not what a server runs for it. --quant lists the model as W8A8, or as none."
        )
    return parts
