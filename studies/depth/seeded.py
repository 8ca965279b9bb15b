"""Which seeded faults generated expectations find, and which `smoke` finds."""

import os
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from study import store
from study.faults import Seeded
from study.product import IMPATIENT, luthier, passed
from study.store import Json

from .apps import App
from .lines import BUDGET

TESTS = 50
FAULTS = 50

# Of the tests that reach a fault, both oracles get the same few.
TESTS_FOR_A_FAULT = 5

HUNTED = 20

# `smoke` has no baseline, so it can only find the faults that throw.
THROWING_KINDS = ("null field", "off by one")
LAUNCH: Json = {"name": "launch", "steps": [{"expect": "main"}]}


def replay(
    app: Seeded, name: str, tests: list[Json], variables: dict[str, str], *flags: str | Path
) -> Json:
    suite = store.write_suite(app.folder / f"{name}.jsonl", tests)
    arguments = ("--jobs", "1", *flags, *IMPATIENT, *app.started)
    return luthier("replay", suite, *arguments, environment=variables)


def reached_by(app: Seeded, name: str, test: Json, *flags: str | Path) -> set[int]:
    """The sites that a test reaches in the sound app. There are none if it does not pass there."""
    (log := app.folder / f"{name}.reached").write_text("")
    has_passed = passed(replay(app, name, [test], {"FAULT_LOG": str(log)}, *flags))
    return set(map(int, log.read_text().split())) if has_passed else set()


def without_expectations(test: Json) -> Json:
    steps = [step for step in test["steps"] if isinstance(step, str) or "expect" not in step]
    return test | {"steps": steps}


def expectations(subject_app: App) -> Json:
    subject = subject_app.subject
    subject.rip()
    app, file = Seeded(subject), subject.folder / "expecting.jsonl"
    how = ("--max-tests", str(TESTS), "--seed", "1", "--expect")
    luthier("generate", subject.model, "-o", file, *how, *app.started)
    tests = store.read_suite(file)
    baseline = app.save_baseline([without_expectations(test) for test in tests])
    tests = [test for test in tests if test["name"] in baseline["tests"]]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        reached = list(
            pool.map(lambda n: reached_by(app, f"control-{n}", tests[n]), range(len(tests)))
        )
        candidates = set().union(*reached) - reached_by(app, "launch", LAUNCH)

        def hunt(site: int) -> Json:
            reaching = [test for test, sites in zip(tests, reached) if site in sites]
            fault = {"FAULT": str(site)}

            def by_expectations(test: Json) -> bool:
                return not passed(replay(app, f"fault-{site}", [test], fault))

            def by_baseline(number: int, test: Json) -> bool:
                folder = app.folder / f"fault-{site}-{number}"
                return not passed(app.replay(folder, [without_expectations(test)], fault))

            few = reaching[:TESTS_FOR_A_FAULT]
            return app.sites[site] | {
                "site": site,
                "expectations": any(map(by_expectations, few)),
                "baseline": any(map(by_baseline, range(len(few)), few)),
            }

        faults = list(pool.map(hunt, app.draw(candidates, FAULTS)))
    return {"tests": len(tests), "false_alarms": reached.count(set()), "faults": faults}


def hunt(subject_app: App, name: str, binary: Path) -> Json:
    """One `smoke` on the app with all the drawn faults at once."""
    app = Seeded(subject_app.subject)
    at_launch = reached_by(app, "launch", LAUNCH)
    sites = [n for n, site in enumerate(app.sites) if site["kind"] in THROWING_KINDS]
    drawn = random.Random(1).sample([site for site in sites if site not in at_launch], HUNTED)
    folder, faults = app.folder / name, {"FAULT": ",".join(map(str, drawn))}
    flags = ("-o", folder, "--budget", str(BUDGET), "--seed", "1", *app.started)
    luthier("smoke", *flags, environment=faults, binary=binary)

    # A fault was found if a finding's test passes on the sound app, and not with that fault alone.
    found: set[int] = set()
    for test in store.read_suite(folder / "findings.jsonl"):
        for site in reached_by(app, name, test).intersection(drawn) - found:
            if not passed(replay(app, name, [test], {"FAULT": str(site)})):
                found.add(site)
    return {"drawn": drawn, "found": sorted(found)}
