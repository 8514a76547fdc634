"""The public measurements that the benchmarks read, from the folder that AUTOTUNE_DATA names, and their tables."""

import csv
import os
import sys
from pathlib import Path

from autotune.core.problem import Problem
from autotune.files.samples import read_samples
from autotune.request import ProblemOptions, TargetOptions


def data_file(name):
    if "AUTOTUNE_DATA" not in os.environ:
        sys.exit("Set AUTOTUNE_DATA to the folder of measurements; docs/model.md lists their sources.")
    return Path(os.environ["AUTOTUNE_DATA"], name)


def samples(*names):
    return [each for name in names for each in read_samples(data_file(name), ProblemOptions(), TargetOptions())[1]]


def records(name):
    with data_file(name).open() as file:
        return list(csv.DictReader(file))


def problem_of(record):
    flags = (record[name] in ("1", "1.0") for name in ("trans_a", "trans_b", "bias"))
    return Problem.of(*(int(record[size]) for size in "MKN"), record["dtype"], record["out_dtype"], *flags)


def print_table(title, header, rows):
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
