"""The vendor's plain matmul operators, as a profile names them."""

PLAIN_OPERATORS = {
    "matmul": "MatMul",
    "matmulv2": "MatMulV2",
    "matmulcommon": "MatMulV2",
    "matmulv3": "MatMulV3",
    "matmulv3common": "MatMulV3",
}

# This one spreads a C with so many rows and columns, 128 blocks of 128 x 256, over every core.
ALL_CORES_OPERATOR, ALL_CORES_SIDE = "MatMulV3", 2048
