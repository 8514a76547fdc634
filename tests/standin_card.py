"""A machine with stand-ins for CANN, its cards and torch_npu, and seeded jobs for the generated project."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np

from autotune.core.chip import ATLAS_A2, design_of
from autotune.core.problem import OUTPUT_TYPES

STANDINS = Path(__file__).with_name("standins")
CARDS = "Ascend910B3 Ascend910B2 Ascend310P3"
MODULE = "tools/tikcpp/ascendc_kernel_cmake/ascendc.cmake"
TYPE_PAIRS = [(dtype.name, out) for dtype in design_of(ATLAS_A2).input_types for out in OUTPUT_TYPES[dtype]]


def install_cann(root, optimisation="-O1"):
    shutil.copytree(STANDINS / "cann/include", root / "include")
    for name in (MODULE, "lib64/libascendcl.so", "compiler/version.info"):
        (root / name).parent.mkdir(parents=True)
    shutil.copy(STANDINS / "cann/ascendc.cmake", root / MODULE)
    (root / "compiler/version.info").write_text("Version=8.1.standin\n")
    flags = "-std=c++17", optimisation, "-fopenmp-simd", "-shared", "-fPIC", f"-I{root / 'include'}"
    subprocess.run(["g++", *flags, STANDINS / "cann/runtime.cpp", "-o", root / "lib64/libascendcl.so"], check=True)
    return root


def variables(cann, cache, journal):
    return {
        "ASCEND_HOME_PATH": str(cann),
        "XDG_CACHE_HOME": str(cache),
        "STANDIN_CARDS": CARDS,
        "STANDIN_JOURNAL": str(journal),
    }


def journal():
    """What the stand-ins have run."""
    path = Path(os.environ["STANDIN_JOURNAL"])
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def seeded_kernel(seed):
    """Options that are fixed when the kernel is built. The seeds go through every pair of types in turn."""
    random = np.random.default_rng([seed, 0])
    shares = {"trans_a": 0.4, "trans_b": 0.5, "unit_flag": 0.3, "k_stagger": 0.3, "static_tiling": 0.08}
    options = {name: bool(random.random() < share) for name, share in shares.items()}
    options |= {f"{name}_format": "nz" if random.random() < 0.25 else "nd" for name in "abc"}
    options |= dict(zip(("dtype", "out_dtype"), TYPE_PAIRS[seed % len(TYPE_PAIRS)], strict=True))
    return options | {"kernel": "mdl" if options["k_stagger"] or random.random() < 0.6 else "norm"}


def seeded_problem(seed, kernel, largest=700):
    """Sizes for that kernel, and the options that need no other build. A long K on a small C invites split-K."""
    random = np.random.default_rng([seed, 1])
    splits = seed % 3 == 0
    sizes = random.integers(1, [largest // 8, largest * 24, largest // 8] if splits else [largest] * 3)
    formats = [kernel[f"{name}_format"] for name in "abc"]
    # M belongs to A and C, K to A and B, and N to B and C.
    units = [32 if "nz" in (formats[one], formats[other]) else 1 for one, other in ((0, 2), (0, 1), (1, 2))]
    options = {"split_k": splits, "bias": not splits and bool(random.random() < 0.5)}
    return [int(size + -size % unit) for size, unit in zip(sizes, units, strict=True)], options
