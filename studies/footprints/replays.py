"""What keeping footprints costs a replay, and which tests `--affected` leaves out."""

import json
import os
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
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
    """Plain replays and first ones with `--affected`, in turn, in fresh JVMs and in warm ones."""
    passes = app.folder / "passes.json"
    kinds = {"plain": [], "with_footprints": ["--affected", str(passes)]}
    kinds |= {f"warm_{name}": ["--warm", *flags] for name, flags in kinds.items()}
    seconds: dict[str, list[float]] = {name: [] for name in kinds}
    app.restore()
    for _ in range(ROUNDS):
        for name, flags in kinds.items():
            passes.unlink(missing_ok=True)
            replay = luthier("replay", suite, *flags, *IMPATIENT, *app.started)
            seconds[name].append(replay["seconds"])
    return seconds


def outcomes_in(results: Path) -> dict[str, str]:
    text = results.read_text(encoding="utf-8") if results.exists() else ""
    lines = map(json.loads, text.split("\n")[:-1])
    return {line["name"]: line["outcome"] for line in lines if "outcome" in line}


def unaffected(app: Copy, suite: Path) -> set[str]:
    """Their results are written before any test runs, so the replay is stopped after the first."""
    passes, results = app.folder / "trial.json", app.folder / "results.jsonl"
    shutil.copyfile(app.folder / "passes.json", passes)
    results.unlink(missing_ok=True)
    flags = ("--affected", passes, "--results", results, "--jobs", "1", *IMPATIENT)
    command = list(map(str, [os.environ["LUTHIER"], "replay", suite, *flags, *app.started]))
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as replay:
        while replay.poll() is None and set(outcomes_in(results).values()) <= {"unaffected"}:
            time.sleep(0.1)
        replay.send_signal(signal.SIGINT)
    return {name for name, outcome in outcomes_in(results).items() if outcome == "unaffected"}


def selection(subject: Subject, app: Copy, suite: Path) -> Json:
    """Only a test that reaches a fault can find it, so leaving out such a one counts as a miss."""
    tests, seeded = store.read_suite(suite), Seeded(subject)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        reached = list(
            pool.map(lambda n: reached_by(seeded, f"control-{n}", tests[n]), range(len(tests)))
        )
    candidates = set().union(*reached) - reached_by(seeded, "launch", LAUNCH)
    app.restore()
    (passes := app.folder / "passes.json").unlink(missing_ok=True)
    luthier("replay", suite, "--affected", passes, *IMPATIENT, *app.started)

    @cache
    def left_out_after(method: str) -> set[str]:
        app.touch(method)
        return unaffected(app, suite)

    def trial(site: int) -> Json:
        method = seeded.sites[site]["where"].split(":")[0]
        left_out = left_out_after(method)
        reaching = {test["name"] for test, sites in zip(tests, reached) if site in sites}
        ran, missed = len(tests) - len(left_out), sorted(reaching & left_out)
        return {"method": method, "reached_by": len(reaching), "ran": ran, "missed": missed}

    return {"tests": len(tests), "faults": list(map(trial, seeded.draw(candidates, FAULTS)))}
