"""MatMulV3, the production operator: its base kernel and two split-K kernels, all on the MDL template."""

from autotune.kernels.kernel import Kernel
from autotune.kernels.matmulv3 import bank_rules, candidates, counts, order, rules
from autotune.tiling import V3_FIELDS

KERNEL = Kernel(
    fields=V3_FIELDS,
    rules=rules.RULES,
    check_job=rules.check_job,
    needs=bank_rules.needs,
    served_jobs=bank_rules.corner_jobs,
    deployment_rules=bank_rules.deployment_rules,
    complete=candidates.complete,
    seeds=candidates.seeds,
    moves=candidates.MOVES,
    refinements=candidates.REFINEMENTS,
    cures={"another order": candidates.MOVES[-1], "another split": candidates.MOVES[0]},
    setup=counts.setup,
    estimate=counts.estimate,
    plan=order.plan,
)
