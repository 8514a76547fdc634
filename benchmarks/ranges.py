"""What a range of M loses against a search for each M alone, and what it costs.

python benchmarks/ranges.py [--every N]
"""

import argparse
import resource
import subprocess
import sys
import time

import autotune
from autotune.core.options import flag

HIGH = 256
PROMISED_LOSS = 0.03
CASES = [
    (4096, 6144, {"dtype": "bf16", "trans_b": True}),
    (7168, 2112, {}),
    (1536, 512, {"trans_b": True}),
    (2048, 2048, {"trans_a": True}),
    (8192, 256, {"dtype": "fp32", "split_k": True}),
    (3584, 18944, {"kernel": "norm", "trans_b": True, "chip": "910b2"}),
    (4096, 6144, {"kernel": "matmulv3", "trans_b": True}),
    (7168, 2112, {"kernel": "quantmatmul", "dtype": "int8", "scale": "token", "out_dtype": "bf16"}),
    (2048, 1536, {"groups": 32}),
]


def command_cpu_s(m, k, n, options):
    words = [word for name, value in options.items() for word in flag(name, value).split()]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [sys.executable, "-m", "autotune", "search", str(m), str(k), str(n), *words],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def timed_tune(m, k, n, options):
    start = time.process_time()
    return autotune.tune(m, k, n, **options), time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=5, help="search every Nth M alone")
    sizes = range(1, HIGH + 1, parser.parse_args().every)
    for k, n, options in CASES:
        autotune.tune(HIGH, k, n, **options)  # loads and compiles all that is needed
        table, range_s = timed_tune(f"1..{HIGH}", k, n, options)
        losses, plain_s = {}, 0.0
        for m in sizes:
            alone, seconds = timed_tune(m, k, n, options)
            tiling = next(each.tiling for each in table if m in each.serves_m.sizes)
            losses[m] = autotune.check(m, k, n, tiling=tiling, **options).predicted_us / alone.predicted_us - 1
            plain_s += seconds / len(sizes)
        over = {m: f"{loss:.1%}" for m, loss in losses.items() if loss > PROMISED_LOSS}
        as_command = command_cpu_s(f"1..{HIGH}", k, n, options) / command_cpu_s(HIGH, k, n, options)
        print(
            f"K {k}, N {n}, {options}: {len(table)} tilings; worst loss {max(losses.values()):.1%}; over 3% at {over} "
            f"of {len(sizes)} M; CPU time over a plain search's: {as_command:.1f} as a command, "
            f"{range_s / plain_s:.1f} in a running process",
            flush=True,
        )


if __name__ == "__main__":
    main()
