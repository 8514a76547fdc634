import tempfile

import pytest


@pytest.fixture(autouse=True)
def own_device_locks(monkeypatch, tmp_path_factory):
    """Keeps a test from waiting for a real search on this machine."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("locks")))
    monkeypatch.setenv("TMPDIR", tempfile.tempdir)
