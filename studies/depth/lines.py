"""Gives each tool five minutes on an app, and counts the lines that ran."""

import contextlib
import itertools
import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from study import store
from study.product import IMPATIENT, jars, luthier, passed
from study.store import Json

from .apps import App

BUDGET = 300
MOMENTS = range(30, BUDGET + 1, 30)

# A clicker that has got stuck in a dialog loses no more than this.
SECONDS_OF_A_LAUNCH = 30


def counted(app: App, folder: Path, run: Callable[[dict[str, str]], Json]) -> Json:
    """What `run` gives, with the lines of all launches that had ended by each moment."""
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "data").mkdir(parents=True)
    variables = app.counting_into(folder / "data")
    began = time.time()
    result = run(variables)
    groups: list[list[Path]] = [[] for _ in MOMENTS]
    for file in (folder / "data").glob("*.exec"):
        spent = file.stat().st_mtime - began
        groups[min(int(spent // MOMENTS.step), len(groups) - 1)].append(file)
    curve, total = app.lines_run(groups)
    return result | {"curve": curve, "lines": total, "launches": sum(map(len, groups))}


def smoke(app: App, folder: Path, seed: int, binary: Path) -> Json:
    def run(variables: dict[str, str]) -> Json:
        settings = [f"app.env.{name} = {json.dumps(value)}" for name, value in variables.items()]
        settings.append(f"sandbox.writable = [{json.dumps(str(folder / 'data'))}]")
        started = app.subject.started("\n".join(settings) + "\n")
        flags = ("--budget", str(BUDGET), "--seed", str(seed))
        said = luthier("smoke", "-o", folder, *flags, *started, binary=binary)
        return {"seconds": said["seconds"], "findings": [one["cause"] for one in said["findings"]]}

    return counted(app, folder, run)


def smoke_and_replay(app: App, folder: Path, seed: int, binary: Path) -> Json:
    """The suite is replayed on the app as it is, under JaCoCo's agent."""
    result = smoke(app, folder, seed, binary)
    suite, data = folder / "suite.jsonl", folder / "suite.exec"
    flags = ("--jacoco", jars("jacoco"), "--jacoco-output", data, *IMPATIENT)
    replay = luthier("replay", suite, *flags, *app.subject.started(), binary=binary)
    store.write(folder / "replay.json", json.dumps(replay))
    [lines], _ = app.lines_run([[data]])
    steps = sum(len(test["steps"]) for test in store.read_suite(suite))
    counts = {"tests": len(replay["tests"]), "passed": len(passed(replay)), "steps": steps}
    return result | {"suite": counts | {"lines": lines, "missed": app.lines_missed(data)}}


def click(app: App, folder: Path, seed: int, clicker: Path) -> Json:
    """`clicker` is a Java agent that takes SEED,SECONDS. Each launch has a fresh home and no network."""

    def launch(number: int, seconds: int, variables: dict[str, str]) -> None:
        (home := folder / f"home-{number}").mkdir()
        options = f"-Duser.home={home} -javaagent:{clicker}={1000 * seed + number},{seconds}"
        environment = os.environ | variables | {"HOME": str(home), "JAVA_TOOL_OPTIONS": options}
        sandbox: list[str | Path] = ["bwrap", "--ro-bind", "/", "/", "--tmpfs", "/tmp"]
        for path in (launcher.parents[2], app.subject.work, clicker):
            sandbox += ["--ro-bind", path, path]
        sandbox += ["--dev", "/dev", "--proc", "/proc", "--bind", folder, folder, "--chdir", home]
        sandbox += ["--unshare-net", "--unshare-pid", "--die-with-parent"]
        command = [*sandbox, "xvfb-run", "--server-args", "-screen 0 1280x1024x24", launcher]
        with contextlib.suppress(subprocess.TimeoutExpired):
            subprocess.run(
                command, env=environment, capture_output=True, timeout=seconds + 5, check=False
            )

    def run(variables: dict[str, str]) -> Json:
        end = time.monotonic() + BUDGET
        for number in itertools.count():
            left = round(end - time.monotonic())
            if left <= 0:
                break
            launch(number, min(left, SECONDS_OF_A_LAUNCH), variables)
        return {}

    launcher = app.subject.launcher()
    return counted(app, folder, run)
