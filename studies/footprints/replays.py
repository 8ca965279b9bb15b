"""What keeping footprints costs a replay, and which tests `--affected` leaves out."""

import json
import os
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from depth.seeded import LAUNCH, reached_by
from study import store
from study.faults import Seeded
from study.product import IMPATIENT, Subject, luthier
from study.store import Json

from .copies import Copy

TESTS = 40
FAULTS = 50
ROUNDS = 2


def suite_of(subject: Subject, model: Path) -> Path:
    suite = subject.folder / "suite.jsonl"
    how = ("--cover", "edges", "--max-tests", str(TESTS), "--seed", "1", "--force")
    luthier("generate", model, "-o", suite, *how)
    return suite


def cost(app: Copy, suite: Path) -> Json:
    """Plain replays and first ones with `--affected`, in turn."""
    passes = app.folder / "passes.json"
    seconds: dict[str, list[float]] = {"plain": [], "with_footprints": []}
    app.restore()
    for _ in range(ROUNDS):
        passes.unlink(missing_ok=True)
        for name, flags in zip(seconds, [(), ("--affected", str(passes))]):
            seconds[name].append(
                luthier("replay", suite, *flags, *IMPATIENT, *app.started)["seconds"]
            )
    return seconds


def unaffected(app: Copy, suite: Path) -> set[str]:
    """Their results are written before any test runs, so the replay is stopped after the first."""
    passes, results = app.folder / "trial.json", app.folder / "results.jsonl"
    shutil.copyfile(app.folder / "passes.json", passes)
    flags = ("--affected", passes, "--results", results, *IMPATIENT)
    command = [os.environ["LUTHIER"], "replay", suite, *flags, *app.started]
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as replay:
        assert replay.stdout
        replay.stdout.readline()
        replay.send_signal(signal.SIGINT)
        replay.communicate()
    lines = map(json.loads, results.read_text(encoding="utf-8").splitlines())
    return {line["name"] for line in lines if line.get("outcome") == "unaffected"}


def selection(subject: Subject, app: Copy, suite: Path) -> Json:
    """Only a test that reaches a fault can find it, so leaving out such a one counts as a miss."""
    tests, seeded = store.read_suite(suite), Seeded(subject)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        reached = list(
            pool.map(lambda n: reached_by(seeded, f"control-{n}", tests[n]), range(len(tests)))
        )
    candidates = set().union(*reached) - reached_by(seeded, "launch", LAUNCH)
    app.restore()
    luthier("replay", suite, "--affected", app.folder / "passes.json", *IMPATIENT, *app.started)

    def trial(site: int) -> Json:
        method = seeded.sites[site]["where"].split(":")[0]
        app.touch(method)
        left_out = unaffected(app, suite)
        reaching = {test["name"] for test, sites in zip(tests, reached) if site in sites}
        ran, missed = len(tests) - len(left_out), sorted(reaching & left_out)
        return {"method": method, "reached_by": len(reaching), "ran": ran, "missed": missed}

    return {"tests": len(tests), "faults": list(map(trial, seeded.draw(candidates, FAULTS)))}
