"""A Hugging Face config, under one set of names and with its family's defaults."""

import logging
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from autotune.core.errors import InputError
from autotune.core.textio import MAX_SETTINGS_BYTES, convert, read_yaml
from autotune.files.models import families
from autotune.files.models.defaults import FAMILY_DEFAULTS

MAX_LAYERS = 10_000
QUANTISED_KEYS = ("quantize", "quantization_config", "compression_config", "quantization")
BY_HAND = "so list its shapes by hand"
_LANGUAGE_KEYS = ("thinker_config", "text_config", "llm_config", "language_config")  # outermost first
_LEFT_OUT = {
    "vision_config": "the vision encoder",
    "audio_config": "the audio encoder",
    "index_n_heads": "sparse attention's indexer",
    "num_nextn_predict_layers": "multi-token prediction",
}
Value = TypeVar("Value")
log = logging.getLogger("autotune")


@dataclass
class Config:
    path: Path
    kind: str  # its model_type
    values: dict[str, Any]
    spellings: dict[str, str]  # the file's own word for a key
    asked: set[str] = field(default_factory=set)

    def spelt(self, key: str) -> str:
        return self.spellings.get(key, key)

    def get(self, key: str) -> Any:
        self.asked |= {key, self.spelt(key)}
        return self.values.get(key)

    def has(self, key: str) -> bool:
        return self.get(key) is not None

    def has_default(self, key: str) -> bool:
        """If its family has one, a key that is null cannot be derived from the others."""
        return key in FAMILY_DEFAULTS.get(self.kind, {})

    def size(self, key: str, default: int | None = None, least: int = 1) -> int:
        value = self.get(key) if self.has(key) else default
        if value is None:
            raise InputError(f"{self.path} lacks {self.spelt(key)}; add it from the model's documentation")
        if isinstance(value, list) and value and value.count(value[0]) == len(value):  # given once for each layer
            value = value[0]
        digits = re.fullmatch(r"([0-9]{1,18})(\.0)?", str(value))  # some tools write 4096.0 or "4096"
        if not digits or int(digits[1]) < least:
            fault = f"{self.spelt(key)} is {str(value)[:40]}; it must be a whole number, {least} or more"
            raise InputError(f"{self.path}: {fault}")
        return int(digits[1])

    def typed(self, key: str, kind: type[Value]) -> Value:
        return convert(self.get(key), kind, f"{self.path}: {self.spelt(key)}")

    def flag(self, key: str, default: bool = False) -> bool:
        return self.typed(key, bool) if self.has(key) else default

    def per_layer(self, key: str, known: dict[str, Value]) -> list[Value]:
        """What `known` makes of a list that has a word for each layer. Multi-token prediction may add more words."""
        words = [str(word) for word in self.typed(key, list[str | int])][: self.layers]
        if len(words) < self.layers:
            raise InputError(f"{self.path}: {key} has {len(words)} entries for {self.layers} layers")
        if others := [word for word in words if word not in known]:
            raise InputError(f"{self.path}: {key} has {others[0][:40]!r} layers, which are not modelled, {BY_HAND}")
        return [known[word] for word in words]

    @property
    def hidden(self) -> int:
        return self.size("hidden_size")

    @property
    def layers(self) -> int:
        if (layers := self.size("num_hidden_layers")) > MAX_LAYERS:
            raise InputError(f"{self.path}: {self.spelt('num_hidden_layers')} is {layers}; the limit is {MAX_LAYERS:,}")
        return layers

    @property
    def is_known(self) -> bool:
        return self.kind in FAMILY_DEFAULTS


def _language_values(path: Path) -> dict[str, Any]:
    """The language model's values, which a multimodal model nests. Servers load all of it in the top level's type."""
    levels = [convert(read_yaml(path, MAX_SETTINGS_BYTES), dict[str, Any], path)]
    for key in _LANGUAGE_KEYS:
        if levels[-1].get(key):
            levels.append(convert(levels[-1][key], dict[str, Any], f"{path}: {key}"))

    def outermost(*keys: str) -> Any:
        return next(filter(None, (level.get(key) for level in levels for key in keys)), None)

    values = {str(key): value for level in levels for key, value in level.items()}
    return values | {key: outermost(key) for key in QUANTISED_KEYS} | {"dtype": outermost("dtype", "torch_dtype")}


def _check_readable(c: Config) -> None:
    """A model of no known family is told by its keys, unless they show that it is no plain decoder."""
    name = f"model_type {c.kind[:40]!r} is not known" if c.kind else "it has no model_type"
    foreign = [key for key, value in c.values.items() if value and families.FOREIGN_KEY.search(key)]
    if not c.values.get("num_experts"):
        foreign += [key for key, value in c.values.items() if value and re.search(r"expert|^moe_", key)]
    absent = [key for key in ("hidden_size", "num_hidden_layers", "num_attention_heads") if not c.has(key)]
    if foreign:
        raise InputError(f"{c.path}: {name}, and {foreign[0][:40]} tells of layers that are not modelled, {BY_HAND}")
    if absent:
        raise InputError(f"{c.path}: {name}, and without {absent[0]} it cannot be read as a transformer, {BY_HAND}")
    if c.kind in families.MISLEADING_TYPES or c.flag("is_encoder_decoder"):
        raise InputError(f"{c.path}: {name}, and its layers are not those of a plain decoder, {BY_HAND}")


def read_config(path: Path) -> Config:
    given = _language_values(path)
    kind = str(given.get("model_type") or "").removesuffix("_text")
    given.pop(families.IGNORED_KEYS.get(kind, ""), None)
    own = families.OWN_SPELLINGS.get(kind, {}) if kind in FAMILY_DEFAULTS else families.UNKNOWN_SPELLINGS
    spellings = {
        key: word
        for key, others in (families.SPELLINGS | own).items()
        if (word := next((word for word in (key, *others) if given.get(word) is not None), None))
    }
    given |= {key: given[word] for key, word in spellings.items()}
    defaults = FAMILY_DEFAULTS.get(kind, {})
    traits = {key: value for key, value in families.TRAITS.get(kind, {}).items() if given.get(key) is None}
    c = Config(path, kind, defaults | given | traits, spellings)
    if not c.is_known:
        _check_readable(c)
        c.values.setdefault("gated_mlp", c.get("hidden_act") not in families.UNGATED_ACTIVATIONS)
    # A list of the layers' types takes the place of the rule for them.
    listed = {"first_k_dense_replace": "mlp_layer_types", "full_attention_interval": "layer_types"}
    if absent := [f"{key} {size}" for key, size in defaults.items() if not given.keys() & {key, listed.get(key)}]:
        log.warning(f"Taken from the defaults of {kind}, since the config leaves them out: {', '.join(absent)}.")
    return c


def note_limits(c: Config, names: list[str]) -> None:
    """Says what the list leaves out, and what it assumes of an unknown family. Call it once all sizes are read."""
    if parts := [part for key, part in _LEFT_OUT.items() if c.values.get(key)]:
        log.warning(f"The list leaves out the matmuls of {' and of '.join(parts)}.")
    if c.is_known:
        return
    unread = [
        key[:40]
        for key, value in c.values.items()
        if value and key not in c.asked and families.SIZE_KEY.search(key) and not families.NOT_A_SIZE_KEY.search(key)
    ]
    log.warning(
        f"The model_type {c.kind[:40]!r} is not known, so its keys were read as other models use them, giving "
        f"{', '.join(names)}. Compare those with its weights."
        + (f" Not read: {', '.join(unread[:20])}." if unread else "")
    )
