"""Shape lists, and `autotune batch` as a process of its own."""

import subprocess
import sys
import time

BATCH = [sys.executable, "-m", "autotune", "batch"]


def numbered_list(shapes):
    return "name,M,K,N\n" + "".join(f"s{at},{16 + 24 * at},{256 + 64 * (at % 5)},512\n" for at in range(shapes))


def start_batch(folder, *words):
    return subprocess.Popen([*BATCH, *words], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.005)
