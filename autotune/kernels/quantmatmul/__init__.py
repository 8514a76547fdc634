"""The vendor's W8A8 operator, QuantBatchMatmulV3 (ops-nn, commit e5c3fa9)."""
