"""The learner against the textbook's formulas and known functions, and the shipped correction's promises."""

import msgspec
import numpy as np
import pytest
from support import CHIP, job, predict, random_legal, tiling

from autotune.cost.correction import MOST_CORRECTION, correction_of, placed, smooth_part
from autotune.cost.features import physical_features
from autotune.cost.learner import Part, Process, likeness
from autotune.search.learning import card_correction, condensed, sized

SHIPPED = correction_of(CHIP)


def features_of(predicted):
    return physical_features(predicted.job.chip, predicted.setup, predicted.counts, predicted.terms)


def test_a_process_is_the_conditional_of_a_joint_normal():
    random = np.random.default_rng(0)
    points, values = random.normal(size=(7, 2)), random.normal(size=5)
    joint = 0.3**2 * np.exp(-((points[:, None] - points) ** 2).sum(axis=2) / 2)
    precision = np.linalg.inv(joint + np.diag([0.01] * 5 + [0, 0]))
    covariance = np.linalg.inv(precision[5:, 5:])

    process = Process([Part(0.3, likeness)], points[:5], values, 0.01 * np.eye(5))
    mean, doubt = process(points[5:])
    assert mean == pytest.approx(-covariance @ precision[5:, :5] @ values)
    assert doubt**2 == pytest.approx(np.diag(covariance))
    assert process.covariance(points[5:], points[5:]) == pytest.approx(covariance)


def test_the_sizes_of_a_signal_and_of_noise_are_told_apart():
    random = np.random.default_rng(1)
    points = random.uniform(0, 30, (150, 1))
    values = 0.1 * np.sin(points[:, 0]) + random.normal(0, 0.01, 150)
    (signal,), (noise_sd,) = sized([Part(0.03, likeness)], points, values, [(0.03, np.eye(150))])
    assert 0.05 < signal.sd < 0.15 and noise_sd == pytest.approx(0.01, rel=0.25)


def spread_features(count, seed):
    """Runs that differ in two features."""
    each, random = job(2048, 2048, 2048), np.random.default_rng(seed)
    features = {
        name: np.full(count, value[0]) for name, value in features_of(predict(each, tiling(each, "128x256x64"))).items()
    }
    return features | {name: random.uniform(0, 3, count) for name in ("rounds", "multiplies_per_tile")}


def wave(features):
    return 0.08 * np.sin(features["multiplies_per_tile"]) * np.cos(features["rounds"] / 2)


def test_a_few_centres_stand_for_many_runs():
    seen, wanted = spread_features(300, 0), spread_features(50, 1)
    parts = [smooth_part(0.1)]

    def place(features):
        return placed(SHIPPED.learned, features)

    whole = Process(parts, place(seen), wave(seen), 0.01**2 * np.eye(300))
    centres = condensed(whole, seen, np.ones(300), place, 30)
    features = dict(zip(centres.features, np.transpose(centres.places), strict=True))
    few = Process(parts, place(features), np.array(centres.values), np.diag(np.square(centres.noise_sds)))
    assert len(centres.values) == 30
    assert np.array(few(place(wanted))) == pytest.approx(np.array(whole(place(wanted))), abs=0.006)


def test_a_cards_correction_learns_what_no_rate_describes_and_narrows_the_interval():
    seen, wanted = spread_features(40, 2), spread_features(50, 3)
    card = card_correction(SHIPPED, seen, 0.2 + wave(seen), np.arange(40))
    own = correction_of(msgspec.structs.replace(CHIP, correction=card))
    before, after = (each(wanted, np.ones(50), 0) for each in (SHIPPED, own))
    assert np.log(after.time_us / before.time_us) == pytest.approx(0.2 + wave(wanted), abs=0.015)
    assert np.all(after.doubt < before.doubt / 2)


def test_the_correction_fades_to_nothing_away_from_the_measurements():
    features = spread_features(1, 0)
    near, far = (SHIPPED(features | {"cube_rate": np.array([rate])}, np.ones(1), 0) for rate in (0.0, 12.0))
    assert far.time_us == pytest.approx(1, abs=1e-4) and far.unexplained == pytest.approx(1, abs=1e-4)
    assert near.doubt < far.doubt and near.time_us != pytest.approx(1, abs=1e-4)


def test_no_feature_knows_a_chips_name_or_a_size():
    """Twice the problem on twice the chip looks the same, but for the launch of more cores."""
    rates = msgspec.structs.replace(CHIP.rates, launch_per_core_us=0)
    small = msgspec.structs.replace(CHIP, rates=rates)
    large = msgspec.structs.replace(small, name="other", cube_cores=40, hbm_share=2, l2_bytes=2 * CHIP.l2_bytes)
    pieces = "singleCoreM=512,singleCoreN=512"
    one, two = (job(10240 * times, 4096, 512, chip=chip, l2="warm") for times, chip in ((1, small), (2, large)))
    ours, theirs = (features_of(predict(each, tiling(each, "128x256x64", pieces), False)) for each in (one, two))
    differing = {name for name in ours if abs(ours[name] - theirs[name]) > 0.25}
    assert differing == {"b_sharers"} and set(ours) == set(SHIPPED.learned.lengths)


@pytest.mark.parametrize("kernel", ["mdl", "norm", "matmulv3"])
@pytest.mark.parametrize("seed", range(10))
def test_any_prediction_is_bounded_and_lies_within_its_interval(kernel, seed):
    predicted = predict(*random_legal(seed, kernel, largest=3000), False)
    low_us, high_us = predicted.interval_us
    assert 0 < low_us < predicted.time_us < high_us and predicted.time_us <= predicted.ranked_us
    assert abs(np.log(predicted.time_us / predicted.terms.total_us[0])) <= MOST_CORRECTION + 1e-3


def test_a_card_that_agrees_with_the_model_takes_no_doubt_off_unlike_runs():
    card = card_correction(SHIPPED, spread_features(40, 2), np.full(40, 0.05), np.arange(40))
    own = correction_of(msgspec.structs.replace(CHIP, correction=card))
    unlike = spread_features(5, 3) | {"cube_rate": np.full(5, 12.0)}
    before, after = (each(unlike, np.ones(5), 0) for each in (SHIPPED, own))
    assert np.all(after.doubt >= before.doubt) and after.unexplained == pytest.approx(1)


def test_a_card_that_is_fast_on_some_runs_does_not_take_others_far_past_the_peak():
    card = card_correction(SHIPPED, spread_features(40, 2), np.full(40, np.log(0.5)), np.arange(40))
    own, features = correction_of(msgspec.structs.replace(CHIP, correction=card)), spread_features(5, 3)
    assert np.all(own(features, np.ones(5), 0).time_us < 0.7)
    assert own(features, np.ones(5), 1).time_us == pytest.approx(0.9)
