"""The operator's calls in a profile. Its inputs are A, B, scale, offset, bias and the scales per token."""

from autotune.kernels.calls import Call, NotModelled, Operand, Reading, with_one_b

OFFSET, BIAS, PER_TOKEN = ROLES = ("offset", "bias", "per token")  # of the inputs after the scale, in order


def _roles(later: list[Operand], m: int, n: int, out_dtype: str) -> tuple[dict[str, Operand], list[str]]:
    """What each input is, and what had to be assumed. Absent inputs are mostly dropped, so places say little."""
    if len(later) == len(ROLES) or not all(each.is_given for each in later):
        return {role: each for role, each in zip(ROLES, later, strict=False) if each.is_given}, []
    roles: dict[str, Operand] = {}
    assumed = []
    for each in later:
        if each.dtype != "fp32":
            role = BIAS
        elif out_dtype == "int8":
            role = OFFSET
        else:
            role = PER_TOKEN if each.size == m and each is later[-1] else BIAS
        if role in roles or (role == BIAS and each.size != n):
            raise NotModelled("an input is neither a bias, an offset nor a scale for each token")
        if role == PER_TOKEN and m == n and BIAS not in roles:
            assumed.append("M equals N, so the last input may be a float bias, and it is taken as scales per token")
        roles[role] = each
    return roles, assumed


def quantised(call: Call) -> Reading:
    if call.inputs[0].dtype == call.inputs[1].dtype != "int8":
        raise NotModelled(f"operands of {call.inputs[0].dtype} are not modelled for this operator")
    if len(call.inputs) < 3:
        raise NotModelled("the profile does not show its scales")
    problems = with_one_b(call, scale="channel")
    p, (scale, *later) = problems[0], call.inputs[2:]
    if scale.size not in (1, p.n):
        raise NotModelled("scales for blocks or groups of K are not modelled")
    roles, assumed = _roles(later, p.m, p.n, p.out_dtype)
    if PER_TOKEN in roles and scale.size != p.n:
        raise NotModelled("scales per token beside one scale for all of B are not modelled")
    has_int_bias = BIAS in roles and roles[BIAS].dtype == "int32"  # a bank's key knows of no other
    if BIAS in roles and not has_int_bias:
        assumed.append("the float bias is not modelled, and is left out")
    if OFFSET in roles:
        assumed.append("the offset is not modelled, and is left out")
    kind = "token" if PER_TOKEN in roles else "channel" if scale.size == p.n else "tensor"
    return Reading([each.changed(scale=kind, bias=has_int_bias) for each in problems], tuple(assumed))
