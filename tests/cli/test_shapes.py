import csv
import json
from pathlib import Path

import pytest

from autotune.files.model_configs import ARCHITECTURES

RESULTS = Path(__file__).parents[2] / "results"
QWEN, LLAMA, DEEPSEEK = (
    json.loads((RESULTS / model / "config.json").read_text()) for model in ("qwen3-8b", "llama-3.1-70b", "deepseek-v3")
)
MIXTRAL = QWEN | {"model_type": "mixtral", "intermediate_size": 14336, "num_hidden_layers": 32, "vocab_size": 32000}
MIXTRAL |= {"num_local_experts": 8, "num_experts_per_tok": 2}
QWEN_MOE = QWEN | {"model_type": "qwen3_moe", "hidden_size": 2048, "num_hidden_layers": 48, "num_key_value_heads": 4}
QWEN_MOE |= {"num_experts": 128, "num_experts_per_tok": 8, "moe_intermediate_size": 768}


@pytest.fixture
def shapes(autotune):
    def run(config, options):
        Path("config.json").write_text(json.dumps(config))
        return autotune(f"shapes config.json {options}")

    return run


def sizes(run):
    rows = csv.DictReader(run.out.splitlines())
    return {row["name"]: tuple(int(row[column]) for column in ("M", "K", "N", "count")) for row in rows}


@pytest.mark.parametrize(
    ("config", "all_billions", "active_billions"),
    [(QWEN, 8.2, 8.2), (LLAMA, 70.6, 70.6), (MIXTRAL, 46.7, 12.9), (QWEN_MOE, 30.5, 3.3), (DEEPSEEK, 671, 37.5)],
)
def test_the_weights_add_up_to_the_published_parameter_count(shapes, config, all_billions, active_billions):
    embedding = config["vocab_size"] * config["hidden_size"]
    for tokens, billions in ((4096, all_billions), (1, active_billions)):
        weights = sum(k * n * count for _, k, n, count in sizes(shapes(config, f"--tokens {tokens}")).values())
        assert (weights + embedding) / 1e9 == pytest.approx(billions, abs=0.1)


def test_tensor_parallelism_splits_heads_and_copies_scarce_kv_heads(shapes):
    nested = {"model_type": "llava", "text_config": LLAMA}
    assert sizes(shapes(nested, "--tokens 7 --tp 16")) == {
        "qkv": (7, 8192, (4 + 1 + 1) * 128, 80),
        "o": (7, 512, 8192, 80),
        "gate_up": (7, 8192, 3584, 80),
        "down": (7, 1792, 8192, 80),
        "lm_head": (7, 8192, 8016, 1),
    }


def test_latent_attention_and_experts_under_tensor_parallelism(shapes):
    found = sizes(shapes(DEEPSEEK, "--tokens 4096 --tp 8"))
    assert (found["qkv_a"], found["q_b"]) == ((4096, 7168, 1536 + 576, 61), (4096, 1536, 3072, 61))
    assert found["kv_b"] == (4096, 512, 4096, 61)
    assert found["expert_down"] == (128, 256, 7168, 58 * 256)


def test_the_top_levels_type_wins(shapes):
    inner = QWEN | {"dtype": "float32", "torch_dtype": "float32"}
    assert ",fp16," in shapes({"torch_dtype": "float16", "text_config": inner}, "--tokens 1").out
    assert ",fp32," in shapes({"text_config": inner}, "--tokens 1").out


@pytest.mark.parametrize("mark", [{"quantize": "w8a8"}, {"quantization_config": {"bits": 4}}, {}])
def test_quantised_weights_are_noted(shapes, mark):
    assert "quantised" not in shapes(QWEN | {"quantize": None}, "--tokens 1").err
    if not mark:
        Path("quant_model_description.json").write_text("{}")
    assert "quantised" in shapes(QWEN | mark, "--tokens 1").err


def test_a_familys_defaults_fill_in_and_are_named(shapes):
    run = shapes({"text_config": {"model_type": "gemma3_text", "hidden_size": 1152}}, "--tokens 1")
    assert (sizes(run)["qkv"], sizes(run)["lm_head"]) == ((1, 1152, 4096, 26), (1, 1152, 262208, 1))
    assert "head_dim 256" in run.err and "hidden_size" not in run.err
    assert shapes({"model_type": "deepseek_v3"}, "--tokens 1 --dtype bf16").out == shapes(DEEPSEEK, "--tokens 1").out


@pytest.mark.parametrize("kind", ARCHITECTURES)
def test_every_family_has_defaults(shapes, kind):
    assert shapes({"model_type": kind, "num_experts_per_tok": 2}, "--tokens 1").code == 0


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        ({"model_type": "mamba"}, "--tokens 1", "'mamba' is not known"),
        ({"head_dim": None}, "--tokens 1", "lacks head_dim"),
        ({"hidden_size": "big"}, "--tokens 1", "hidden_size is big"),
        ({}, "--tokens 1 --tp 3", "does not divide num_attention_heads"),
        ({}, "--tokens 1,0", "above 0"),
        ({}, "--tokens 1 -o config.json", "overwrite"),
    ],
)
def test_nothing_is_guessed(shapes, change, options, cause):
    run = shapes(QWEN | change, options)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err
