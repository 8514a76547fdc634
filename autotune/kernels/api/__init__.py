"""A user's own kernel on the Matmul API, with the MDL or the Norm template: each core makes one call on one piece."""

from autotune.kernels import rules as template_rules
from autotune.kernels.api import candidates, counts, mixed, rules
from autotune.kernels.kernel import Kernel
from autotune.tiling import CUBE_FIELDS

_RULES = (*template_rules.TEMPLATE_RULES, *rules.RULES, *mixed.RULES)

MDL = Kernel(
    fields=CUBE_FIELDS,
    rules=(*_RULES, template_rules.mdl_steps, rules.mdl_iterations),
    check_job=rules.check_job,
    needs=rules.needs,
    complete=candidates.complete,
    seeds=candidates.seeds,
    moves=candidates.MOVES,
    refinements=candidates.REFINEMENTS,
    cures={"another split": candidates.MOVES[-1]},
    setup=counts.setup,
    estimate=counts.estimate,
    plan=counts.plan,
)
NORM = MDL._replace(rules=(*_RULES, template_rules.norm_depths))
