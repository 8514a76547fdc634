"""The matmuls of a transformer on one device, from its Hugging Face config."""

import logging
import re
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from autotune.core.arrays import parts_of
from autotune.core.errors import InputError
from autotune.core.problem import Problem
from autotune.core.textio import MAX_SETTINGS_BYTES, convert, read_yaml
from autotune.files.model_defaults import FAMILY_DEFAULTS

MAX_LAYERS = 10_000
_LANGUAGE_KEYS = ("text_config", "llm_config", "language_config")
_EXPERT_KEYS = ("num_local_experts", "num_experts", "n_routed_experts")  # names of one size
_QUANTISED_KEYS = ("quantization_config", "compression_config", "quantization", "quantize")
_QUANTISED_FILES = "quant_model_description*.json"  # Ascend's msModelSlim leaves one beside the config
log = logging.getLogger("autotune")


class Config(NamedTuple):
    """A config's values, and the devices that tensor parallelism spreads its weights over."""

    values: dict[str, Any]
    path: Path
    tp: int

    def size(self, key: str, default: int | None = None, least: int = 1) -> int:
        value = default if self.values.get(key) is None else self.values[key]
        if value is None:
            raise InputError(f"{self.path} lacks {key}; add it from the model's documentation")
        digits = re.fullmatch(r"([0-9]{1,18})(\.0)?", str(value))  # some tools write 4096.0 or "4096"
        if not digits or int(digits[1]) < least:
            raise InputError(f"{self.path}: {key} is {str(value)[:40]}; it must be a whole number, {least} or more")
        return int(digits[1])

    def flag(self, key: str) -> bool:
        return convert(self.values.get(key) or False, bool, f"{self.path}: {key}")

    def shard(self, key: str, times: int = 1) -> int:
        """One device's part of a size."""
        if (size := self.size(key) * times) % self.tp:
            raise InputError(f"{self.path}: --tp {self.tp} does not divide {key}, which is {size}")
        return size // self.tp

    @property
    def hidden(self) -> int:
        return self.size("hidden_size")

    @property
    def layers(self) -> int:
        if (layers := self.size("num_hidden_layers")) > MAX_LAYERS:
            raise InputError(f"{self.path}: num_hidden_layers is {layers}; the limit is {MAX_LAYERS:,}")
        return layers


class Linear(NamedTuple):
    """A weight of N x K, and how many layers have it."""

    name: str
    k: int
    n: int
    layers: int
    bias: bool = False
    experts: int = 1
    experts_per_token: int = 1

    def rows_and_calls(self, tokens: int) -> tuple[int, int]:
        """M, and the calls in one forward pass, with tokens routed evenly over the experts."""
        routed = tokens * self.experts_per_token
        busy = min(self.experts, routed)
        return parts_of(routed, busy), self.layers * busy


Part = Callable[[Config], Iterator[Linear]]


def _grouped_attention(c: Config) -> Iterator[Linear]:
    kind, all_heads = c.values["model_type"], c.size("num_attention_heads")
    all_kv_heads = c.size("num_key_value_heads", all_heads)
    head_dim = c.size("head_dim", None if "head_dim" in FAMILY_DEFAULTS[kind] else c.hidden // all_heads)
    heads = c.shard("num_attention_heads")
    has_spare_devices = c.tp % all_kv_heads == 0  # then each device holds a copy of one KV head
    kv_key = "num_attention_heads" if all_kv_heads == all_heads else "num_key_value_heads"
    kv_heads = 1 if has_spare_devices else c.shard(kv_key)
    bias = c.flag("attention_bias")
    qkv_bias = bias or (kind.startswith("qwen2") and c.values.get("qkv_bias") is not False)
    yield Linear("qkv", c.hidden, (heads + 2 * kv_heads) * head_dim, c.layers, qkv_bias)
    yield Linear("o", heads * head_dim, c.hidden, c.layers, bias)


def _latent_attention(c: Config) -> Iterator[Linear]:
    heads, rank, bias = c.shard("num_attention_heads"), c.size("kv_lora_rank"), c.flag("attention_bias")
    plain, rotary, value = (c.size(f"{part}_head_dim") for part in ("qk_nope", "qk_rope", "v"))
    if c.values["q_lora_rank"] is None:
        yield Linear("q", c.hidden, heads * (plain + rotary), c.layers)
        yield Linear("kv_a", c.hidden, rank + rotary, c.layers, bias)
    else:  # servers fuse q_a and kv_a, which read the same input
        yield Linear("qkv_a", c.hidden, c.size("q_lora_rank") + rank + rotary, c.layers, bias)
        yield Linear("q_b", c.size("q_lora_rank"), heads * (plain + rotary), c.layers)
    yield Linear("kv_b", rank, heads * (plain + value), c.layers)
    yield Linear("o", heads * value, c.hidden, c.layers, bias)


def _gated(
    c: Config, prefix: str, width: int, layers: int, bias: bool = False, experts: int = 1, experts_per_token: int = 1
) -> Iterator[Linear]:
    yield Linear(f"{prefix}gate_up", c.hidden, 2 * width, layers, bias, experts, experts_per_token)
    yield Linear(f"{prefix}down", width, c.hidden, layers, bias, experts, experts_per_token)


def _dense(c: Config, sparse_layers: int = 0) -> Iterator[Linear]:
    if layers := c.layers - sparse_layers:
        yield from _gated(c, "", c.shard("intermediate_size"), layers, bias=c.flag("mlp_bias"))


def _routed(c: Config, experts_key: str, width_key: str, layers: int) -> Iterator[Linear]:
    experts, per_token = c.size(experts_key), c.size("num_experts_per_tok")
    if per_token > experts:
        raise InputError(f"{c.path}: num_experts_per_tok is {per_token}, but {experts_key} is only {experts}")
    yield from _dense(c, layers)
    yield Linear("router", c.hidden, experts, layers)
    yield from _gated(c, "expert_", c.shard(width_key), layers, experts=experts, experts_per_token=per_token)


def _mixtral_experts(c: Config) -> Iterator[Linear]:
    return _routed(c, "num_local_experts", "intermediate_size", c.layers)


def _qwen_experts(c: Config) -> Iterator[Linear]:
    dense = convert(c.values.get("mlp_only_layers") or [], set[int], f"{c.path}: mlp_only_layers")
    layers = sum(at not in dense and (at + 1) % c.size("decoder_sparse_step", 1) == 0 for at in range(c.layers))
    yield from _routed(c, "num_experts", "moe_intermediate_size", layers)
    if c.values["model_type"] == "qwen2_moe":
        yield from _gated(c, "shared_", c.shard("shared_expert_intermediate_size"), layers)
        yield Linear("shared_router", c.hidden, 1, layers)


def _deepseek_experts(c: Config) -> Iterator[Linear]:
    first, step = c.size("first_k_dense_replace", least=0), c.size("moe_layer_freq", 1)
    layers = sum(at % step == 0 for at in range(first, c.layers))
    yield from _routed(c, "n_routed_experts", "moe_intermediate_size", layers)
    if shared := c.size("n_shared_experts", 0, least=0):
        yield from _gated(c, "shared_", c.shard("moe_intermediate_size", shared), layers)


_DENSE_TYPES = ("llama", "mistral", "phi3", "gemma", "gemma2", "gemma3", "qwen2", "qwen2_vl", "qwen2_5_vl", "qwen3")
ARCHITECTURES: dict[str, tuple[Part, Part]] = {
    **dict.fromkeys((*_DENSE_TYPES, "qwen3_vl"), (_grouped_attention, _dense)),
    "mixtral": (_grouped_attention, _mixtral_experts),
    **dict.fromkeys(("qwen2_moe", "qwen3_moe", "qwen3_vl_moe"), (_grouped_attention, _qwen_experts)),
    **dict.fromkeys(("deepseek_v2", "deepseek_v3", "kimi_k2"), (_latent_attention, _deepseek_experts)),
}


def _language_values(path: Path) -> dict[str, Any]:
    """The language model's values, which a multimodal model nests. Servers load all of it in the top level's type."""
    outer = convert(read_yaml(path, MAX_SETTINGS_BYTES), dict[str, Any], path)
    key = next(filter(outer.get, _LANGUAGE_KEYS), "")
    inner = convert(outer[key], dict[str, Any], f"{path}: {key}") if key else {}
    dtypes = (level.get(name) for level in (outer, inner) for name in ("dtype", "torch_dtype"))
    quantised = any(level.get(name) for level in (outer, inner) for name in _QUANTISED_KEYS)
    return outer | inner | {"dtype": next(filter(None, dtypes), ""), "quantised": quantised}


def _with_defaults(values: dict[str, Any], kind: str) -> dict[str, Any]:
    """A published config leaves out what equals its family's default."""
    defaults = FAMILY_DEFAULTS[kind]
    if experts := next(filter(None, map(values.get, _EXPERT_KEYS)), None):
        values = dict.fromkeys(_EXPERT_KEYS, experts) | values
    if absent := [f"{key} {value}" for key, value in defaults.items() if key not in values]:
        log.warning(f"Taken from the defaults of {kind}, since the config leaves them out: {', '.join(absent)}.")
    return defaults | values


def read_config(path: Path, tp: int) -> Config:
    values = _language_values(path)
    if (kind := str(values.get("model_type")).removesuffix("_text")) not in ARCHITECTURES:
        cause = f"model_type {kind[:40]!r} is not known" if "model_type" in values else "it has no model_type"
        raise InputError(f"{path}: {cause}, so list its shapes by hand. Known: {', '.join(ARCHITECTURES)}")
    if "vision_config" in values:
        log.warning("The list covers the language model, not the vision encoder.")
    if values["quantised"] or any(path.parent.glob(_QUANTISED_FILES)):
        log.warning("The weights are quantised, which the list does not reflect; --dtype sets its type.")
    return Config(_with_defaults(values, kind) | {"model_type": kind}, path, tp)


def linears(c: Config) -> list[Linear]:
    layers = (linear for part in ARCHITECTURES[c.values["model_type"]] for linear in part(c) if linear.layers)
    return [*layers, Linear("lm_head", c.hidden, parts_of(c.size("vocab_size"), c.tp), 1)]


def shape_rows(c: Config, token_counts: list[int], dtype: str) -> Iterator[tuple[object, ...]]:
    """A shape list, header first. If neither `dtype` nor the config gives a type, that is left to `batch`."""
    dtype = dtype or str(c.values["dtype"])
    yield "name", "M", "K", "N", "dtype", "trans_b", "bias", "count"
    for tokens, linear in product(token_counts, linears(c)):
        m, calls = linear.rows_and_calls(tokens)
        p = Problem.of(m, linear.k, linear.n, dtype or "fp16")
        yield linear.name, p.m, p.k, p.n, dtype and p.dtype, 1, int(linear.bias), calls
