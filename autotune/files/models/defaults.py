"""The sizes that a model has when its config leaves them out, from the config classes of transformers 5.27."""

_Table = dict[str, tuple[int | None, ...]]  # None: the family has no default

_SIZE_KEYS = (
    "hidden_size",
    "intermediate_size",
    "num_hidden_layers",
    "num_attention_heads",
    "num_key_value_heads",  # None: as many as the attention heads
    "head_dim",  # None: the hidden size over the heads
    "vocab_size",
)
_SIZES: _Table = {
    "apertus": (4096, 14336, 32, 32, None, None, 131072),
    "arcee": (2560, 18432, 32, 32, None, None, 32000),
    "axk1": (7168, 18432, 61, 64, None, None, 163840),
    "bloom": (64, None, 2, 8, None, None, 250880),
    "cohere": (8192, 22528, 40, 64, None, None, 256000),
    "cohere2": (8192, 22528, 40, 64, None, None, 256000),
    "cwm": (6144, 21504, 64, 48, 8, 128, 128256),
    "deepseek_v2": (4096, 11008, 32, 32, None, None, 102400),
    "deepseek_v3": (7168, 18432, 61, 128, None, None, 129280),
    "deepseek_v32": (7168, 18432, 61, 128, None, None, 129280),
    "dots1": (4608, 10944, 62, 32, 32, None, 152064),
    "ernie4_5": (1024, 3072, 18, 16, 2, 128, 103424),
    "ernie4_5_moe": (2560, 12288, 28, 20, 4, None, 103424),
    "exaone": (4096, 14336, 32, 32, 8, None, 102400),
    "exaone4": (4096, 16384, 32, 32, 32, None, 102400),
    "exaone_moe": (4096, 16384, 32, 32, 32, None, 102400),
    "falcon": (4544, None, 32, 71, None, None, 65024),
    "flex_olmo": (4096, 11008, 32, 32, None, None, 100352),
    "gemma": (3072, 24576, 28, 16, 16, 256, 256000),
    "gemma2": (2304, 9216, 26, 8, 4, 256, 256000),
    "gemma3": (2304, 9216, 26, 8, 4, 256, 262208),
    "glm": (4096, 13696, 40, 32, 2, 128, 151552),
    "glm4": (4096, 13696, 40, 32, 2, 128, 151552),
    "glm4_moe": (4096, 10944, 46, 96, 8, None, 151552),
    "glm4_moe_lite": (2048, 10240, 47, 20, None, None, 154880),
    "glm4v": (4096, 13696, 40, 32, 2, None, 151552),
    "glm4v_moe": (4096, 10944, 46, 96, 8, None, 151424),
    "glm_moe_dsa": (6144, 12288, 78, 64, None, None, 154880),
    "gpt2": (768, None, 12, 12, None, None, 50257),
    "gpt_bigcode": (768, None, 12, 12, None, None, 50257),
    "gpt_neox": (6144, 24576, 44, 64, None, None, 50432),
    "gpt_oss": (2880, 2880, 36, 64, 8, 64, 201088),
    "gptj": (4096, None, 28, 16, None, None, 50400),
    "granite": (4096, 11008, 32, 32, None, None, 32000),
    "granitemoe": (4096, 11008, 32, 32, None, None, 32000),
    "granitemoeshared": (4096, 11008, 32, 32, None, None, 32000),
    "helium": (2560, 7040, 24, 20, 20, 128, 48000),
    "hunyuan_v1_dense": (4096, 11008, 32, 32, None, None, 290943),
    "hunyuan_v1_moe": (4096, 11008, 32, 32, None, None, 290943),
    "hy_v3": (4096, 13312, 80, 64, 8, 128, 120832),
    "hyperclovax": (4096, 11008, 32, 32, None, None, 32000),
    "internlm3": (4096, 10240, 48, 32, 2, 128, 128512),
    "iquestcoder": (5120, 27648, 80, 40, 8, 128, 76800),
    "jais2": (3328, 26624, 32, 26, None, None, 150272),
    "llama": (4096, 11008, 32, 32, None, None, 32000),
    "llama4": (5120, 8192, 48, 40, 8, 128, 202048),
    "mellum": (2304, 7168, 28, 32, 4, 128, 98304),
    "minicpm3": (2560, 6400, 62, 40, None, None, 73448),
    "minicpm5_moe": (2048, 8192, 28, 32, 2, 128, 130560),
    "minimax_m2": (3072, 1536, 62, 48, 8, 128, 200064),
    "ministral": (4096, 14336, 32, 32, 8, None, 32000),
    "ministral3": (4096, 14336, 34, 32, 8, 128, 131072),
    "mistral": (4096, 14336, 32, 32, 8, None, 32000),
    "mistral4": (4096, 12288, 36, 32, None, None, 131072),
    "mixtral": (4096, 14336, 32, 32, 8, None, 32000),
    "nemotron": (6144, 24576, 32, 48, None, None, 256000),
    "olmo": (4096, 11008, 32, 32, None, None, 50304),
    "olmo2": (4096, 11008, 32, 32, None, None, 50304),
    "olmo3": (4096, 11008, 32, 32, None, None, 50304),
    "olmoe": (2048, 2048, 16, 16, None, None, 50304),
    "phi": (2048, 8192, 24, 32, None, None, 51200),
    "phi3": (3072, 8192, 32, 32, None, None, 32064),
    "phimoe": (4096, 6400, 32, 32, 8, None, 32064),
    "qwen2": (4096, 22016, 32, 32, 32, None, 151936),
    "qwen2_5_vl": (8192, 29568, 80, 64, 8, None, 152064),
    "qwen2_moe": (2048, 5632, 24, 16, 16, None, 151936),
    "qwen2_vl": (8192, 29568, 80, 64, 8, None, 152064),
    "qwen3": (4096, 22016, 32, 32, 32, 128, 151936),
    "qwen3_5": (4096, 12288, 32, 16, 4, 256, 248320),
    "qwen3_5_moe": (2048, None, 40, 16, 2, 256, 248320),
    "qwen3_moe": (2048, 6144, 24, 32, 4, None, 151936),
    "qwen3_next": (2048, 5632, 48, 16, 2, 256, 151936),
    "qwen3_vl": (4096, 22016, 32, 32, 32, 128, 151936),
    "qwen3_vl_moe": (2048, 5632, 24, 16, 16, None, 151936),
    "sarvam_mla": (4096, 16384, 32, 64, None, None, 262144),
    "sarvam_moe": (4096, 8192, 19, 64, 4, 64, 262144),
    "seed_oss": (4096, 27648, 64, 80, 8, 128, 155136),
    "smollm3": (2048, 11008, 36, 16, 4, None, 128256),
    "solar_open": (4096, None, 48, 64, 8, 128, 196608),
    "stablelm": (2560, 6912, 32, 32, 32, None, 50304),
    "starcoder2": (3072, 12288, 30, 24, 2, None, 49152),
    "vaultgemma": (2304, 9216, 26, 8, 4, 256, 256000),
    "youtu": (2048, 6144, 32, 16, None, None, 128256),
}
_EXPERT_KEYS = (
    "num_experts",
    "num_experts_per_tok",
    "moe_intermediate_size",  # None: intermediate_size
    "n_shared_experts",
    "shared_intermediate_size",
    "first_k_dense_replace",
)
_EXPERTS: _Table = {
    "axk1": (192, 8, 2048, 1, None, 1),
    "deepseek_v2": (64, None, 1407, 2, None, 0),
    "deepseek_v3": (256, 8, 2048, 1, None, 3),
    "deepseek_v32": (256, 8, 2048, 1, None, 3),
    "dots1": (None, None, 1408, None, None, 0),
    "ernie4_5_moe": (64, 6, 1536, 2, None, 1),
    "exaone_moe": (64, 8, 1024, 1, None, 1),
    "flex_olmo": (7, 5, None, None, None, None),
    "glm4_moe": (128, 8, 1408, 1, None, 1),
    "glm4_moe_lite": (64, 4, 1536, 1, None, 1),
    "glm4v_moe": (128, 8, 1408, 1, None, 1),
    "glm_moe_dsa": (256, 8, 2048, 1, None, 3),
    "gpt_oss": (128, 4, None, None, None, None),
    "granitemoe": (8, 2, None, None, None, None),
    "granitemoeshared": (8, 2, None, None, None, None),
    "hunyuan_v1_moe": (1, 1, None, None, None, None),
    "hy_v3": (192, 8, 1536, 1, None, 1),
    "llama4": (16, 1, None, None, None, None),
    "mellum": (64, 8, 896, None, None, None),
    "minicpm5_moe": (160, 16, 512, 1, None, 1),
    "minimax_m2": (256, 8, None, None, None, None),
    "mistral4": (128, 4, 2048, 1, None, 0),
    "mixtral": (8, 2, None, None, None, None),
    "olmoe": (64, 8, None, None, None, None),
    "phimoe": (16, 2, None, None, None, None),
    "qwen2_moe": (60, 4, 1408, None, 5632, None),
    "qwen3_5_moe": (256, 8, 512, None, 512, None),
    "qwen3_moe": (128, 8, 768, None, None, None),
    "qwen3_next": (512, 10, 512, None, 512, None),
    "qwen3_vl_moe": (60, 4, 1408, None, None, None),
    "sarvam_mla": (128, 8, 2048, 1, None, 1),
    "sarvam_moe": (128, 6, 1024, 1, None, 1),
    "solar_open": (128, 8, 1280, 1, None, None),
}
_LATENT_KEYS = ("q_lora_rank", "kv_lora_rank", "qk_nope_head_dim", "qk_rope_head_dim", "v_head_dim")
_LATENT: _Table = {
    "axk1": (1536, 512, 128, 64, 128),
    "deepseek_v2": (1536, 512, 128, 64, 128),
    "deepseek_v3": (1536, 512, 128, 64, 128),
    "deepseek_v32": (1536, 512, 128, 64, 128),
    "glm4_moe_lite": (768, 512, 192, 64, 256),
    "glm_moe_dsa": (2048, 512, 192, 64, 256),
    "minicpm3": (768, 256, 64, 32, None),
    "mistral4": (1024, 256, 64, 64, 128),
    "sarvam_mla": (None, 512, 128, 64, 128),
    "youtu": (1536, 512, 128, 64, 128),
}
_LINEAR_KEYS = (
    "linear_num_key_heads",
    "linear_key_head_dim",
    "linear_num_value_heads",
    "linear_value_head_dim",
    "full_attention_interval",
)
_LINEAR: _Table = {
    "qwen3_5": (16, 128, 32, 128, 4),
    "qwen3_5_moe": (16, 128, 32, 128, 4),
    "qwen3_next": (16, 128, 32, 128, 4),
}
_TABLES = {_SIZE_KEYS: _SIZES, _EXPERT_KEYS: _EXPERTS, _LATENT_KEYS: _LATENT, _LINEAR_KEYS: _LINEAR}

FAMILY_DEFAULTS = {
    kind: {
        key: size
        for keys, table in _TABLES.items()
        if kind in table
        for key, size in zip(keys, table[kind], strict=True)
        if size
    }
    for kind in _SIZES
}
FAMILY_DEFAULTS["llama4"]["intermediate_size_mlp"] = 16384
FAMILY_DEFAULTS["kimi_k2"] = FAMILY_DEFAULTS["deepseek_v3"]  # its configs name DeepseekV3Config as their class
