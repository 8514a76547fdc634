"""One run of a matmul on a card: python trial.py FOLDER. It reads FOLDER/request.json and writes FOLDER/answer.json.

It runs in whichever Python has torch_npu, so it imports nothing of autotune's. The runtime reads a bank only once,
which is why each trial has a process of its own.

This has never run on a card. If it fails, report its output and the versions of CANN and torch_npu.
"""

from __future__ import annotations

import csv
import json
import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch
import torch_npu

TYPES = {"fp16": torch.float16, "bf16": torch.bfloat16, "fp32": torch.float32}
STEPS = {"fp16": 2**-10, "bf16": 2**-7, "fp32": 0.0}  # between neighbouring values, as a share of them
FRACTAL_NZ = 29
PATTERNS = 61
CHECKED_ROWS = 1024  # at a time, to spare the host's memory


def small_integers(*shape: int) -> Any:
    """From -2 to 2 without 0, so that sums in fp32 are exact."""
    return ((2 * torch.randint(2, shape) - 1) * (1 + torch.randint(2, shape))).float()


def patterns(length: int) -> Any:
    """Which of a few random vectors stands at each place. The first places all differ."""
    chosen = torch.randint(PATTERNS, (length,))
    chosen[:PATTERNS] = torch.arange(min(length, PATTERNS))
    return chosen


class Product:
    """A's rows and B's columns repeat in random order, so all of C follows from a small product at any size."""

    def __init__(self, p: SimpleNamespace) -> None:
        self.p, dtype = p, TYPES[p.dtype]
        rows, columns = small_integers(min(p.M, PATTERNS), p.K), small_integers(min(p.N, PATTERNS), p.K)
        self.row_of, column_of = patterns(p.M), patterns(p.N)
        bias = (small_integers(p.N) * int(p.K**0.5)).to(dtype)
        self.expected_rows = (rows @ columns.t())[:, column_of] + (bias.float() if p.bias else 0)
        # Where the bias is a kernel of its own, the product is rounded before it is added.
        self.slack = bias.float().abs() if p.bias else 0

        a, b = rows.to(dtype)[self.row_of], columns.to(dtype)[column_of]
        stored_a = (a.t() if p.trans_a else a).contiguous().npu()
        stored_b = (b if p.trans_b else b.t()).contiguous().npu()
        if p.b_format == "nz":
            stored_b = torch_npu.npu_format_cast(stored_b, FRACTAL_NZ)
        # A transposed view becomes the operator's flag.
        self.a, self.b = stored_a.t() if p.trans_a else stored_a, stored_b.t() if p.trans_b else stored_b
        self.bias = bias.npu()
        self.c = torch.full((p.M, p.N), float("nan"), dtype=dtype).npu()

    def launch(self) -> None:
        if self.p.bias:
            torch.addmm(self.bias, self.a, self.b, out=self.c)
        else:
            torch.mm(self.a, self.b, out=self.c)

    def fault(self) -> str:
        """The first wrong element of C; empty if there is none."""
        c = self.c.cpu()
        for top in range(0, self.p.M, CHECKED_ROWS):
            got, expected = (
                c[top : top + CHECKED_ROWS].float(),
                self.expected_rows[self.row_of[top : top + CHECKED_ROWS]],
            )
            is_right = (got - expected).abs() <= STEPS[self.p.dtype] * (expected.abs() + self.slack)
            if not is_right.all():
                row, column = divmod(int((~is_right).float().argmax()), self.p.N)
                values = float(got[row, column]), float(expected[row, column])
                return f"C[{top + row},{column}] is {values[0]:g} and should be {values[1]:g}"
        return ""


def profile(product: Product, request: SimpleNamespace) -> None:
    """No call empties L2, so a sum over a larger tensor does. The profiler times that apart."""
    evictor = torch.ones(request.evicted_bytes // 4).npu() if request.evicted_bytes else None
    warm_at = time.monotonic() + request.warm_up_seconds  # an idle card has lowered its clock
    while time.monotonic() < warm_at:
        product.launch()
        torch.npu.synchronize()
    profiler = torch_npu.profiler
    details = profiler._ExperimentalConfig(
        profiler_level=profiler.ProfilerLevel.Level1, aic_metrics=profiler.AiCMetrics.PipeUtilization
    )
    with profiler.profile(
        activities=[profiler.ProfilerActivity.NPU],
        on_trace_ready=profiler.tensorboard_trace_handler("profile"),
        experimental_config=details,
    ):
        for _ in range(request.launches):
            if evictor is not None:
                evictor.sum()
            product.launch()
        torch.npu.synchronize()


def profiled_launches() -> list[dict[str, object]]:
    launches: list[dict[str, object]] = []
    for path in Path("profile").rglob("kernel_details.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                blocks = (row.get("Block Num") or row.get("Block Dim") or "").strip()  # renamed in 2026
                launch = {"operator": row["Type"].strip(), "time_us": float(row["Duration(us)"])}
                launches.append({**launch, "blocks": int(blocks) if blocks.isdigit() else 0})
    return launches


def main() -> None:
    os.chdir(sys.argv[1])  # CANN leaves files in the working folder
    request = json.loads(Path("request.json").read_text(), object_hook=lambda keys: SimpleNamespace(**keys))
    torch.manual_seed(0)
    torch.npu.config.allow_internal_format = request.problem.b_format == "nz"
    torch.npu.matmul.allow_hf32 = False
    torch.npu.set_device(0)
    product = Product(request.problem)
    product.launch()
    torch.npu.synchronize()
    if not (fault := product.fault()):
        profile(product, request)
    Path("answer.json").write_text(json.dumps({"fault": fault, "launches": profiled_launches()}))


if __name__ == "__main__":
    main()
