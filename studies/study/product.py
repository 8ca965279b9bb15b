"""Runs Luthier, and the subjects under it."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from . import store
from .store import Json

ROOT = Path(__file__).resolve().parents[2]

# For replays that only ask whether a test runs. An audit waits for the full 30 s.
IMPATIENT = ("--block-timeout", "4")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def jars(name: str) -> str:
    """The class path of what scripts/jars.txt pins under a name."""
    return output_of(ROOT / "scripts/fetch-jars", name).strip()


def luthier(
    *args: str | Path, environment: dict[str, str] | None = None, binary: Path | None = None
) -> Json:
    """The command's JSON document, with its exit `status` and the `seconds` that it took."""
    began = time.monotonic()
    command = [str(binary or os.environ["LUTHIER"]), "--json", *map(str, args)]
    env = os.environ | (environment or {})
    run = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
    if run.returncode not in (0, 1) or not run.stdout:
        sys.exit(f"{' '.join(command)} ended with {run.returncode}:\n{run.stderr}")
    document: Json = json.loads(run.stdout)
    return document | {"status": run.returncode, "seconds": round(time.monotonic() - began, 3)}


def passed(replay: Json) -> set[str]:
    return {test["name"] for test in replay["tests"] if test["outcome"] == "passed"}


@dataclass(frozen=True)
class Subject:
    """One version of an app."""

    app: str
    version: str
    seeded_package: str
    listed_in: Path
    work: Path
    # Lines of luthier.toml for every run.
    settings: str = ""

    @property
    def folder(self) -> Path:
        return self.work / f"{self.app}-{self.version}"

    @property
    def model(self) -> Path:
        return self.folder / "model.json"

    def launcher(self) -> Path:
        fetch = ROOT / "scripts/fetch-app"
        return Path(output_of(fetch, self.app, self.version, self.listed_in).strip())

    def class_path(self) -> str:
        return self.launcher().with_name("class-path").read_text().strip()

    def started(self, settings: str = "") -> list[str | Path]:
        """The last arguments of a command that starts it."""
        # Some apps show the files of their working directory.
        (self.folder / "empty").mkdir(parents=True, exist_ok=True)
        config = self.folder / ("seeded.toml" if settings else "study.toml")
        store.write(config, f'app.directory = "empty"\n{self.settings}{settings}')
        return ["--config", config, "--", self.lasting_launcher()]

    def lasting_launcher(self) -> Path:
        """One whose text does not name the jars, and so stays the same from release to release."""
        script, class_path = self.folder / "run", self.class_path()
        if not script.exists():
            store.write(self.folder / "class-path", class_path)
            text = self.launcher().read_text().replace(class_path, '$(cat "${0%/*}/class-path")')
            store.write(script, text).chmod(0o755)
        return script

    def rip(self, *flags: str | Path, name: str = "model") -> Json:
        def make() -> Json:
            return luthier("rip", "-o", self.folder / f"{name}.json", *flags, *self.started())

        return store.once(self.folder / f"{name}.rip", make)

    def generate(self, label: str, number: int, *how: str) -> list[Json]:
        """A seeded sample of tests, named after the label."""
        file = self.folder / "generated.jsonl"
        luthier("generate", self.model, "-o", file, "--max-tests", str(number), "--seed", "1", *how)
        tests = enumerate(store.read_suite(file), 1)
        return [test | {"name": f"{label} {n} of {self.version}"} for n, test in tests]

    def replay(self, file: Path, tests: list[Json], *flags: str | Path) -> Json:
        """Replays tests, unless `file` has their results."""

        def make() -> Json:
            suite = store.write_suite(file.with_suffix(".jsonl"), tests)
            return luthier("replay", suite, *flags, *IMPATIENT, *self.started())

        return store.once(file, make) if tests else {"tests": [], "seconds": 0}


def read_subjects(path: Path, work: Path, settings: str = "") -> dict[str, list[Subject]]:
    """The versions of each app."""
    apps: dict[str, list[Subject]] = {}
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        fields = [field.strip() for field in line.split("|")]
        if fields == [""] or fields[0].startswith("#"):
            continue
        if len(fields) != 6:
            sys.exit(f"{path}, line {number}: expected 6 fields, as in studies/subjects.txt")
        subject = Subject(fields[0], fields[1], fields[5], path, work, settings)
        apps.setdefault(subject.app, []).append(subject)
    return apps
