"""How configs spell their keys, and what a family's code does that its keys do not say."""

import re
from collections.abc import Mapping

Spellings = dict[str, tuple[str, ...]]

# Our name for a key, and its other spellings. The first that a config fills wins.
SPELLINGS: Spellings = {
    "hidden_size": ("n_embd", "n_embed", "d_model"),
    "intermediate_size": ("ffn_hidden_size", "ffn_dim", "n_inner"),
    "num_hidden_layers": ("num_layers", "n_layer", "n_layers"),
    "num_attention_heads": ("n_head", "n_heads"),
    "num_key_value_heads": ("num_kv_heads", "n_head_kv", "multi_query_group_num"),
    "head_dim": ("attention_head_dim", "kv_channels"),
    "vocab_size": ("padded_vocab_size",),
    "hidden_act": ("hidden_activation", "activation_function"),
    "num_experts": ("num_local_experts", "n_routed_experts", "moe_num_experts"),
    "num_experts_per_tok": ("num_experts_per_token", "experts_per_token", "moe_k", "moe_topk", "moe_top_k"),
    "n_shared_experts": ("num_shared_experts", "num_shared_expert", "moe_num_shared_experts"),
    "shared_intermediate_size": ("shared_expert_intermediate_size", "moe_shared_expert_intermediate_size"),
    "first_k_dense_replace": ("num_dense_layers", "moe_layer_start_index"),
    "decoder_sparse_step": ("interleave_moe_layer_step", "moe_layer_interval"),
    "num_nextn_predict_layers": ("num_mtp_layers", "mtp_num_hidden_layers", "num_mtp_modules"),
    "qkv_bias": ("use_qkv_bias", "add_qkv_bias", "attention_bias"),
    "attention_out_bias": ("attention_bias",),
}

_QKV_BIAS = {"qkv_bias": True}
_ATTENTION_BIAS = {"qkv_bias": True, "attention_out_bias": True}
_UNGATED = {"gated_mlp": False}
_GPT = {**_UNGATED, **_ATTENTION_BIAS, "mlp_bias": True}
_FOUR_WIDE = {"mlp_ratio": 4}  # intermediate_size over hidden_size
_OUTPUT_GATE = {"attn_output_gate": True}
_SHARED_GATE = {"shared_expert_gate": True}
_ONE_SHARED = {"n_shared_experts": 1}
# What holds for a family unless its config says otherwise.
TRAITS: dict[str, Mapping[str, int]] = {
    **dict.fromkeys(("apertus", "arcee", "nemotron"), _UNGATED),
    **dict.fromkeys(("qwen2", "qwen2_vl", "qwen2_5_vl"), _QKV_BIAS),
    **dict.fromkeys(("glm", "glm4", "glm4v", "glm4v_moe", "seed_oss"), _QKV_BIAS),
    **dict.fromkeys(("qwen3_5", "minicpm5_moe"), _OUTPUT_GATE),
    **dict.fromkeys(("qwen3_next", "qwen3_5_moe"), _OUTPUT_GATE | _SHARED_GATE),
    **dict.fromkeys(("gpt_neox", "jais2", "starcoder2"), _GPT),
    **{kind: {**_GPT, **_FOUR_WIDE} for kind in ("bloom", "gpt2")},
    **dict.fromkeys(("hunyuan_v1_moe", "llama4"), _ONE_SHARED),
    "falcon": {**_UNGATED, **_FOUR_WIDE, "multi_query": True},
    "gpt_bigcode": {**_GPT, **_FOUR_WIDE, "multi_query": True},
    "gpt_oss": {**_ATTENTION_BIAS, "expert_bias": True, "router_bias": True},
    "gptj": {**_UNGATED, **_FOUR_WIDE, "mlp_bias": True, "lm_head_bias": True},
    "phi": {**_GPT, "lm_head_bias": True},
    "qwen2_moe": _QKV_BIAS | _SHARED_GATE,
}

_ONE_FLAG = ("use_bias", "enable_bias", "bias")  # for all of a layer's weights
_ONE_BIAS_FLAG = {
    "qkv_bias": (*SPELLINGS["qkv_bias"], *_ONE_FLAG),
    "attention_out_bias": ("attention_bias", *_ONE_FLAG),
    "mlp_bias": _ONE_FLAG,
}
_NO_OUTPUT_BIAS: Spellings = {"attention_out_bias": ()}  # attention_bias is for Q, K and V alone
_NO_BIAS_FLAG = _NO_OUTPUT_BIAS | {"qkv_bias": ()}
# Where a family departs from SPELLINGS.
OWN_SPELLINGS: dict[str, Spellings] = {
    **dict.fromkeys(("glm", "glm4", "glm4_moe", "glm4v_moe", "helium"), _NO_OUTPUT_BIAS),
    **dict.fromkeys(("sarvam_moe", "seed_oss", "solar_open"), _NO_OUTPUT_BIAS),
    **dict.fromkeys(("glm4v", "qwen2", "qwen2_moe", "qwen2_vl", "qwen2_5_vl"), _NO_BIAS_FLAG),
    **dict.fromkeys(("ernie4_5", "falcon", "internlm3", "starcoder2"), _ONE_BIAS_FLAG),
    "ernie4_5_moe": _ONE_BIAS_FLAG | {"lm_head_bias": ("use_bias",)},
}
IGNORED_KEYS = dict.fromkeys(("deepseek_v32", "glm_moe_dsa"), "mlp_bias")  # their configs have it, but not their code

# The rest is for a model of no known family.
UNKNOWN_SPELLINGS = _ONE_BIAS_FLAG
# These activations are used without a gate, and the others with one.
UNGATED_ACTIVATIONS = ("gelu", "gelu_new", "gelu_fast", "relu", "relu2", "xielu")
# A key like this belongs to layers that we cannot list.
FOREIGN_KEY = re.compile(
    r"mamba|ssm_|state_size|conv_|lru_|hybrid|block_configs|block_types|layers_block_type|linear_attn_config|kda_"
    r"|cross_attention_layers|encoder_(layers|attention_heads)|per_layer|kv_shared|^swa_|^hc_|o_lora_rank|zero_expert"
    r"|^(attn|ffn)_config|type_vocab_size"
)
# A key like this may size a weight, so one that was not read is named.
SIZE_KEY = re.compile(r"(_size|_dim|_rank|heads?|experts?|_width)$|^moe_")
NOT_A_SIZE_KEY = re.compile(r"chunk|window|block|max_|patch|image|vision|audio|^index_|rotary|qk_head_dim")
# Their keys are the usual ones, but their layers are not.
MISLEADING_TYPES = (
    *("afmoe", "axk2", "beam", "bert-generation", "biogpt", "bitnet", "doge", "fuyu", "git", "hrm", "jetmoe"),
    *("mimo_v2_flash", "modernbert-decoder", "moshi", "persimmon", "phi4_multimodal", "qwen"),
)
