"""MatMulV3, the vendor's production operator, which a knowledge bank steers."""
