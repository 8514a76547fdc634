"""The kernels as compiled for CPUs other than this one."""

import os
import platform
import subprocess
import sys
from pathlib import Path

import llvmlite.binding as llvm
import pytest

from autotune.backend import machine
from autotune.backend.microkernel import Tile
from autotune.backend.products import best_products
from autotune.kernels.host.cpu import cache_bytes, this_cpu, vector_unit
from autotune.kernels.host.generated import tile_run

x86_only = pytest.mark.skipif(platform.machine() != "x86_64", reason="needs an x86 CPU")
FEATURES = llvm.get_host_cpu_features()


def on(name, features, lanes):
    can_run = all(FEATURES.get(feature) for feature in features.split())
    marks = pytest.mark.skipif(not can_run, reason=f"needs {features}")
    return pytest.param(name, ",".join(f"+{feature}" for feature in features.split()), lanes, marks=marks)


@pytest.mark.parametrize(
    "name, features, lanes",
    [
        on("generic", "", 4),
        on("haswell", "avx avx2 fma f16c", 8),
        on("x86-64-v3", "avx avx2 fma f16c avxvnni", 8),
        on("skylake-avx512", "avx avx2 fma f16c avx512f avx512bw", 16),
    ],
)
def test_kernels_as_compiled_for(name, features, lanes):
    script = (
        "import sys, pytest; from autotune.kernels.host.cpu import this_cpu;"
        f"assert (this_cpu().model, this_cpu().lanes) == ({name!r}, {lanes});"
        "sys.exit(pytest.main(sys.argv[1:]))"
    )
    tests = [
        str(Path(__file__).with_name("test_kernels.py")),
        "-q",
        "-k",
        "not 512" if lanes == 4 or name == "haswell" else "int8",
        "-p",
        "no:cacheprovider",
    ]
    environment = {**os.environ, "NUMBA_CPU_NAME": name, "NUMBA_CPU_FEATURES": features}
    done = subprocess.run([sys.executable, "-c", script, *tests], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@x86_only
def test_avx512_gets_full_width_multiply_adds():
    target = machine.target()._replace(model="skylake-avx512", features="")
    module = machine.optimised(tile_run.ir_text(Tile(rows=6, cols=64, lanes=16, ragged=True)), target)
    lines = machine.target_machine(target).emit_assembly(module).splitlines()
    multiplies = [line for line in lines if "vfmadd" in line]
    assert len(multiplies) >= 6 * 4
    assert all("zmm" in line for line in multiplies)


@pytest.mark.parametrize(
    "triple, features, products",
    [
        ("x86_64-linux", "", "pmaddwd fmuladd"),
        ("x86_64-linux", "+avx,-avx2", "mul fmuladd"),
        ("x86_64-linux", "+avx,+avx2,+avxvnni", "vpdpbusd fmuladd"),
        ("x86_64-linux", "+avx,+avx2,+avxvnni,+avx512f,+avx512bw,-avx512vnni", "pmaddwd fmuladd"),
        ("x86_64-linux", "+avx,+avx2,+avx512f,+avx512bw,+avx512vnni,+avx512bf16", "vpdpbusd vdpbf16ps"),
        ("aarch64-linux", "+neon", "mul fmuladd"),
        ("aarch64-linux", "+neon,+dotprod", "sdot fmuladd"),
    ],
)
def test_each_cpu_gets_only_instructions_that_it_has(triple, features, products):
    assert [each.value for each in best_products(machine.Target(triple, "any", features))] == products.split()


def test_vector_unit():
    assert vector_unit("x86_64-linux", "+avx,+avx2,+avx512f") == (16, 32)
    assert vector_unit("x86_64-linux", "+avx,+avx2,-avx512f") == (8, 16)
    assert vector_unit("x86_64-linux", "+sse2,-avx") == (4, 16)
    assert vector_unit("aarch64-linux", "+neon") == (4, 32)
    assert vector_unit("arm64-apple-darwin", "") == (4, 32)


def test_cache_sizes_skip_the_instruction_cache_and_fill_in_a_missing_level(tmp_path):
    for index, entry in enumerate([("1", "Data", "48K"), ("1", "Instruction", "64K"), ("2", "Unified", "2048K")]):
        (folder := tmp_path / "cache" / f"index{index}").mkdir(parents=True)
        for name, text in zip(("level", "type", "size"), entry, strict=True):
            (folder / name).write_text(text + "\n")
    assert cache_bytes(tmp_path) == [48 << 10, 2 << 20, 8 << 20]


def test_a_system_without_affinity_masks_uses_every_core(monkeypatch):
    monkeypatch.delattr(os, "sched_getaffinity", raising=False)
    assert this_cpu.__wrapped__().cores == os.cpu_count()
