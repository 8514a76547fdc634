"""This CPU as a chip, read from the machine."""

import os
from functools import cache
from pathlib import Path

from autotune.backend.products import Product, best_products
from autotune.core.chip import Processor
from autotune.core.dtype import ACCUMULATOR_BYTES, DType
from autotune.kernels import THIS_MACHINE
from autotune.kernels.job import Job

ARCHITECTURE = "cpu"
_TYPICAL_CACHE_KIB = {1: 32, 2: 512, 3: 8192}  # for a level that the system does not describe


class Cpu(Processor, frozen=True):
    model: str
    cores: int  # that this process may use
    lanes: int  # fp32 elements in a vector
    registers: int  # vector registers
    l1_bytes: int
    l2_bytes: int
    l3_bytes: int
    int8_product: Product = Product.MULTIPLY
    bf16_product: Product = Product.FMA

    def product(self, dtype: DType) -> Product:
        return {DType.int8: self.int8_product, DType.bf16: self.bf16_product}.get(dtype, Product.FMA)

    @property
    def summary(self) -> str:
        bits = self.lanes * ACCUMULATOR_BYTES * 8
        cores = "1 core" if self.cores == 1 else f"{self.cores} cores"
        return (
            f"{self.model}, {cores}, {bits}-bit vectors, "
            f"L1 {self.l1_bytes >> 10} KiB, L2 {self.l2_bytes >> 10} KiB, L3 {self.l3_bytes >> 20} MiB"
        )


def cache_bytes(folder: Path) -> list[int]:
    """The sizes of the L1, L2 and L3 data caches, from a core's folder in sysfs."""
    sizes_kib = dict(_TYPICAL_CACHE_KIB)
    for size in folder.glob("cache/index*/size"):
        if size.with_name("type").read_text().strip() != "Instruction":
            sizes_kib[int(size.with_name("level").read_text())] = int(size.read_text().strip().removesuffix("K"))
    return [sizes_kib[level] << 10 for level in (1, 2, 3)]


def vector_unit(triple: str, features: str) -> tuple[int, int]:
    """Lanes and registers of an LLVM target."""
    present = features.split(",")
    if "+avx512f" in present:
        return 16, 32
    return (8, 16) if "+avx" in present else (4, 32 if triple.startswith(("aarch64", "arm64")) else 16)


def usable_cores() -> set[int]:
    if hasattr(os, "sched_getaffinity"):
        return os.sched_getaffinity(0)
    return set(range(os.cpu_count() or 1))  # macOS has no affinity masks


@cache
def this_cpu() -> Cpu:
    from autotune.backend.machine import target  # loads LLVM, which reading a space or a document is spared

    (triple, model, features), cores, products = target(), usable_cores(), best_products(target())
    l1_bytes, l2_bytes, l3_bytes = cache_bytes(Path(f"/sys/devices/system/cpu/cpu{min(cores)}"))
    figures = len(cores), *vector_unit(triple, features), l1_bytes, l2_bytes, l3_bytes
    return Cpu(model, *figures, *products, name=THIS_MACHINE, architecture=ARCHITECTURE)


def cpu_of(job: Job) -> Cpu:
    assert isinstance(job.processor, Cpu)
    return job.processor
