"""Sets the rows of `autotune shapes` against the weights of transformers' own models, built on the meta device.

    pip install torch transformers    # neither is a dependency of autotune; the CPU build will do
    python benchmarks/model_families.py [--others] [CONFIG.json ...]

Each known family is built three times: with its defaults, with other sizes, and with each bias flag flipped.
--others adds every other causal language model of transformers, which `shapes` reads by its keys or refuses.
Exits 1 if any list differs from its model.
"""

import argparse
import json
import logging
import re
import sys
import tempfile
import warnings
from collections import Counter, defaultdict
from pathlib import Path

import torch
import transformers
from transformers.models.auto.modeling_auto import MODEL_FOR_CAUSAL_LM_MAPPING_NAMES
from transformers.pytorch_utils import Conv1D

from autotune.core.errors import InputError
from autotune.files.models.config import read_config
from autotune.files.models.defaults import FAMILY_DEFAULTS
from autotune.files.models.layers import Devices
from autotune.files.models.modules import paths_of, place_of
from autotune.files.models.rows import shape_rows

# Weights with one input, which servers run as one matmul.
FUSED = (
    r"(?<=\.)[qkv]_proj$|q_gate_proj$",
    r"(?<=\.)(gate|up)_proj$",
    r"q_a_proj$|kv_a_proj_with_mqa$",
    r"in_proj_(qkv|z)$",
    r"in_proj_[ab]$",
)
NO_MATMUL = re.compile(r"conv1d|bias$|norm|indexer")  # the indexer is one, which `shapes` says that it leaves out
# Sizes without which a config class's defaults cannot be built.
NEEDED = {
    "deepseek_v2": {"num_experts_per_tok": 6},
    "dots1": {"n_routed_experts": 128, "n_shared_experts": 2, "num_experts_per_tok": 6},
    "nemotron": {"num_key_value_heads": 8},
    **{kind: {"head_dim": 128} for kind in ("hunyuan_v1_dense", "hunyuan_v1_moe", "ministral")},
}
# No two are equal, so that one cannot pass for another. A family gets those that its config has.
OTHER_SIZES = {
    "hidden_size n_embd": 1536,
    "intermediate_size n_inner ffn_hidden_size": 2240,
    "intermediate_size_mlp": 2880,
    "num_hidden_layers n_layer": 9,
    "num_attention_heads n_head": 12,
    "num_key_value_heads num_kv_heads": 4,
    "head_dim": 80,
    "vocab_size": 300032,
    "num_experts num_local_experts n_routed_experts moe_num_experts": 24,
    "num_experts_per_tok moe_k moe_topk": 5,
    "moe_intermediate_size": 352,
    "n_shared_experts num_shared_experts moe_num_shared_experts": 3,
    "shared_expert_intermediate_size shared_intermediate_size": 608,
    "first_k_dense_replace moe_layer_start_index": 2,
    "decoder_sparse_step interleave_moe_layer_step moe_layer_interval": 2,
    "mlp_only_layers": [3],
    "q_lora_rank": 416,
    "kv_lora_rank": 224,
    "qk_nope_head_dim": 48,
    "qk_rope_head_dim": 16,
    "v_head_dim": 56,
    "linear_num_key_heads": 6,
    "linear_key_head_dim": 40,
    "linear_num_value_heads": 18,
    "linear_value_head_dim": 72,
    "new_decoder_architecture": True,
}


def weights(config):
    """Each matmul's module, K, N, groups and bias."""
    has_head = type(config) in transformers.MODEL_FOR_CAUSAL_LM_MAPPING
    with torch.device("meta"):
        model = (transformers.AutoModelForCausalLM if has_head else transformers.AutoModel).from_config(config)
    if not has_head:  # the language part of a multimodal model, whose head is outside it
        words, hidden = model.get_input_embeddings().weight.shape
        yield "lm_head", hidden, words, 0, False
    for path, module in model.named_modules():
        own = dict(module.named_parameters(recurse=False))
        for name, weight in own.items():
            if weight.dim() < 2 or isinstance(module, torch.nn.Embedding) or NO_MATMUL.search(f"{path}.{name}"):
                continue
            *groups, n, k = weight.shape
            # Some families store K x N. An expert's first matmul reads the hidden size, and its second writes it.
            if isinstance(module, Conv1D) or (groups and (n if "down" in name else k) != config.hidden_size):
                k, n = n, k
            bias = ("bias" if name == "weight" else f"{name}_bias") in own
            yield path if name == "weight" else f"{path}.{name}", k, n, sum(groups), bias


def matmuls(config):
    """How many there are of each (K, N, groups, bias) once fused, and the modules of each."""
    found = list(weights(config))
    has_latent_q = any(name.endswith("q_a_proj") for name, *_ in found)
    fused = defaultdict(list)
    for name, k, n, groups, bias in found:
        whole = name
        for index, pattern in enumerate(FUSED):
            whole = re.sub(pattern, str(index), whole) if has_latent_q or "kv_a" not in name else whole
        fused[whole, k, groups].append((name, n, bias))
    counts, modules = Counter(), defaultdict(set)
    for (_, k, groups), parts in fused.items():
        names, widths, biases = zip(*parts, strict=True)
        counts[key := (k, sum(widths), groups, any(biases))] += 1
        modules[key].update(names)
    return counts, modules


def faults(values, config):
    """How the list for a file of `values` differs from the model of `config`."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "config.json")).write_text(json.dumps(values))
        read = read_config(path)
        header, *lines = shape_rows(read, [1], Devices(), quant="none")
    ours, names = Counter(), defaultdict(list)
    for row in (dict(zip(header, line, strict=True)) for line in lines):
        ours[key := (row["K"], row["N"], row.get("groups") or 0, bool(row["bias"]))] += row["count"]
        names[key].append(row["name"])
    theirs, modules = matmuls(config)
    if ours != theirs:
        return [f"only ours {dict(ours - theirs)}, only theirs {dict(theirs - ours)}"]
    # A checkpoint says by a module's name whether it is quantised, so each name must lead to its row.
    plain = [key for key in ours if read.is_known and not key[2] and all(map(paths_of, names[key]))]
    return [
        f"no row is known as {module}"
        for key in plain
        for module in sorted(modules[key])[:3]
        if not any(place_of(module)[1] in paths_of(name) for name in names[key])
    ]


def saved(config):
    return json.loads(config.to_json_string(use_diff=False))


def family_faults(kind):
    name = next(each for each in (f"{kind}_text", kind) if each in transformers.CONFIG_MAPPING)
    needed = NEEDED.get(kind, {})
    default = transformers.AutoConfig.for_model(name, **needed)
    found = faults({"model_type": name} | needed, default)
    keys = saved(default)
    sizes = {key: size for words, size in OTHER_SIZES.items() for key in words.split() if key in keys}
    if "kv_lora_rank" in keys or kind in ("falcon", "gpt_bigcode"):  # these derive the two
        sizes = {key: size for key, size in sizes.items() if key not in ("head_dim", "num_key_value_heads")}
        sizes |= {"num_key_value_heads": 12} if "kv_lora_rank" in keys else {}
    if kind in ("cohere2", "helium"):  # their heads must fill the hidden size
        sizes["head_dim"] = 128
    flags = {key: not flag for key, flag in keys.items() if key.endswith("bias") and isinstance(flag, bool)}
    for changes in (sizes, sizes | flags):
        config = transformers.AutoConfig.for_model(name, **needed | changes)
        found += faults({"model_type": name} | needed | changes, config) + faults(saved(config), config)
    return found


def other_faults(kind):
    config = transformers.AutoConfig.for_model(kind)
    return faults(saved(config), config.get_text_config())


def file_faults(path):
    return faults(json.loads(Path(path).read_text()), transformers.AutoConfig.from_pretrained(path).get_text_config())


def survey(title, subjects, check, may_fail=False):
    """Whether all agree. With `may_fail`, a refusal or a model that transformers cannot build is no fault."""
    outcomes = defaultdict(list)
    for subject in subjects:
        try:
            found = check(subject)
            outcome = "differ" if found else "agree"
        except Exception as error:
            found = [] if may_fail else [repr(error)]
            outcome = "are refused" if isinstance(error, InputError) else "cannot be built"
        outcomes[outcome].append(subject)
        if found:
            print(f"  {subject}: {found[0][:300]}")
    print(f"{title}: {len(subjects)}")
    for outcome, each in outcomes.items():
        print(f"  {len(each)} {outcome}: {', '.join(each)}")
    return "differ" not in outcomes if may_fail else set(outcomes) <= {"agree"}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("configs", nargs="*", help="published configs to check too")
    parser.add_argument("--others", action="store_true")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    logging.disable(logging.ERROR)
    print(f"transformers {transformers.__version__}")
    known = [kind for kind in FAMILY_DEFAULTS if kind != "kimi_k2"]  # deepseek_v3 under another name
    passed = [survey("Known families", known, family_faults), survey("Configs", options.configs, file_faults)]
    if options.others:
        others = [kind for kind in MODEL_FOR_CAUSAL_LM_MAPPING_NAMES if kind.removesuffix("_text") not in known]
        passed.append(survey("Other types", others, other_faults, may_fail=True))
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
