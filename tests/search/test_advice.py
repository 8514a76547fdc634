"""Advice beyond the tiling is clear, possible, and kept by a search of what it advises."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from autotune import tune
from autotune.core.problem import Problem
from autotune.kernels.job import checked_job, processor_named
from autotune.search import advice, changes, gain

LAYER = {"trans_b": True, "bias": True, "chip": "910b2"}  # with K = 4304, 95.4 us were measured; with 4352, 69.3


def beyond(result):
    return {each.option: each for each in result.advice if each.gain}


def job_of(*sizes, kernel="mdl", **keys):
    return checked_job(Problem.of(*sizes, **keys), processor_named("910b3"), kernel)


def followed(sizes, options, piece):
    """The request that a user makes after reading the advice."""
    sizes, options = dict(zip("MKN", sizes, strict=True)), dict(options)
    sizes |= {axis: int(size) for axis, size in re.findall(r"([MKN]) from \d+ to (\d+)", piece.change)}
    if "store B" in piece.change.replace("Store", "store"):
        is_nz = "as NZ" in piece.change
        options |= {"b_format": "nz"} if is_nz else {"trans_b": "as N x K" in piece.change}
    if kernel := re.search(r"--kernel (\w+)", piece.change):
        options["kernel"] = kernel[1]
    return tune(*sizes.values(), **options)


def test_4097_cubed_is_padded_along_k_and_n_together():
    result = tune(4097, 4097, 4097)
    pieces = list(beyond(result).values())
    assert pieces[0].option in ("pad_k+pad_n", "kernel") and "free only for a weight" in pieces[-1].change
    assert beyond(result)["pad_k+pad_n"].gain.ratio > 2.5
    assert [each.predicted_us for each in pieces] == sorted(each.predicted_us for each in pieces)
    for each in pieces:
        assert each.gain.low > 1 and each.gain.basis == "unvalidated"
        assert each.gain.ratio == pytest.approx(result.predicted_us / each.predicted_us, abs=1e-3)


@pytest.mark.parametrize("kernel", ["mdl", "norm", "matmulv3"])
def test_4096_cubed_gets_none_and_no_trial_search(kernel, monkeypatch):
    monkeypatch.delattr(advice, "_usual_us")
    assert not beyond(tune(4096, 4096, 4096, kernel=kernel, trials=0))


def test_a_table_carries_it_and_no_other_advice(autotune):
    rows = [f"2048,{k},1152,{kernel}" for k, kernel in ((4304, "matmulv3"), (4304, "mdl"), (4352, "matmulv3"))]
    Path("list.csv").write_text("\n".join(["M,K,N,kernel", *rows]))
    assert autotune("batch list.csv -o t.yaml --trans-b --bias --chip 910b2 --trials 2").code == 0
    *ragged, aligned = yaml.safe_load(Path("t.yaml").read_text())["results"]
    for entry in ragged:
        assert any(each["change"].startswith("Pad K from 4304 to 4352 with zeros") for each in entry["advice"])
        assert all("gain" in each for each in entry["advice"])
    assert "advice" not in aligned
    assert autotune("batch list.csv -o t.yaml --trans-b --bias --chip 910b2 --trials 2 --check").code == 0


@pytest.mark.parametrize(
    ("sizes", "options"),
    [
        ((4097, 4097, 4097), {}),
        ((2048, 4304, 1152), LAYER),
        ((2048, 4304, 1152), {**LAYER, "kernel": "matmulv3"}),
        ((244, 1111, 97), {"kernel": "matmulv3", "trans_a": True}),
        ((97, 972, 5035), {"kernel": "norm", "dtype": "int8"}),
        ((64, 65536, 96), {"kernel": "norm", "dtype": "fp32"}),
    ],
)
def test_a_search_of_what_is_advised_keeps_the_promise(sizes, options):
    pieces = beyond(tune(*sizes, **options))
    assert pieces
    for piece in pieces.values():
        result = followed(sizes, options, piece)
        is_deployable = not any("No bank entry" in need for need in result.needs)
        obtained_us = result.predicted_us if is_deployable else result.baseline.predicted_us
        assert 0.8 < obtained_us / piece.predicted_us < 1.05, piece


def test_check_gives_none(autotune):
    autotune("search 4097 4097 4097 --trials 0 -o r.yaml")
    (result,) = json.loads(autotune("check r.yaml --json").out)["results"]
    assert not any("gain" in each for each in result.get("advice", ()))


def test_without_trials_llvm_stays_unloaded():
    code = "import sys, autotune; r = autotune.tune(4097, 4097, 4097, trials=0); assert r.advice[-1].gain"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'llvmlite' not in sys.modules"], check=True)


def test_pins_hold_and_rule_out_other_kernels():
    pinned = {"fix": {"baseM": 64, "baseN": 128}, "trials": 0}
    pieces = beyond(tune(4097, 4097, 4097, **pinned))
    assert "kernel" not in pieces
    piece = pieces["pad_k+pad_n"]
    assert followed((4097,) * 3, pinned, piece).predicted_us == pytest.approx(piece.predicted_us, rel=0.02)
    assert not any("pad_k" in option for option in beyond(tune(4097, 4097, 4097, fix={"singleCoreK": 4097}, trials=0)))


def test_other_kernels_must_take_the_job():
    def names(job):
        return [change.job.kernel.name for change in changes.of_the_kernel(job)]

    assert names(job_of(64, 64, 64)) == ["norm", "matmulv3"]
    assert names(job_of(64, 64, 64, dtype="int8")) == ["norm", "quantmatmul"]
    assert names(job_of(64, 64, 64).with_options(no_tails=True)) == ["norm"]
    assert names(job_of(64, 64, 64).with_options(k_stagger=True)) == []


@pytest.mark.parametrize(
    ("keys", "padded"), [({}, "kn"), ({"trans_a": True}, "mn"), ({"trans_a": True, "trans_b": True}, "mkn")]
)
def test_only_contiguous_axes_are_padded(keys, padded):
    found = changes.of_the_problem(job_of(1001, 1001, 1001, **keys))
    assert {option for each in found if each.only_pads for option in each.options} == {f"pad_{a}" for a in padded}


def test_nz_gets_whole_fractals():
    found = [each.job.problem for each in changes.of_the_problem(job_of(64, 1001, 1001, dtype="int8"))]
    nz = [problem for problem in found if problem.b_format == "nz"]
    assert nz and all(problem.k % 32 == problem.n % 32 == 0 for problem in nz)


def test_the_largest_sizes_are_not_padded_past_the_limit():
    assert not any("pad_k" in each.options for each in changes.of_the_problem(job_of(1, 2**31 - 1, 1)))


def test_a_gain_over_another_problem_is_unvalidated():
    def default_of(k):
        job = checked_job(Problem.of(4096, k, 4096), processor_named("910b3"), "matmulv3", "warm")
        return job.kernel.predict(job, job.kernel.default(job), exact=False)

    short, long = default_of(2048), default_of(4096)
    assert short.has_measured_pairs and long.has_measured_pairs
    over = gain.of_predictions(short, long)
    assert over.basis == "unvalidated"
    assert over.low < 2 < over.high


@pytest.mark.parametrize(("time_us", "is_advised"), [(160, True), (900, False)])
def test_a_clock_that_belies_the_model_silences_it(time_us, is_advised):
    result = tune(2048, 4304, 1152, **LAYER, trials=1, measure=f"sh -c 'echo {time_us}' {{yaml}}", fix={"baseM": 256})
    assert bool(beyond(result)) == is_advised
