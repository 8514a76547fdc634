import json
from collections import Counter
from itertools import count, product

import msgspec
import numpy as np
import pytest

from autotune import InputError, VerdictError, matmul, tune
from autotune.cli import main
from autotune.core.problem import Problem
from autotune.kernels.host import clock, stopwatch, workload
from autotune.kernels.host.candidates import ranked, varied
from autotune.kernels.host.cpu import Cpu, this_cpu
from autotune.kernels.host.kernel import HOST
from autotune.kernels.job import Job
from autotune.search import judge, samplers, study

LANES = this_cpu().lanes
BLOCK = {"baseM": 3, "baseN": 2 * LANES, "baseK": 1}  # one tile shape keeps compilation short
BLOCK_TEXT = ",".join(f"{name}={value}" for name, value in BLOCK.items())
SERVER = Cpu("server", 48, 16, 32, 48 << 10, 2 << 20, 96 << 20, name="host", architecture="cpu")
SMALL = Cpu("small", 1, 4, 16, 32 << 10, 256 << 10, 2 << 20, name="host", architecture="cpu")


def model_choice(cpu, problem):
    return HOST.complete(Job(problem, cpu, HOST), {})


class FakeTime:
    """A clock that moves only when something says that it ran."""

    now = 0.0

    def perf_counter(self):
        return self.now

    time = perf_counter

    def process_time(self):
        return 0.0

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def fake_time(monkeypatch):
    fake = FakeTime()
    for module in (stopwatch, clock, study, judge):
        monkeypatch.setattr(module, "time", fake)
    return fake


@pytest.fixture
def seconds_of(fake_time, monkeypatch):
    """Every matmul still runs, and takes the time that this gives for its tiling."""

    def seconds(tiling):
        return 0.05 + 0.01 * (1 - tiling.packA) + 0.002 * tiling.iterateOrder

    def ours(a, b, bias, tiling, out):
        fake_time.sleep(seconds(tiling))
        matmul(a, b, bias, tiling, out)

    run_numpy = workload.Workload.run_numpy
    monkeypatch.setattr(workload, "matmul", ours)
    monkeypatch.setattr(workload.Workload, "run_numpy", lambda work: (fake_time.sleep(0.1), run_numpy(work)))
    return seconds


def command(capsys, *words):
    with pytest.raises(SystemExit) as stop:
        main([str(word) for word in words])
    return stop.value.code, "".join(capsys.readouterr())


@pytest.mark.parametrize(
    "cpu", [SERVER, SMALL, msgspec.structs.replace(SERVER, cores=7, lanes=8, registers=16)], ids=str
)
def test_every_problem_has_legal_candidates_on_any_cpu(cpu):
    shapes = [(1, 1, 1), (1, 4096, 4096), (5, 3, 1), (16, 11008, 4096), (2048, 2048, 2048), (10**6, 7, 4)]
    for shape, dtype, trans_a, trans_b in product(shapes, ("fp32", "int8"), (False, True), (False, True)):
        problem = Problem.of(*shape, dtype, trans_a=trans_a, trans_b=trans_b)
        found = ranked(job := Job(problem, cpu, HOST), {})
        assert np.isfinite(found.estimates_us).all()
        assert not found.rejected
        assert not HOST.findings(job, found.tilings.row(0))


def test_the_model_knows_the_basics():
    tiny, square = (model_choice(SERVER, Problem.of(size, size, size, "fp32")) for size in (16, 4096))
    decode = model_choice(SERVER, Problem.of(2, 8192, 8192, "fp32", trans_b=True))
    assert (tiny.usedCoreNum, square.usedCoreNum) == (1, 48)
    assert (square.packB, decode.packB) == (1, 0)


def test_the_shortlist_starts_with_the_models_choice_and_is_more_varied_than_its_ranking():
    found = ranked(Job(Problem.of(2048, 2048, 2048, "fp32"), SERVER, HOST), {})
    listed, family = varied(found).tilings[:20], ("baseM", "baseN", "packA", "packB", "stepKa")
    assert listed.row(0) == found.tilings.row(0)
    assert len(listed.first_of_each(family)) > len(found.tilings[:20].first_of_each(family))


def test_a_clear_loser_is_timed_once_and_a_contender_again(fake_time):
    for best_us, calls in ((1000, 1), (2000, stopwatch.TRIAL_SAMPLES)):
        start = fake_time.now
        assert stopwatch.trial_us(lambda: fake_time.sleep(0.002), best_us) == pytest.approx(2000)
        assert fake_time.now - start == pytest.approx(calls * 0.002)


def test_finalists_take_turns_so_that_a_drift_hits_all_alike(fake_time, seconds_of, monkeypatch):
    calls = count()

    def slowing(a, b, bias, tiling, out):
        fake_time.sleep(0.1 + 0.001 * next(calls))
        matmul(a, b, bias, tiling, out)

    monkeypatch.setattr(workload, "matmul", slowing)
    best = tune(24, 40, 32, chip="host", dtype="fp32", fix=BLOCK, trials=2, timeout=100)
    assert best.runners_up[0].why.startswith("within the spread")
    assert best.runners_up[0].measured_us / best.measured_us - 1 < best.timing.spread / 4


def test_the_clock_picks_the_winner(seconds_of):
    best = tune(24, 40, 32, chip="Host", dtype="fp32", bias=True, fix=BLOCK)
    assert (best.tiling.packA, best.tiling.iterateOrder) == (1, 0)
    assert (best.measured_us, best.timing.numpy_us) == (50_000, 100_000)
    assert best.timing.model_choice_us >= 60_000
    assert best.timing.gflops == pytest.approx(2 * 24 * 40 * 32 / 0.05 / 1e9, abs=1e-3)
    assert best.verified.outputs == 24 * 32


@pytest.mark.parametrize("timeout", [1, 3, None])
def test_the_timeout_bounds_a_search(seconds_of, fake_time, timeout):
    best = tune(96, 400, 96, chip="host", dtype="fp32", fix=BLOCK, trials=1000, timeout=timeout)
    assert best.measured_us
    assert (timeout or 15) / 4 < fake_time.now <= (timeout or 15)


def test_a_short_search_fits_no_surrogate_and_still_times_the_models_choice(seconds_of, monkeypatch):
    monkeypatch.setattr(samplers, "Surrogate", None)
    best = tune(96, 400, 96, chip="host", dtype="fp32", fix=BLOCK, timeout=2)
    assert len(best.study.trials_us) > 1 and best.timing.model_choice_us


def test_a_tiling_is_checked_once_however_often_it_is_timed(seconds_of, monkeypatch):
    checks = Counter()

    def counting(a, b, bias, tiling, out):
        checks[tiling] += bool((out.view(np.uint8) == 0x7F).all())  # a check spoils the output first
        timed(a, b, bias, tiling, out)

    timed = workload.matmul
    monkeypatch.setattr(workload, "matmul", counting)
    best = tune(24, 40, 32, chip="host", dtype="fp32", fix=BLOCK, trials=5)
    assert best.verified and list(checks.values()) == [1] * 5


def test_a_tiling_that_no_clock_has_checked_is_run_to_verify_it(monkeypatch):
    job = Job(Problem.of(5, 40, 32, "fp32"), this_cpu(), HOST)
    work = workload.Workload(job.problem)
    work.check(checked := HOST.complete(job, {**BLOCK, "iterateOrder": 0}))
    monkeypatch.setattr(workload, "matmul", lambda *arguments: None)
    assert HOST.verify(job, checked).outputs == 160
    with pytest.raises(VerdictError, match="160 of 160 outputs differ"):
        HOST.verify(job, HOST.complete(job, {**BLOCK, "iterateOrder": 1}))


def test_without_trials_or_time_nothing_is_said_to_be_measured(caplog):
    for options in ({"trials": 0}, {"timeout": 1}):
        best = tune(10**5, 10**5, 10**5, chip="host", **options)
        assert best.tiling and (best.measured_us, best.verified) == (None, None)
    assert "untimed" in caplog.text


def test_a_tiling_that_skips_an_output_is_never_timed(monkeypatch):
    monkeypatch.setattr(workload, "matmul", lambda a, b, bias, tiling, out: matmul(a[1:], b, bias, tiling, out[1:]))
    with pytest.raises(VerdictError, match="32 of 128 outputs differ"):
        tune(4, 40, 32, chip="host", dtype="fp32", fix=BLOCK)


@pytest.mark.parametrize(
    "options, message",
    [
        ({"kernel": "norm"}, "--kernel is for Ascend"),
        ({"split_k": True}, "--split-k is for Ascend"),
        ({"b_format": "nz"}, "--b-format nz is for Ascend"),
        ({"space": "quick"}, "--space is for Ascend"),
        ({"dtype": "int8", "out_dtype": "fp16"}, "cannot write fp16 from int8"),
        ({"fix": {"tilingEnable": 0}}, "tilingEnable is not a field of"),
        ({"timeout": 0}, "timeout is 0"),
    ],
)
def test_options_that_mean_nothing_here_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        tune(8, 8, 8, chip="host", **options)


@pytest.mark.parametrize(
    "pin, message", [("baseM=99", "vector registers"), ("stepKb=0", "stepKb is 0"), ("packB=0", "packB must be 1")]
)
def test_pins_that_leave_nothing_say_why(pin, message):
    with pytest.raises(VerdictError, match=message):
        tune(64, 64, 64, chip="host", trans_b=True, fix=[pin, "baseK=1"])


def test_a_saved_result_can_be_checked_on_the_host_only(seconds_of, capsys, tmp_path):
    saved = tmp_path / "best.yaml"
    options = "--chip", "host", "--fix", BLOCK_TEXT, "--trials", 3, "--explain"
    code, text = command(capsys, "search", 6, 40, 32, *options, "-o", saved)
    assert code == 0 and "Measured:" in text and "3 trials checked and timed" in text
    code, text = command(capsys, "check", saved)
    assert code == 0 and "all 192 outputs equal NumPy's" in text
    code, text = command(capsys, "check", saved, "--chip", "910b3")
    assert code == 2 and "tuned for the host" in text


def test_check_names_the_broken_rules_and_a_legal_neighbour(capsys):
    fields = f"baseM=40,baseN={LANES},usedCoreNum=9999,iterateOrder=1"
    code, text = command(capsys, "check", 64, 64, 64, "--chip", "host", "--tiling", fields, "--json")
    (result,) = json.loads(text)["results"]
    assert (code, result["errors"]) == (1, ["CORES", "REGISTERS"])
    assert result["nearest_legal"]["baseM"] < 40 and result["nearest_legal"]["iterateOrder"] == 1
