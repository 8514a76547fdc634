"""What every registered kernel must do."""

import pickle
from pathlib import Path

import numpy as np
import pytest

from autotune.core.errors import InputError
from autotune.core.parts import ERROR
from autotune.core.problem import Problem
from autotune.core.tiling import Tiling, Tilings
from autotune.files.documents import job_of, read_results, write_results
from autotune.kernels import REGISTRY, THIS_MACHINE, kernel_named
from autotune.kernels.job import checked_job, processor_named
from autotune.kernels.limits import rule_ids
from autotune.kernels.spaces import load_space
from autotune.search.settings import Settings
from autotune.search.tune import search

SPACE = load_space("quick")
PROBLEMS = [
    Problem.of(1, 512, 96, "bf16", trans_b=True),
    Problem.of(100, 200, 300, "fp16", bias=True),
    Problem.of(77, 1040, 130, "fp32", trans_a=True),
    Problem.of(256, 2048, 384, "fp16"),
]
W8A8 = {"dtype": "int8", "b_format": "nz"}
QUANTISED = [
    Problem.of(3, 512, 1280, **W8A8, out_dtype="bf16", scale="token"),
    Problem.of(100, 200, 300, "int8", "int8", bias=True, scale="tensor"),
    Problem.of(48, 256, 2560, **W8A8, scale="channel"),
    Problem.of(300, 512, 256, "int8", "bf16", trans_b=True, bias=True, scale="channel"),
]
GROUPED = [
    Problem.of(130, 256, 512, "bf16", groups=(70, 0, 1, 59)),
    Problem.of(200, 128, 300, "fp16", trans_b=True, bias=True, groups=12),
    Problem.of(900, 256, 768, **W8A8, out_dtype="bf16", scale="token", groups=5),
]
# The kernels that take no plain float problem, and what the others take beside those.
OWN_PROBLEMS = {"quantmatmul": QUANTISED, "groupedmatmul": GROUPED}
MORE_PROBLEMS = {
    "mdl": QUANTISED[:1],
    "norm": QUANTISED[1:2],
    "catlass": [
        Problem.of(160, 256, 6144, "int8", b_format="nz"),
        Problem.of(700, 300, 900, "bf16", "fp32", True, True),
    ],
    "matmulv3": [Problem.of(64, 520, 256, "fp32", hf32=True)],
}
CASES = [(name, each) for name in REGISTRY for each in OWN_PROBLEMS.get(name, PROBLEMS) + MORE_PROBLEMS.get(name, [])]
SAMPLED = 5


def job_for(name, problem):
    return checked_job(problem, processor_named(THIS_MACHINE if kernel_named(name).runs_here else ""), name)


@pytest.fixture(params=CASES, ids=lambda p: f"{p[0]}-{p[1].m}-{p[1].dtype}")
def job(request):
    return job_for(*request.param)


def candidates(job, count=SAMPLED):
    """From the model's choice to the end of its shortlist."""
    t = job.kernel.shortlist(job, SPACE).tilings
    return [t.row(row) for row in np.unique(np.linspace(0, len(t) - 1, count).astype(int))]


def errors(job, tiling):
    return rule_ids(job.kernel.findings(job, tiling), ERROR)


@pytest.mark.parametrize("name", REGISTRY)
def test_it_declares_itself_consistently(name):
    kernel = kernel_named(name)
    declared = (kernel.positive_fields, kernel.two_valued_fields, kernel.whole_fields, kernel.block_fields)
    mentioned = set().union(*declared, kernel.traversal_fields, *(rule.reads for rule in kernel.rules))
    assert kernel.name == name and len(set(kernel.fields)) == len(kernel.fields) and mentioned <= set(kernel.fields)
    assert pickle.loads(pickle.dumps(kernel)) is kernel


def test_candidates_are_legal_whole_and_distinct(job):
    listed = job.kernel.shortlist(job, SPACE)
    assert tuple(listed.tilings.columns) == job.kernel.fields and len(listed.tilings.distinct()) == len(listed.tilings)
    assert [errors(job, tiling) for tiling in candidates(job, 40)] == [[]] * len(candidates(job, 40))
    assert listed.estimates_us == pytest.approx(job.kernel.ranked_us(job, listed.tilings))
    assert listed.estimates_us[0] <= 1.001 * listed.estimates_us.min()


def test_neighbours_are_legal(job):
    builder = job.kernel.builder(job, SPACE, job.kernel.rules)
    start = Tilings.of(candidates(job)[0])
    for t in (builder.seeds(), *(each.around(start) for each in builder.neighbourhoods() + builder.refinements())):
        assert not any(errors(job, t.row(row)) for row in range(0, len(t), len(t) // SAMPLED + 1))


def test_legal_tilings_compute_the_reference(job):
    for tiling in candidates(job, 2 if job.kernel.runs_here else SAMPLED):  # each new tile is compiled
        assert job.kernel.verify(job, tiling).outputs == job.problem.m * job.problem.n


def test_closed_forms_agree_with_the_walk(job):
    for tiling in candidates(job):
        # Then the closed forms only estimate how rows fall on lines.
        is_ragged = job.problem.n % 16 > 0 or (
            job.problem.dtype == "int8" and tiling[job.kernel.block_fields[1]] % 64 > 0
        )
        exact, estimated = (job.kernel.predict(job, tiling, exact) for exact in (True, False))
        assert exact.is_exact and not estimated.is_exact and exact.traffic() == estimated.traffic()
        assert estimated.time_us == pytest.approx(exact.time_us, rel=0.25 if is_ragged else 0.05)
        assert exact.time_us > job.kernel.floor_us(job, tiling)


def test_completion_keeps_what_is_given(job):
    given = dict(list(candidates(job)[0].items())[:-1])
    assert given.items() < job.kernel.complete(job, given).items()
    with pytest.raises(InputError, match="unknown field"):
        job.kernel.complete(job, {**given, "nonsense": 1})


def test_an_impossible_field_is_named_and_repaired(job):
    field = job.kernel.positive_fields[-1]
    broken = Tiling(candidates(job)[0], **{field: 0})
    assert any(field in finding.message for finding in job.kernel.findings(job, broken) if finding.level == ERROR)
    assert errors(job, job.kernel.nearest_legal(job, broken)) == []


@pytest.mark.parametrize("file", ["r.yaml", "r.json"])
def test_a_document_round_trips(job, tmp_path, file):
    result = search(job, SPACE, Settings(trials=0))
    write_results(Path(tmp_path, file), [result])
    (stored,) = read_results(Path(tmp_path, file))
    assert stored == result and not stored.is_edited and job_of(stored) == job
