"""The whole way from a profile: the table, its summary, the report and the exports."""

import os
import re
import shlex
from pathlib import Path

import pytest
import yaml
from exporting import result as unjudged
from exporting import save as save_results
from profiling import experts, linear, moe_model, w8a8_model, write
from reporting import draw, save, text

from autotune.files.documents import read_document

BATCH = "batch p.csv -o t.yaml --chip 910b2 --trials 0 --space quick"


def account(markdown):
    """(phase, part, operator) -> measured time and saving."""
    rows = {}
    for phase, table in re.findall(r"^(Prefill|Decode): .*\n\n((?:\|.*\n)+)", markdown, re.MULTILINE):
        for line in table.splitlines()[2:]:
            part, operator, _, time, _, saving = (cell.strip().replace(",", "") for cell in line.split("|")[1:-1])
            rows[phase, part, operator] = float(time), float(saving or 0)
    return rows


def tuned(autotune, calls, options=""):
    write("p.csv", calls)
    run = autotune(f"{BATCH} --summary s.md {options}")
    assert run.code == 0, run.err
    return run, account(Path("s.md").read_text())


@pytest.mark.parametrize(
    ("model", "prefill_us", "deployable"),
    [(w8a8_model, 4220, ("Decode", "QuantBatchMatmulV3")), (moe_model, 2590, ("Prefill", "MatMulV3"))],
)
def test_a_server_is_accounted_for_and_deployed(autotune, model, prefill_us, deployable):
    run, rows = tuned(autotune, model())
    assert sum(time for time, _ in rows.values()) == sum(call[2] for call in model() if call[1] != "RmsNorm")
    assert sum(time for (phase, _, _), (time, _) in rows.items() if phase == "Prefill") == prefill_us
    assert [(phase, operator) for phase, part, operator in rows if part == "deployable"] == [deployable]
    assert max(map(len, run.out.split("\nTotal")[0].splitlines())) <= 80

    # The saving is that of the entries that the summary's own command writes.
    (command,) = re.findall("`autotune (export .*?)`", " ".join(run.out.split()))
    exported = autotune(command)
    left_out = set(map(int, re.findall(r"Left out results\[(\d+)", exported.err)))
    entries = enumerate(read_document(Path("t.yaml")).results)
    written = [each for at, each in entries if each.profiled_op == deployable[1] and at not in left_out]
    saved_us = sum(e.count * ((e.baseline.measured_us or e.baseline.predicted_us) - e.predicted_us) for e in written)
    assert exported.code == 0 and len(list(Path("bank").rglob(f"*_{deployable[1]}_*"))) == 1
    assert rows[deployable[0], "deployable", deployable[1]][1] == pytest.approx(saved_us, abs=0.06)
    refused = autotune("export t.yaml --format bank -o bank")
    assert refused.code == 2 and f"--kernel {shlex.split(command)[3]}" in refused.err

    body = draw(autotune, file="t.yaml")
    shown = next(div for div in body.iter("div") if div.get("class") == "account")
    cells = [[cell.text for cell in row] for row in shown.findall(".//tbody/tr")]
    assert [(row[0], row[1], float(row[3].replace(",", ""))) for row in cells] == [
        (part, operator, time) for (_, part, operator), (time, _) in rows.items()
    ]
    warnings = [line for line in run.err.splitlines()[:-1] if not line.startswith("Compiling")]
    markdown = Path("s.md").read_text().replace("\\", "")
    assert len(warnings) > 1 and all(line in text(body) and line in markdown for line in warnings)


def test_each_part_holds_what_it_says(autotune):
    # 1 GiB of weights take HBM over 600 us, and 300 us would be too little.
    calls = [linear("MatMulV2", 800, 16, 8192, 65536), linear("MatMul", 300, 16, 8192, 65536)]
    calls += [linear("MatMulV2", 3, 16, 64, 96), linear("MatMulV2", 900, 512, 256, 384)]
    run, rows = tuned(autotune, [*calls, experts(900, 16384, 512, 4096, 8, is_int8=True)])
    assert {key: time for key, (time, _) in rows.items()} == {
        ("Decode", "at floor", "MatMulV2"): 800,
        ("Decode", "at floor", "MatMul"): 300,
        ("Decode", "no clear gain", "MatMulV2"): 3,
        ("Prefill", "own kernel", "MatMulV2"): 900,
        ("Prefill", "deployable", "GroupedMatmul"): 900,
    }
    setting = read_document(Path("t.yaml")).results[-1].setting
    saved_us = rows["Prefill", "deployable", "GroupedMatmul"][1]
    assert saved_us == pytest.approx(setting.predicted_us * (setting.gain.ratio - 1), abs=0.06)
    assert f"saves {saved_us / 1800:.1%}" in " ".join(run.out.split()) and setting.code[0] in run.out
    assert "Measured below the floor: A[16,8192] x B[8192,65536] (10.3%" in run.err
    assert "over 1.5 times the prediction for the operator's own tiling: A[16384,512]" in run.err

    # A call that is already as fast as the setting would make it saves nothing.
    _, rows = tuned(autotune, [experts(setting.predicted_us, 16384, 512, 4096, 8, is_int8=True)])
    assert [saving for _, saving in rows.values()] == [0]


@pytest.mark.parametrize("table", ["t.yaml", "t.json"])
def test_check_sees_the_calls_that_were_passed_over(autotune, table):
    calls, batch = [linear("MatMulV3", 9, 16, 64, 96), moe_model()[4]], BATCH.replace("t.yaml", table)
    write("p.csv", calls)
    assert (autotune(batch).code, autotune(f"{batch} --check").code) == (0, 0)
    before = Path(table).read_bytes()
    assert autotune(batch.replace("p.csv", table)).code == 0 and Path(table).read_bytes() == before
    assert "Passed over GroupedMatmulSwigluQuant, 97.9%" in text(draw(autotune, file=table))
    write("p.csv", [*calls, calls[1]])
    run = autotune(f"{batch} --check")
    assert run.code == 1 and "changed: the profile" in run.out
    assert "0 tuned, 1 reused" in autotune(batch).err and read_document(Path(table)).profile.time_us == 849


def test_a_table_that_lost_an_entry_says_so(autotune):
    tuned(autotune, [linear("MatMulV2", 30, 16, 64, 96), linear("MatMulV2", 10, 32, 64, 96)])
    document = yaml.safe_load(Path("t.yaml").read_text())
    Path("t.yaml").write_text(yaml.dump(document | {"results": document["results"][:1]}))
    assert "covers 75.0% of the profile's time" in text(draw(autotune, file="t.yaml"))


@pytest.mark.parametrize(("kernel", "form"), [("mdl", "cpp"), ("matmulv3", "bank")])
def test_a_named_kernel_gives_a_table_that_exports_whole(autotune, kernel, form):
    _, rows = tuned(autotune, moe_model()[:6], f"--kernel {kernel}")
    assert rows["Prefill", "passed over", "GroupedMatmul"][0] == 900
    assert autotune(f"export t.yaml --format {form} -o out").code == 0 and os.path.exists("out")


def test_a_grouped_tiling_is_no_saving_but_a_clear_setting_is(autotune):
    header = "M,K,N,dtype,out_dtype,scale,groups,b_format\n"
    Path("l.csv").write_text(f"{header}16384,512,4096,int8,bf16,token,8,nz\n")
    assert autotune("batch l.csv -o t.yaml --chip 910b2 --trials 0 --summary s.md").code == 0
    (entry,) = yaml.safe_load(Path("t.yaml").read_text())["results"]
    title, _, row = (line.split(" | ") for line in Path("s.md").read_text().splitlines()[-3:])
    cells, setting = dict(zip(title, row, strict=True)), entry["setting"]
    assert (cells["scale"], cells["groups"]) == ("token", "8") and cells["setting"].startswith(r"tuning\_config=")
    assert cells["saving us"] == f"{setting['predicted_us'] * (setting['gain']['ratio'] - 1):.1f}"

    useless = entry | {"setting": {"predicted_us": entry["baseline"]["predicted_us"]}}
    save([useless, useless])
    page = text(draw(autotune))
    assert entry["verdict"] == "faster" and "Nothing is saved" in page and "only with kernels of your own" in page


def test_a_shape_that_needs_no_tiling_has_not_failed(autotune):
    bare = {"problem": {"M": 16, "K": 256, "N": 512}, "chip": "ascend910b3", "kernel": "matmulv3", "errors": []}
    finding = {"rule": "NOT-TUNED", "level": "caution", "message": "Not tuned: MatMulV2 runs it."}
    kept = bare | {"cautions": ["NOT-TUNED"], "findings": [finding], "verdict": "keep"}
    save([kept, kept | {"name": "twice"}])
    page = text(draw(autotune))
    assert "not tuned" in page and finding["message"] in page and "tiling" not in re.findall(r"(?i)no (\w+)", page)
    assert "without a legal tiling" not in page
    save([kept, bare | {"errors": ["NO-TILING"]}])
    assert "without a legal tiling: 1." in text(draw(autotune))


def test_a_chip_without_a_bank_is_not_sent_to_another_kernel(autotune):
    assert autotune("search 64 64 64 --chip 950pr --trials 0 -o r.yaml").code == 0
    run = autotune("export r.yaml --format bank -o bank")
    assert run.code == 2 and "--format cpp" in run.err and "matmulv3" not in run.err
    save_results(unjudged(64, 64, 64))
    assert "--kernel matmulv3" in autotune("export in.yaml --format bank -o bank").err
