"""Runs `regress` with no baseline: on each seeded fault, and on apps against themselves."""

import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from . import store
from .faults import Seeded
from .product import IMPATIENT, Subject, luthier
from .store import Json

# Every run rips anew, so these are apps whose rip takes under a minute.
SEEDED = ("cpd-3.9",)
SOUND = ("terraintool-1.19", "pdfbox-2.0.32", "rhino-1.7.15", "gcviewer-1.36", "cpd-5.0.5")
# For each run, whether every core also has a busy loop.
LOADS = (False, False, True)


def first_release(folder: Path, app: list[str | Path]) -> list[str | Path]:
    """The model and the suite that the README's first commands make."""
    model, suite = folder / "model.json", folder / "suite.jsonl"
    store.once(folder / "model.rip", lambda: luthier("rip", "-o", model, *app))
    generate = ("generate", model, "-o", suite, "--verify", *IMPATIENT)
    store.once(folder / "suite.generate", lambda: luthier(*generate, *app))
    return [model, suite]


def regress(folder: Path, arguments: list[str | Path], environment: dict[str, str]) -> Json:
    def make() -> Json:
        flags = ("-o", folder, "--decisions", os.devnull, *IMPATIENT)
        return luthier("regress", *flags, *arguments, environment=environment)

    run = store.once(folder.with_suffix(".json"), make)
    return {
        "is_red": run["status"] == 1,
        "news": sorted({item["kind"] for item in run["pending"]}),
        "outcomes": sorted({test["outcome"] for test in run["tests"]} - {"passed"}),
    }


def on_faults(subject: Subject, faults: list[Json]) -> Json:
    """Each fault of the fault study as a release of its own. The control has none switched on."""
    app = Seeded(subject)
    folder = app.folder / "regress"
    arguments = [*first_release(folder, app.started), *app.started]

    def run(site: int) -> Json:
        return regress(folder / f"site{site}", arguments, {"FAULT": str(site)})

    with ThreadPoolExecutor(2) as pool:
        control, *runs = pool.map(run, [-1, *(fault["site"] for fault in faults)])
    return {
        "app": f"{subject.app} {subject.version}",
        "control": control,
        "faults": [
            {"site": fault["site"], "oracles": sorted(set(fault["found_by"].values()))} | run
            for fault, run in zip(faults, runs)
        ],
    }


@contextmanager
def busy_loops(number: int) -> Iterator[None]:
    loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(number)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def on_itself(subject: Subject) -> Json:
    folder, app = subject.folder / "regress", subject.started()
    arguments = [*first_release(folder, app), *app]
    runs = []
    for number, is_loaded in enumerate(LOADS, 1):
        with busy_loops((os.cpu_count() or 1) if is_loaded else 0):
            runs.append(regress(folder / f"run{number}", arguments, {}) | {"is_loaded": is_loaded})
    tests = len(store.read_suite(folder / "suite.jsonl"))
    return {"app": f"{subject.app} {subject.version}", "tests": tests, "runs": runs}
