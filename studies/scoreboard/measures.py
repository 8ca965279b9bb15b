"""One function for each measure. docs/scoreboard.md defines them, and must change with them."""

import os
import random
import subprocess
import sys
from dataclasses import replace

from study import store
from study.markup import of
from study.product import IMPATIENT, ROOT, Subject, jars, luthier, passed
from study.repairs import Step, names_with, new_suite
from study.sizes import FULL
from study.store import Json

from .lines import lines_run
from .rows import Row

EVENT_TESTS = 100
EDGE_TESTS = 20
BROKEN_TESTS = 20
REGRESS_TESTS = 15
WALKS = 5
WALK_LENGTH = 40

# The cells of a row, under the titles of their columns.
Figures = dict[str, str]


def measure(row: Row) -> Figures:
    def begin(part: str) -> None:
        print(f"{row.name}: {part}", file=sys.stderr)

    begin("rips")
    whole_rip(row.old)
    rip = whole_rip(row.new)
    begin("generated tests")
    tests = row.new.generate("event", EVENT_TESTS, "--cover", "events")
    tests += row.new.generate("edge", EDGE_TESTS, "--cover", "edges")
    passing, lines = replay_with_jacoco(row, tests)
    begin("matching and repairs")
    precision, recall = matching(row)
    repairs = faithful_repairs(row)
    begin("false alarms")
    alarms = false_alarms(row.new, passing)
    begin("steps")
    step = cost_of_a_step(row.new)
    return {
        "Rip": f"{rip['seconds']:.0f} s",
        "Events": str(rip["events"]),
        "Performed": events_performed(row.new),
        "Lines run": lines,
        "Tests pass": of(len(passing), len(tests)),
        "Precision": precision,
        "Recall": recall,
        "Faithful repairs": repairs,
        "False alarms": str(alarms),
        "Step": step,
    }


def whole_rip(subject: Subject) -> Json:
    rip = subject.rip()
    if rip["incomplete"]:
        sys.exit(f"the rip of {subject.app} {subject.version} was cut short; see {subject.model}")
    return rip


def events_performed(subject: Subject) -> str:
    """A rip notes `signs` for each event that it performs, even if it saw none."""
    events = store.read(subject.model)["events"]
    return of(sum("signs" in event for event in events), len(events))


def replay_with_jacoco(row: Row, tests: list[Json]) -> tuple[list[Json], str]:
    """The tests that passed, and the lines that all the tests ran."""
    data = row.new.folder / "jacoco.exec"
    flags = ("--jacoco", jars("jacoco"), "--jacoco-output", data)
    names = passed(row.new.replay(row.new.folder / "generated-tests.json", tests, *flags))
    passing = [test for test in tests if test["name"] in names]
    return passing, of(*lines_run(row.new, row.package, data))


def matching(row: Row) -> tuple[str, str]:
    """Precision and recall, from the table that study-matching prints."""
    pair = f"{row.new.app}-{row.old.version}-{row.new.version}"
    if not (ROOT / "studies/matching" / f"{pair}.json").exists():
        return "-", "-"
    command = [str(ROOT / "studies/scripts/study-matching"), str(row.new.work), pair]
    run = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if run.returncode != 0:
        sys.exit(f"could not score {pair}; do the answers in studies/matching fit its models?")
    header, _, cells = (line.strip("| ").split(" | ") for line in run.stdout.splitlines())
    counts = dict(zip(header, cells))
    right, wrong, kept = (int(counts[column]) for column in ("Right", "Wrong", "Kept"))
    return of(right, right + wrong), of(right, kept)


def faithful_repairs(row: Row) -> str:
    step = Step(row.old, row.new, replace(FULL, broken_sample=BROKEN_TESTS, usable_sample=0))
    tests = new_suite(row.old, step.sizes)
    store.write_suite(step.suite, tests)
    usable = names_with(step.compare("default").check, "usable")
    broken = passed(row.old.replay(step.folder / "before.json", step.sample(tests, usable)))
    return of(step.try_repairs("default", broken, set())["faithful_and_ran"], len(broken))


def false_alarms(subject: Subject, passing: list[Json]) -> int:
    """What `regress` reports when a version is taken as its own next release."""
    if not passing:
        sys.exit(f"no generated test of {subject.app} {subject.version} passed")
    tests = random.Random(1).sample(passing, min(len(passing), REGRESS_TESTS))
    folder = subject.folder / "regress"
    suite, baseline = store.write_suite(folder / "suite.jsonl", tests), folder / "baseline.json"
    subject.replay(folder / "saved.json", tests, "--save-baseline", baseline)

    flags = ("--oracle", "all", "--max-new-tests", "0", "--decisions", os.devnull, *IMPATIENT)
    files = (subject.model, suite, "-o", folder / "next", "--baseline", baseline)
    run = store.once(
        folder / "regress.json", lambda: luthier("regress", *files, *flags, *subject.started())
    )
    not_passed = len(tests) - len(passed(run))
    alarms = not_passed + len(run["pending"]) + len(run["doubtful"]) + len(run["changes"])
    # A run that is red for a reason that is not counted above is a false alarm all the same.
    return max(alarms, int(run["status"]))


def cost_of_a_step(subject: Subject) -> str:
    walks = subject.generate("walk", WALKS, "--cover", "walks", "--length", str(WALK_LENGTH))
    steps_of = {walk["name"]: len(walk["steps"]) for walk in walks}
    replay = subject.replay(subject.folder / "walks.json", walks, "--jobs", "1")
    results = [result for result in replay["tests"] if result["outcome"] == "passed"]
    steps = sum(steps_of[result["name"]] for result in results)
    seconds = sum(result["seconds"] for result in results)
    return f"{1000 * seconds / steps:.0f} ms" if steps else "-"
