import shutil
import tempfile

import pytest
import standin_card

import autotune.backend.cache  # noqa: F401  It settles on its folder now, before a test moves XDG_CACHE_HOME.
from autotune.kernels.matmulv3.runner import session


@pytest.fixture(autouse=True)
def own_device_locks(monkeypatch, tmp_path_factory):
    """Keeps a test from waiting for a real search on this machine."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("locks")))
    monkeypatch.setenv("TMPDIR", tempfile.tempdir)


@pytest.fixture(scope="session")
def cann(tmp_path_factory):
    if not all(map(shutil.which, ("g++", "cmake", "make"))):
        pytest.skip("needs g++, cmake and make")
    return standin_card.install_cann(tmp_path_factory.mktemp("toolkit") / "cann 8")


@pytest.fixture
def machine(cann, monkeypatch, tmp_path_factory):
    """With the stand-in CANN, cards and torch_npu. Tests share the builds."""
    journal = tmp_path_factory.mktemp("journal") / "runs"
    for name, value in standin_card.variables(cann, cann.parent / "cache", journal).items():
        monkeypatch.setenv(name, value)
    for name in ("ASCEND_RT_VISIBLE_DEVICES", "AUTOTUNE_TORCH_PYTHON", "AUTOTUNE_CHIP", "CXX"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PYTHONPATH", str(standin_card.STANDINS / "python"))
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.setattr(session, "WARM_UP_SECONDS", 0)
