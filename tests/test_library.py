"""`autotune.tune` checks its arguments as the command line does."""

import pickle
from pathlib import Path

import numpy as np
import pytest

from autotune import InputError, tune
from autotune.search import advice

BAD = {
    "trans_b": ["0", "false", 2, None, [True], np.ones(2)],
    "split_k": ["no"],
    "trials": [1.5, True, "many", -1],
    "seed": [None, 0.5, "x"],
    "top": [[3]],
    "timeout": ["soon", True, float("nan")],
    "veccalc_bytes": [1.5],
    "fix": [128, [128], {"baseM": 1.5}, {"baseM": True}, {"baseM": None}, b"baseM=128"],
    "chip": [910, b"910b3", "a\0.yaml"],
    "kernel": [None, 3],
    "dtype": [None, 16],
    "space": [None, {"fields": {}}],
    "storage": [3, True],
    "measure": [["echo", "1"], print],
    "measurements": [1],
}


@pytest.mark.parametrize(("name", "value"), [(name, value) for name, values in BAD.items() for value in values])
def test_a_bad_option_is_named(name, value):
    with pytest.raises(InputError, match=name):
        tune(64, 64, 64, **{"trials": 0, name: value})


@pytest.mark.parametrize("size", [True, 64.0, "64", None])
def test_a_bad_size_is_refused(size):
    with pytest.raises(InputError, match="whole numbers"):
        tune(size, 64, 64)


def test_other_spellings_give_the_same_result(autotune):
    Path("my.yaml").write_text("extends: 910b3\n")
    plain = tune(64, 64, 64, chip="my.yaml", trans_b=True, trials=0, seed=3, fix=["baseM=32"])
    for options in (
        {"trans_b": np.True_, "trials": np.int64(0), "seed": np.int32(3), "fix": {"baseM": np.int64(32)}},
        {"trans_b": 1, "trials": "0", "seed": "3", "fix": "baseM=32", "dtype": np.dtype("float16"), "out_dtype": None},
    ):
        assert tune(np.int64(64), 64, 64, chip=Path("my.yaml"), **options).plain() == plain.plain()


def test_advice_is_worked_out_once_and_only_if_it_is_read(monkeypatch):
    calls, beyond = [], advice.beyond_the_tiling
    monkeypatch.setattr(advice, "beyond_the_tiling", lambda *given: calls.append(1) or beyond(*given))
    result = tune(777, 1234, 3001, trials=0)
    assert result.tiling and result.verdict and not calls
    copied = pickle.loads(pickle.dumps(result))
    assert isinstance(result.advice, tuple) and result.advice and len(calls) == 1
    assert copied == result == tune(777, 1234, 3001, trials=0) and result.advice[0].change in repr(result)
