"""Profiles of made-up servers, in the forms that msprof writes. Their times are made up too."""

import csv

COLUMNS = ["Name", "Type", "Duration(us)", "HF32 Eligible"]
COLUMNS += [f"{side} {part}" for side in ("Input", "Output") for part in ("Shapes", "Data Types", "Formats")]
BF16, ABSENT = "DT_BF16", ((), "DT_UNDEFINED", "NULL")


def nd(dtype, *shape):
    return shape, dtype, "ND"


def nz(dtype, *shape):
    *batch, rows, columns = shape
    width = 32 if dtype == "INT8" else 16
    return (*batch, -(-columns // width), -(-rows // 16), 16, width), dtype, "FRACTAL_NZ"


def call(kind, time_us, inputs, output, hf32="NO"):
    cells = []
    for tensors in (inputs, [output]):
        shapes, dtypes, formats = zip(*tensors, strict=True)
        cells += [
            '"' + ";".join(",".join(map(str, each)) for each in shapes) + '"',
            ";".join(dtypes),
            ";".join(formats),
        ]
    return [f"aclnn{kind}_{kind}", kind, time_us, hf32, *cells]


def linear(kind, time_us, m, k, n):
    return call(kind, time_us, [nd(BF16, m, k), nd(BF16, n, k)], nd(BF16, m, n))


def w8a8(time_us, m, k, n, is_static=False):
    later = [nd("FLOAT", n), nd("INT32", n)] if is_static else [nd(BF16, n), nd("FLOAT", m)]
    return call("QuantBatchMatmulV3", time_us, [nd("INT8", m, k), nz("INT8", k, n), *later], nd(BF16, m, n))


def experts(time_us, m, k, n, count, is_int8=False):
    x, weight = (nd("INT8", m, k), nz("INT8", count, k, n)) if is_int8 else (nd(BF16, m, k), nd(BF16, count, k, n))
    scale, per_token = (nd(BF16, count, n), nd("FLOAT", m)) if is_int8 else (ABSENT, ABSENT)
    inputs = [x, weight, ABSENT, scale, ABSENT, ABSENT, ABSENT, nd("INT64", count), per_token]
    return call("GroupedMatmul", time_us, inputs, nd(BF16, m, n))


def other(kind, time_us):
    return call(kind, time_us, [nd(BF16, 16, 64)], nd(BF16, 16, 64))


def write(path, calls, columns=COLUMNS):
    with open(path, "w", newline="") as file:
        csv.writer(file).writerows([columns, *calls])
    return path


def w8a8_model():
    """Two layers and the head: one prefill of 2,048 tokens, then three decode steps of 16."""

    def step(m, qkv_us, o_us, up_us, down_us):
        layer = [w8a8(qkv_us, m, 4096, 6144, True), w8a8(o_us, m, 4096, 4096, True), other("RmsNorm", 9)]
        layer += [w8a8(up_us, m, 4096, 24576), w8a8(down_us, m, 12288, 4096)]
        return [*layer, *layer, linear("MatMulV2", 520, 16, 4096, 75968)]

    return step(2048, 230, 160, 1300, 420) + 3 * step(16, 27, 21, 150, 85)


def moe_model():
    """A layer with latent attention and 32 W8A8 experts, 8 to a token: a prefill of 2,432 tokens, and decode of 48."""

    def step(m, kind, dense_us, router_us, absorb_us, up_us, down_us):
        absorb = [nd(BF16, 16, m, 128), nd(BF16, 16, 128, 512)], nd(BF16, 16, m, 512)
        value = [nd(BF16, 16, m, 512), nd(BF16, 16, 512, 128)], nd(BF16, m, 16, 128)
        return [
            call(kind, dense_us, [nd(BF16, m, 32768), nd(BF16, 32768, 768)], nd(BF16, m, 768)),
            call("BatchMatMulV2", absorb_us, *absorb),
            call("TransposeBatchMatMul", absorb_us, *value),
            linear("MatMulV2", router_us, m, 4096, 32),
            other("GroupedMatmulSwigluQuant", up_us),
            experts(down_us, 8 * m, 512, 4096, 32, is_int8=True),
        ]

    return step(2432, "MatMulV3", 1100, 30, 70, 420, 900) + 4 * step(48, "MatMulV2", 50, 9, 22, 120, 60)
