"""The calls of GroupedMatmul in a profile, and those of the batched operators, which are groups of equal rows."""

from autotune.core.groups import MAX_GROUPS
from autotune.kernels.calls import Call, Matrix, NotModelled, Operand, Reading, exactly, plain, products

INPUTS = 9  # x, weight, bias, scale, offset, two for weight-only quantisation, group list, scales per token
UNKNOWN_ROWS = (
    "the profile shows no rows per expert, so they are seeded and skewed, and all of M counts though some may be "
    "padding"
)
UNKNOWN_HINT = "the profile shows no tuning_config, so the call is taken to have had none"
_OFFSETS = "offsets and weight-only quantisation are not modelled"


def _bias_and_scale(later: list[Operand], is_int8: bool) -> tuple[Operand | None, Operand | None]:
    """Among the inputs after the weight. Where absent ones were dropped, both are told by being [groups, N]."""
    if len(later) == INPUTS - 2 or not all(each.is_given for each in later):
        bias, scale, *others = [each if each.is_given else None for each in later] + [None]
        if any(others[:3]):
            raise NotModelled(_OFFSETS)
        return bias, scale
    tables = [each for each in later if len(each.shape) > 1 and not _is_pair_list(each)]
    if len(tables) > 1 + is_int8:
        raise NotModelled(_OFFSETS)
    scale = tables.pop() if is_int8 and tables and tables[-1].dtype != "int32" else None
    return next(iter(tables), None), scale


def _is_pair_list(operand: Operand) -> bool:
    """A group list may hold an expert and a count in each row."""
    return operand.dtype == "int64" and operand.shape[-1] == 2


def grouped(call: Call) -> Reading:
    (x, weight, *later), y = call.inputs, call.outputs[0]
    if len(call.inputs) > INPUTS or sum(each.is_given for each in call.outputs) > 1:
        raise NotModelled("lists of tensors are not modelled")
    if len(y.shape) > 2 or len(weight.shape) < 3:
        raise NotModelled("only groups that are cut along M, with one tensor of weights, are modelled")
    b, is_int8 = weight.matrix(), x.dtype == "int8"
    problems = products(call, x.matrix(), b, y.matrix(), groups=b.batch, scale="channel" if is_int8 else "none")
    p, (bias, scale) = problems[0], _bias_and_scale(later, is_int8)
    assumed = [UNKNOWN_ROWS, UNKNOWN_HINT]
    if not is_int8 or (not scale and p.out_dtype == "int32"):
        kind = "none"
    elif not scale:
        raise NotModelled("the profile does not show its scales")
    elif scale.size not in (b.batch, b.batch * p.n):
        raise NotModelled("scales for blocks or groups of K are not modelled")
    elif (later[-1].shape, later[-1].dtype) == ((p.m,), "fp32"):
        kind = "token"
    else:
        kind = "tensor" if scale.size == b.batch else "channel"
    if bias and is_int8 and bias.dtype != "int32":
        assumed.append("the float bias is not modelled, and is left out")
        bias = None
    # The groups are rows of x, so it is not transposed.
    return Reading([each.changed(scale=kind, bias=bool(bias)) for each in problems if not each.trans_a], tuple(assumed))


def _as_groups(call: Call, a: Matrix, b: Matrix, c: Matrix) -> Reading:
    if c.batch > MAX_GROUPS:
        raise NotModelled(f"batches of more than {MAX_GROUPS:,} matrices are not modelled")
    each_matrix = products(call, a, b, c, bias=call.has_third_input)
    return Reading([p.changed(m=c.batch * p.m, groups=(p.m,) * c.batch if c.batch > 1 else 0) for p in each_matrix])


def batched(call: Call) -> Reading:
    """The inputs are A, B and a bias."""
    a, b, c = call.inputs[0].matrix(), call.inputs[1].matrix(), call.outputs[0].matrix()
    if b.batch == 1:
        return plain(call)
    if not a.batch == b.batch == c.batch:
        raise NotModelled("an operand that is broadcast over the batch is modelled only if it is all of B")
    return _as_groups(call, a, b, c)


def permuted(call: Call) -> Reading:
    """TransposeBatchMatMul: A is [M,batch,K] or [batch,M,K], and C is [M,batch,N], perhaps split along its batch."""
    a, b, c = call.inputs[0], call.inputs[1].matrix(), call.outputs[0]
    if any(each.is_given for each in call.inputs[3:]) or c.dtype == "int8":
        raise NotModelled("its scaled output is not modelled")
    if len(a.shape) != 3 or len(c.shape) != 3 or not a.is_given or b.batch not in a.shape[:2]:
        raise NotModelled("its shapes fit none of the known permutations")
    m, k = a.shape[0] * a.shape[1] // b.batch, a.shape[2]
    rows, n = exactly(m), c.size // (m * b.batch)
    problems, _ = _as_groups(call, Matrix(b.batch, rows, exactly(k)), b, Matrix(b.batch, rows, exactly(n)))
    assumed = "the matrices of C, and perhaps of A, are interleaved, and are taken to lie one after another"
    return Reading([each for each in problems if not each.trans_a], (assumed,))
