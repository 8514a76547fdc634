import os
import subprocess
import sys
from pathlib import Path

import pytest
from batching import BATCH, numbered_list, start_batch, wait_for

from autotune.files.documents import read_results

SHAPES = 16
WORDS = ("list.csv", "--trials", "0", "--chip", "mine.yaml", "-o")


def finish(process):
    messages = process.communicate(timeout=120)[1]
    assert process.returncode == 0, messages
    return messages


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds the list, a chip file, and the table of one undisturbed process."""
    folder = tmp_path_factory.mktemp("spread")
    (folder / "list.csv").write_text(numbered_list(SHAPES))
    (folder / "mine.yaml").write_text("extends: ascend910b4\n")
    finish(start_batch(folder, *WORDS, "alone.yaml"))
    return folder


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_killed_run_resumes_to_the_same_bytes(folder, jobs):
    table = folder / f"killed{jobs}.yaml"
    process = start_batch(folder, *WORDS, table, "--jobs", jobs)
    wait_for(table.exists)
    process.kill()
    process.communicate(timeout=60)  # returns only once the workers, which share its pipe, have gone too
    kept = len(read_results(table))
    assert 0 < kept < SHAPES
    assert f"{SHAPES - kept} tuned, {kept} reused" in finish(start_batch(folder, *WORDS, table, "--jobs", jobs))
    assert table.read_bytes() == (folder / "alone.yaml").read_bytes()


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_sigterm_ends_a_run_as_ctrl_c_does(folder, jobs):
    table = folder / f"ended{jobs}.yaml"
    process = start_batch(folder, *WORDS, table, "--jobs", jobs)
    wait_for(table.exists)
    process.terminate()
    process.terminate()  # as `timeout` does
    assert (process.communicate(timeout=60)[1], process.returncode) == ("", 143)
    assert 0 < len(read_results(table)) < SHAPES


def test_a_cluster_that_loses_a_worker_gives_the_same_bytes(folder, tmp_path):
    distributed = pytest.importorskip("distributed")
    with (
        distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster,
        distributed.Client(cluster) as client,
    ):
        address, table = cluster.scheduler_address, folder / "cluster.yaml"
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host", "127.0.0.1"]
        command += ["--nthreads", "1", "--no-nanny", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        # In another folder, so that the workers cannot see the chip file.
        workers = [subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            client.wait_for_workers(2, timeout=60)
            victim = next(name for name, pid in client.run(os.getpid).items() if pid == workers[0].pid)
            process = start_batch(folder, *WORDS, table, "--scheduler", address)
            wait_for(lambda: table.exists() and client.processing()[victim])
            workers[0].kill()
            assert len(read_results(table)) < SHAPES
            finish(process)
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert table.read_bytes() == (folder / "alone.yaml").read_bytes()


def test_an_unchanged_rerun_loads_neither_llvm_nor_optuna(tmp_path):
    words = [sys.executable, "-X", "importtime", *BATCH[1:], "list.csv", "-o", "default.yaml", "--trials", "2"]
    (tmp_path / "list.csv").write_text(numbered_list(1))
    first, again = (subprocess.run(words, cwd=tmp_path, capture_output=True, text=True).stderr for _ in "12")
    assert all(library in first and library not in again for library in ("llvmlite", "optuna"))


def test_a_timed_search_is_not_sent_to_a_cluster(autotune):
    Path("list.csv").write_text(numbered_list(1))
    run = autotune("batch list.csv -o t.yaml --chip host --dtype fp32 --scheduler tcp://127.0.0.1:0")
    assert (run.code, "need this machine" in run.err) == (2, True)
