"""Times MatMulV3 through torch_npu, with a process and a knowledge bank of its own for each trial."""
