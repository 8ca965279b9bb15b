"""The fault study: seeds faults into one version of an app, and sees which tests find them."""

import itertools
import os
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import oracles, store
from .product import IMPATIENT, ROOT, Subject, jars, luthier, output_of
from .sizes import FAULT_WALK_LENGTHS, Sizes
from .store import Json


def suites_of(subject: Subject, sizes: Sizes) -> dict[str, list[Json]]:
    """`repaired` has repairs from the repair study, and `new` as many new tests of their lengths."""
    suites = {
        "EFG": subject.generate("EFG", sizes.fault_suite, "--cover", "edges"),
        "smoke": subject.generate("smoke", sizes.fault_suite, "--cover", "smoke"),
    }
    for length in FAULT_WALK_LENGTHS:
        how = ("--cover", "walks", "--length", str(length))
        suites[f"walks of {length}"] = subject.generate(f"{length}-walk", sizes.fault_walks, *how)
    inherited = subject.folder / "step/default.jsonl"
    if inherited.exists():
        tests = store.read_suite(inherited)
        repairs = [t for t in tests if "repaired_from" in t and t["name"].startswith("edge")]
        repairs = random.Random(1).sample(repairs, min(len(repairs), sizes.fault_suite // 2))
        pool = subject.generate("new", sizes.edge_tests, "--cover", "edges")[::-1]
        suites |= {"repaired": repairs, "new": []}
        for repair in repairs:
            gaps = [abs(len(test["steps"]) - len(repair["steps"])) for test in pool]
            suites["new"].append(pool.pop(gaps.index(min(gaps))))
    return suites


class Seeded:
    """An app with a switch at every site of a possible fault."""

    def __init__(self, subject: Subject) -> None:
        self.subject, self.folder = subject, subject.folder / "faults"
        self.jar, self.baseline = self.folder / "seeded.jar", self.folder / "baseline.json"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.sites: list[Json] = store.once(self.folder / "sites.json", self.seed)["sites"]
        self.started = subject.started(
            f'app.env.CLASS_PATH_FIRST = "{self.jar}"\nsandbox.writable = ["faults"]\n'
        )

    def seed(self) -> Json:
        asm, classes, class_path = jars("asm"), self.folder / "classes", self.subject.class_path()
        sources, package = ROOT / "studies/seeded", self.subject.seeded_package
        output_of("javac", "-d", classes, sources / "Fault.java")
        lines = output_of("java", "-cp", asm, sources / "Seeder.java", class_path, package, classes)
        output_of("jar", "--create", "--file", self.jar, "-C", classes, ".")
        rows = [line.split("\t") for line in lines.splitlines()]
        return {"sites": [{"kind": kind, "where": f"{at}: {what}"} for _, kind, at, what in rows]}

    def save_baseline(self, tests: list[Json]) -> Json:
        suite = store.write_suite(self.folder / "suite.jsonl", tests)
        flags = ("--save-baseline", self.baseline, *IMPATIENT)
        store.once(
            self.folder / "saved.json", lambda: luthier("replay", suite, *flags, *self.started)
        )
        return store.read(self.baseline)

    def replay(self, folder: Path, tests: list[Json], environment: dict[str, str]) -> Json:
        """With a copy of the baseline, beside which Luthier writes the states that it saw."""

        def make() -> Json:
            suite = store.write_suite(folder / "suite.jsonl", tests)
            baseline = shutil.copy(self.baseline, folder)
            flags = ("--baseline", baseline, "--oracle", "all", "--jobs", "1", *IMPATIENT)
            return luthier("replay", suite, *flags, *self.started, environment=environment)

        return store.once(folder / "results.json", make)

    def control(self, number: int, test: Json) -> Json:
        """Runs one test with no fault, to see what it reaches and costs."""
        log = self.folder / f"control-{number}/reached"
        replay = self.replay(log.parent, [test], {"FAULT_LOG": str(log)})
        return {
            "is_sound": replay["tests"][0]["outcome"] == "passed",
            "seconds": replay["seconds"],
            "reached": set(map(int, log.read_text().split() if log.exists() else [])),
        }

    def draw(self, candidates: set[int], number: int) -> list[int]:
        """As evenly from each kind as there are sites."""
        kinds: dict[str, list[int]] = {}
        for site in random.Random(1).sample(sorted(candidates), len(candidates)):
            kinds.setdefault(self.sites[site]["kind"], []).append(site)
        in_turn = itertools.chain.from_iterable(itertools.zip_longest(*kinds.values()))
        return [site for site in in_turn if site is not None][:number]

    def hunt(self, site: int, tests: list[Json], baseline: Json) -> Json:
        folder = self.folder / f"fault-{site}"
        results = self.replay(folder, tests, {"FAULT": str(site)})["tests"]
        proposal = folder / "baseline.json.new"
        found = {r["name"]: oracles.weakest_to_notice(r, baseline, proposal) for r in results}
        return self.sites[site] | {
            "site": site,
            "reached_by": len(tests),
            "found_by": {name: oracle for name, oracle in found.items() if oracle},
        }


def measure(subject: Subject, sizes: Sizes) -> Json:
    subject.rip()
    app, suites = Seeded(subject), suites_of(subject, sizes)
    drawn = [{"name": "launch", "steps": [{"expect": "main"}]}, *itertools.chain(*suites.values())]
    baseline = app.save_baseline(drawn)
    tests = {test["name"]: test for test in drawn if test["name"] in baseline["tests"]}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        controls = dict(zip(tests, pool.map(app.control, itertools.count(), tests.values())))
        # A fault in the launch would be found by every test alike.
        at_launch = controls.pop("launch")["reached"]
        sound = {name: control for name, control in controls.items() if control["is_sound"]}
        candidates = set().union(*(control["reached"] for control in sound.values())) - at_launch

        def hunt(site: int) -> Json:
            reaching = [tests[name] for name in sound if site in sound[name]["reached"]]
            return app.hunt(site, reaching, baseline)

        faults = list(pool.map(hunt, app.draw(candidates, sizes.faults)))

    kinds = {event["id"]: event["kind"] for event in store.read(subject.model)["events"]}

    def describe(suite: list[Json]) -> Json:
        names = [test["name"] for test in suite if test["name"] in sound]
        return {
            "tests": {
                name: {
                    "kinds": [kinds[event] for event in store.events_of(tests[name])],
                    "seconds": sound[name]["seconds"],
                }
                for name in names
            },
            "bytes": {one: oracles.bytes_needed(baseline, names, one) for one in oracles.ORACLES},
        }

    return {
        "app": f"{subject.app} {subject.version}",
        "sites": len(app.sites),
        "candidates": len(candidates),
        "drawn": len(drawn) - 1,
        "false_alarms": len(controls) - len(sound),
        "suites": {name: describe(suite) for name, suite in suites.items()},
        "faults": faults,
    }
