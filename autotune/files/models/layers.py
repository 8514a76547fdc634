"""A transformer's weights on one device, fused and split as servers do it. The config's keys tell which it has."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from autotune.core.arrays import parts_of
from autotune.core.errors import InputError
from autotune.files.models.config import Config

Layers = Sequence[int]  # their indices
_IS_LINEAR_ATTENTION = {
    **{f"{reach}_attention": False for reach in ("full", "sliding", "chunked", "indexed", "deepseek_sparse")},
    "attention": False,
    "linear_attention": True,
}


class Devices(NamedTuple):
    """The widths of tensor and of expert parallelism. The larger is a multiple of the smaller."""

    tp: int = 1
    ep: int = 1

    @property
    def per_expert(self) -> int:
        """The devices that share one expert."""
        return max(self.tp // self.ep, 1)

    @property
    def replicas(self) -> int:
        """The tensor-parallel groups that send their tokens to the same experts."""
        return max(self.ep // self.tp, 1)


class Linear(NamedTuple):
    """A weight from K to N values, and the layers that have it."""

    name: str
    k: int
    n: int
    layers: Layers
    bias: bool = False
    experts: int = 0  # on this device
    experts_per_token: int = 0  # over all devices


def _shard(c: Config, key: str, devices: int, size: int | None = None) -> int:
    """One device's part of a size, which is the key's own unless it is given."""
    if (size := size or c.size(key)) % devices:
        raise InputError(f"{c.path}: --tp does not divide {c.spelt(key)}: {size} cannot be split {devices} ways")
    return size // devices


def _grouped_attention(c: Config, tp: int, layers: Layers) -> Iterator[Linear]:
    all_heads = c.size("num_attention_heads")
    is_multi_query = c.flag("multi_query") and not c.flag("new_decoder_architecture")
    all_kv_heads = 1 if is_multi_query else c.size("num_key_value_heads", all_heads)
    head_dim = c.size("head_dim", None if c.has_default("head_dim") else c.hidden // all_heads)
    heads = _shard(c, "num_attention_heads", tp)
    has_spare_devices = tp % all_kv_heads == 0  # then each device holds a copy of one KV head
    kv_heads = 1 if has_spare_devices else _shard(c, "num_key_value_heads", tp, all_kv_heads)
    gates = heads if c.flag("attn_output_gate") else 0
    yield Linear("qkv", c.hidden, (heads + gates + 2 * kv_heads) * head_dim, layers, c.flag("qkv_bias"))
    yield Linear("o", heads * head_dim, c.hidden, layers, c.flag("attention_out_bias"))


def _latent_attention(c: Config, tp: int, layers: Layers) -> Iterator[Linear]:
    heads, rank, bias = _shard(c, "num_attention_heads", tp), c.size("kv_lora_rank"), c.flag("qkv_bias")
    plain, rotary = c.size("qk_nope_head_dim"), c.size("qk_rope_head_dim")
    value = c.size("v_head_dim", None if c.has_default("v_head_dim") else c.hidden // c.size("num_attention_heads"))
    if q_rank := c.size("q_lora_rank", 0, least=0):  # servers fuse q_a and kv_a, which read the same input
        yield Linear("qkv_a", c.hidden, q_rank + rank + rotary, layers, bias)
        yield Linear("q_b", q_rank, heads * (plain + rotary), layers)
    else:
        yield Linear("q", c.hidden, heads * (plain + rotary), layers)
        yield Linear("kv_a", c.hidden, rank + rotary, layers, bias)
    yield Linear("kv_b", rank, heads * (plain + value), layers)
    yield Linear("o", heads * value, c.hidden, layers, c.flag("attention_out_bias"))


def _linear_attention(c: Config, tp: int, layers: Layers) -> Iterator[Linear]:
    """Gated DeltaNet: z gates the output, and b and a give each head's step and decay."""
    keys = _shard(c, "linear_num_key_heads", tp) * c.size("linear_key_head_dim")
    value_heads = _shard(c, "linear_num_value_heads", tp)
    values = value_heads * c.size("linear_value_head_dim")
    yield Linear("linear_qkvz", c.hidden, 2 * keys + 2 * values, layers)
    yield Linear("linear_ba", c.hidden, 2 * value_heads, layers)
    yield Linear("linear_o", values, c.hidden, layers)


def _attention(c: Config, tp: int) -> Iterator[Linear]:
    if c.has("layer_types"):
        is_linear = c.per_layer("layer_types", _IS_LINEAR_ATTENTION)
    else:
        interval = c.size("full_attention_interval", 1)
        is_linear = [(at + 1) % interval != 0 for at in range(c.layers)]
    if linear := [at for at in range(c.layers) if is_linear[at]]:
        yield from _linear_attention(c, tp, linear)
    if full := [at for at in range(c.layers) if not is_linear[at]]:
        yield from (_latent_attention if c.has("kv_lora_rank") else _grouped_attention)(c, tp, full)


def _mlp(c: Config, prefix: str, width: int, layers: Layers, bias: bool, *experts: int) -> Iterator[Linear]:
    name, parts = ("gate_up", 2) if c.flag("gated_mlp", True) else ("up", 1)
    yield Linear(prefix + name, c.hidden, parts * width, layers, bias, *experts)
    yield Linear(prefix + "down", width, c.hidden, layers, bias, *experts)


def _dense(c: Config, tp: int, layers: Layers) -> Iterator[Linear]:
    key = "intermediate_size_mlp" if c.has("intermediate_size_mlp") else "intermediate_size"
    width = c.size(key, c.size("mlp_ratio") * c.hidden if c.has("mlp_ratio") and not c.has(key) else None)
    return _mlp(c, "", _shard(c, key, tp, width), layers, c.flag("mlp_bias"))


def _sparse_layers(c: Config) -> Layers:
    """Those with experts. Each family has one of these ways to tell them."""
    every = range(c.layers)
    must_have_experts = c.has_default("num_experts") or c.has_default("moe_intermediate_size")
    if not c.size("num_experts", None if must_have_experts else 0, least=0):
        return []
    for key in ("mlp_layer_types", "moe_layer_freq"):
        if isinstance(c.get(key), list):
            is_sparse = c.per_layer(key, {"dense": False, "sparse": True, "0": False, "1": True})
            return [at for at in every if is_sparse[at]]
    if c.has("moe_layers"):
        return sorted(c.typed("moe_layers", set[int]).intersection(every))
    dense = c.typed("mlp_only_layers", set[int]) if c.has("mlp_only_layers") else set()
    first = c.size("first_k_dense_replace", 0, least=0)
    last = c.layers if c.get("moe_layer_end_index") in (None, -1) else c.size("moe_layer_end_index", least=0)
    from_first, from_last = c.size("moe_layer_freq", 1), c.size("decoder_sparse_step", 1)  # of each period
    return [at for at in every[first : last + 1] if at % from_first == (at + 1) % from_last == 0 and at not in dense]


def _experts(c: Config, devices: Devices, layers: Layers) -> Iterator[Linear]:
    experts, per_token = c.size("num_experts"), c.size("num_experts_per_tok")
    counted = f"{c.spelt('num_experts')} is {experts}"
    if per_token > experts:
        raise InputError(f"{c.path}: {c.spelt('num_experts_per_tok')} is {per_token}, but {counted}")
    if experts % devices.ep:
        raise InputError(f"{c.path}: --ep {devices.ep} does not divide the experts: {counted}")
    key = "moe_intermediate_size" if c.has("moe_intermediate_size") else "intermediate_size"
    yield Linear("router", c.hidden, experts, layers, c.flag("router_bias"))
    width = _shard(c, key, devices.per_expert)
    yield from _mlp(c, "expert_", width, layers, c.flag("expert_bias"), experts // devices.ep, per_token)

    if c.has("shared_intermediate_size"):
        key, shared = "shared_intermediate_size", c.size("shared_intermediate_size", least=0)
    else:
        shared = c.size("n_shared_experts", 0, least=0) * c.size(key)
    if shared:
        yield from _mlp(c, "shared_", _shard(c, key, devices.tp, shared), layers, c.flag("mlp_bias"))
        if c.flag("shared_expert_gate"):
            yield Linear("shared_router", c.hidden, 1, layers)


def linears(c: Config, devices: Devices) -> list[Linear]:
    if max(devices) % min(devices):
        raise InputError(f"one of --tp {devices.tp} and --ep {devices.ep} must be a multiple of the other")
    weights, sparse = list(_attention(c, devices.tp)), _sparse_layers(c)
    if dense := sorted(set(range(c.layers)).difference(sparse)):
        weights += _dense(c, devices.tp, dense)
    if sparse:
        weights += _experts(c, devices, sparse)
    elif devices.ep > 1:
        raise InputError(f"--ep {devices.ep} spreads experts, and {c.path} has none")
    vocabulary = parts_of(c.size("vocab_size"), devices.tp)
    return [*weights, Linear("lm_head", c.hidden, vocabulary, [c.layers], c.flag("lm_head_bias"))]
