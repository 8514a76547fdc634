import json
import multiprocessing
import os
import shutil
import socket
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import optuna
import pytest
import yaml
from measuring import SEARCH, TIME, card, logged, wait_until

from autotune.cli import main
from autotune.core.options import Options
from autotune.cost import version
from autotune.kernels.cube.kernel import CubeKernel
from autotune.search.backend import Backend

PASSWORD = "open-sesame"
FORMAT_1 = Path(__file__).parents[1] / "format_1"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture(scope="module")
def postgres():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        pytest.skip("no PostgreSQL server is installed")
    user, port = "nobody" if os.geteuid() == 0 else None, free_port()  # the server refuses to run as root
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:  # which that user can reach

        def run(program, *words):
            words = [Path(initdb).resolve().with_name(program), "-D", "data", *words]
            subprocess.run(words, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        Path(folder, "password").write_text(PASSWORD)
        for path in (folder, f"{folder}/password") if user else ():
            shutil.chown(path, user)
        run("initdb", "-U", "tuner", "--pwfile=password", "--auth=scram-sha-256", "--no-sync", "--locale=C", "-EUTF8")
        run("pg_ctl", "start", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F")
        yield f"postgresql://tuner:{PASSWORD}@127.0.0.1:{port}/postgres"
        run("pg_ctl", "stop", "-m", "immediate")


def stored_trials(storage):
    """As Optuna itself reads them."""
    if "://" in storage:
        storage = optuna.storages.RDBStorage(storage.replace("://", "+psycopg://"))
    else:
        storage = optuna.storages.JournalStorage(optuna.storages.journal.JournalFileBackend(storage))
    (name,) = optuna.get_all_study_names(storage)
    return optuna.load_study(study_name=name, storage=storage).trials


def stored_times_us(storage):
    return [trial.value for trial in stored_trials(storage) if trial.value]


def start(*words):
    worker = multiprocessing.get_context("fork").Process(target=main, args=([*SEARCH.split(), *map(str, words)],))
    worker.start()
    return worker


@pytest.mark.parametrize("kind", ["journal", "postgres"])
def test_eight_workers_share_a_study_and_one_is_killed(autotune, request, kind):
    storage = request.getfixturevalue("postgres") if kind == "postgres" else "study.log"
    autotune(f"{SEARCH} --trials 1")  # so that the workers inherit compiled code
    # The sixth run kills its worker. Two workers share each device, and note it if they meet there.
    body = f"""[ $(wc -l < runs.log) -ge 6 ] && mkdir killed 2>/dev/null && {{ kill -9 $PPID; sleep 600; }}
    mkdir "busy$DEVICE" || touch met; sleep 0.05; rmdir "busy$DEVICE"; {TIME} >> finished; {TIME}"""
    command = f"env DEVICE={{device}} {card(body)}"
    options = ("--trials", 12, "--storage", storage, "--measure", command)
    workers = [start(*options, "--device", index // 2, "--seed", index, "-o", f"{index}.yaml") for index in range(8)]
    wait_until(lambda: not any(worker.is_alive() for worker in workers))
    assert sorted(worker.exitcode for worker in workers) == [-9] + [0] * 7
    assert Counter(stored_times_us(storage)) == Counter(map(float, Path("finished").read_text().split()))
    assert len(set(logged())) >= 12 and not Path("met").exists()
    assert not any(PASSWORD.encode() in path.read_bytes() for path in Path().iterdir() if path.is_file())


def test_a_study_resumes_after_a_crash_and_is_tied_to_its_question(autotune):
    command, options = card(), f"{SEARCH} --json --storage study.log"
    autotune(f"{options} --trials 2 --measure", command)
    with open("study.log", "a") as journal:
        journal.write('{"op_code":4,"worker_id":"cut sho')
    first = autotune(f"{options} --trials 3 --measure", command)
    runs = len(logged())
    assert runs == 3 * 4 + 3 == len(stored_times_us("study.log"))
    assert autotune(f"{options} --trials 3 --measure", command).out == first.out and len(logged()) == runs
    for change in ("--trans-b", "--chip 910b2", "--fix baseK=32", "--unit-flag", "--study rebuilt"):
        run = autotune(f"{options} --trials 1 {change} --measure", command)
        own_runs = json.loads(run.out)["results"][0]["measurement"]["runs"]
        runs += own_runs
        assert own_runs == (4 if "--fix" in change else 7) and len(logged()) == runs  # a pin rules the default out


def test_the_dashboard_sees_which_trials_failed_or_were_repeats(autotune):
    autotune(f"{SEARCH} --trials 3 --storage s.log --measure", card(f"[ $(wc -l < runs.log) = 2 ] && exit 3; {TIME}"))
    trials = stored_trials("s.log")
    assert [sorted(trial.user_attrs) for trial in trials[:4]] == [
        ["device"],
        ["device", "failure"],
        ["device"],
        ["device", "repeat"],
    ]
    assert all(trial.value == 1000 + trial.params["baseN"] for trial in trials if trial is not trials[1])


def test_an_unmeasured_study_gives_the_same_result_without_its_trials(autotune, monkeypatch):
    plain = autotune(f"{SEARCH} --json --top 0 --trials 6").out
    assert autotune(f"{SEARCH} --json --top 0 --trials 6 --storage study.log").out == plain
    walked, predict = [], CubeKernel.predict
    monkeypatch.setattr(CubeKernel, "predict", lambda *given, **more: walked.append(given) or predict(*given, **more))
    assert (
        autotune(f"{SEARCH} --json --top 0 --trials 6 --storage study.log").out == plain
        and len({given[2] for given in walked if given[1].options == Options()}) <= 4  # not the six trials
    )


@pytest.mark.parametrize("change", ["version", "rate"])
def test_a_change_of_the_model_ends_stored_predictions_but_not_measurements(autotune, monkeypatch, change):
    def write_chip(launch_us):
        Path("mine.yaml").write_text(f"{{extends: ascend910b3, rates: {{launch_us: {launch_us}}}}}")

    def search():
        """Trials on the backend so far, runs on the card so far, and the measured time."""
        options = f"{SEARCH} --json --chip mine.yaml --trials 3 --storage study.log"
        assert autotune(options).code == 0
        measured = json.loads(autotune(f"{options} --measure", card()).out)["results"][0]
        return len(trials), len(logged()), measured["measured_us"]

    trials, run_trial = [], Backend.__call__
    monkeypatch.setattr(Backend, "__call__", lambda *given: trials.append(given) or run_trial(*given))
    write_chip(launch_us=2)
    *counts, measured_us = search()
    assert counts == [3, 15] and search() == (3, 15, measured_us)
    if change == "version":
        monkeypatch.setattr(version, "MODEL_VERSION", version.MODEL_VERSION + 1)
    else:
        write_chip(launch_us=3)
    assert search() == (6, 15, measured_us)


@pytest.mark.parametrize("sampler", ["model", "tpe"])
def test_a_study_of_the_first_release_resumes_and_continues(autotune, sampler):
    def search(trials):
        run = autotune(
            f"{SEARCH} --json --storage study.log --sampler {sampler} --trials {trials} --measure", "echo 500"
        )
        return json.loads(run.out)["results"][0]

    shutil.copy(FORMAT_1 / "study.log", "study.log")
    (released,) = yaml.safe_load((FORMAT_1 / "measured.yaml").read_text())["results"]
    resumed = search(trials=2)
    assert Path("study.log").read_bytes().startswith((FORMAT_1 / "study.log").read_bytes())
    assert resumed["measurement"]["study"] == released["measurement"]["study"] and resumed["measured_us"] == 500
    assert resumed["study"]["trials_us"] == released["study"]["trials_us"]
    assert resumed["measurement"]["runs"] <= released["measurement"]["runs"] + 6  # the default, and today's choice
    continued = search(trials=14)  # enough for TPE to leave its random start
    assert continued["measurement"]["study"] == released["measurement"]["study"]
    assert continued["study"]["trials_us"] == [500] * 14 and continued["verified"]
    assert autotune(f"{SEARCH} --trials 2 --storage study.log").code == 0


@pytest.mark.parametrize(
    ("old", "new", "message"), [('"format":1', '"format":2', "has format 2"), ('"state"', "?", "is damaged")]
)
def test_a_newer_or_damaged_journal_is_left_alone(autotune, old, new, message):
    autotune(f"{SEARCH} --trials 1 --storage study.log")
    Path("study.log").write_text(changed := new.join(Path("study.log").read_text().rsplit(old, 1)))
    run = autotune(f"{SEARCH} --trials 1 --storage study.log")
    assert run.code == 2 and message in run.err and Path("study.log").read_text() == changed


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("postgresql://me:{}@127.0.0.1:{port}/db", "cannot use PostgreSQL at 127.0.0.1"),
        ("postgres://127.0.0.1:{port}/db?password={}", "cannot use PostgreSQL at 127.0.0.1"),
        ("postgresql://me:x@{}@127.0.0.1:{port}/db", "cannot read the URL"),
        ("postgresql://me:{}/db", "cannot read the URL"),
        ("postgresql:/me:{}@127.0.0.1/db", "takes the path of a journal"),
        ("mysql://me:{}@127.0.0.1/db", "takes the path of a journal"),
    ],
)
def test_a_bad_url_gets_one_line_without_its_password(autotune, url, message):
    run = autotune(f"{SEARCH} -o best.yaml --storage", url.format(PASSWORD, port=free_port()))
    assert run.code == 2 and message in run.err and len(run.err.splitlines()) == 1
    assert PASSWORD not in run.err + run.out and not list(Path().iterdir())


def test_a_wrong_password_is_not_shown(autotune, postgres):
    run = autotune(f"{SEARCH} --storage", postgres.replace(PASSWORD, "let-me-in"))
    assert run.code == 2 and "authentication failed" in run.err and "let-me-in" not in run.err
