"""Times whole processes, in turns, with their peak memory."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

AUTOTUNE = str(Path(sys.executable).with_name("autotune"))


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run_once(command, folder=None, environment=None):
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    messages = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed:\n{messages.decode()}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def in_turns(commands, rounds, folder=None):
    """The median cost of each command, after one round that warms the caches."""
    runs = [[run_once(command, folder) for command in commands] for _ in range(rounds + 1)][1:]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*runs, strict=True)]
