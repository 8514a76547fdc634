"""The vendor's GroupedMatmul (ops-transformer, commit 3a280bc), and kernels that follow its schedule."""
