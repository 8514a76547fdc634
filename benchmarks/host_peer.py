"""Sets autotune.matmul, untuned, beside PyTorch's matmul in every type: in turns, with the same threads.

    python benchmarks/host_peer.py [SEED] [--shapes] [--avx2]

Needs torch. `--avx2` keeps both to AVX2 on a CPU that has more. Run it on an idle machine.
"""

import os
import sys

if "--avx2" in sys.argv:
    os.environ |= {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx,+avx2,+fma,+f16c"}
    os.environ |= {"ATEN_CPU_CAPABILITY": "avx2", "ONEDNN_MAX_CPU_ISA": "AVX2", "MKL_ENABLE_INSTRUCTIONS": "AVX2"}

import time
from statistics import geometric_mean, median

import numpy as np
import torch
from evidence import print_table

import autotune
from autotune.kernels.host.cpu import this_cpu
from autotune.kernels.host.matmul import DTYPES
from autotune.kernels.host.stopwatch import turn_us

TORCH_TYPES = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16, "int8": torch.int8}
ROUNDS = 5
SLOW_S = 0.2  # PyTorch has no quick kernel for some types and layouts; such a call is timed once


def shapes(seed):
    """By kind."""
    random = np.random.default_rng(seed)

    def size(low, high, unit=1):
        return int(random.integers(low // unit, high // unit + 1)) * unit

    return {
        "M = 1": (1, size(2048, 4096, 256), size(2048, 6144, 256)),
        "decode": (size(3, 8), size(2048, 4096, 256), size(2048, 6144, 256)),
        "small batch": (size(16, 64, 8), size(1024, 4096, 256), size(1024, 4096, 256)),
        "square": (size(640, 1280, 64),) * 3,
        "small": (size(96, 256, 32),) * 3,
        "ragged": (size(150, 700), size(300, 1100), size(150, 700)),
        "short K": (size(800, 2000, 8), size(32, 96, 16), size(800, 2000, 8)),
    }


def timed(sizes, dtype, trans_b):
    """Our time and PyTorch's, in us."""
    (m, k, n), random = sizes, np.random.default_rng(0)
    a, stored = random.integers(-4, 5, (m, k), np.int8), random.integers(-4, 5, (n, k) if trans_b else (k, n), np.int8)
    our_a, our_b = a.astype(DTYPES[dtype]), stored.astype(DTYPES[dtype])
    their_a, their_b = (torch.from_numpy(each).to(TORCH_TYPES[dtype]) for each in (a, stored))
    our_b, their_b = (our_b.T, their_b.T) if trans_b else (our_b, their_b)
    multiply = torch._int_mm if dtype == "int8" else torch.matmul
    ours, theirs = lambda: autotune.matmul(our_a, our_b), lambda: multiply(their_a, their_b)
    expected = a.astype(np.float32) @ (stored.T if trans_b else stored).astype(np.float32)
    assert np.array_equal(found := ours(), expected.astype(found.dtype))
    start = time.perf_counter()
    theirs()
    if (once_s := time.perf_counter() - start) > SLOW_S:
        return median(turn_us(ours) for _ in range(ROUNDS)), once_s * 1e6
    return tuple(map(median, zip(*((turn_us(ours), turn_us(theirs)) for _ in range(ROUNDS)), strict=True)))


def main(seed=7):
    cpu, cases = this_cpu(), [(kind, sizes, trans_b) for kind, sizes in shapes(seed).items() for trans_b in (0, 1)]
    torch.set_num_threads(cpu.cores)
    print(f"{cpu.summary}; {cpu.int8_product.value} and {cpu.bf16_product.value}. PyTorch {torch.__version__}.")
    times_us = {dtype: [timed(sizes, dtype, trans_b) for _, sizes, trans_b in cases] for dtype in TORCH_TYPES}
    if "--shapes" in sys.argv:
        rows = (
            [kind, " x ".join(map(str, sizes)), "[N,K]" if trans_b else "[K,N]"]
            + [f"{own[row][0]:,.0f} us, {own[row][1] / own[row][0]:.2f}" for own in times_us.values()]
            for row, (kind, sizes, trans_b) in enumerate(cases)
        )
        print_table("Our time, and our speed over PyTorch", ["", "M x K x N", "B", *times_us], rows)
    rows, every = [], []
    for dtype, own in times_us.items():
        every += (ratios := [theirs / ours for ours, theirs in own])
        over_fp32 = geometric_mean(wide[0] / narrow[0] for wide, narrow in zip(times_us["fp32"], own, strict=True))
        kind, _, trans_b = cases[np.argmin(ratios)]
        least = f"{min(ratios):.2f} ({kind}, {'[N,K]' if trans_b else '[K,N]'})"
        rows.append([dtype, f"{geometric_mean(ratios):.2f}", f"{median(ratios):.2f}", least, f"{over_fp32:.2f}"])
    rows.append(["all", f"{geometric_mean(every):.2f}", f"{median(every):.2f}", f"{min(every):.2f}", ""])
    print_table("Our speed", ["", "over PyTorch: geometric mean", "median", "least", "over our fp32"], rows)


if __name__ == "__main__":
    main(*(int(word) for word in sys.argv[1:] if word.isdigit()))
