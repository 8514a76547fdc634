"""A stand-in for torch_npu: a card with an operator that reads a bank, and a profiler with a simulated clock.

STANDIN_FAULT makes it `ignore` the bank, ignore only `narrow` entries, leave a row `unwritten` under an entry,
`crash`, or profile with `no blocks`. STANDIN_JOURNAL names a file that gets a JSON line for each process.
"""

import json
import os
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import torch

FAULT = os.environ.get("STANDIN_FAULT", "")
SOC = os.environ["STANDIN_CARDS"].split()[int(os.environ["ASCEND_RT_VISIBLE_DEVICES"])]
CORES, UNTUNED_US, V2_US = 20, 900.0, 77.5
V2_ROWS = 16  # up to this M, aclnn chooses the older operator
_rows, _nz, _multiplied = [], [], []

if FAULT == "crash":
    raise ImportError("libhccl.so: cannot open shared object file")


def _read_bank():
    """Once for the process, and with permission to write, as the runtime does."""
    name = f"{SOC}_{CORES}_AiCore_MatMulV3_runtime_kb.json"
    path = Path(os.environ["TUNE_BANK_PATH"], SOC, "unified_bank", name)
    if not path.exists():
        return []
    with path.open("r+") as file:
        return [json.loads(line) for line in file]


BANK = _read_bank()


def _log(line):
    if os.environ.get("ASCEND_GLOBAL_LOG_LEVEL") == "1":
        folder = Path(os.environ["ASCEND_PROCESS_LOG_PATH"], "debug", "plog")
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / "plog-1.log").open("a") as file:
            print("[INFO] OP", line, file=file)


def _entry(a, b, bias):
    (m, k), n, is_fp32 = a.shape, b.shape[1], a.dtype == torch.float32
    key = {
        "m": m + -m % 16,
        "k": k + -k % (8 if is_fp32 else 16),
        "n": n + -n % 16,
        "a_dtype": int(not is_fp32),
        "b_format": 29 if _nz else 2,
        "trans_a_flag": not a.is_contiguous(),
        "trans_b_flag": not b.is_contiguous(),
        "bias_flag": bias is not None,
    }
    _log("start get tiling from repo")
    entry = next((line["knowledge"] for line in BANK if key.items() <= line["info_dict"].items()), None)
    if entry is None or FAULT == "ignore" or (FAULT == "narrow" and entry["baseN"] < 64):
        return None
    _log("Get tiling from repo success")
    return entry


def _addmm(bias, a, b, out):
    entry = None
    if a.shape[1] == 1 and bias is None:
        _rows.append(("Mul", 3.0, 40))
    elif a.shape[0] <= V2_ROWS:
        _rows.append(("MatMulV2", V2_US, CORES))
    elif entry := _entry(a, b, bias):
        _rows.append(("MatMulV3", 500.0 + entry["baseN"], entry["usedCoreNum"]))
    else:
        _rows.append(("MatMulV3", UNTUNED_US, CORES))
    if not _multiplied:
        product = (a.float() @ b.float() + (0 if bias is None else bias.float())).to(out.dtype)
        rows = len(out) - (FAULT == "unwritten" and entry is not None)
        out[:rows] = product[:rows]
        _multiplied.append(entry)


def _sum(tensor):
    _rows.append(("ReduceSum", tensor.numel() * 4 / 1e6, 40))


def npu_format_cast(tensor, layout):
    assert layout == 29 and torch.npu.config.allow_internal_format and tensor.is_contiguous()
    _nz.append(tensor)
    return tensor


@contextmanager
def _profile(activities, on_trace_ready, experimental_config):
    assert activities == ["npu"] and experimental_config["profiler_level"] == 1
    _rows.clear()
    yield
    folder = Path(on_trace_ready, "node_1_ascend_pt", "ASCEND_PROFILER_OUTPUT")
    folder.mkdir(parents=True)
    lines = [f"Name,Type,Duration(us),{'Other' if FAULT == 'no blocks' else 'Block Num'}"]
    # The profiler's start slows the first launches.
    lines += [f"aclnn_{kind},{kind},{us * (3 if 0 < row < 4 else 1)}\t,{n}" for row, (kind, us, n) in enumerate(_rows)]
    (folder / "kernel_details.csv").write_text("\n".join(lines) + "\n")
    print("[INFO] profiler.py: All profiling data parsed")
    seen = {
        "bank": [line["knowledge"] for line in BANK],
        "bank_path": os.environ["TUNE_BANK_PATH"],
        "evicted_mb": max((us for kind, us, _ in _rows if kind == "ReduceSum"), default=0),
    }
    with Path(os.environ["STANDIN_JOURNAL"]).open("a") as file:
        print(json.dumps(seen), file=file)


profiler = SimpleNamespace(
    profile=_profile,
    tensorboard_trace_handler=str,
    _ExperimentalConfig=dict,
    ProfilerActivity=SimpleNamespace(NPU="npu"),
    ProfilerLevel=SimpleNamespace(Level1=1),
    AiCMetrics=SimpleNamespace(PipeUtilization="pipes"),
)
torch.npu = SimpleNamespace(
    config=SimpleNamespace(), matmul=SimpleNamespace(), set_device=lambda index: None, synchronize=lambda: None
)
torch.Tensor.npu, torch.Tensor.sum = lambda tensor: tensor, _sum
torch.addmm, torch.mm = _addmm, lambda a, b, out: _addmm(None, a, b, out)
