"""What checkpoints call the weights of each row, since they say by name which are quantised."""

import re
from collections.abc import Iterator
from functools import cache


def _paths(parents: str, children: str) -> list[str]:
    return [f"{parent}.{child}" for parent in parents.split() for child in children.split()]


_ATTENTION = "self_attn self_attention attention attn"
_MLP = "mlp feed_forward"
_EXPERT = "mlp.experts.0 block_sparse_moe.experts.0 feed_forward.experts.0 mlp.experts feed_forward.experts"
_SHARED = "mlp.shared_experts mlp.shared_expert mlp.shared_mlp feed_forward.shared_expert shared_mlp"
_UP = "gate_proj up_proj gate_up_proj w1 w3 c_fc fc1 fc_in dense_h_to_4h input_linear"
_DOWN = "down_proj w2 c_proj fc2 fc_out dense_4h_to_h output_linear"
# Within a layer. The rows that are not here are never quantised: the head, the routers, and kv_b, which
# vLLM-Ascend needs in 16 bits to absorb it into attention.
_PATHS = {
    "qkv": _paths(_ATTENTION, "q_proj k_proj v_proj qkv_proj q_gate_proj query_key_value c_attn wqkv"),
    "o": _paths(_ATTENTION, "o_proj out_proj dense c_proj wo"),
    "q": ["self_attn.q_proj"],
    "kv_a": ["self_attn.kv_a_proj_with_mqa"],
    "qkv_a": _paths("self_attn", "q_a_proj kv_a_proj_with_mqa"),
    "q_b": ["self_attn.q_b_proj"],
    "linear_qkvz": _paths("linear_attn", "in_proj_qkvz in_proj_qkv in_proj_z"),
    "linear_ba": _paths("linear_attn", "in_proj_ba in_proj_b in_proj_a"),
    "linear_o": ["linear_attn.out_proj"],
    **{
        prefix + name: _paths(parents, children)
        for prefix, parents in (("", _MLP), ("expert_", _EXPERT), ("shared_", _SHARED))
        for name, children in (("gate_up", _UP), ("up", _UP), ("down", _DOWN))
    },
}
_STACKS = ("model.layers", "model.language_model.layers", "language_model.model.layers", "transformer.h")
_IN_LAYER = re.compile(r"(?:^|\.)(?:layers|h)\.(\d{1,9})\.(.+)")
# Vision encoders use these names too. A pattern that is meant for one must not catch a model that lacks them.
_AS_IN_GPT = re.compile(r"^attn|^self_attention|self_attn\.out_proj|fc|dense|\.c_|query_key_value")
NEVER_QUANTISED = re.compile(r"gate$|gate\.wg$|router|kv_b_proj|lm_head|conv1d|layernorm")
# Parts that no list covers.
ELSEWHERE = re.compile(r"vis(ion|ual)|audio|projector|merger|talker|mtp|indexer|embed", re.IGNORECASE)


def paths_of(row: str) -> list[str]:
    return _PATHS.get(row, [])


@cache
def _likely_paths(row: str, is_gated: bool) -> list[str]:
    return [path for path in paths_of(row) if not (is_gated and _AS_IN_GPT.search(path))]


def full_names(row: str, layer: int, is_gated: bool) -> Iterator[str]:
    """What a checkpoint may call that row's weights. `is_gated`: the model's MLP has a gate."""
    return (f"{stack}.{layer}.{path}" for stack in _STACKS for path in _likely_paths(row, is_gated))


def place_of(module: str) -> tuple[int, str] | None:
    """The layer of the language model that a module is in, and its path there. Every expert counts as the first."""
    found = None if ELSEWHERE.search(module) else _IN_LAYER.search(module)
    return (int(found[1]), re.sub(r"experts\.\d+", "experts.0", found[2])) if found else None
