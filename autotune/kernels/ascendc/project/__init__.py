"""A whole Ascend C project around one Matmul kernel: its sources, their builds, and the runner that uses them."""
