import pytest


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("search --chip ascend910b4", "ascend910b4 ascend910b4-1"),
        ("search --dtype f", "fp16 fp32 fp8_e4m3 fp8_e5m2"),
        ("batch --out-dtype i", "int8 int32"),
        ("check --kernel m", "mdl matmulv3"),
        ("search --space q", "quick"),
        ("search --b-format n", "nd nz"),
        ("search --split m", "m"),
        ("batch --split n", "n"),
        ("score --l2 w", "warm"),
        ("export --format b", "bin bank"),
        ("export --kernel n", "norm"),
        ("shapes --dtype b", "bf16"),
        ("access --chip ascend910b3", "ascend910b3"),
    ],
)
def test_option_values_are_offered(autotune, monkeypatch, typed, offered):
    monkeypatch.setenv("_AUTOTUNE_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"autotune {typed}")
    monkeypatch.setenv("COMP_CWORD", "3")
    assert autotune("").out.split() == offered.split()


@pytest.mark.parametrize(
    ("typed", "offered"), [("c", "check calibrate chips"), ("search --trans", "--trans-a --trans-b")]
)
def test_commands_and_options_are_offered(autotune, monkeypatch, typed, offered):
    monkeypatch.setenv("_AUTOTUNE_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"autotune {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert autotune("").out.split() == offered.split()
