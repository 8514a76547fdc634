"""`autotune.triton.prune`, under Triton's own autotuner if Triton is installed, and else under a stand-in."""

import inspect
import logging
import re
import subprocess
import sys
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import pytest

import autotune
from autotune import InputError
from autotune.triton import prune


@dataclass(eq=False)
class Config:
    kwargs: dict
    num_stages: int = 3


def stand_in_autotune(configs, key, prune_configs_by, do_bench):
    def decorate(kernel):
        def run(*args, **kwargs):
            kept = prune_configs_by["early_config_prune"](
                configs, dict(zip(kernel.arg_names, args, strict=False)), **kwargs
            )
            for config in kept:
                do_bench(lambda config=config: kernel.run(*args, **kwargs, **config.kwargs), quantiles=None)

        return SimpleNamespace(run=run)

    return decorate


try:
    import triton
except ImportError:
    triton = SimpleNamespace(
        Config=Config,
        autotune=stand_in_autotune,
        jit=lambda function: SimpleNamespace(arg_names=list(inspect.signature(function).parameters)),
    )

SIDES = (16, 32, 64, 128, 256, 512)
MANUAL = Path(__file__).parents[1] / "docs/dsls.md"


def tensor(dtype="torch.float16"):
    return SimpleNamespace(dtype=dtype, data_ptr=lambda: 0)


def config(m, n, k, num_stages=2, **more):
    return triton.Config({"BLOCK_M": m, "BLOCK_N": n, "BLOCK_K": k, **more}, num_stages=num_stages)


def blocks(configs):
    return [tuple(each.kwargs.values())[:3] for each in configs]


def arguments(m=4096, k=4096, n=4096, dtype="torch.float16"):
    return {"a": tensor(dtype), "b": tensor(dtype), "c": tensor("torch.float32"), "M": m, "N": n, "K": k}


def matmul(a, b, c, rows, columns, depth, BM, BN, BK):
    pass


def test_the_autotuner_times_only_what_is_kept(monkeypatch):
    """Only what needs a device is replaced: the launch, the clock, and Triton-Ascend's question for the target."""
    monkeypatch.setattr(inspect.getmodule(triton.autotune), "_exact_request_scope", nullcontext, raising=False)
    launched, timed, kernel = [], [], triton.jit(matmul)
    kernel.run = lambda *args, **kwargs: launched.append((kwargs["BM"], kwargs["BN"], kwargs["BK"]))

    def do_bench(call, quantiles, **more):
        call()
        timed.append(launched[-1])
        return [1.0 + len(timed)] * 3

    configs = [triton.Config({"BM": m, "BN": n, "BK": k}) for m, n, k in product(SIDES, repeat=3)]
    pruner = prune(5, m="rows", n="columns", k="depth", block_m="BM", block_n="BN", block_k="BK")
    by = {"early_config_prune": pruner}
    tuned = triton.autotune(configs, key=["rows", "columns", "depth"], prune_configs_by=by, do_bench=do_bench)(kernel)
    tuned.run(tensor(), tensor(), tensor(), 4096, 4096, depth=4096, grid=(1,), warmup=False)
    assert len(timed) == 5 and (128, 256, 256) in timed  # the block of Triton-Ascend's optimised tutorial
    tuned.run(tensor(), tensor(), tensor(), 16, 4096, 4096, grid=(1,), warmup=False)
    assert len(timed) == 10 and timed[5][0] == 16


@pytest.mark.parametrize(("dtype", "size_bytes"), [("torch.bfloat16", 2), ("torch.float32", 4), ("torch.int8", 1)])
def test_exactly_those_that_cannot_fit_are_dropped(dtype, size_bytes):
    configs = [config(m, n, k, stages) for m, n, k in product(SIDES, SIDES, SIDES[1:]) for stages in (1, 2)]
    kept = prune(top=1000)(configs, arguments(dtype=dtype))
    for each, (m, n, k) in zip(configs, blocks(configs), strict=True):
        fits = 4 * m * n <= 131072 and each.num_stages * (m + n) * k * size_bytes <= 524288
        assert sum(each is other for other in kept) == fits


def test_a_single_buffer_fits_more_and_overlaps_less():
    deep, single, double = config(128, 256, 512, multibuffer=False), config(128, 256, 256, 1), config(128, 256, 256)
    kept = prune()([deep, single, double, config(128, 256, 512), config(4096, 1, 16)], arguments())
    assert kept[0] is double and {id(each) for each in kept} == {id(deep), id(single), id(double)}


def test_the_order_follows_the_cores_balance_and_the_group():
    assert blocks(prune(1)([config(128, 256, 256), config(256, 128, 256)], arguments(1024, 6144, 576))) == [
        (256, 128, 256)
    ]
    by_rows, grouped = (config(128, 256, 256, GROUP_SIZE_M=rows) for rows in (1, 8))
    assert prune(1)([by_rows, grouped], arguments(16384, 8192, 32768))[0] is grouped


def test_variants_of_one_block_do_not_take_every_place():
    configs = [config(m, n, 256, option=value) for m, n in ((128, 256), (256, 128), (16, 16)) for value in range(8)]
    assert set(blocks(prune(4)(configs, arguments()))) == {(128, 256, 256), (256, 128, 256)}


def test_sizes_and_blocks_may_be_numbers_functions_or_arguments():
    configs = [config(m, n, 128) for m, n in product(SIDES, SIDES)]
    expected = [pair[:2] for pair in blocks(prune()(configs, arguments(48, 1024, 7168)))]
    renamed = [triton.Config({"BLOCK_SIZE_M": m, "BLOCK_SIZE_N": n}) for m, n in product(SIDES, SIDES)]
    pruner = prune(m=lambda given: given["batch"] * given["tokens"], k=1024, dtype="fp16")
    assert blocks(pruner(renamed, {"batch": 4, "tokens": 12}, n=7168, BLOCK_K=SimpleNamespace(value=128))) == expected


def test_it_never_returns_nothing(caplog):
    with caplog.at_level(logging.WARNING, "autotune"):
        assert blocks(prune(1)([config(1024, 1024, 64), config(256, 256, 64)], arguments())) == [(256, 256, 64)]
    assert "No config seems to fit" in caplog.text
    assert len(prune()([config(1, 8, 3)], arguments(m=0))) == 1


@pytest.mark.parametrize(
    ("options", "given", "words"),
    [
        ({"top": 0}, {}, "at least 1"),
        ({"top": "many"}, {}, "whole number"),
        ({"chip": "host"}, {}, "Atlas A2 and A3 only"),
        ({"m": "rows"}, {}, "finds no rows among"),
        ({"block_k": "BK"}, {}, r"prune\(block_k="),
        ({}, {"M": 2.5}, "M is 2.5"),
        ({"block_m": 0}, {}, "from 1 to"),
        ({}, {"b": tensor("torch.int8")}, "cannot tell the type"),
        ({"dtype": "float64"}, {}, "dtype"),
    ],
)
def test_bad_input_is_named(options, given, words):
    with pytest.raises(InputError, match=words):
        prune(**options)([config(64, 64, 64)], arguments() | given)


def test_it_loads_neither_triton_nor_a_compiler():
    code = "import sys, autotune; autotune.triton.prune(); print({'triton', 'llvmlite', 'optuna'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_the_manuals_configs_for_tilelang_suit_its_example():
    (code,) = (each for each in re.findall(r"```py\n(.*?)```", MANUAL.read_text(), re.DOTALL) if "shortlist" in each)
    names = {"autotune": autotune}
    exec(code, names)
    for m, n, k in ((8192, 8192, 8192), (1024, 768, 4096)):
        configs = names["configs"](m, n, k)
        assert 4 <= len({tuple(each.values()) for each in configs}) == len(configs) <= 8
        for each in configs:
            assert m % each["block_M"] == n % each["block_N"] == 0 and each["K_L1"] == 4 * each["block_K"]
            assert 2 * (each["block_M"] + each["block_N"]) * each["K_L1"] * 2 <= 524032
