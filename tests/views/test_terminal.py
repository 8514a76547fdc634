from pathlib import Path

import pytest
from msgspec.structs import replace
from reporting import cards, draw, save, stored, text

from autotune.core.parts import Advice, Comparison, Forecast, Label
from autotune.files.documents import read_results
from autotune.kernels import kernel_named
from autotune.kernels.kernel import Kernel
from autotune.kernels.predicted import Predicted
from autotune.views.batch import tuned_summary
from autotune.views.result import show_result
from autotune.views.summary import as_text

SEARCH = "search 1024 2048 1024 --space quick --trials 2"


@pytest.fixture
def result_of(autotune):
    def run(command):
        autotune(command, "-o", "r.yaml")
        return read_results(Path("r.yaml"))[0]

    return run


@pytest.fixture
def shown(capsys):
    def show(result, explain):
        show_result(result, explain)
        return capsys.readouterr().out

    return show


def headings(output):
    return [line.split(":")[0] for line in output.splitlines()[2:] if line and not line.startswith(" ")]


def test_the_short_view_has_the_tiling_its_time_and_how_to_use_it(result_of, shown):
    result = replace(result_of(SEARCH), comparison=Comparison())
    short = shown(result, explain=False)
    wanted = ["Verdict", "Best tiling", "Predicted", "To use it", "Run", "--explain shows the rest."]
    assert all(heading.startswith(start) for heading, start in zip(headings(short), wanted, strict=True))
    assert "Verified" in short and "--explain" not in shown(result, explain=True)


def test_the_short_view_names_only_options_that_gain_over_three_percent(result_of, shown):
    result = result_of(SEARCH)
    times_us = {"unit_flag": 0.96 * result.predicted_us, "k_stagger": 0.98 * result.predicted_us, "split_k": None}
    advice = tuple(Advice(option=option, change="do it", predicted_us=us) for option, us in times_us.items())
    result = replace(result, comparison=Comparison(advice=advice))
    for explain, wanted in ((False, [True, False, False]), (True, [True, True, True])):
        output = shown(result, explain)
        assert [flag in output for flag in ("--unit-flag", "--k-stagger", "--split-k")] == wanted


def test_the_short_view_of_an_illegal_tiling_says_how_to_mend_it(result_of, shown):
    short = shown(result_of("check 512 512 512 --tiling baseM=256,baseN=256,baseK=64"), explain=False)
    assert headings(short) == ["Illegal tiling", "Broken rules", "Nearest legal tiling", "--explain shows the rest."]


def test_a_sampler_that_is_not_the_models_is_named(autotune, result_of, shown):
    result = result_of(SEARCH)
    assert "sampler" not in shown(result, explain=True)
    assert "by the tpe sampler" in shown(replace(result, study=replace(result.study, sampler="tpe")), explain=True)
    save([stored() | {"study": stored()["study"] | {"sampler": "tpe"}}])
    assert "The tpe sampler" in text(cards(draw(autotune))["The study's history"])


def test_a_kernel_that_gives_only_a_time_is_shown(autotune, result_of, shown, monkeypatch):
    result = result_of(SEARCH)
    kernel = type(kernel_named(result.kernel))
    for method in ("plan", "pieces", "block_map", "buffers", "highlights"):
        monkeypatch.setattr(kernel, method, getattr(Kernel, method))
    monkeypatch.setattr(kernel, "predict", lambda self, job, tiling, exact: Predicted(job, tiling, 12.5, exact))
    bare = replace(result, forecast=Forecast(predicted_us=12.5), judgement=replace(result.judgement, buffers={}))
    assert all("Predicted: 12.5 us\n" in shown(bare, explain) for explain in (False, True))
    assert "12.5" in as_text(tuned_summary([bare]))
    for copies in (1, 2):
        save([bare.plain()] * copies)
        body = draw(autotune)
        assert set(cards(body.find(".//article"))) == {"The study's history"}
        assert "12.5 µs predicted the model's estimate" in text(body)


def test_the_summary_of_a_profile_fits_80_columns(result_of):
    result = result_of("search 16 4096 12288 --space quick --trials 0")
    profiled = replace(result, label=Label(name="MatMulV2", count=640, profiled_us=1234.5))
    lines = as_text(tuned_summary([profiled, result])).split("\n\n", 1)[1].splitlines()
    assert max(map(len, lines)) <= 80 and "1,234.5" in lines[1] and lines[4].startswith("Times are in us.")
