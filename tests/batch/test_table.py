import json
import re
from pathlib import Path

import pytest
import yaml
from batching import numbered_list
from markdown_it import MarkdownIt

from autotune.batch import spread, table, task
from autotune.cost import version

RUN = "batch list.csv -o t.yaml --trials 0"
LIST = "name,M,K,N,count\nup,16,256,512,3\ndown,128,512,256,2\nagain,16,256,512,1\n"


def entries(name="t.yaml"):
    return yaml.safe_load(Path(name).read_text())["results"]


def edit(name, pattern, new):
    Path(name).write_text(re.sub(pattern, new, Path(name).read_text(), count=1))


@pytest.fixture
def searches(monkeypatch):
    """The problems that were searched."""
    seen, search = [], task.run_search
    monkeypatch.setattr(
        task, "run_search", lambda job, *rest, **more: seen.append(job.problem) or search(job, *rest, **more)
    )
    return seen


@pytest.fixture
def saved(autotune, searches):
    Path("list.csv").write_text(LIST)
    run = autotune(RUN)
    assert (run.code, len(searches)) == (0, 2)
    searches.clear()
    return run


def test_entries_are_those_of_search_in_the_lists_order(autotune):
    Path("list.csv").write_text(LIST)
    run = autotune("batch list.csv -o t.yaml --dtype bf16 --trials 3")
    alone = json.loads(autotune("search 128 512 256 --dtype bf16 --trials 3 --json").out)["results"][0]
    up, down, again = entries()
    assert [up["name"], down["name"], again["name"]] == ["up", "down", "again"]
    assert all(down[part] == alone[part] for part in ("problem", "tiling", "predicted_us", "verified"))
    assert f"weighted by count: {4 * up['predicted_us'] + 2 * down['predicted_us']:,.1f} us predicted" in run.out


def test_an_unchanged_or_relabelled_list_is_not_tuned_again(autotune, saved, searches):
    before = Path("t.yaml").read_bytes()
    assert autotune(RUN).code == autotune(RUN, "--check").code == 0
    assert autotune("batch t.yaml -o t.yaml --trials 0").code == 0
    assert Path("t.yaml").read_bytes() == before
    Path("list.csv").write_text("name,M,K,N\nrenamed,128,512,256\n")
    assert "2 removed" in autotune(RUN).err
    assert ([each["name"] for each in entries()], searches) == (["renamed"], [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("--dtype bf16", "missing"),
        ("--trans-b", "missing"),
        ("--bias", "missing"),
        ("--chip ascend910b3.yaml", "chip's data changed"),
        ("--kernel norm", "the table has mdl, and this run asks for norm"),
        ("--l2 warm", "kernel or its options changed"),
        ("--unit-flag", "kernel or its options changed"),
        ("--space quick", "space changed"),
        ("--fix baseM=16", "space changed"),
        ("--seed 1", "search options changed"),
    ],
)
def test_a_change_is_named_by_check_and_tuned_again(autotune, saved, searches, change, cause):
    Path("ascend910b3.yaml").write_text("extends: ascend910b3\nfreq_mhz: 1000\n")
    before, checked = Path("t.yaml").read_bytes(), autotune(f"{RUN} {change} --check")
    assert (checked.code, searches, Path("t.yaml").read_bytes()) == (1, [], before)
    assert cause in checked.out
    assert (autotune(f"{RUN} {change}").code, len(searches)) == (0, 2)


def test_another_model_makes_every_entry_stale(autotune, saved, monkeypatch):
    monkeypatch.setattr(version, "MODEL_VERSION", version.MODEL_VERSION + 1)
    assert autotune(RUN, "--check").out.count("the model changed") == 3


@pytest.mark.parametrize(
    ("file", "pattern", "new", "account"),
    [
        ("t.yaml", r"baseN: \d+", "baseN: 8192", "illegal: up .* breaks .*L0"),
        ("t.yaml", r"predicted_us: .*", "predicted_us: 1.0", "changed: up .* edited"),
        ("t.yaml", r"  fingerprint: .*\n", "", "stale: up .* no fingerprint"),
        ("list.csv", "256,2", "256,9", "changed: down .* count"),
        ("list.csv", r"(up.*\n)(down.*\n)", r"\2\1", "changed: up .* another place"),
        ("list.csv", r"down.*\n", "", "extra: down"),
        ("list.csv", r"\Z", "new,48,256,512,1\n", r"missing: new A\[48,256\]"),
    ],
)
def test_check_finds_what_a_run_then_mends(autotune, saved, file, pattern, new, account):
    edit(file, pattern, new)
    checked = autotune(RUN, "--check")
    assert checked.code == 1
    assert re.fullmatch(f"{account}.*\n", checked.out)
    autotune(RUN), autotune("batch list.csv -o fresh.yaml --trials 0")
    assert Path("t.yaml").read_bytes() == Path("fresh.yaml").read_bytes()


def test_a_run_that_is_cut_short_keeps_new_and_old_entries(autotune, saved, searches, monkeypatch):
    old = entries()

    def first_only(each):
        if searches:
            raise KeyboardInterrupt
        return task.tuned(each)

    monkeypatch.setattr(spread, "tuned", first_only)
    assert autotune(RUN, "--l2", "warm").code == 130
    assert [each["l2"] for each in entries()] == ["warm", "cold", "warm"]
    assert entries()[1] == old[1]


def test_a_shape_without_a_tiling_does_not_stop_the_others(autotune):
    Path("list.csv").write_text("name,M,K,N,bias\nbiased,64,256,512,1\nplain,64,256,512,0\n")
    for more in ("", "", "--check"):
        run = autotune(f"{RUN} --fix baseN=512 {more}")
        assert run.code == 1
        assert re.search("biased .*no legal tiling", run.out)
    assert ["tiling" in each for each in entries()] == [False, True]


@pytest.mark.parametrize("text", ["my: notes\n", "M,K,N\n1,2,3\n", "format: 1\nresults: [{broken", "format: 2\n"])
def test_another_kind_of_file_is_never_overwritten(autotune, text):
    Path("list.csv").write_text(LIST), Path("t.yaml").write_text(text)
    assert (autotune(RUN).code, Path("t.yaml").read_text()) == (2, text)
    assert (autotune("batch list.csv -o u.yaml --summary list.csv").code, Path("list.csv").read_text()) == (2, LIST)


def test_a_json_table_holds_the_same_and_is_reused(autotune, saved):
    printed = autotune("batch list.csv -o t.json --trials 0 --json").out
    assert json.loads(printed)["results"] == json.loads(Path("t.json").read_text())["results"] == entries()
    assert autotune("batch list.csv -o t.json --trials 0 --check").code == 0


def test_a_measured_table_runs_its_command_once(autotune):
    Path("list.csv").write_text(numbered_list(2))
    words = ("batch list.csv -o t.yaml --trials 2 --jobs 2 --measure", "sh -c 'echo run >> runs.txt; echo 42.5'")
    assert "one at a time" in autotune(*words).err
    runs = Path("runs.txt").read_text()
    assert [each["measured_us"] for each in entries()] == [42.5, 42.5]
    assert "85.0 us measured" in autotune(*words).out
    assert Path("runs.txt").read_text() == runs


def test_names_stay_text(autotune):
    names = ["=cmd()", "[red]x[/red]", "a|b *c* <b>d</b> `e` [f](g) &amp; \\"]
    Path("list.json").write_text(
        json.dumps([{"name": name, "M": 16, "K": 64, "N": 64} for name in [*names, "\x1b[2J"]])
    )
    run = autotune("batch list.json -o t.yaml --trials 0 --summary page.md")
    tokens = MarkdownIt("commonmark").enable("table").parse(Path("page.md").read_text())
    cells = [[child.content for child in token.children] for token in tokens if token.type == "inline"]
    assert all(name in run.out and [name] in cells for name in names)
    assert "\x1b" not in run.out


def test_saving_is_spaced_by_its_own_cost(autotune, monkeypatch):
    """On a clock by which nothing but saving takes time, only the first and last happen."""
    now, write, sizes = [0], table.write_atomically, []

    def slow_write(path, text):
        now[0] += 100
        sizes.append(text.count("fingerprint"))
        write(path, text)

    monkeypatch.setattr(table, "write_atomically", slow_write)
    monkeypatch.setattr(table, "perf_counter", lambda: now[0])
    Path("list.csv").write_text(numbered_list(4))
    assert (autotune(RUN).code, sizes) == (0, [1, 4])
