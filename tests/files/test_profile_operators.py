"""Each operator's calls, as a profile shows them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from profiling import ABSENT, BF16, COLUMNS, call, experts, linear, nd, nz, other, w8a8, write

from autotune.core.errors import InputError
from autotune.core.problem import Problem
from autotune.files.profile_jobs import ProfileOptions
from autotune.files.shape_lists import read_shapes
from autotune.request import ProblemOptions, TargetOptions

QUANT, GROUPED, PERMUTED = "QuantBatchMatmulV3", "GroupedMatmul", "TransposeBatchMatMul"
A8, B8, C = nd("INT8", 24, 128), nz("INT8", 128, 320), nd(BF16, 24, 320)
X, WEIGHTS, WEIGHTS8, LIST = nd(BF16, 24, 128), nd(BF16, 4, 128, 320), nz("INT8", 4, 128, 320), nd("INT64", 4)
PLAIN = linear("MatMulV2", 10, 8, 64, 96)
INT8 = {"dtype": "int8", "out_dtype": "bf16", "b_format": "nz"}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("profiles") / "p.csv"

    def run(*calls, columns=COLUMNS, layout=None, decode_rows=256, **target):
        options = ProfileOptions("kernel" in target, decode_rows)
        target = TargetOptions(**{"chip": "910b2"} | target)
        return read_shapes(write(path, calls, columns), layout or ProblemOptions(), target, "", lambda _: None, options)

    return run


def sized(**keys):
    return Problem.of(24, 128, 320, **keys)


def in_three(**keys):
    return Problem.of(72, 128, 320, "bf16", **keys)


@pytest.mark.parametrize(
    ("kind", "inputs", "output", "problem", "kernel"),
    [
        ("MatMulV3", [X, nz(BF16, 128, 320)], C, sized(dtype="bf16", b_format="nz"), "matmulv3"),
        ("MatMulV2", [X, nd(BF16, 128, 320), ABSENT], C, sized(dtype="bf16"), "mdl"),
        (QUANT, [A8, B8, nd(BF16, 320), nd("FLOAT", 24)], C, sized(**INT8, scale="token"), "quantmatmul"),
        (QUANT, [A8, B8, nd(BF16, 320), ABSENT, ABSENT, nd("FLOAT", 24)], C, sized(**INT8, scale="token"), None),
        (QUANT, [A8, B8, nd("FLOAT", 320), nd("INT32", 320)], C, sized(**INT8, scale="channel", bias=True), None),
        (QUANT, [A8, B8, nd("FLOAT", 320), nd("FLOAT", 320)], C, sized(**INT8, scale="channel"), None),
        (QUANT, [nd("INT8", 2, 12, 128), B8, nd(BF16, 1)], nd(BF16, 2, 12, 320), sized(**INT8, scale="tensor"), None),
        (GROUPED, [X, WEIGHTS, *[ABSENT] * 5, LIST, ABSENT], C, sized(dtype="bf16", groups=4), "groupedmatmul"),
        (GROUPED, [X, WEIGHTS, nd("FLOAT", 4, 320), LIST], C, sized(dtype="bf16", groups=4, bias=True), None),
        (GROUPED, [X, nd(BF16, 4, 320, 128), nd("INT64", 4, 2)], C, sized(dtype="bf16", groups=4, trans_b=True), None),
        (GROUPED, [X, (*WEIGHTS[:2], "FRACTAL_NZ"), LIST], C, sized(dtype="bf16", groups=4, b_format="nz"), None),
        (
            GROUPED,
            [A8, WEIGHTS8, nd(BF16, 4, 320), LIST, nd("FLOAT", 24)],
            C,
            sized(**INT8, groups=4, scale="token"),
            None,
        ),
        (
            GROUPED,
            [A8, WEIGHTS8, nd("INT32", 4, 320), nd(BF16, 4, 320), *[ABSENT] * 3, LIST, ABSENT],
            C,
            sized(**INT8, groups=4, scale="channel", bias=True),
            None,
        ),
        (
            "BatchMatMulNd",
            [nd(BF16, 1, 3, 24, 128), nd(BF16, 1, 3, 320, 128)],
            nd(BF16, 1, 3, 24, 320),
            in_three(groups=(24,) * 3, trans_b=True),
            "groupedmatmul",
        ),
        ("BatchMatMulV3", [nd(BF16, 3, 24, 128), nd(BF16, 128, 320)], nd(BF16, 3, 24, 320), in_three(), "mdl"),
        (
            PERMUTED,
            [nd(BF16, 24, 3, 128), nd(BF16, 3, 128, 320)],
            nd(BF16, 24, 3, 320),
            in_three(groups=(24,) * 3),
            None,
        ),
        (
            PERMUTED,
            [nd(BF16, 3, 24, 128), nd(BF16, 3, 128, 320)],
            nd(BF16, 3, 24, 320),
            in_three(groups=(24,) * 3),
            None,
        ),
    ],
)
def test_a_call_gives_its_problem_and_kernel(read, kind, inputs, output, problem, kernel):
    ((_, job, _),), profile = read(call(kind, 10, inputs, output))
    assert job.problem == problem and kernel in (None, job.kernel.name) and not profile.passed_over


@pytest.mark.parametrize(
    ("kind", "inputs", "output", "reason"),
    [
        ("WeightQuantBatchMatmulV2", [X, B8], C, "not modelled"),
        ("DispatchFFNCombine", [X], X, "not modelled"),
        ("MatMulV2", [X, nd("FLOAT", 128, 320)], C, "two types"),
        (QUANT, [nd("INT4", 24, 128), nd("INT4", 128, 320), nd(BF16, 320)], C, "int4"),
        (QUANT, [A8, B8], C, "does not show its scales"),
        (QUANT, [A8, B8, nd("FLOAT", 2, 320)], C, "blocks"),
        (QUANT, [A8, B8, nd("FLOAT", 1), nd("FLOAT", 24)], C, "one scale for all of B"),
        (QUANT, [A8, B8, nd("FLOAT", 320), nd("FLOAT", 7)], C, "neither a bias"),
        (QUANT, [A8, B8, nd(BF16, 320)], nd(BF16, 25, 320), "not understood"),
        (GROUPED, [X, WEIGHTS8, LIST], C, "two types"),
        (GROUPED, [X, WEIGHTS, *[ABSENT] * 7, LIST], C, "lists of tensors"),
        (GROUPED, [X, nd(BF16, 24, 320), LIST], nd(BF16, 4, 128, 320), "cut along M"),
        ("BatchMatMulV2", [X, WEIGHTS], nd(BF16, 4, 24, 320), "broadcast"),
        ("BatchMatMulV2", [nd(BF16, 4, 128, 24), WEIGHTS], nd(BF16, 4, 24, 320), "transposed"),
    ],
)
def test_what_is_not_modelled_is_passed_over_with_its_time(read, kind, inputs, output, reason):
    unknown = call(kind, 7, inputs, output)
    shapes, profile = read(PLAIN, unknown, other("Add", 99), unknown)
    (passed,) = profile.passed_over
    assert (len(shapes), profile.time_us, passed.operator, passed.calls, passed.time_us) == (1, 24, kind, 2, 14)
    assert reason in passed.reason
    with pytest.raises(InputError, match=f"none of its matmuls can be tuned\n{kind}: "):
        read(unknown)


@pytest.mark.parametrize(
    ("each", "said"),
    [
        (w8a8(5, 16, 128, 320), []),
        (w8a8(5, 16, 128, 128), ["whether B is transposed"]),
        (w8a8(5, 320, 128, 320), ["may be a float bias"]),
        (call(QUANT, 5, [A8, B8, nd(BF16, 320), nd(BF16, 320), nd("FLOAT", 24)], C), ["float bias is not modelled"]),
        (call(QUANT, 5, [A8, B8, nd("UINT64", 320), nd("FLOAT", 320)], nd("INT8", 24, 320)), ["offset"]),
        (experts(5, 24, 128, 320, 4), ["no rows per expert", "no tuning_config"]),
        (linear("MatMulV3", 5, 64, 64, 96), ["whether A is transposed"]),
    ],
)
def test_every_assumption_is_in_the_entry(read, each, said):
    assumptions = read(each).shapes[0].label.assumptions
    assert len(assumptions) == len(said) and all(map(str.__contains__, assumptions, said))


def test_a_square_weight_follows_only_calls_of_its_own_kind(read):
    _, quantised, plain = read(PLAIN, w8a8(5, 16, 128, 128), linear("MatMulV3", 5, 16, 128, 128)).shapes
    assert (quantised.job.problem.trans_b, plain.job.problem.trans_b) == (False, True)


def test_hf32_is_read_or_else_said_to_be_unknown(read):
    tensors = [nd("FLOAT", 24, 128), nd("FLOAT", 128, 320)], nd("FLOAT", 24, 320)
    calls = [call("MatMulV3", 5, *tensors, hf32=flag) for flag in ("YES", "NO")]
    assert [(each.job.problem.hf32, each.label.assumed) for each in read(*calls).shapes] == [
        (True, None),
        (False, None),
    ]
    for is_given in (False, True):
        columns = [name.replace("HF32 Eligible", "Other") for name in COLUMNS]
        (shape,) = read(*calls, columns=columns, layout=ProblemOptions(hf32=is_given)).shapes
        assert shape.job.problem.hf32 == is_given and "--hf32" in shape.label.assumed


@pytest.mark.parametrize(
    ("target", "kernels", "passed_over"),
    [
        ({}, ["mdl", "matmulv3", "quantmatmul", "groupedmatmul"], []),
        ({"kernel": "mdl"}, ["mdl"] * 3, [GROUPED]),
        ({"kernel": "matmulv3"}, ["matmulv3"] * 2, [QUANT, GROUPED]),
        ({"unit_flag": True}, ["mdl"] * 3, [GROUPED]),
        ({"chip": "950pr"}, ["mdl"] * 2, [QUANT, GROUPED]),
    ],
)
def test_the_operator_chooses_the_kernel_unless_the_user_does(read, target, kernels, passed_over):
    calls = PLAIN, linear("MatMulV3", 9, 8, 64, 96), w8a8(8, 16, 128, 320), experts(7, 24, 128, 320, 4)
    shapes, profile = read(*calls, **target)
    assert [each.job.kernel.name for each in shapes] == kernels
    assert [each.operator for each in profile.passed_over] == passed_over
    is_fallback = bool(target) and "kernel" not in target
    assert (
        any("MatMulV3's shapes are tuned for a kernel of your own" in each for each in profile.warnings) == is_fallback
    )


def test_experts_take_the_phase_of_their_step(read):
    unsure, fused = experts(5, 512, 128, 320, 8), other("GroupedMatmulSwigluQuant", 3)
    few, many = experts(5, 256, 128, 320, 8), experts(5, 4096, 128, 320, 8)
    calls = unsure, linear("MatMulV2", 5, 257, 64, 96), few, unsure, fused, PLAIN, many, unsure, unsure
    shapes, profile = read(*calls)
    assert [(each.job.problem.m, each.label.phase, each.label.count) for each in shapes] == [
        (512, None, 1),
        (257, "prefill", 1),
        (256, "decode", 1),
        (512, "prefill", 1),
        (8, "decode", 1),
        (4096, "prefill", 1),
        (512, "decode", 2),
    ]
    assert profile.passed_over[0].phase == "prefill"
    assert {each.label.phase for each in read(*calls, decode_rows=4096).shapes} == {"decode"}


SHAPES = st.lists(st.sampled_from([0, 1, 2, 4, 16, 24, 32, 128, 320]), max_size=5).map(tuple)
TENSORS = st.tuples(
    SHAPES, st.sampled_from(["INT8", BF16, "FLOAT", "INT64", ""]), st.sampled_from(["ND", "FRACTAL_NZ"])
)
SOUND = st.sampled_from([(A8, B8), (A8, WEIGHTS8), (X, WEIGHTS), (nd(BF16, 24, 4, 128), WEIGHTS)])


@settings(max_examples=150)
@given(
    kind=st.sampled_from([QUANT, GROUPED, PERMUTED, "BatchMatMulV2"]),
    operands=SOUND | st.tuples(TENSORS, TENSORS),
    later=st.lists(TENSORS, max_size=8),
    output=st.just(C) | TENSORS,
)
def test_no_call_is_lost_whatever_its_tensors(read, kind, operands, later, output):
    shapes, profile = read(PLAIN, call(kind, 7, [*operands, *later], output))
    times_us = [each.label.profiled_us for each in shapes] + [each.time_us for each in profile.passed_over]
    assert (times_us, profile.time_us) == ([10, 7], 17)
