"""Records what the commands give for seeded, varied jobs.

python tests/golden/record.py               the golden outputs; changed predictions need a new MODEL_VERSION
python tests/golden/record.py 300 FILE      that many jobs, to compare two checkouts with `diff`
"""

import contextlib
import io
import json
import os
import sys
import tempfile
from hashlib import sha256
from pathlib import Path
from random import Random

from autotune.cli import main
from autotune.cost.version import MODEL_VERSION

GOLDEN_JOBS = 24
OUTPUTS, VERSIONS = (Path(__file__).resolve().with_name(name) for name in ("outputs.jsonl", "versions.json"))
PREDICTED_KEYS = (
    "tiling",
    "errors",
    "cautions",
    "predicted_us",
    "ranked_us",
    "gain",
    "verdict",
    "prediction",
    "traffic",
)
KERNELS = ("mdl", "matmulv3", "norm")
CHIPS = ("910b3", "910b3", "910b1", "910b4", "910_9382")
WEIGHT_SIDES = (896, 2048, 3584, 4096, 7168, 11008, 16384, 28672)


class Dice(Random):
    """Built on `random()` alone, which gives the same numbers in every version of Python."""

    def pick(self, *choices):
        return choices[int(self.random() * len(choices))]

    def size(self, low, high):
        return int(low * (high / low) ** self.random())

    def flags(self, **chances):
        return [f"--{name.replace('_', '-')}" for name, chance in chances.items() if self.random() < chance]


def job_words(number):
    dice, kernel = Dice(number), KERNELS[number % len(KERNELS)]
    k, n = dice.pick(*WEIGHT_SIDES), dice.pick(*WEIGHT_SIDES)
    decode, prefill = (dice.pick(1, 8, 16, 48, 128), k, n), (dice.pick(512, 1500, 4096, 16384), k, n)
    ragged, small = [dice.size(20, 9000) for _ in "mkn"], [32 * dice.size(1, 40) for _ in "mkn"]
    deep = 32 * dice.size(1, 16), dice.pick(16384, 32768, 65536), 32 * dice.size(1, 16)
    sizes = dice.pick(decode, prefill, ragged, ragged, small, small, deep)
    dtype = dice.pick("fp16", "bf16", "fp32", "fp16" if kernel == "matmulv3" else "int8")
    words = [
        *sizes,
        "--kernel",
        kernel,
        "--dtype",
        dtype,
        "--chip",
        dice.pick(*CHIPS),
        "--l2",
        dice.pick("cold", "warm"),
    ]
    words += dice.flags(trans_a=0.2, trans_b=0.5, bias=0.2)
    if sizes is not ragged and dice.random() < 0.2:
        words += ["--b-format", "nz"]
    if kernel != "matmulv3":
        words += dice.flags(split_k=0.3, unit_flag=0.2, static_tiling=0.2, k_stagger=0.2 * (kernel == "mdl"))
        if sizes is small:
            words += dice.pick([], [], ["--c-format", "nz"], ["--mix"], ["--mix", "--c-position", "vecin"])
    return words


def hand_made_tiling(number):
    """Legal about half of the time."""
    dice = Dice(-number)
    fields = {
        "baseM": dice.pick(16, 64, 96, 128, 128, 256),
        "baseN": dice.pick(32, 64, 128, 128, 256),
        "baseK": dice.pick(32, 32, 64, 96),
        "stepKa": dice.pick(1, 2, 4, 4, 3),
        "stepKb": dice.pick(1, 2, 4),
        "iterateOrder": dice.pick(0, 1),
        "dbL0A": dice.pick(1, 2, 2),
        "dbL0C": dice.pick(1, 1, 2),
    }
    return ",".join(f"{name}={value}" for name, value in fields.items())


def run(*words):
    """The exit code and the standard output."""
    out = io.TextIOWrapper(io.BytesIO(), "utf-8")
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
        try:
            main(list(map(str, words)))
        except SystemExit as stop:
            out.seek(0)
            return stop.code or 0, out.read()


def document(*words):
    code, out = run(*words, "--json")
    return json.loads(out)["results"][0] if out else code


def exported(form):
    """A digest of what the export writes, or else the exit code."""
    code, _ = run("export", "result.yaml", "--format", form, "-o", f"out.{form}", *["--all"] * (form == "bank"))
    written = (path for path in sorted(Path().glob(f"out.{form}/*/*/*")) or [Path(f"out.{form}")])
    return code or sha256(b"".join(path.read_bytes() for path in written)).hexdigest()[:16]


def outputs(number):
    """Of one job. It writes files into the working folder."""
    job = job_words(number)
    return {
        "job": " ".join(map(str, job)),
        "search": document("search", *job),
        "search --trials 0": document("search", *job, "--trials", 0, "-o", "result.yaml"),
        "check": document("check", *job, "--tiling", hand_made_tiling(number)),
        "export": {form: exported(form) for form in ("cpp", "bin", "bank", "csv")},
        "score": run("score", "out.csv")[1].splitlines()[-1:],
    }


def kept(output):
    """Without the order of the search's trials, which decides nothing that a table holds."""
    if isinstance(search := output["search"], dict):
        search = {key: value for key, value in search.items() if key not in ("study", "runners_up")}
    return {**output, "search": search}


def predictions_digest(recorded):
    results = [each for output in recorded for each in output.values() if isinstance(each, dict) and "chip" in each]
    predicted = [[result.get(key) for key in PREDICTED_KEYS] for result in results]
    return sha256(json.dumps(predicted).encode()).hexdigest()[:16]


def record(count):
    for number in range(count):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            yield outputs(number)


def save(recorded, path):
    path.write_text("".join(json.dumps(output, separators=(",", ":")) + "\n" for output in recorded))


def record_golden():
    recorded, versions = [kept(output) for output in record(GOLDEN_JOBS)], json.loads(VERSIONS.read_text())
    if versions.setdefault(str(MODEL_VERSION), predictions_digest(recorded)) != predictions_digest(recorded):
        sys.exit(f"Predictions differ from those of version {MODEL_VERSION}; raise it in autotune/cost/version.py")
    save(recorded, OUTPUTS)
    VERSIONS.write_text(json.dumps(versions, indent=1) + "\n")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        save(record(int(sys.argv[1])), Path(sys.argv[2]).absolute())
    else:
        record_golden()
