"""The sizes that a model has when its config leaves them out, from the config classes of transformers 5.27."""

_KEYS = (
    "hidden_size",
    "intermediate_size",
    "num_hidden_layers",
    "num_attention_heads",
    "num_key_value_heads",  # None: as many as the attention heads
    "head_dim",  # None: the hidden size over the heads
    "vocab_size",
)
_SIZES = {
    "llama": (4096, 11008, 32, 32, None, None, 32000),
    "mistral": (4096, 14336, 32, 32, 8, None, 32000),
    "phi3": (3072, 8192, 32, 32, None, None, 32064),
    "gemma": (3072, 24576, 28, 16, 16, 256, 256000),
    "gemma2": (2304, 9216, 26, 8, 4, 256, 256000),
    "gemma3": (2304, 9216, 26, 8, 4, 256, 262208),
    "qwen2": (4096, 22016, 32, 32, 32, None, 151936),
    "qwen2_vl": (8192, 29568, 80, 64, 8, None, 152064),
    "qwen2_5_vl": (8192, 29568, 80, 64, 8, None, 152064),
    "qwen3": (4096, 22016, 32, 32, 32, 128, 151936),
    "qwen3_vl": (4096, 22016, 32, 32, 32, 128, 151936),
    "mixtral": (4096, 14336, 32, 32, 8, None, 32000),
    "qwen2_moe": (2048, 5632, 24, 16, 16, None, 151936),
    "qwen3_moe": (2048, 6144, 24, 32, 4, None, 151936),
    "qwen3_vl_moe": (2048, 5632, 24, 16, 16, None, 151936),
    "deepseek_v2": (4096, 11008, 32, 32, None, None, 102400),
    "deepseek_v3": (7168, 18432, 61, 128, None, None, 129280),
}
_LATENT = {"q_lora_rank": 1536, "kv_lora_rank": 512, "qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "v_head_dim": 128}
_QWEN_EXPERTS = {"num_experts": 60, "num_experts_per_tok": 4, "moe_intermediate_size": 1408}
_OTHER_SIZES = {
    "mixtral": {"num_local_experts": 8, "num_experts_per_tok": 2},
    "qwen2_moe": {**_QWEN_EXPERTS, "shared_expert_intermediate_size": 5632},
    "qwen3_moe": {"num_experts": 128, "num_experts_per_tok": 8, "moe_intermediate_size": 768},
    "qwen3_vl_moe": _QWEN_EXPERTS,
    "deepseek_v2": {
        **_LATENT,
        "n_routed_experts": 64,
        "n_shared_experts": 2,
        "moe_intermediate_size": 1407,
        "first_k_dense_replace": 0,
    },
    "deepseek_v3": {
        **_LATENT,
        "n_routed_experts": 256,
        "n_shared_experts": 1,
        "num_experts_per_tok": 8,
        "moe_intermediate_size": 2048,
        "first_k_dense_replace": 3,
    },
}
FAMILY_DEFAULTS = {
    kind: {key: size for key, size in zip(_KEYS, sizes, strict=True) if size} | _OTHER_SIZES.get(kind, {})
    for kind, sizes in _SIZES.items()
}
FAMILY_DEFAULTS["kimi_k2"] = FAMILY_DEFAULTS["deepseek_v3"]  # its configs name DeepseekV3Config as their class
