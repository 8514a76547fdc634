"""Feeds mutated files to every reader. Each must give a result or one message, within a cap on time and memory.

Usage: python benchmarks/fuzz.py [SECONDS_PER_READER [SEED [READER ...]]]
"""

import os
import resource
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path

from evidence import print_table

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from fuzzing import READERS, exit_code, mutations, write_samples

CASE_SECONDS = 30
MEMORY_BYTES = 4 * 2**30


def time_out(*_):
    raise TimeoutError(f"over {CASE_SECONDS} s")


def fuzz(name, sample, seconds, seed):
    codes, failures, slowest, deadline = [], set(), 0, time.monotonic() + seconds
    for data in mutations(sample, seed):
        start = time.monotonic()
        if start > deadline:
            break
        signal.alarm(CASE_SECONDS)
        try:
            codes.append(exit_code(name, data))
        except Exception as error:
            if (place := (type(error), traceback.extract_tb(error.__traceback__)[-1][:2])) not in failures:
                failures.add(place)
                print(name, repr(data[:300]), *traceback.format_exception(error, limit=-2), sep="\n", file=sys.stderr)
        signal.alarm(0)
        slowest = max(slowest, time.monotonic() - start)
    return [name, *map(codes.count, (0, 1, 2)), len(failures), f"{slowest:.1f}"]


def main(seconds=120, seed=0, *names):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    signal.signal(signal.SIGALRM, time_out)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        samples = write_samples()
        rows = [fuzz(name, samples[name], int(seconds), int(seed)) for name in names or READERS]
    print_table("Fuzzing", ["reader", "exit 0", "exit 1", "exit 2", "kinds of failure", "slowest s"], rows)
    sys.exit(any(row[4] for row in rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
