"""Good samples for every reader, and seeded damage to them."""

import contextlib
import io
import random
import re
import shutil
import warnings
from pathlib import Path

from autotune.cli import main

_QUICK = "--trials 0 --space quick"
_BANK = "bank/Ascend910B3/unified_bank/Ascend910B3_20_AiCore_MatMulV3_runtime_kb.json"
# The file that takes the data, and the command that reads it. Without a file, the data is the last argument.
READERS = {
    "csv-list": ("in.csv", f"batch in.csv -o out.yaml {_QUICK}"),
    "yaml-list": ("in.yaml", f"batch in.yaml -o out.yaml {_QUICK}"),
    "json-list": ("in.json", f"batch in.json -o out.yaml {_QUICK}"),
    "profile": ("in.csv", f"batch in.csv -o out.yaml --chip 910b3 {_QUICK}"),
    "config": ("in.json", "shapes in.json --tokens 4 --tp 2"),
    "result-check": ("in.yaml", "check in.yaml"),
    "result-export": ("in.yaml", "export in.yaml --format cpp -o out.h"),
    "result-report": ("in.yaml", "report in.yaml -o out.html"),
    "table": ("in.csv", "score in.csv"),
    "chip": ("in.yaml", f"search 300 200 100 --chip in.yaml {_QUICK}"),
    "space": ("in.yaml", "search 300 200 100 --space in.yaml --trials 0"),
    "tiling": (None, "check 300 200 100 --tiling"),
    "v3-tiling": (None, "check 300 1000 256 --kernel matmulv3 --tiling"),
    "bin": ("in.bin", "check in.bin --dtype fp16"),
    "bank": (_BANK, "export v3.yaml --format bank --all -o bank --replace"),
}
_TEXTS = {
    "csv-list": "name,M,K,N,dtype,trans_b,count,kernel\nqkv,16,256,384,bf16,1,3,mdl\no,1,64,64,fp32,0,1,matmulv3\n",
    "yaml-list": "defaults: {dtype: bf16, trans_b: true}\nshapes:\n  - {name: up, M: 16, K: 64, N: 96, count: 2}\n",
    "json-list": '[{"m": 16, "n": 96, "k": 64, "dtype": "int8", "bias": true, "name": "up"}]',
    "profile": "Op Name,OP Type,Task Duration(us),Input Shapes,Input Data Types,Input Formats,Output Shapes,"
    "Output Data Types,Output Formats\n"
    'mm,MatMulV3,12.5,"""64,32;48,32""",DT_BF16;DT_BF16,ND;ND,"""64,48""",DT_BF16,ND\n',
    "config": '{"model_type": "qwen3_moe", "hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 4, '
    '"num_key_value_heads": 2, "head_dim": 16, "vocab_size": 100, "num_hidden_layers": 2, "num_experts": 8, '
    '"num_experts_per_tok": 2, "moe_intermediate_size": 32, "torch_dtype": "bfloat16"}',
    "chip": "extends: 910b3\ncube_cores: 8\nfreq_mhz: 1500\nl1_bytes: 262144\nl0a_bytes: 32768\nl0c_bytes: 65536\n"
    "l2_bytes: 1000000\nmacs_per_cycle: {fp16: 2048}\nrates: {launch_us: 2.5, hbm_knee: 10, l2_sharpness: 7}\n",
    "space": "extends: quick\nfields:\n  baseM: {min: 16, max: 64, step: 16}\n  stepKa: [1, 2, whole]\n  dbL0C: 1\n"
    "  singleCoreN: [32, 64]\n  depthB1: auto\nallow: [L1-RSV]\neffort: {splits: 2, blocks: 2, shortlist: 8}\n",
    "tiling": "baseM=64,baseN=64,baseK=32,singleCoreM=128,singleCoreK=200,stepKa=2,stepKb=4,depthB1=8,stepN=1,dbL0C=2",
    "v3-tiling": "baseM=64,baseN=64,baseK=32,singleCoreM=64,usedCoreNum=4,l2MTileCnt=2,l2MTileBlock=3,l2NTileBlock=2,"
    "l2NTileCnt=2,l2IterateOrder=1,tilingEnable=0,stepKa=2",
}
_NUMBERS = [*b"0 1 2 3 -1 17 1000 65536 2147483647".split(), b"9" * 30, *b"1e308 0.5 .nan .inf".split()]
_PIECES = b'[|]|{|}|,|;|:|"|\n|\r|\0|\xff|*a|&a |!!set |? |<<: '.split(b"|")
_WORDS = [b"null", b"true", b"[]", b"{}", b'""', b"[1]", b"2027-13-01", b"host", b"\\ud800", b"auto", "²".encode()]


def _run(words):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", errors) for errors in ("strict", "backslashreplace"))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err), warnings.catch_warnings():
        warnings.simplefilter("error", RuntimeWarning)
        try:
            main(words)
        except SystemExit as exit:
            return exit.code or 0


def write_samples():
    """Each reader's good input, made in the working folder."""
    for command in (
        f"search 100 200 300 -o best.yaml {_QUICK} --top 1",
        f"search 256 256 256 --kernel matmulv3 -o v3.yaml {_QUICK}",
        "export best.yaml --format bin -o best.bin",
        "export best.yaml --format csv -o best.csv",
        "export v3.yaml --format bank --all -o bank",
    ):
        assert _run(command.split()) == 0
    made = {"table": "best.csv", "bin": "best.bin", "bank": _BANK}
    made |= {name: "best.yaml" for name in READERS if name.startswith("result")}
    return {name: _TEXTS[name].encode() if name in _TEXTS else Path(made[name]).read_bytes() for name in READERS}


def exit_code(name, data):
    """Any exception that escapes is a fault."""
    file, command = READERS[name]
    Path("out.yaml").unlink(missing_ok=True)
    if not file:
        return _run([*command.split(), data.replace(b"\0", b"").decode(errors="surrogateescape")])
    shutil.rmtree("bank", ignore_errors=True)
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_bytes(data)
    return _run(command.split())


def _damaged(data, chance):
    at = chance.randrange(len(data) + 1)
    kind = chance.random()
    if b"\0\0\0" in data and kind < 0.9:  # a struct: change one field
        at = at // 4 * 4
        return (
            data[:at]
            + chance.choice([0, 1, 2, 3, 16, 48, 4096, 2**31 - 1, 2**32 - 1]).to_bytes(4, "little")
            + data[at + 4 :]
        )
    for share, pattern, others in (
        (0.55, rb"\b\d+(\.\d+)?\b", _NUMBERS),
        (0.75, rb"\w+|\{[^{}]*\}|\[[^][]*\]", _WORDS),
    ):
        if kind < share and (found := list(re.finditer(pattern, data))):
            start, end = chance.choice(found).span()
            return data[:start] + chance.choice(others) + data[end:]
    end = at + chance.choice([1, 8, 60, len(data)])
    return chance.choice(
        [data[:at] + chance.choice(_PIECES) + data[at:], data[:at] + data[end:], data[:end] + data[at:]]
    )


def mutations(sample, seed):
    chance = random.Random(seed)
    while True:
        data = sample
        for _ in range(chance.choice([1, 1, 2, 3])):
            data = _damaged(data, chance)
        yield data
