import csv
import json
import os
import random
from pathlib import Path

import pytest
import yaml

from autotune.files.models.config import read_config
from autotune.files.models.defaults import FAMILY_DEFAULTS
from autotune.files.models.layers import Devices, linears

RESULTS = Path(__file__).parents[2] / "results"
QWEN, LLAMA, DEEPSEEK = (
    json.loads((RESULTS / model / "config.json").read_text()) for model in ("qwen3-8b", "llama-3.1-70b", "deepseek-v3")
)
MIXTRAL = QWEN | {"model_type": "mixtral", "intermediate_size": 14336, "num_hidden_layers": 32, "vocab_size": 32000}
MIXTRAL |= {"num_local_experts": 8, "num_experts_per_tok": 2}
QWEN_MOE = json.loads((RESULTS / "qwen3-30b-a3b-w8a8/config.json").read_text())
# In the words of its own code, which is not in transformers.
GLM_9B = {"model_type": "chatglm", "hidden_size": 4096, "ffn_hidden_size": 13696, "num_layers": 40, "kv_channels": 128}
GLM_9B |= {"num_attention_heads": 32, "multi_query_group_num": 2, "padded_vocab_size": 151552, "add_qkv_bias": True}


@pytest.fixture
def shapes(autotune):
    def run(config, options):
        Path("config.json").write_text(json.dumps(config))
        return autotune(f"shapes config.json {options}")

    return run


def rows(run):
    assert run.code == 0, run.err
    return {row["name"]: row for row in csv.DictReader(run.out.splitlines())}


def sizes(run):
    return {name: tuple(int(row[column]) for column in ("M", "K", "N", "count")) for name, row in rows(run).items()}


def scales(run):
    return {name: (row["scale"], int(row["count"])) for name, row in rows(run).items() if row.get("scale")}


@pytest.mark.parametrize(
    ("config", "all_billions", "active_billions"),
    [
        *((QWEN, 8.2, 8.2), (LLAMA, 70.6, 70.6), (GLM_9B, 9.4, 9.4), ({"model_type": "gptj"}, 6.05, 6.05)),
        *((MIXTRAL, 46.7, 12.9), (QWEN_MOE, 30.5, 3.3), (DEEPSEEK, 671, 37.5)),
        *(({"model_type": "gpt_oss"}, 116.8, 5.7), ({"model_type": "phimoe"}, 41.9, 6.6)),
    ],
)
def test_the_weights_add_up_to_the_published_parameter_count(shapes, config, all_billions, active_billions):
    run = shapes(config, "--tokens 1")
    embedding = sizes(run)["lm_head"][1] * sizes(run)["lm_head"][2]
    stored = sum(
        k * n * count * int(rows(run)[name].get("groups") or 1) for name, (_, k, n, count) in sizes(run).items()
    )
    active = sum(m * k * n * count for m, k, n, count in sizes(run).values())
    assert (stored + embedding) / 1e9 == pytest.approx(all_billions, abs=0.1)
    assert (active + embedding) / 1e9 == pytest.approx(active_billions, abs=0.1)


def test_the_devices_together_do_all_of_the_experts_work(shapes):
    draw = random.Random(0)
    for _ in range(25):
        tp, ep, tokens = 2 ** draw.randrange(5), 2 ** draw.randrange(8), 16 * draw.randrange(1, 99)
        run = shapes(QWEN_MOE, f"--tokens {tokens} --tp {tp} --ep {ep}")
        devices, (m, k, n, _) = max(tp, ep), sizes(run)["expert_down"]
        assert devices * int(rows(run)["expert_down"]["groups"]) * k * n == 128 * 768 * 2048
        assert devices * m * k * n == (devices // tp * tokens) * 8 * 768 * 2048
        assert ("replicas" in run.err) == (ep > tp)


def test_a_plain_list_keeps_its_columns_and_leaves_the_kernel_to_batch(shapes):
    assert shapes(QWEN, "--tokens 16").out.startswith(
        "name,M,K,N,dtype,trans_b,bias,count\nqkv,16,4096,6144,bf16,1,0,36\n"
    )
    assert (
        shapes(DEEPSEEK, "--tokens 64 --tp 8 --per-expert").out.count("\nexpert_down,2,256,7168,bf16,1,0,14848\n") == 1
    )
    lines = shapes(MIXTRAL, "--tokens 16").out.splitlines()
    assert {"o,16,4096,4096,bf16,1,0,32,,,,,", "expert_down,32,14336,4096,bf16,0,0,32,,,,8,groupedmatmul"} < set(lines)


@pytest.mark.parametrize(
    ("quant", "o"),
    [("w8a8", "1,61,bf16,nz,channel"), ("w8a8-dynamic", "0,61,bf16,nz,token"), ("W8A8_DYNAMIC", "0,61,bf16,nz,token")],
)
def test_w8a8_rows_are_as_a_server_passes_them(shapes, quant, o):
    run = shapes(DEEPSEEK, f"--tokens 16 --tp 8 --ep 8 --quant {quant}")
    assert f"\no,16,2048,7168,int8,0,{o},,quantmatmul\n" in run.out
    assert "\nexpert_down,16,2048,7168,int8,0,0,58,bf16,nz,token,32,groupedmatmul\n" in run.out
    assert [name for name, row in rows(run).items() if row["dtype"] == "bf16"] == ["kv_b", "router", "lm_head"]


def test_batch_takes_the_list_as_it_is_and_it_can_be_made_again(shapes, autotune):
    small = QWEN_MOE | {"hidden_size": 256, "moe_intermediate_size": 64, "num_experts": 16, "vocab_size": 512}
    for quant in ("none", "w8a8"):
        assert shapes(small, f"--tokens 4 --tp 4 --ep 2 --quant {quant} -o list.csv").code == 0
    run = autotune("batch list.csv -o table.yaml --trials 0 --space quick")
    assert run.code == 0 and "Passed over" not in run.err
    kernels = [each["kernel"] for each in yaml.safe_load(Path("table.yaml").read_text())["results"]]
    assert kernels == ["quantmatmul", "quantmatmul", "mdl", "groupedmatmul", "groupedmatmul", "mdl"]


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
    assert found["expert_down"] == (4096 * 8, 256, 7168, 58)


def test_the_top_levels_type_wins(shapes):
    inner = QWEN | {"dtype": "float32", "torch_dtype": "float32"}
    assert ",fp16," in shapes({"torch_dtype": "float16", "text_config": inner}, "--tokens 1").out
    assert ",fp32," in shapes({"text_config": inner}, "--tokens 1").out


@pytest.mark.parametrize(
    ("mark", "file", "named"),
    [
        ({"quantize": "w8a16"}, "", "w8a16"),
        ({"quantization_config": {"quant_method": "fp8", "weight_block_size": [128, 128]}}, "", "fp8"),
        ({"quantization": {"bits": 4}}, "", "not named"),
        (
            {"quantization_config": {"config_groups": {"a": {"targets": ["Linear"], "weights": {"num_bits": 4}}}}},
            "",
            "int4",
        ),
        ({}, "quant_model_description.json", "not named"),
        ({}, "hf_quant_config.json", "hf_quant_config.json"),
    ],
)
def test_a_scheme_that_is_not_modelled_is_named(shapes, mark, file, named):
    plain = shapes(QWEN | {"quantize": None}, "--tokens 1")
    if file:
        Path(file).write_text("{}")
    run = shapes(QWEN | mark, "--tokens 1")
    assert (run.out, plain.err) == (plain.out, "")
    assert named in run.err and "not modelled" in run.err
    assert shapes(QWEN | mark, "--tokens 1 --quant none").err == ""


def test_a_description_gives_each_layer_its_scheme(shapes):
    def word(layer, path):
        if "experts" in path:
            return "W4A8_DYNAMIC" if "down" in path else "W8A8_DYNAMIC"
        return "FLOAT" if path == "mlp.gate" or ("o_proj" in path and layer < 5) else "W8A8"

    paths = [f"self_attn.{each}_proj" for each in "qkvo"] + ["mlp.gate"]
    paths += [f"mlp.experts.{expert}.{each}_proj" for expert in (0, 127) for each in ("gate", "up", "down")]
    words = {f"model.layers.{at}.{path}.weight": word(at, path) for at in range(48) for path in paths}
    words |= {"model_quant_type": "W8A8", "lm_head.weight": "W8A8", "visual.layers.0.attn.q_proj.weight": "W4A4"}
    Path("quant_model_description.json").write_text(json.dumps(words), encoding="utf-8-sig")
    run = shapes(QWEN_MOE, "--tokens 1")
    assert scales(run) == {"qkv": ("channel", 48), "o_w8a8": ("channel", 43), "expert_gate_up": ("token", 48)}
    assert sizes(run)["o"][3] == 5
    assert "w4a8-dynamic, which is not modelled. So expert_down are" in run.err and "quantises lm_head," in run.err
    Path("quant_model_description.json").write_text("{")
    assert "quant_model_description.json: broken JSON" in shapes(QWEN_MOE, "--tokens 1").err


def compressed(activations, ignore):
    group = {"targets": ["Linear"], "weights": {"num_bits": 8, "strategy": "channel"}, "input_activations": activations}
    return {
        "quantization_config": {"quant_method": "compressed-tensors", "config_groups": {"a": group}, "ignore": ignore}
    }


def test_compressed_tensors_leaves_out_what_it_ignores(shapes):
    ignore = ["lm_head", "re:.*self_attn.o_proj$", "re:.*mlp.fc.*", "model.layers.0.mlp.down_proj"]
    run = shapes(QWEN | compressed({"strategy": "token", "dynamic": True}, ignore), "--tokens 1")
    assert scales(run) == {"qkv": ("token", 36), "gate_up": ("token", 36), "down_w8a8_dynamic": ("token", 35)}
    assert run.err == ""
    run = shapes(QWEN | compressed({"strategy": "tensor"}, ["model.layers.0.mlp.odd"]), "--tokens 1")
    assert (rows(run)["o"]["scale"], rows(run)["o"]["bias"]) == ("channel", "0") and "mlp.odd" in run.err
    run = shapes(QWEN | compressed({"type": "float", "strategy": "token", "dynamic": True}, []), "--tokens 1")
    assert not scales(run) and "float8" in run.err


def test_what_w8a8_has_to_assume_is_said(shapes):
    run = shapes(
        QWEN | {"model_type": "qwen2", "attention_bias": False, "torch_dtype": None}, "--tokens 1 --quant w8a8-dynamic"
    )
    assert "taken as fp16" in run.err and "qkv are listed without" in run.err
    assert (rows(run)["qkv"]["out_dtype"], rows(run)["lm_head"]["dtype"]) == ("fp16", "fp16")
    run = shapes(QWEN | {"quantize": "w8a8"}, "--tokens 1 --dtype int8")
    assert run.out == shapes(QWEN, "--tokens 1 --dtype int8").out and "does not reflect" in run.err


@pytest.mark.skipif("AUTOTUNE_CASES" not in os.environ, reason="needs the sample files")
@pytest.mark.parametrize(
    ("case", "line", "note"),
    [
        ("unknown_type", "expert_gate_up,128,7168,4096,bf16,0,0,58,,,,256,groupedmatmul", "indexer"),
        ("fused_qkv_a", "qkv_a,16,7168,2112,bf16,1,0,61,,,,,", ""),
        ("quantize_key", "qkv,16,3584,4608,int8,0,1,28,fp16,nz,channel,,quantmatmul", "not for which layers"),
        ("nested_dtype", "qkv,16,3584,4608,bf16,1,1,28", ""),
        ("family_defaults", "lm_head,16,2560,262208,bf16,1,0,1", "defaults of gemma3"),
    ],
)
def test_configs_as_tools_write_them(autotune, case, line, note):
    run = autotune(f"shapes {os.environ['AUTOTUNE_CASES']}/reports/config_{case}.json --tokens 16")
    assert line in run.out.splitlines() and note in run.err


@pytest.mark.parametrize("config", [QWEN, MIXTRAL, QWEN_MOE, DEEPSEEK])
def test_a_model_is_told_by_its_keys(shapes, config):
    run = shapes(config | {"model_type": "next_years", "adapter_rank": 64}, "--tokens 16 --tp 2")
    assert run.out == shapes(config, "--tokens 16 --tp 2").out
    assert "'next_years' is not known" in run.err and "Not read: " in run.err and "adapter_rank" in run.err


def test_linear_attention_takes_three_layers_in_four(shapes):
    found = sizes(shapes({"model_type": "qwen3_next"}, "--tokens 1 --tp 2"))
    assert (found["linear_qkvz"], found["linear_ba"]) == ((1, 2048, 6144, 36), (1, 2048, 32, 36))
    assert found["qkv"] == (1, 2048, (8 + 8 + 1 + 1) * 256, 12)


def test_a_familys_defaults_fill_in_and_are_named(shapes):
    run = shapes({"text_config": {"model_type": "gemma3_text", "hidden_size": 1152}}, "--tokens 1")
    assert (sizes(run)["qkv"], sizes(run)["lm_head"]) == ((1, 1152, 4096, 26), (1, 1152, 262208, 1))
    assert "head_dim 256" in run.err and "hidden_size" not in run.err
    assert shapes({"model_type": "deepseek_v3"}, "--tokens 1 --dtype bf16").out == shapes(DEEPSEEK, "--tokens 1").out


def test_every_family_has_defaults(tmp_path):
    assert len(FAMILY_DEFAULTS) >= 80
    for kind in FAMILY_DEFAULTS:
        lacking = {"num_experts": 64, "num_experts_per_tok": 6} if kind in ("deepseek_v2", "dots1") else {}
        (path := tmp_path / "config.json").write_text(json.dumps({"model_type": kind} | lacking))
        names = {weight.name for weight in linears(read_config(path), Devices())}
        assert {"o", "lm_head"} < names and names & {"down", "expert_down"}, kind


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        ({"model_type": "mamba", "state_size": 16}, "--tokens 1", "'mamba' is not known, and state_size"),
        ({"model_type": "new", "expert_count": 8}, "--tokens 1", "expert_count tells of layers"),
        ({"model_type": "new", "num_attention_heads": None}, "--tokens 1", "without num_attention_heads"),
        ({"model_type": "qwen"}, "--tokens 1", "not those of a plain decoder"),
        ({"layer_types": ["mamba"] * 36}, "--tokens 1", "'mamba' layers"),
        ({"layer_types": ["full_attention"]}, "--tokens 1", "1 entries for 36 layers"),
        ({}, "--tokens 1 --ep 2", "has none"),
        (QWEN_MOE, "--tokens 1 --ep 3", "--ep 3 does not divide"),
        (QWEN_MOE, "--tokens 1 --ep 6 --tp 4", "multiple of the other"),
        (QWEN_MOE, "--tokens 2000000000", "the limit is 2^54"),
        ({}, "--tokens 1 --quant w4a8", "w8a8-dynamic"),
        ({}, "--tokens 1 --quant w8a8 --dtype int8", "fp16 or bf16"),
        (compressed(None, ["re:("]), "--tokens 1", "pattern"),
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
