"""MatMulV3, the production operator: its base kernel and two split-K kernels, all on the MDL template."""

from autotune.kernels import rules as template_rules
from autotune.kernels.kernel import Kernel
from autotune.kernels.matmulv3 import candidates, counts, order, rules
from autotune.tiling import V3_FIELDS

KERNEL = Kernel(
    fields=V3_FIELDS,
    rules=(*rules.RULES, *template_rules.TEMPLATE_RULES, template_rules.mdl_steps),
    check_job=rules.check_job,
    needs=rules.needs,
    complete=candidates.complete,
    seeds=candidates.seeds,
    moves=candidates.MOVES,
    refinements=candidates.REFINEMENTS,
    cures={"another order": candidates.MOVES[-1], "another split": candidates.MOVES[0]},
    setup=counts.setup,
    estimate=counts.estimate,
    plan=order.plan,
)
