import numpy as np
import pytest
from support import CHIP, job, predict, random_legal, samples, tiling

from autotune.core.rates import PRIORS, Rates
from autotune.search.calibration import Evidence

BIG = job(4096, 4096, 4096)
USUAL = "singleCoreM=1024,singleCoreN=1024,stepKa=4,stepKb=4"


def time_us(each, base="128x256x64", fields=USUAL):
    return predict(each, tiling(each, base, fields)).time_us


@pytest.mark.parametrize("kernel", ["mdl", "norm", "matmulv3"])
@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("walked", [True, False])
def test_no_tiling_beats_the_roofline(kernel, seed, walked):
    each, chosen = random_legal(seed, kernel, largest=3000)
    p, predicted = each.problem, predict(each, chosen, walked)
    cold_bytes = (p.m * (p.a_position == "gm") + p.n * (p.b_position == "gm")) * p.k * p.dtype.bytes
    assert predicted.time_us > max(
        p.flops / CHIP.peak_flops_per_us(p.dtype), cold_bytes / (CHIP.rates.hbm_tb_per_s * 1e6)
    )
    assert predicted.terms.total_us[0] >= 0.999 * max(predicted.pipes_us.values())


@pytest.mark.parametrize(
    "worse",
    [
        USUAL + ",dbL0A=1",
        USUAL + ",depthA1=4",
        USUAL + ",depthB1=4",
        "singleCoreM=1024,singleCoreN=1024",  # rows of 128 bytes
        "singleCoreM=1024,singleCoreN=1025,stepKa=4,stepKb=4",  # pieces start within a line
        "singleCoreM=2048,singleCoreN=1024,stepKa=4,stepKb=4",
    ],
)
def test_each_loss_costs_time(worse):
    assert time_us(BIG, fields=worse) > 1.1 * time_us(BIG)


def test_a_warm_l2_and_each_kernel_option_save_time():
    others = [
        job(4096, 4096, 4096, l2="warm"),
        *(BIG.with_options(**{name: True}) for name in ("unit_flag", "k_stagger", "static_tiling")),
    ]
    assert all(time_us(other) < time_us(BIG) for other in others)


def test_a_mixed_kernel_pays_for_its_messages_and_its_ub_traffic():
    def mixed_us(**given):
        return time_us(job(512, 256, 512, mix=True, **given), "64x128x64", "singleCoreM=128,singleCoreN=128")

    cube_only = time_us(job(512, 256, 512), "64x128x64", "singleCoreM=256,singleCoreN=128")
    assert cube_only < mixed_us() < mixed_us(c_position="vecin")


def test_alignment_costs_nothing_until_rows_leave_their_lines():
    ragged = job(4096, 4096, 4095)
    aligned, unaligned = (predict(each, tiling(each, "128x256x64", USUAL)) for each in (BIG, ragged))
    assert aligned.costs_us["alignment"] == 0
    assert unaligned.terms.total_us - unaligned.costs_us["alignment"] == pytest.approx(aligned.terms.total_us, rel=0.03)


def test_shipped_rates_are_few_and_within_their_ranges():
    assert len(PRIORS) <= 50
    assert all(prior.low <= getattr(CHIP.rates, name) <= prior.high for name, prior in PRIORS.items())


@pytest.fixture(scope="module")
def evidence(data):
    tables = "measured.csv", "measured_more.csv", "measured_small.csv"
    return Evidence([each for table in tables for each in samples(data / table)[1]])


def test_the_shipped_model_has_not_drifted_from_its_fit(evidence):
    """These rows are in the fit; benchmarks/model_accuracy.py judges the model on rows that are not."""
    sources, measured = np.array([each.source for each in evidence.samples]), evidence.measured
    shipped_us, large = evidence.outlook(CHIP).time_us, measured.contenders & (sources != "ako")
    corrected, formulas = (measured.accuracy(us, large) for us in (shipped_us, evidence.formula_us(CHIP.rates)))
    assert formulas.median_error <= 0.026 and formulas.mean_error <= 0.04
    assert corrected.mean_error <= 0.7 * formulas.mean_error and corrected.pairs >= 0.98 and corrected.pick <= 1.012
    small = measured.accuracy(shipped_us, sources == "ako")
    assert small.mean_error <= 0.06 and small.pairs >= 0.95
    assert np.abs(shipped_us / measured.times_us - 1)[sources == "devkit-hiperf"].max() <= 0.12


def test_the_formulas_hold_on_a_source_that_their_fit_did_not_see(evidence):
    unseen = np.array([each.source == "op_opt" for each in evidence.samples])
    rates = evidence.fit(Rates(*(prior.start for prior in PRIORS.values())), ~unseen).rates
    figures = evidence.measured.accuracy(evidence.formula_us(rates), unseen)
    assert figures.mean_error <= 0.07 and figures.pairs >= 0.95


@pytest.mark.parametrize("rate", ["lone_core_gain: 15", "miss_bunching: 1000", "hbm_knee: 0.00001"])
def test_a_rate_under_which_the_formulas_give_no_time_is_refused(autotune, tmp_path, rate):
    (tmp_path / "own.yaml").write_text(f"extends: ascend910b3\nrates: {{{rate}}}")
    run = autotune("search 64 512 64 --chip own.yaml")
    assert run.code == 2 and rate.partition(":")[0] in run.err


def test_a_rare_copy_hides_the_write_of_one_tile_only():
    each = job(4289, 109, 4957, dtype="int8", trans_a=True)
    fields = "singleCoreM=1088,singleCoreN=992,stepM=6,stepKa=4,stepKb=4,depthA1=24,depthB1=4"
    terms = predict(each, tiling(each, "32x1024x32", fields)).terms  # 34 tiles, for which A is copied 6 times
    assert terms.total_us > terms.l1_to_l0_us + terms.write_out_us * (34 - 6) / 34
