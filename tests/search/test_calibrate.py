import csv
import json

import msgspec
import numpy as np
import pytest
from support import CHIP, job, predict, tiling

from autotune.core.chip import load_chip
from autotune.cost.correction import CARD_SDS, correction_of
from autotune.search.accuracy import Measured, Sample
from autotune.search.calibration import Evidence


def test_accuracy_figures():
    first, second = job(16, 16, 16), job(32, 32, 32)
    rows = [
        Sample(each, tiling(each, "16x16x16"), time_us)
        for each, time_us in ((first, 10), (first, 10.5), (first, 25), (second, 8), (second, 12))
    ]
    measured = Measured.of(rows)
    assert measured.contenders.tolist() == [True, True, False, True, True]
    figures = measured.accuracy(np.array([11, 10.5, 11, 8, 6]))
    assert figures == pytest.approx((5, 0.1, (0.1 + 0.56 + 0.5) / 5, 1.5 / 3, (1.05 * 1.5) ** 0.5, 1.5))


def write_times(chip, rows=40, factor=lambda index: 1):
    """What `chip` would measure on warm MDL runs, which say nothing of split-K or the pre-pass."""
    random = np.random.default_rng(0)
    with open("times.csv", "w") as file:
        writer = csv.writer(file)
        for index in range(rows):
            m, k, n = 512 * (1 + index // 4), 2048, 1024
            each, step = job(m, k, n, l2="warm", chip=chip), 2 ** (index % 3)
            chosen = tiling(
                each,
                ("128x256x64", "128x128x64")[index % 2],
                f"singleCoreM={m // 4},singleCoreN=256,stepKa={step},stepKb={step}",
            )
            if not index:
                writer.writerow(["M", "K", "N", "l2", *chosen.fields(), "time_us"])
            time_us = predict(each, chosen).time_us * random.normal(1, 0.005) * factor(index)
            writer.writerow([m, k, n, "warm", *chosen.fields().values(), time_us])


def test_calibrate_recovers_a_rate_and_holds_what_the_table_cannot_tell(autotune):
    card = msgspec.structs.replace(CHIP, rates=msgspec.structs.replace(CHIP.rates, request_cycles=4.2))
    write_times(card)
    run = autotune("calibrate times.csv -o mine.yaml")
    assert run.code == 0 and "cross-validated over problems" in run.out
    fitted = load_chip("mine.yaml")
    assert CHIP.rates.request_cycles * 1.03 < fitted.rates.request_cycles < 4.4
    unseen = [job(3072, 4096, 1280, l2="warm", chip=chip) for chip in (CHIP, fitted, card)]
    shipped_us, fitted_us, true_us = (
        predict(each, tiling(each, "128x256x64", "singleCoreM=768,singleCoreN=256")).time_us for each in unseen
    )
    assert abs(fitted_us - true_us) < abs(shipped_us - true_us) / 3
    assert (fitted.rates.prepass_us, fitted.rates.sum_load_us) == (CHIP.rates.prepass_us, CHIP.rates.sum_load_us)
    assert "mine, kernel mdl" in autotune("search 64 64 64 --trials 0 --chip mine.yaml").out


@pytest.mark.parametrize(
    ("rows", "old", "new", "said"),
    [
        (3, "", "", "at least 8"),
        (9, "time_us", "us", "column time_us"),
        (9, ",2,2,1,", ",2,2,1,-", "line 2: column time_us"),
        (9, ",128,256,64,", ",100,256,64,", "line 2: the tiling breaks ALIGN-MN"),
    ],
)
def test_calibrate_names_what_is_wrong_with_a_table(autotune, tmp_path, rows, old, new, said):
    write_times(CHIP, rows)
    (tmp_path / "times.csv").write_text((tmp_path / "times.csv").read_text().replace(old, new))
    run = autotune("calibrate times.csv -o mine.yaml")
    assert run.code == 2 and said in run.err
    assert not (tmp_path / "mine.yaml").exists()


@pytest.mark.parametrize(("factor", "said"), [(1e-3, "line 2: 0.0"), (1e3, "times the model's")])
def test_times_in_another_unit_are_refused(autotune, tmp_path, factor, said):
    write_times(CHIP, 9, lambda index: factor)
    run = autotune("calibrate times.csv -o mine.yaml")
    assert run.code == 2 and said in run.err and "microseconds" in run.err
    assert not (tmp_path / "mine.yaml").exists()


def test_a_stray_time_is_named_and_does_not_bend_the_fit(autotune):
    write_times(CHIP, 12, lambda index: 10 if index == 5 else 1)
    run = autotune("calibrate times.csv -o mine.yaml")
    assert run.code == 0 and run.err.count("is not fitted") == 1 and "times.csv, line 7" in run.err
    jobs = [job(1024, 2048, 1024, l2="warm", chip=chip) for chip in (CHIP, load_chip("mine.yaml"))]
    shipped, own = (predict(each, tiling(each, "128x128x64", "singleCoreM=256,singleCoreN=256")) for each in jobs)
    assert own.time_us == pytest.approx(shipped.time_us, rel=0.03) and own.widths < shipped.widths


def test_calibrate_says_when_its_file_is_worse_or_forgets_an_earlier_fit(autotune):
    write_times(CHIP, 8, lambda index: 1.3 if index < 4 else 1)  # two problems that contradict each other
    first = autotune("calibrate times.csv -o first.yaml")
    assert first.code == 0 and "is worse than ascend910b3" in first.err and "replaced" not in first.err
    write_times(CHIP, 8, lambda index: 1.5)
    second = autotune("calibrate times.csv -o second.yaml --chip first.yaml")
    assert second.code == 0 and "correction of first is replaced" in second.err and "worse" not in second.err


@pytest.mark.parametrize(
    ("place", "value", "roughness", "code"), [(0, 1e6, 0, 2), (1e9, 0, 0, 2), (0, 0, 1000, 2), (100, -100, 25, 0)]
)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_an_edited_correction_is_refused_or_gives_numbers(autotune, tmp_path, place, value, roughness, code):
    features = list(correction_of(CHIP).learned.lengths)
    centres = {"features": features, "places": [[place] * len(features)], "values": [value], "noise_sds": [0.01]}
    correction = CARD_SDS | {"roughness_sd": roughness, "centres": centres}
    (tmp_path / "mine.json").write_text(json.dumps({"extends": "910b3", "correction": correction}))
    run = autotune("search 512 512 512 --trials 0 --chip mine.json")
    assert run.code == code and ("correction" in run.err if code else "nan" not in run.out)


def test_rows_of_two_chip_files_with_one_name_keep_their_own_chips():
    slower = msgspec.structs.replace(CHIP, file="other/ascend910b3.yaml", freq_mhz=900)
    jobs = [job(512, 512, 512, chip=chip) for chip in (CHIP, slower)]
    rows = [Sample(each, tiling(each, "128x128x64"), 10) for each in jobs]
    alone_us = [Evidence([row]).formula_us(CHIP.rates)[0] for row in rows]
    assert Evidence(rows).formula_us(CHIP.rates) == pytest.approx(alone_us) and alone_us[0] < alone_us[1]
