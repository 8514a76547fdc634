"""How every view names a problem, a target, the pipes and the costs."""

from autotune.core.parts import Advice
from autotune.core.problem import Problem
from autotune.core.result import Result
from autotune.core.tiling import assignments

PIPE_LABELS = {
    "l1_to_l0": "L1 to L0 (MTE1)",
    "gm_to_l1": "GM to L1 (MTE2)",
    "write_out": "write-out (fixpipe)",
    "mte3": "MTE3",
    "hbm": "HBM",
    "vector": "vector cores",
}
COST_LABELS = {
    "alignment": "partly used L2 lines",
    "conflicts": "same-address conflicts",
    "l2_misses": "L2 misses",
    "tails_and_idle_cores": "tails and idle cores",
}


def pipe_label(pipe: str) -> str:
    return PIPE_LABELS.get(pipe, pipe)


def describe_groups(p: Problem) -> str:
    first, *others = p.routings
    if others:
        return f"{len(first):,} groups under {len(p.routings)} seeded, skewed routings"
    rows = f"{min(first):,} to {max(first):,}" if len(set(first)) > 1 else f"{first[0]:,}"
    return f"{len(first):,} group{'s' * (len(first) > 1)} of {rows} rows"


def describe_problem(result: Result) -> str:
    p = result.problem
    traits = [f"{p.dtype} -> {p.out_dtype}"]
    if p.hf32:
        traits.append("HF32")
    if p.scale != "none":
        traits.append("scales per token and channel" if p.scale == "token" else f"scales per {p.scale}")
    if p.groups:
        traits.append(describe_groups(p))
    if p.a.transposed:
        traits.append("A stored [K,M]")
    if p.b.transposed:
        traits.append("B stored [N,K]")
    for name, tensor in (("A", p.a), ("B", p.b), ("C", p.c)):
        traits += [f"{name} {trait.upper()}" for trait in (tensor.format, tensor.position) if trait not in ("nd", "gm")]
    label = f"{result.name}: " if result.name else ""
    return (
        f"{label}C[{result.serves_m or p.m},{p.n}] = {result.shapes}{' + bias' if p.bias else ''}, {', '.join(traits)}"
    )


def describe_target(result: Result, options: list[str]) -> str:
    l2 = [f"L2 {result.l2}"] if result.l2 else []
    return ", ".join([result.chip, f"kernel {result.kernel}", *l2, *options])


def describe_advice(advice: Advice, unit: str = "us") -> str:
    time = f": {advice.predicted_us:,g} {unit} predicted" if advice.predicted_us else ""
    return f"{advice.change.rstrip('.')}{time}"


def repair(result: Result) -> str:
    """The fields in which the nearest legal tiling differs, if there is one."""
    if result.nearest_legal and result.tiling:
        return assignments(result.nearest_legal.changes_from(result.tiling))
    return ""
