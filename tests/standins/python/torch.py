"""A stand-in, over NumPy, for what a trial calls of PyTorch. The stand-in torch_npu also works on the real one."""

from importlib import import_module

import numpy as np

float16, bfloat16, float32 = np.float16, "bfloat16", np.float32
_random = np.random.RandomState()
manual_seed = _random.seed


def _known(dtype):
    """ml_dtypes takes most of a process's time, so only bf16 loads it."""
    return import_module("ml_dtypes").bfloat16 if dtype is bfloat16 else dtype


class Tensor(np.ndarray):
    def t(self):
        return self.T

    def to(self, dtype):
        return self.astype(_known(dtype))

    def float(self):
        return self.astype(float32)

    def abs(self):
        return np.abs(self)

    def cpu(self):
        return self

    def contiguous(self):
        return self.copy(order="C")

    def is_contiguous(self):
        return self.flags.c_contiguous

    def numel(self):
        return self.size


def randint(high, size):
    return _random.randint(high, size=size).view(Tensor)


def arange(end):
    return np.arange(end).view(Tensor)


def ones(size):
    return np.broadcast_to(float32(1), (size,)).view(Tensor)


def full(size, value, dtype):
    return np.full(size, value, _known(dtype)).view(Tensor)
